"""What is read from a file."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from solon.engine.cards import UNSEEN, Card
from solon.engine.game import Game
from solon.engine.piles import Spot
from solon.engine.quick_typing import NamedTuple, TypeVar
from solon.engine.record import Record
from solon.engine.rules import Position, Rules
from solon.engine.text import BadFile, Fields
from solon.games import catalogue

T = TypeVar("T")


class Board(NamedTuple):
    record: Record
    unknown: frozenset[Spot] = frozenset()
    """Where the file has `??`. The record has the cards that are left over there, in any order."""
    doubt: str = ""
    """How a pack was read, if it may have been meant otherwise."""

    def masked(self, position: Position) -> Position:
        """A position of this game, with no card that was made up."""
        return with_cards(position, dict.fromkeys(self.unknown, UNSEEN))

    def dealt(self, mix: Callable[[list[Card]], None]) -> Record:
        """With the unknown cards in an order that `mix` gives them."""
        if not (start := self.record.start):
            return self.record
        spots = sorted(self.unknown)
        mix(cards := list(map(start.position.card_at, spots)))
        position = with_cards(start.position, dict(zip(spots, cards, strict=True)))
        return self.record._replace(start=start._replace(position=position))


def with_cards(position: Position, cards: Mapping[Spot, Card]) -> Position:
    piles = {
        name: tuple(cards.get((name, place), card) for place, card in enumerate(pile))
        for name, pile in position.piles.items()
    }
    return position.with_piles(piles)


class Asked(NamedTuple):
    """What the command says of the file."""

    game: Game | None = None
    flags: Mapping[str, str] = {}

    def find(self, name: str) -> Game:
        """The game that a file means by a name. Raises ValueError."""
        return catalogue.among([self.game] if self.game else [], name) or catalogue.find(name)

    def check(self, game: Game) -> None:
        if self.game and self.game != game:
            if self.game.title == game.title or self.game.name == game.name:
                raise BadFile(
                    f"this game of {game.title} has other rules or another name. Give it alone"
                )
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
        return Rules.of(
            self.game or game, {name: value for name, value in options.items() if value}
        )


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


def fault(line: int, cause: object) -> BadFile:
    """Line 0 is none in particular."""
    return BadFile(f"line {line}: {cause}" if line else str(cause))
