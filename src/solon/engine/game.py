"""A game's description: what menus, flags and files know of it without loading its rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solon.engine.cards import digest

OWN = "own-"
"""Starts the key of a player's own game."""
GENERAL_SEARCH = "solon.solver.general.search.GeneralSearch"
"""The solver of a game file."""
GENERAL_PLANNER = "solon.coach.players.general.GeneralPlanner"
COLUMN_TEACHER = "solon.coach.teachers.columns.ColumnTeacher"
ONE_KEY_LAYOUT = "solon.ui.layouts.one_key.OneKeyLayout"


class Option(NamedTuple):
    """A choice that the player makes. The first of the values is the default."""

    name: str
    label: str
    values: tuple[str, ...]
    about: str
    omits_default: bool = False
    """Left out of records and JSON while it has its default, since it came after their release."""
    words: tuple[str, ...] = ()
    """What a player calls each value. A default that goes without saying has none."""

    @property
    def default(self) -> str:
        return self.values[0]

    def read(self, text: str) -> str:
        if text not in self.values:
            raise ValueError(f"{self.name} must be {' or '.join(self.values)}, not {text[:20]!r}")
        return text


class Scoring(NamedTuple):
    name: str
    label: str
    lowest_is_best: bool = False
    running: bool = False
    """Whether the games' scores add up to a balance."""
    needs: Mapping[str, str] = {}
    """The options without which it does not count. Choosing it sets them."""


class Game(NamedTuple):
    """The defaults are those of a game file."""

    name: str
    """In commands and records. It seeds the shuffle."""
    title: str
    letter: str = ""
    """Chooses it on the menu's first screen."""
    about: str = ""
    aim: str = ""
    """For someone who opens it for the first time."""
    help: str = ""
    """The name of its written help file, beside which is its lesson."""
    family: str = ""
    decks: int = 1
    rules: str = "solon.games.described.Described"
    """Like the other parts, the import path of a class: see `part`."""
    layout: str = "solon.ui.layouts.general.GeneralLayout"
    solver: str = "solon.solver.search.PlainSearch"
    planner: str = "solon.coach.planner.Planner"
    teacher: str = "solon.coach.teacher.Teacher"
    scorer: str = "solon.engine.scorer.Scorer"
    aliases: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    """Those that change the rules, and so belong to the record."""
    deal_filters: tuple[Option, ...] = ()
    """Those that only choose among deals."""
    preferences: tuple[Option, ...] = ()
    """Those that change neither, and have no flag."""
    verbs: Mapping[str, str] = {}
    """The moves that are words, by their keys."""
    outcomes: tuple[str, ...] = ("win", "loss")
    scorings: tuple[Scoring, ...] = ()
    file: str = ""
    """The text of its game file, once that has been read."""
    file_rules: str = ""
    """That file's rules, in one line."""
    strategy: tuple[str, ...] = ()
    """That file's paragraphs of advice."""
    is_own: bool = False
    """Whether it is a player's, and not Solon's."""

    @property
    def key(self) -> str:
        """What its files and settings are stored under. A player's words never become a path."""
        return OWN + digest(f"{self.name}/{self.file_rules}") if self.is_own else self.name

    @property
    def own_headers(self) -> dict[str, str]:
        """With which a player's game is known on a machine that lacks its file."""
        return {"title": self.title, "rules": self.file_rules} if self.is_own else {}

    @property
    def settings(self) -> tuple[Option, ...]:
        return self.options + self.deal_filters + self.preferences

    def in_words(self, variant: str) -> list[str]:
        """A set of rules, as `Rules.variant` names it: "suits 4" is "Four suits"."""
        known = {
            f"{option.name} {value}": words
            for option in self.options
            for value, words in zip(option.values, option.words, strict=False)
        }
        return list(filter(None, (known.get(part, part) for part in variant.split(", "))))

    def scoring(self, name: str) -> Scoring | None:
        return next((scoring for scoring in self.scorings if scoring.name == name), None)

    def __eq__(self, other: object) -> bool:
        """A player's game is the same for as long as its name and its rules are."""
        return isinstance(other, Game) and self.key == other.key

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.name)


def part(path: str) -> Any:
    """The class at an import path, loaded now. `importlib` would take longer than most games do."""
    module, _, name = path.rpartition(".")
    return getattr(__import__(module, fromlist=[name]), name)
