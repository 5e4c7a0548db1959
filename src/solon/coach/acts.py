"""The moves of a plan, each with what it touches, so that they can be talked about."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solon.engine.aspects import Formats, View, Wording
from solon.engine.cards import Card, shown
from solon.engine.move import DOWN, UP, IllegalMove, Move
from solon.engine.piles import Role
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.text import listed


class Act(NamedTuple):
    move: Move
    before: Position
    after: Position
    cards: list[Card]
    source: str
    onto: Card
    """The card that it builds on, if any."""

    @classmethod
    def of(cls, position: Position, move: Move) -> Act:
        after = position.play(move)
        spots, onto = position.rules.picked(position, move), position.piles.get(move.target, ())
        cards, source = list(map(position.card_at, spots)), spots[0][0] if spots else ""
        return cls(move, position, after, cards, source, "".join(onto[-1:]))

    @property
    def role(self) -> str | None:
        """Of its source."""
        return self.before.rules.roles.get(self.source)

    @property
    def goes_up(self) -> bool:
        return self.move.target in (UP, DOWN)

    @property
    def is_in_suit(self) -> bool:
        return bool(self.onto) and self.onto[1] == self.cards[0][1]

    @property
    def fills_space(self) -> bool:
        return self.before.piles.get(self.move.target) == ()

    @property
    def fills_column(self) -> bool:
        return self.fills_space and self.before.rules.roles[self.move.target] == Role.COLUMN

    @property
    def takes_reserve(self) -> bool:
        """Whether a card leaves the reserve, by this move or to fill the column that it empties."""
        reserves = self.before.rules.piles(Role.RESERVE)
        return any(self.after.piles[name] != self.before.piles[name] for name in reserves)

    @property
    def empties(self) -> bool:
        return self.after.piles.get(self.source) == ()

    @property
    def turns_up(self) -> bool:
        return self.after.down.get(self.source, 0) < self.before.down.get(self.source, 0)

    @property
    def refills(self) -> bool:
        """Whether it empties its pile, and the stock fills that again."""
        stock = self.before.rules.STOCK
        dealt = self.after.piles.get(stock) != self.before.piles.get(stock)
        return dealt and bool(self.move.target in (UP, *self.before.piles) and self.cards)

    @property
    def left_behind(self) -> Sequence[Card]:
        """The cards of its source that were in view, and stay."""
        if self.source not in self.before.piles:
            return ()
        pile = self.before.piles[self.source]
        places = View.of(self.before).on_show(self.source)
        return [pile[place] for place in places if place < len(pile) - len(self.cards)]

    @property
    def place(self) -> str:
        """Where its cards go, as in "on the 5♥"."""
        if self.goes_up or self.onto:
            return self.move.target if self.goes_up else f"on {the(self.onto)}"
        return f"to {Wording.of(self.before).pile_name(self.move.target)}"

    @property
    def sent(self) -> str:
        """Of a move to a foundation, what follows "send": "the 5♥ up"."""
        return f"{the(self.cards[0])} {self.place}"

    @property
    def way_there(self) -> str:
        """As `place`, but after "move"."""
        return f"onto {the(self.onto)}" if self.onto else self.place

    def goes(self, at_once: bool) -> str:
        """Of a later move, whose card has just been freed."""
        return f"which can then go {self.place}" if at_once else f"to go {self.place} later"

    def is_legal_in(self, position: Position) -> bool:
        return bool(self.made_in(position))

    def made_in(self, position: Position) -> Act | None:
        """The same from another position, if the same cards can go to the same place."""
        try:
            there = Act.of(position, self.move)
        except IllegalMove:
            return None
        return there if (there.cards[:1], there.onto) == (self.cards[:1], self.onto) else None


def acts_of(position: Position, moves: Iterable[Move]) -> list[Act]:
    acts = []
    for move in moves:
        acts.append(Act.of(position, move))
        position = acts[-1].after
    return acts


def up_to_new_card(start: Sight, moves: Sequence[Move]) -> list[Move]:
    """As far as the first that shows a new card, each spelled as in the list of legal moves."""
    sight, made = start, list[Move]()
    for move in moves:
        made.append(Formats.of(sight.position).as_listed(move))
        if (sight := sight.play(move)).shows_more_than(start):
            break
    return made


def run_length(moves: Sequence[Move]) -> int:
    """How many of a plan's first moves are one hint: a run of draws or of shifts, or one move."""
    if not moves[0].verb:
        return 1
    return next((i for i, move in enumerate(moves) if move != moves[0]), len(moves))


def the(card: Card) -> str:
    return f"the {shown(card)}"


def all_of(cards: Sequence[Card]) -> str:
    return listed([the(card) for card in cards])


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
