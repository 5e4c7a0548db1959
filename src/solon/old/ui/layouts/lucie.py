"""La Belle Lucie's screen: Intelligence's, with the lift."""

from __future__ import annotations

from typing import ClassVar

from solon.old.cards import SUITS
from solon.old.games import IllegalMove, Move, Spot
from solon.old.games.lucie import Lucie
from solon.old.games.position import NO_CARDS
from solon.old.ui import cardart
from solon.old.ui.events import Event
from solon.old.ui.grid import DIM, Span, labels
from solon.old.ui.layouts import intelligence
from solon.old.ui.prompts import box
from solon.old.ui.table import RANK_KEYS

_CANCEL = labels({"esc": "Cancel"})


class Layout(intelligence.Layout[Lucie]):
    KEYS: ClassVar = {"S": "Shuffle", "T": "Lift"}

    async def interact(self) -> Event | None:
        event = await super().interact()
        if not event or event.key != "T":
            return event
        if refusal := self.position.lift_refusal():
            raise IllegalMove(refusal)
        try:
            if spot := await self._card_to_lift():
                self.play(f"lift-{self.position.piles[spot[0]][spot[1]]}")
        finally:
            self.marks = {}
            self.prompts.clear()
        return None

    async def _card_to_lift(self) -> Spot | None:
        while True:
            event = await self.prompts.letter(
                lambda c: [*box("Lift from column:", c, True), *_CANCEL]
            )
            if event.key == "esc":
                return None
            if (
                event.key in ("enter", "click")
                and event.spot
                and event.spot[0] in self.position.piles
            ):
                break
        if event.spot[1] < 0:
            raise IllegalMove(NO_CARDS)
        if event.mouse or event.spot[1] == 0:
            return event.spot
        return await self._card_in(event.spot[0])

    async def _card_in(self, column: str) -> Spot | None:
        """The card is typed as its rank, and then its suit if that leaves a choice."""
        rank = suit = ""
        while True:
            buried = enumerate(self.position.piles[column][:-1])
            named = [(column, i) for i, card in buried if card[0] == rank and suit in card[1]]
            self.marks = dict.fromkeys(named, "chosen")
            typed = cardart.name(rank + suit)
            advice = "Now its suit: C, D, H or S" if len(named) > 1 else "Type its rank, then Enter"
            event = await self.read(
                [
                    *box(f"Lift which card from {column}?", typed, True),
                    Span(f"{advice}   ", DIM),
                    *_CANCEL,
                ]
            )
            if event.key == "esc":
                return None
            if event.key == "click" and event.spot and event.spot[0] == column:
                return event.spot
            if event.key == "enter" and len(named) == 1:
                return named[0]
            if event.key == "enter" and rank and not named:
                raise IllegalMove(f"No such card is buried in column {column}")
            if event.key in RANK_KEYS or event.key == "backspace":
                rank, suit = RANK_KEYS.get(event.key, ""), ""
            elif rank and event.key in tuple(SUITS):
                suit = event.key

    def describe(self, move: Move) -> str:
        if move.startswith("lift") and (spot := self.position.origin(move)):
            return f"lift {cardart.name(move[-2:])} to the top of {spot[0]}"
        return super().describe(move)
