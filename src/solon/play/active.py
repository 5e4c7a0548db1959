"""A game that is being played: its session, kept on disk, timed, and in the end counted.

Both front ends make every change through this, and nothing else writes to the session.
"""

from collections.abc import Sequence
from itertools import islice

from solon.engine import lookahead, real
from solon.engine.cards import ACE, RANK, Card, shown
from solon.engine.game import Scoring
from solon.engine.move import IllegalMove, Move
from solon.engine.record import Record
from solon.engine.rules import Position
from solon.engine.session import Session
from solon.engine.text import counted, listed
from solon.games import FIRST_TEN
from solon.play.app import App
from solon.storage import days
from solon.storage.history import History
from solon.storage.saves import Save

IDLE_LIMIT = 120
"""Seconds without a key after which the clock stops."""


class ActiveGame:
    def __init__(self, app: App, session: Session, save: Save | None = None) -> None:
        self._app, self.session, self.game = app, session, session.rules.game
        self._save = save or Save(app.folder, self.game)
        self.history = History(app.folder, self.game)
        self.seconds, self._idle = float(session.notes.time), 0.0
        self.over = False
        self.is_warned = False
        """By `check_help`. Whatever the player does next, other than ask again, clears it."""
        self.id = self._save.id
        self.to_share = ""
        """The line of a daily game that is over."""
        self.is_real = session.record().real
        self._before_answers: list[Record] = []
        """At a real table: the game before each card that was told since the last move."""
        self._whole = session.record()
        """The last record that had its whole opening."""

    @property
    def is_asking(self) -> bool:
        """Whether cards have come into view that are still to be told."""
        return self.is_real and not self.over and real.shows_unknown(self.session.position)

    @property
    def would_lose_cards(self) -> bool:
        """Whether part of an opening has been told, which no file can hold."""
        return self.is_asking and bool(self._before_answers) and not self.session.notes.played

    @property
    def needs_aim(self) -> bool:
        """Until the player has made a move in a game of this kind, or in the game of the day."""
        notes = self.session.notes
        known = self.game.key in self._app.introduced or self.history.sums.overall.played()
        is_of_the_day = notes.daily and self.game not in FIRST_TEN
        return bool(is_of_the_day or not known) and not (notes.played or self.over)

    # Changing the game.

    def play(self, moves: Sequence[Move], autoplay: bool = True) -> list[Move]:
        """Play moves as one step. Returns those that Autoplay added."""
        added, position = [], self.session.position
        if self.is_real:
            moves = real.up_to_a_question(position, moves)
            autoplay = autoplay and not real.shows_unknown(position.played(moves))
        if autoplay and self._app.settings.of(self.game).get("autoplay") == "yes":
            added = self._knowable(after := position.played(moves), lookahead.sweep(after))
        self.session.play([*moves, *added])
        self.is_warned = False
        self._before_answers.clear()
        self._app.introduced.add(self.game.key)
        if self._app.settings.on("tutor"):
            self.session.notes = self.session.notes._replace(assisted=True)
        self.keep()
        return added

    def _knowable(self, position: Position, moves: list[Move]) -> list[Move]:
        return list(real.up_to_a_question(position, moves)) if self.is_real else moves

    def sweep_moves(self) -> list[Move]:
        """What the sweep key plays, or IllegalMove. Where it can finish the game, it does."""
        position = self.session.position
        if moves := lookahead.finish(self.session.sight) or lookahead.sweep(position):
            return self._knowable(position, moves)
        if position.rules.home_moves(position):
            raise IllegalMove("Whether those cards go up is a real choice, so it is left to you")
        raise IllegalMove("No card can go up now")

    def sweep(self) -> list[Move]:
        self.play(moves := self.sweep_moves())
        return moves

    def undo(self, steps: int = 1) -> None:
        """While cards are being told, or where there is no move to undo, it takes a card back."""
        session = self.session
        if self._before_answers and (self.is_asking or not session.undoable()):
            session.replay(self._before_answers.pop())
            steps = 0
        for _ in range(steps):
            after = session.sight
            session.undo()
            if self.is_real:
                self._before_answers.clear()
                session.replay(real.taken_back(session.record(), session.sight, after))
        self.keep()

    def tell(self, cards: Sequence[Card]) -> None:
        """Those that are asked for, or the first of them. If one is refused, none is taken."""
        session, records = self.session, [self.session.record()]
        if session.rules.deals_aces_up:  # An Ace goes up whenever it was dealt.
            cards = sorted(cards, key=lambda card: RANK.get(card) != ACE)
        try:
            for told, card in enumerate(cards):
                if self.is_asking:
                    records.append(real.told(session, card))
                    session.replay(records[-1])
                elif not real.is_deduced(session, card, cards):
                    raise IllegalMove(f"That is {counted(len(cards), 'card')}, and {told} will do")
        except IllegalMove:
            session.replay(records[0])
            raise
        self._before_answers += records[:-1]
        session.forget_redo()
        if not self.is_asking:
            session.notes = session.notes._replace(played=True)
        self.keep()

    def correct(self, record: Record) -> None:
        self.session.replay(record)
        self.session.forget_redo()
        self._before_answers.clear()
        self.keep()

    def redo(self) -> None:
        self.session.redo()
        self.keep()

    def check_help(self, again: str) -> None:
        """Raises IllegalMove if help would spoil today's daily deal, and that was not just said."""
        notes = self.session.notes
        if notes.daily == days.today() and not (notes.assisted or self.is_warned):
            self.is_warned = True
            raise IllegalMove(f"A win with help does not count for your day streak. {again} again")

    def assist(self) -> None:
        self.session.notes = self.session.notes._replace(assisted=True)
        self.keep()

    def decline_finish(self) -> None:
        self.session.notes = self.session.notes._replace(declined=True)
        self.keep()

    def keep(self) -> None:
        if not self.over:
            self._save.keep(self._record())

    def leave(self) -> None:
        """Keep the game, and let another copy of Solon have it."""
        self.keep()
        self._app.folder.retry()
        if not self._app.folder.trouble:
            self._save.release()

    # Time.

    def spend(self, seconds: float, pressed: bool) -> None:
        """The game has been on screen for this long, and then perhaps a key came."""
        if not self.over:
            self.seconds += max(min(seconds, IDLE_LIMIT - self._idle), 0)
        self._idle = 0 if pressed else self._idle + seconds

    @property
    def is_timing(self) -> bool:
        return not self.over and self._idle < IDLE_LIMIT

    # The end.

    def score(self) -> tuple[Scoring, int | None] | None:
        """The scoring that is chosen, if any, and the score if it counts by these rules."""
        session, chosen = self.session, self._app.settings.of(self.game)
        name, score = session.score(chosen) or ("", 0)
        if not (scoring := self.game.scoring(name)) or session.record().start:
            return None
        return scoring, score if scoring.needs.items() <= session.rules.options.items() else None

    def _record(self) -> Record:
        record = self.session.record()
        if self.is_real and not record.steps and real.shows_unknown(self.session.position):
            record = self._whole  # No file can hold half an opening.
        self._whole = record
        return record._replace(notes=record.notes._replace(time=int(self.seconds)))

    def end(self) -> list[tuple[str, str]]:
        """Count the game. Returns how it went, as labels and values."""
        from solon.play import summary

        if self.is_asking and self.session.steps:
            self.session.take_back()
        record, (scoring, score) = self._record(), self.score() or (None, None)
        notes = record.notes._replace(result=self.session.position.outcome, declined=False)
        scored = f"{scoring.name} {score}" if scoring and score is not None else ""
        notes = notes._replace(score=scored, time=notes.time or 1, id=self.id)
        record, self.over = record._replace(notes=notes), True
        if self.is_real:
            if notes.played:
                self._save.finish(record)
            result = f"{notes.result}, but not in Statistics: the cards were real"
            return [("Result", result), ("Moves", str(len(record.moves)))]
        self._app.tally[self.game.key][notes.result] += 1
        if not notes.played:
            return [("Result", f"{notes.result}, but not in Statistics: no move was made")]
        lines = summary.lines(record, scoring, self.history)
        self._save.finish(record)
        for _ in islice(self.history.catch_up(), 50):  # Any more are left to background work.
            pass
        if notes.daily:
            from solon.play.dailies import Dailies

            lines.append(("Day streak", str(Dailies(self._app).streaks()[0])))
            self.to_share = summary.to_share(record, self.session.position)
            self._app.to_share[self.game.key, notes.daily] = self.to_share
        return lines


def swept(session: Session, moves: Sequence[Move]) -> str:
    """The cards that went up by these moves, which are the last of the session's last step."""
    step = session.steps[-1]
    position, cards = session.sights[-2].position.played(step[: len(step) - len(moves)]), []
    for move in moves:
        cards.append(shown(position.card_at(position.rules.picked(position, move)[0])))
        position = position.play(move)
    return listed(cards if len(cards) < 13 else [*cards[:10], f"{len(cards) - 10} more"])
