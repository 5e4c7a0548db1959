"""What finished games add up to, and the file that says so."""

from __future__ import annotations

from collections import Counter, defaultdict

from solon.engine.game import Scoring
from solon.engine.record import Record
from solon.engine.text import (
    BadFile,
    field,
    fields_text,
    format_version,
    meaningful_lines,
    printable,
    whole_number,
)
from solon.storage.fileset import FileSet

OUTCOMES = {"win": "wins", "loss": "losses", "quit": "quits"}
_KIND = "solon statistics"
_LISTS = ("recent", "days_won", "days_tried")
_COUNTS = {kind + name for kind in ("", "assisted_") for name in OUTCOMES.values()}
_COUNTS |= {"streak", "best_streak", "fewest_moves", "best_time"}
_COUNTS |= {f"{kind}_{name}" for kind in ("total", "with") for name in ("moves", "time")}
_SCORES = ("total_", "best_")
_LONGEST_NAME = 100
RECENT = 500
"""How many games' ids are remembered, to know a copy of one."""


class Figures(Counter[str]):
    """Numbers by name, as the file has them. Moves, times and bests are of unassisted games."""

    def outcomes(self, *kinds: str) -> dict[str, int]:
        """Wins, losses and quits: of all games, or of those whose names start with the kinds."""
        kinds = kinds or ("", "assisted_")
        return {name: sum(self[kind + name] for kind in kinds) for name in OUTCOMES.values()}

    def played(self, *kinds: str) -> int:
        return sum(self.outcomes(*kinds).values())

    def win_rate(self, *kinds: str) -> float:
        return self.outcomes(*kinds)["wins"] / max(self.played(*kinds), 1)

    def average(self, name: str) -> int:
        """Of "moves" or "time", over the wins in which it was measured. 0 if there are none."""
        return round(self[f"total_{name}"] / max(self[f"with_{name}"], 1))

    def count(self, record: Record, won_before: bool) -> None:
        """Add a game's result."""
        notes = record.notes
        self[("assisted_" if notes.assisted else "") + OUTCOMES[notes.result]] += 1
        if notes.result != "win":
            self["streak"] = 0
        elif not (notes.assisted or won_before):
            self["streak"] += 1
            self["best_streak"] = max(self["best_streak"], self["streak"])

    def measure(self, record: Record) -> None:
        """Add a game's moves, time and score."""
        notes = record.notes
        if notes.result == "win" and not notes.assisted:
            measures = {"moves": ("fewest_moves", len(record.moves))}
            measures["time"] = ("best_time", notes.time)
            for name, (best, value) in measures.items():
                if value:
                    self[best] = min(self[best] or value, value)
                    self.update({f"total_{name}": value, f"with_{name}": 1})
        if found := stored_score(record):
            scoring, score = found
            self[f"total_{scoring.name}"] += score
            if notes.result == "win" and not notes.assisted:  # The details judge the others.
                self.keep_best(scoring, score)

    def is_beaten(self, scoring: Scoring, score: int, kind: str = "") -> bool:
        """Whether a score is better than the best of a kind, or the first."""
        best = self.get(f"best_{scoring.name}{kind}")
        return best is None or (score < best if scoring.lowest_is_best else score > best)

    def keep_best(self, scoring: Scoring, score: int, kind: str = "") -> None:
        if self.is_beaten(scoring, score, kind):
            self[f"best_{scoring.name}{kind}"] = score


class Sums:
    """The contents of a statistics file."""

    def __init__(self) -> None:
        self.overall = Figures()
        self.variants: dict[str, Figures] = defaultdict(Figures)
        """For each set of rules, of a game that has several."""
        self.counted, self.measured = FileSet(), FileSet()
        """The files whose results are in `overall`, and those that are in all the rest too. They
        differ only after format 1, which had no more than results."""
        self.lists: dict[str, list[str]] = {name: [] for name in _LISTS}
        self._unknown: dict[str, str] = {}
        """What a later release has added."""

    @classmethod
    def read(cls, text: str) -> Sums:
        lines = [line for _, line in meaningful_lines(text)]
        version = max((format_version(line, _KIND, 2) for line in lines), default=0)
        fields, sums = dict(filter(None, map(field, lines))), cls()
        if not version:
            raise BadFile(f"no line says '{_KIND} 2'")
        for name in ("counted", *OUTCOMES.values()):
            if name not in fields:
                raise BadFile(f"{name!r} is missing")
        if version == 1:
            fields["counted"] = f"1-{fields['counted']}"
        for name, value in fields.items():
            try:
                sums._take(name, value)
            except ValueError as error:
                raise BadFile(f"{name[:30]!r}: {error}") from None
        sums._agree()
        return sums

    def _take(self, name: str, value: str) -> None:
        variant, _, figure = name.rpartition(" / ")
        if name != printable(name) or len(name) > _LONGEST_NAME:
            raise ValueError("that cannot be the name of a figure")
        if name in ("counted", "measured"):
            setattr(self, name, FileSet(value.split()))
        elif name in _LISTS:
            self.lists[name] = value.split()
        elif figure in _COUNTS or figure.startswith(_SCORES):
            figures = self.variants[variant] if variant else self.overall
            figures[figure] = whole_number(value) if figure in _COUNTS else signed(value)
        else:
            self._unknown[name] = value

    def text(self) -> str:
        fields: dict[str, object] = {**dict.fromkeys(OUTCOMES.values(), 0), **self.overall}
        for variant, figures in self.variants.items():
            fields |= {f"{variant} / {name}": number for name, number in figures.items()}
        fields |= {"counted": self.counted, "measured": self.measured}
        fields |= {name: " ".join(words) for name, words in self.lists.items()}
        return fields_text(f"{_KIND} 2", {**fields, **self._unknown})

    def surely_lacks(self, game_id: str) -> bool:
        remembers_all = len(self.lists["recent"]) < RECENT
        return bool(game_id) and remembers_all and not self.has_counted(game_id)

    def has_counted(self, game_id: str) -> bool:
        return game_id in self.lists["recent"]

    def add(self, record: Record, counted: bool, won_before: bool) -> None:
        notes = record.notes
        if not counted:
            self.overall.count(record, won_before)
        self.overall.measure(record)
        if variant := record.rules.variant:
            self.variants[variant].count(record, won_before)
            self.variants[variant].measure(record)
        if notes.id:
            self.lists["recent"] = [*self.lists["recent"][1 - RECENT :], notes.id]
        days = self.lists["days_won" if notes.result == "win" else "days_tried"]
        if notes.daily and notes.daily not in days:
            days.append(notes.daily)
        self._agree()

    def _agree(self) -> None:
        """The only set of rules has the game's streaks, which format 1 counted by another rule."""
        for figures in self.variants.values():
            if figures.played() == self.overall.played():
                for name in ("streak", "best_streak"):
                    if figures[name] != self.overall[name]:
                        figures[name] = self.overall[name]


def stored_score(record: Record) -> tuple[Scoring, int] | None:
    name, _, score = record.notes.score.partition(" ")
    scoring = record.rules.game.scoring(name)
    is_number = score.removeprefix("-").isdecimal() and len(score) < 10
    return (scoring, int(score)) if scoring and is_number else None


def signed(text: str) -> int:
    return -whole_number(text[1:]) if text.startswith("-") else whole_number(text)
