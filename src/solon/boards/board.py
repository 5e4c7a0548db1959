"""What is read from a file."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from solon.engine.cards import UNSEEN
from solon.engine.game import Game, Option
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.text import BadFile, Fields
from solon.games import catalogue

T = TypeVar("T")


class Board(NamedTuple):
    record: Record
    is_record: bool = True
    """If not, it was typed as a board."""
    is_followed: bool = False
    """Whether it says that it is of a game on a real table, as Solon saves one."""

    @property
    def in_play(self) -> Record:
        """A record's pack with no number is played with the shuffles of deal 1."""
        is_pack = self.is_record and self.record.cards and not self.is_followed
        return self.record._replace(real=False, numbered=True) if is_pack else self.record

    @property
    def unknown(self) -> int:
        """How many cards of its start are given as `??`."""
        start = self.record.start
        piles = start.position.piles.values() if start else [self.record.cards]
        return sum(pile.count(UNSEEN) for pile in piles)


class Asked(NamedTuple):
    """What the command says of the file."""

    game: Game | None = None
    flags: Mapping[str, str] = {}
    stored: bool = False
    """Whether it is in the data folder, and so means what the release that stored it meant."""

    def find(self, name: str) -> Game:
        """The game that a file means by a name. Raises ValueError."""
        return catalogue.among([self.game] if self.game else [], name) or catalogue.find(name)

    def check(self, game: Game) -> None:
        if self.game and self.game != game:
            if self.game.title == game.title or self.game.name == game.name:
                cause = "has other rules or another name. Give it alone"
                raise BadFile(f"this game of {game.title} {cause}")
            raise BadFile(f"this is a game of {game.title}, not of {self.game.title}")

    def rules(self, game: Game, fields: Fields) -> Rules:
        """By the file's options, which are taken out of the fields, and by the flags."""
        self.check(game)
        options = {}
        for option in game.options:
            flag, line = self.flags.get(option.name), fields.get(option.name, (0, ""))[0]
            value = options[option.name] = take(fields, option.name, option.read, flag or "")
            if flag and value != flag:
                raise fault(line, f"{option.name} is {value} here, but the flag says {flag}")
        return Rules.of(self.game or game, {name: own for name, own in options.items() if own})


def take(fields: Fields, name: str, read: Callable[[str], T], default: T | None = None) -> T:
    """Take a field out and read it. A ValueError becomes a BadFile that names its line."""
    if name not in fields:
        if default is None:
            raise BadFile(f"the record has no '{name}:' line")
        return default
    number, value = fields.pop(name)
    try:
        return read(value)
    except ValueError as error:
        raise fault(number, error) from None


def choice(fields: Fields, name: str, values: tuple[str, ...]) -> str:
    """`take` for one of some words. Empty if the field is not there."""
    return take(fields, name, Option(name, "", values, "").read, "")


def fault(line: int, cause: object) -> BadFile:
    """Line 0 is none in particular."""
    return BadFile(f"line {line}: {cause}" if line else str(cause))
