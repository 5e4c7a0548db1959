"""The rules of columns that are built downwards, where several cards may move as one."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from solon.engine.cards import KING, RANK, SUITS, Card, Pile, is_red
from solon.engine.move import UP, IllegalMove, Move
from solon.engine.piles import Spot
from solon.engine.quick_typing import ClassVar
from solon.engine.rules import Position, Rules
from solon.engine.text import counted
from solon.games.suits import SuitFoundations


def dealt_in_turn(cards: Iterator[Card], names: str, sizes: Sequence[int]) -> dict[str, Pile]:
    """Columns of these sizes, filled one after another."""
    return {
        name: tuple(next(cards) for _ in range(size))
        for name, size in zip(names, sizes, strict=True)
    }


class Columns(Rules):
    COLUMNS: ClassVar[str]
    SOURCES: ClassVar[str]
    """The columns, and any other piles that cards are built from."""
    COUNTS = True

    @abstractmethod
    def fits(self, card: Card, onto: Pile) -> bool:
        """Whether a card may be built on a column, which may be empty."""

    @abstractmethod
    def misfit(self, onto: Pile) -> str:
        """The rule that a card breaks if it does not fit."""

    def movable(self, position: Position, source: str) -> range:
        return self.on_show(position, source)

    def capacity(self, position: Position, target: str) -> int:
        """The most cards that may go to a column at once."""
        return len(self.pack)

    def builds(self, position: Position) -> Iterator[Move]:
        """Every move onto a column. Of those between two piles, the longest has no count."""
        piles, fits = position.piles, self.fits
        targets = [(name, piles[name], self.capacity(position, name)) for name in self.COLUMNS]
        for source in self.SOURCES:
            pile = piles[source]
            heads = [(len(pile) - place, pile[place]) for place in self.movable(position, source)]
            for target, onto, most in targets if heads else ():
                counts = [count for count, card in heads if fits(card, onto) and count <= most]
                if counts and target != source:
                    yield Move(source, target)
                    yield from (Move(source, target, count) for count in counts[1:])

    def start(self, position: Position, move: Move) -> int:
        """The place of the lowest card that a move onto a column takes, or IllegalMove."""
        position.top(move.source)
        pile, onto = position.piles[move.source], position.piles[move.target]
        places: Sequence[int] = self.movable(position, move.source)
        if move.source == move.target:
            raise IllegalMove(self.misfit(onto))
        if move.cards > len(places):
            most = counted(len(places), "card")
            raise IllegalMove(f"Only {most} can be picked up from {move.source}")
        if move.cards:
            places = [len(pile) - move.cards]
        if not (places := [place for place in places if self.fits(pile[place], onto)]):
            raise IllegalMove(self.misfit(onto))
        room = self.capacity(position, move.target)
        for place in places:
            if len(pile) - place <= room:
                return place
        raise IllegalMove(
            f"That is {len(pile) - places[-1]} cards, and there is room to move only {room}"
        )

    def built(self, position: Position, move: Move) -> Position:
        start, piles = self.start(position, move), position.piles
        grown = piles[move.target] + piles[move.source][start:]
        return self.cut(position.with_piles({move.target: grown}), move.source, start)

    def cut(self, position: Position, pile: str, keep: int) -> Position:
        """Take cards off a pile. A card that this uncovers turns up."""
        if keep and position.down.get(pile) == keep:
            position = position._replace(down={**position.down, pile: keep - 1})
        return position.with_piles({pile: position.piles[pile][:keep]})

    def picked(self, position: Position, move: Move) -> list[Spot]:
        if move.verb or move.target not in self.COLUMNS:
            return super().picked(position, move)
        places = range(self.start(position, move), len(position.piles[move.source]))
        return [(move.source, place) for place in places]

    def json_keys(self, position: Position) -> dict[str, object]:
        return {"hidden": list(position.down.values())} if position.down else {}


class AlternatingColumns(Columns, SuitFoundations):
    """One deck, built down in alternating colours. Only a King fills an empty column."""

    def fits(self, card: Card, onto: Pile) -> bool:
        if not onto:
            return RANK[card] == KING
        return RANK[onto[-1]] == RANK[card] + 1 and is_red(onto[-1]) != is_red(card)

    def misfit(self, onto: Pile) -> str:
        if onto:
            return "Move cards down in sequence and in alternating colours"
        return "Only a King can be moved to an empty column"

    def home_moves(self, position: Position) -> list[Move]:
        return self.tops_that_go_up(position, self.SOURCES)

    def other_moves(self, position: Position) -> Iterator[Move]:
        return self.builds(position)

    def after(self, position: Position, move: Move) -> Position:
        if move.target != UP:
            return self.built(position, move)
        card, keep = position.top(move.source), len(position.piles[move.source]) - 1
        return self.sent_home(self.cut(position, move.source, keep), card)

    def leaves_choice(self, position: Position, move: Move) -> bool:
        card = position.top(move.source)
        others = [
            len(pile)
            for suit, pile in zip(SUITS, position.foundations, strict=True)
            if is_red("A" + suit) != is_red(card)
        ]
        return RANK[card] > 2 and min(others) < RANK[card] - 1
