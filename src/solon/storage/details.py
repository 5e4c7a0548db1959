"""What finished games add up to besides the statistics: deals won, daily deals and scores.

It is a file of its own, which start-up need not read. Adding a game twice changes nothing, so
copies and renamed files need no care here.
"""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from functools import cache, partial
from zlib import crc32

from solon.engine import lookahead
from solon.engine.game import Game, Scoring
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.text import BadFile, fields_text, written_fields
from solon.engine.work import finished
from solon.storage.figures import Figures, signed, stored_score
from solon.storage.fileset import FileSet

_KIND = "solon details"
_ENDED, _GIVEN_UP = "_ended", "_given_up"
"""After the name of a best score: of games that were played out, and of the others."""
MOST_WINS = 20_000
"""How many won deals are remembered. The file must stay within the limit of size."""


class Details:
    def __init__(self) -> None:
        self.added = FileSet()
        self.first_day = ""
        """On which a daily deal was finished."""
        self.days_alone: set[str] = set()
        """The dates whose deals were won unassisted."""
        self.days_on_time: set[str] = set()
        """Those of them that were won on their own day."""
        self.days_helped: set[str] = set()
        self._known: set[str] = set()
        """The daily deals that were played with help, or reviewed."""
        self._won: dict[str, str] = {}
        """By each deal, the game that first won it."""
        self._rescored: set[str] = set()
        """The games that were stored with no score, or with one that has been corrected since."""
        self._scores: dict[str, Figures] = defaultdict(Figures)
        """By the rules, and "" for all: the best scores, and what the statistics' totals lack."""
        self._unknown: dict[str, str] = {}

    def _sets(self) -> dict[str, set[str]]:
        return {
            "days_alone": self.days_alone,
            "days_on_time": self.days_on_time,
            "days_helped": self.days_helped,
            "known": self._known,
            "rescored": self._rescored,
        }

    @classmethod
    def read(cls, text: str) -> Details:
        details = cls()
        for number, name, value in written_fields(text, _KIND, latest=2):
            try:
                details._take(name, value)
            except ValueError as error:
                raise BadFile(f"line {number}: {error}") from None
        if f"{_KIND} 1" in text.lower():  # It did not say which scores were of games given up.
            details.added = FileSet()
        return details

    def _take(self, name: str, value: str) -> None:
        variant, _, figure = name.rpartition(" / ")
        if name == "added":
            self.added = FileSet(value.split())
        elif name == "first_day":
            self.first_day = value
        elif name == "won":
            self._won = dict(word.partition("@")[::2] for word in value.split())
        elif name in self._sets():
            self._sets()[name].update(value.split())
        elif figure.startswith(("total_", "best_")):
            self._scores[variant][figure] = signed(value)
        else:
            self._unknown[name] = value

    def text(self) -> str:
        fields: dict[str, object] = {"first_day": self.first_day}
        for variant, figures in self._scores.items():
            fields |= {f"{variant} / {n}" if variant else n: v for n, v in figures.items()}
        fields |= {name: " ".join(sorted(words)) for name, words in self._sets().items()}
        fields["won"] = " ".join(map("@".join, list(self._won.items())[-MOST_WINS:]))
        # Last, so that a file which is cut short is made up again.
        return fields_text(f"{_KIND} 2", {**fields, **self._unknown, "added": self.added})

    def won_before(self, record: Record) -> bool:
        """Whether another game was the first to win this deal, by these rules."""
        return self._won.get(_deal_key(record), _game_key(record)) != _game_key(record)

    def make_known(self, daily: Record) -> None:
        self._known.add(_daily_key(daily))

    def is_known(self, daily: Record) -> bool:
        return _daily_key(daily) in self._known

    def add(self, record: Record) -> None:
        notes, is_won = record.notes, record.notes.result == "win"
        if is_won:
            self._won.setdefault(_deal_key(record), _game_key(record))
        if day := notes.daily.partition(" ")[0]:
            ended = notes.ended.partition(" ")[0]
            self.first_day = min(filter(None, (self.first_day, ended)), default="")
            if notes.assisted:
                self.make_known(record)
                self.days_helped.update([day] if is_won else [])
            elif is_won:
                self.days_alone.add(day)
                self.days_on_time.update({day} & {ended})
        stored = stored_score(record)
        if not (found := stored if stored and stored[1] else _worked_out(record)):
            return
        is_new = found != stored and _game_key(record) not in self._rescored
        is_over = cache(partial(is_played_out, record))
        for figures in (self._scores[variant] for variant in {"", record.rules.variant}):
            if is_new:
                figures[f"total_{found[0].name}"] += found[1]
            if not notes.assisted and figures.is_beaten(*found, _ENDED):
                figures.keep_best(*found, _ENDED if is_over() else _GIVEN_UP)
        if is_new:
            self._rescored.add(_game_key(record))

    def completed(self, game: Game, variant: str, figures: Figures) -> Figures:
        """A row of the statistics, with the scores that they lack."""
        own, figures = self._scores.get(variant, Figures()), Figures(figures)
        for scoring in game.scorings:
            if (total := f"total_{scoring.name}") in own:
                figures[total] += own[total]
            best = f"best_{scoring.name}"
            # Any other best was stored with no regard to how its game ended, and that may be gone.
            stored = [each[best] for each in (figures, own) if best in each]
            figures.pop(best, None)
            for score in stored:
                if own.is_beaten(scoring, score, _GIVEN_UP):
                    figures.keep_best(scoring, score)
            if best + _ENDED in own:
                figures.keep_best(scoring, own[best + _ENDED])
        return figures


def is_played_out(record: Record) -> bool:
    """Whether it was won, or had no move left that leads anywhere."""
    if record.notes.result == "win":
        return True

    with suppress(BadFile):
        sight = Session(record).sight
        return not lookahead.final_moves(sight.position) and finished(lookahead.way_on(sight)) == []
    return False


def _deal_key(record: Record) -> str:
    rules = record.rules
    cards = repr(record.start.position) if record.start else " ".join(record.cards)
    deal = f"x{crc32(cards.encode()):x}" if cards else str(record.deal)
    return deal if rules == Rules.of(rules.game) else "/".join([deal, *rules.options.values()])


def _daily_key(record: Record) -> str:
    return f"{record.notes.daily.partition(' ')[0]}/{_deal_key(record)}"


def _game_key(record: Record) -> str:
    """Release 1.0.0 gave no ids."""
    return f"{crc32((record.notes.id or repr((record.notes.ended, *record.steps))).encode()):x}"


def _worked_out(record: Record) -> tuple[Scoring, int] | None:
    """The score by the moves, in a game that always has one. Release 1.1.0 stored none, or 0."""
    game = record.rules.game
    with suppress(BadFile):
        if game.scorings and not record.start and Session(record.restarted()).score({}):
            name, score = Session(record).score({}) or ("", 0)
            return (scoring, score) if (scoring := game.scoring(name)) else None
    return None
