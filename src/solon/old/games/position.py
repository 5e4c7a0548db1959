"""What every game has in common: an immutable position, and moves as short texts."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar

from solon.old.cards import RANKS, SUITS, Card, Pile
from solon.old.games.option import Option

if TYPE_CHECKING:
    from typing_extensions import Self

Move = str
Spot = tuple[str, int]
"""Where a card lies: its pile's name, and its place counted from the bottom."""

UPWARDS = [(*(rank + suit for rank in RANKS), "") for suit in SUITS]
"""For each suit, its cards from the Ace, and then nothing."""

NO_CARDS = "No cards in that column"
NOT_READY = "That card cannot move to the foundation"


class UnreadableMove(ValueError):
    """The text is not a move of this game in any position."""


class IllegalMove(ValueError):
    """The move breaks a rule here. The message says which."""


class Position(ABC):
    """One moment of one game. Each game is a subclass, and `play` gives the next moment."""

    game: ClassVar[str]
    TITLE: ClassVar[str]
    ABOUT: ClassVar[str]
    HELP: ClassVar[str]
    ALIASES: ClassVar[tuple[str, ...]] = ()
    DECKS: ClassVar[int] = 1
    MOVE: ClassVar[str]
    """A pattern that matches every move text of the game."""
    FINAL_MOVES: ClassVar[tuple[Move, ...]] = ()
    """Moves that cannot be undone."""
    OUTCOMES: ClassVar[tuple[str, ...]] = ("win", "loss", "quit")
    OPTIONS: ClassVar[tuple[Option, ...]] = ()
    """Options that change the rules, and so belong to the record."""
    WISHES: ClassVar[tuple[Option, ...]] = ()
    """Options that only choose among deals: see `shortfall`."""

    deal: int
    options: Mapping[str, str]
    piles: MappingProxyType[str, Pile]
    foundations: tuple[Pile, ...]
    """In suit order, four for each deck."""

    # Each game supplies these.

    @abstractmethod
    def _dealt(self) -> Self:
        """The opening position, given this one with a bare table."""

    @abstractmethod
    def home_moves(self) -> list[Move]:
        """The legal moves to a foundation."""

    @abstractmethod
    def _other_moves(self) -> Iterator[Move]:
        """Every other move that `_after` accepts."""

    @abstractmethod
    def _after(self, move: Move) -> Self:
        """The position after a readable move, or IllegalMove."""

    @abstractmethod
    def facts(self) -> dict[str, str]:
        """What the status area tells the player, by label."""

    # A game overrides these where it differs.

    @property
    def progress(self) -> int:
        """Grows with every step towards a win, and is level while cards only go to and fro."""
        return self.home

    def _may_quit(self) -> bool:
        """Whether stopping now is a quit rather than a loss."""
        return False

    def must_draw(self) -> bool:
        """Whether cards are left that only drawing can bring into play."""
        return False

    def face_down(self, pile: str) -> int:
        """How many of the pile's cards, from the bottom, the player cannot see."""
        return 0

    def origin(self, move: Move) -> Spot | None:
        """Where the card lies that a legal move picks up, if it picks one up."""
        pile, dash, _ = move.partition("-")
        return (pile, len(self.piles[pile]) - 1) if dash else None

    def leaves_choice(self, move: Move) -> bool:
        """Whether a foundation move is a real decision, which a sweep must not make."""
        return False

    def shortfall(self, wishes: Mapping[str, str]) -> str | None:
        """Why this opening position does not meet the player's `WISHES`, if it does not."""
        return None

    # The same for all games.

    @classmethod
    def opening(cls, deal: int, options: Mapping[str, str]) -> Self:
        """Deal a game. Options that are not this game's are ignored."""
        rules = {o.name: o.read(options.get(o.name, o.values[0])) for o in cls.OPTIONS}
        bare = cls._of({"deal": deal, "options": rules, "piles": {}})
        return bare._with(foundations=((),) * 4 * cls.DECKS)._dealt()

    def legal_moves(self) -> list[Move]:
        return [] if self.won else [*self.home_moves(), *self._other_moves()]

    def final_moves(self) -> list[Move]:
        """The legal moves that cannot be undone."""
        return [move for move in self.legal_moves() if move in self.FINAL_MOVES]

    def play(self, move: Move) -> Self:
        if not re.fullmatch(self.MOVE, move):
            raise UnreadableMove(f"{move[:20]!r} is not a move in {self.TITLE}")
        if self.won:
            raise IllegalMove("The game is already won")
        return self._after(move)

    @property
    def home(self) -> int:
        """The number of cards on foundations."""
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return not any(self.piles.values())

    @property
    def outcome(self) -> str:
        """How the game counts if it ends now."""
        return "win" if self.won else "quit" if self._may_quit() else "loss"

    def card(self, move: Move) -> Card | None:
        """The card that a legal move picks up."""
        spot = self.origin(move)
        return self.piles[spot[0]][spot[1]] if spot else None

    def room(self, card: Card) -> list[int]:
        """The foundations that would take the card now."""
        return [slot for slot, wanted in enumerate(self._wanted()) if wanted == card]

    def _wanted(self) -> list[Card]:
        """The card that each foundation takes next."""
        return [UPWARDS[slot % 4][len(pile)] for slot, pile in enumerate(self.foundations)]

    def _tops_that_go_up(self, piles: str) -> list[Move]:
        wanted = self._wanted()
        return [f"{name}-up" for name in piles if (pile := self.piles[name]) and pile[-1] in wanted]

    def _top(self, pile: str) -> Card:
        if not self.piles[pile]:
            raise IllegalMove(NO_CARDS)
        return self.piles[pile][-1]

    def _sent_home(self, card: Card, slot: int | None = None) -> Self:
        """Put a card on the given foundation, or else on the first that takes it."""
        if slot is None:
            if not (room := self.room(card)):
                raise IllegalMove(NOT_READY)
            slot = room[0]
        foundations = list(self.foundations)
        foundations[slot] += (card,)
        return self._with(foundations=tuple(foundations))

    def _with(self, piles: dict[str, Pile] | None = None, **changes: object) -> Self:
        """A copy with some piles, and other attributes, replaced."""
        new = object.__new__(type(self))
        vars(new).update(vars(self), **changes)
        if piles:
            vars(new)["piles"] = MappingProxyType(self.piles | piles)
        return new

    def state(self) -> dict[str, Any]:
        """Every attribute, as plain data."""
        return {k: dict(v) if isinstance(v, Mapping) else v for k, v in vars(self).items()}

    @classmethod
    def _of(cls, state: Mapping[str, object]) -> Self:
        position = object.__new__(cls)
        for name, value in state.items():
            vars(position)[name] = MappingProxyType(value) if isinstance(value, dict) else value
        return position

    def __reduce__(self) -> tuple[object, ...]:
        return self._of, (self.state(),)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a position cannot be changed; play() returns a new one")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(self.piles.values()))

    def __repr__(self) -> str:
        return f"<{self.TITLE}, deal {self.deal}, {self.home} of {52 * self.DECKS} cards home>"
