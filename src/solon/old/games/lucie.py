"""La Belle Lucie: one deck in fans that build down, with one lift in the last hand."""

from __future__ import annotations

from collections.abc import Iterator

from solon.old.cards import Card
from solon.old.games.fans import COLUMNS, FanGame
from solon.old.games.position import IllegalMove, Move, Spot


class Lucie(FanGame):
    game = "lucie"
    TITLE = "La Belle Lucie"
    ABOUT = "One deck. Build down in suit; one lift at the end."
    HELP = "LBL.HLP"
    ALIASES = ("lbl",)
    MOVE = r"[A-R]-([A-R]|up)|shuffle|lift-[A2-9TJQK][CDHS]"
    STEPS = (1,)

    lift_used: bool

    def _laid_out(self, cards: list[Card]) -> Lucie:
        fans = {column: tuple(cards[3 * i : 3 * i + 3]) for i, column in enumerate(COLUMNS)}
        return self._with(fans, lift_used=False)

    def lift_refusal(self) -> str | None:
        """Why no card at all may be lifted now, if that is so."""
        if self.shuffles_left:
            return "A card can be lifted only after the last shuffle"
        return "You have already lifted a card" if self.lift_used else None

    def _other_moves(self) -> Iterator[Move]:
        yield from super()._other_moves()
        if not self.lift_refusal():
            yield from (f"lift-{card}" for pile in self.piles.values() for card in pile[:-1])

    def _after(self, move: Move) -> Lucie:
        if not move.startswith("lift"):
            return super()._after(move)
        if refusal := self.lift_refusal():
            raise IllegalMove(refusal)
        if not (spot := self.origin(move)):
            raise IllegalMove("Only a buried card can be lifted")
        column, place = spot
        pile = self.piles[column]
        return self._with(
            {column: (*pile[:place], *pile[place + 1 :], pile[place])}, lift_used=True
        )

    def origin(self, move: Move) -> Spot | None:
        if not move.startswith("lift"):
            return super().origin(move)
        card = move[-2:]
        return next(
            ((c, pile.index(card)) for c, pile in self.piles.items() if card in pile[:-1]), None
        )

    def facts(self) -> dict[str, str]:
        lift = "in the last hand" if self.shuffles_left else "used" if self.lift_used else "ready"
        return {**super().facts(), "Lift": lift}
