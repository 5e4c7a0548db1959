"""A game's description: what menus, flags and files know of it without loading its rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from solon.engine.quick_typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from typing import Any


class Option(NamedTuple):
    """A choice that the player makes. The first of the values is the default."""

    name: str
    label: str
    values: tuple[str, ...]
    about: str
    tacit: bool = False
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
    name: str
    """Also that of the module in `games` that has its rules, as the class `RULES`."""
    title: str
    letter: str
    """Chooses it in the menu."""
    about: str
    aim: str
    """For someone who opens it for the first time."""
    help: str
    layout: str
    """Like the other parts, the import path of a class: see `part`."""
    solver: str = "solon.solver.search.PlainSearch"
    planner: str = "solon.coach.planner.Planner"
    teacher: str = "solon.coach.teacher.Teacher"
    aliases: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    """Those that change the rules, and so belong to the record."""
    wishes: tuple[Option, ...] = ()
    """Those that only choose among deals."""
    preferences: tuple[Option, ...] = ()
    """Those that change neither, and have no flag."""
    verbs: Mapping[str, str] = {}
    """The moves that are words, by their keys."""
    outcomes: tuple[str, ...] = ("win", "loss")
    scorings: tuple[Scoring, ...] = ()

    @property
    def settings(self) -> tuple[Option, ...]:
        return self.options + self.wishes + self.preferences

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

    def __hash__(self) -> int:
        return hash(self.name)


def part(path: str) -> Any:
    """The class at an import path, loaded now. `importlib` would take longer than most games do."""
    module, _, name = path.rpartition(".")
    return getattr(__import__(module, fromlist=[name]), name)


def find(games: Sequence[Game], name: str) -> Game:
    """The game with this name, title or alias in any letter case, or ValueError."""
    for game in games:
        if name.lower() in (game.name, game.title.lower(), *game.aliases):
            return game
    raise ValueError(f"unknown game {name[:30]!r}; choose {', '.join(g.name for g in games)}")
