"""TriPeaks: three overlapping peaks, whose cards turn up as they come free."""

from typing import ClassVar

from solon.engine.cards import Card
from solon.engine.rules import Position
from solon.games.chains import Chains
from solon.games.clearing import PLACES, ClearingView

ROWS = [PLACES[:3], PLACES[3:9], PLACES[9:18], PLACES[18:]]
_LEFT_COVER = (4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28))


class TriPeaksView(ClearingView):
    def face_down(self, pile: str) -> int:
        if pile in self.rules.COVERS and not self.rules.is_free(self.position, pile):
            return len(self.position.piles[pile])
        return super().face_down(pile)


class TriPeaks(Chains):
    rows = ROWS
    ASPECTS = (*Chains.ASPECTS, TriPeaksView)
    COVERS: ClassVar = {
        place: (str(left), str(left + 1)) for place, left in zip(PLACES, _LEFT_COVER, strict=False)
    }

    def dealt(self, deal: int, cards: list[Card]) -> Position:
        places = {place: (card,) for place, card in zip(PLACES, cards, strict=False)}
        return self.with_talon(deal, dict(places), cards[len(PLACES) :])
