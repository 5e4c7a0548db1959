"""TriPeaks: three overlapping peaks, whose cards turn up as they come free."""

from __future__ import annotations

from collections.abc import Mapping

from solon.engine.cards import Card
from solon.engine.move import DRAW, Move
from solon.engine.quick_typing import ClassVar
from solon.engine.rules import Points, Position
from solon.games.chains import Chains
from solon.games.clearing import PLACES

ROWS = [PLACES[:3], PLACES[3:9], PLACES[9:18], PLACES[18:]]
_LEFT_COVER = (4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28))
DRAW_COST, PEAK_POINTS, LAST_PEAK_POINTS = 5, 15, 30


class TriPeaks(Chains):
    COVERS: ClassVar = {
        place: (str(left), str(left + 1)) for place, left in zip(PLACES, _LEFT_COVER, strict=False)
    }
    POINTS = (0, 0)
    """The score, and the length of the chain."""

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        places = {place: (card,) for place, card in zip(PLACES, cards, strict=False)}
        return self.with_talon(deal, dict(places), cards[len(PLACES) :])

    def face_down(self, position: Position, pile: str) -> int:
        if pile in self.COVERS and not self.is_free(position, pile):
            return len(position.piles[pile])
        return super().face_down(position, pile)

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        score, chain = points
        if move == DRAW:
            return score - DRAW_COST, 0
        if self.pile_of(before, move.source) in ROWS[0]:
            score += LAST_PEAK_POINTS if after.won else PEAK_POINTS
        return score + chain + 1, chain + 1

    def score(
        self, position: Position, points: Points, preferences: Mapping[str, str]
    ) -> tuple[str, int] | None:
        return "tripeaks", points[0]


RULES = TriPeaks
