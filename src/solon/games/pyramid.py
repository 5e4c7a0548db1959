"""Pyramid: cards leave in pairs that add up to 13, and Kings alone."""

from collections.abc import Iterator
from itertools import pairwise
from typing import ClassVar

from solon.engine.aspects import passes_left
from solon.engine.cards import KING, RANK, Card, Pile, shown
from solon.engine.move import DRAW, IllegalMove, Move
from solon.engine.piles import REMOVED, Foundation
from solon.engine.rules import Position
from solon.games import talon
from solon.games.clearing import (
    CARD,
    PLACES,
    WASTE,
    Clearing,
    ClearingFormats,
    ClearingGuide,
    ClearingView,
    ClearingWording,
)

ROWS = [PLACES[size * (size - 1) // 2 :][:size] for size in range(1, 8)]


def pair(one: Card, other: Card) -> Move:
    return Move(one, other) if RANK[one] > RANK[other] else Move(other, one)


class PyramidView(ClearingView):
    def face_down(self, pile: str) -> int:
        return max(super().face_down(pile) - 1, 0)  # The stock's top card is face up.


class PyramidWording(ClearingWording):
    def facts(self) -> dict[str, str]:
        return {**super().facts(), "Passes left": passes_left(self.position.redeals)}

    def describe(self, move: Move) -> str:
        if move == DRAW:
            return super().describe(move)
        return "remove " + " and ".join(shown(card) for card in (move.source, move.target) if card)


class PyramidFormats(ClearingFormats):
    def json_keys(self) -> dict[str, object]:
        return {"passes_left": self.position.redeals}

    def unremovable(self, removed: Pile) -> dict[Card, str]:
        ranks = [RANK[card] for card in removed]
        odd = (card for card in removed if ranks.count(RANK[card]) > ranks.count(KING - RANK[card]))
        return {card: "no card that adds up to 13 with it" for card in odd if RANK[card] != KING}


class Pyramid(Clearing):
    """The cards that have been removed are its one foundation."""

    notation = f"{CARD}(-{CARD})?|draw"
    ASPECTS = (PyramidView, ClearingGuide, PyramidWording, PyramidFormats)
    rows = ROWS
    foundations, sweeps = (Foundation(REMOVED),), True
    COVERS: ClassVar = {
        place: below[i : i + 2] for row, below in pairwise(ROWS) for i, place in enumerate(row)
    }

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        places = {place: (card,) for place, card in zip(PLACES, cards, strict=False)}
        piles = {**places, "stock": tuple(cards[len(PLACES) :][::-1]), WASTE: ()}
        return Position(self, deal, piles, ((),), redeals=2)

    def read_move(self, text: str) -> Move:
        move = super().read_move(text)
        return pair(move.source, move.target) if move.target else move

    def in_reach(self, position: Position) -> dict[Card, str]:
        tops = {position.piles[name][-1]: name for name in ("stock", WASTE) if position.piles[name]}
        return super().in_reach(position) | tops

    def home_moves(self, position: Position) -> list[Move]:
        return [Move(card) for card in self.in_reach(position) if RANK[card] == KING]

    def other_moves(self, position: Position) -> Iterator[Move]:
        cards = self.in_reach(position)
        for high in (card for card in cards if 2 * RANK[card] > KING):
            yield from (Move(high, low) for low in cards if RANK[high] + RANK[low] == KING)
        if talon.can_draw(position, WASTE):
            yield DRAW

    def after(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return talon.drawn(position, WASTE)
        spots = self.picked(position, move)
        cards = tuple(map(position.card_at, spots))
        lacking = KING - sum(RANK[card] for card in cards)
        if lacking and not move.target and lacking not in map(RANK.get, self.in_reach(position)):
            raise IllegalMove("No card in reach will add up to 13 with that one")
        if lacking:
            raise IllegalMove("Remove two cards that add up to 13, or a King alone")
        taken = position.with_piles({pile: position.piles[pile][:-1] for pile, _ in spots})
        return taken._replace(foundations=(position.foundations[0] + cards,))
