"""Paints a position's cards and piles, with their marks, and makes them clickable."""

from __future__ import annotations

from collections.abc import Mapping

from solon.engine.cards import Card
from solon.engine.move import DRAW
from solon.engine.position import FOUNDATION, Position, Spot
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import DIM, KEY, Box, Grid
from solon.ui.table.cue import CHOSEN, FOUND, FRESH, HINTED, TARGET, Cue, button

_LOOKS = {
    CHOSEN: ("►", "chosen"),
    HINTED: ("»", "chosen"),
    FOUND: ("*", "found"),
    TARGET: ("○", ""),
    FRESH: ("•", ""),
}
"""Each mark's sign, and the paper that it gives a card."""


class Painter:
    def __init__(self, grid: Grid, position: Position, cue: Cue, fresh: Mapping[Spot, str]) -> None:
        self.grid, self.position, self.cue = grid, position, cue
        self.marks = {**fresh, **cue.marks}
        self._chosen: list[tuple[Card, Size]] = []
        self._signs: list[tuple[int, int, str]] = []

    def mark(self, spot: Spot, card: Card = "") -> str:
        return FOUND if card and card[0] == self.cue.found else self.marks.get(spot, "")

    def _paper(self, x: int, y: int, mark: str) -> str:
        """Note a mark's sign, to be painted when all the cards have been."""
        if not mark:
            return ""
        self._signs.append((x, y, mark))
        return _LOOKS[mark][1]

    def card(
        self,
        x: int,
        y: int,
        size: Size,
        spot: Spot,
        rows: int = 0,
        paper: str = "face",
        covered: bool = False,
    ) -> None:
        """The face-up card at a spot. With `rows`, only so many show from under the next card."""
        card = self.position.card_at(spot)
        if spot[0] == FOUNDATION and self.cue.found:
            pile = self.position.foundations[spot[1]]
            card = next((under for under in pile if under[0] == self.cue.found), card)
        mark = self.mark(spot, card)
        if mark == CHOSEN:
            self._chosen.append((card, size))
        y -= spot == self.cue.risen
        cardart.face(self.grid, x, y, card, size, self._paper(x, y, mark) or paper, rows, covered)
        self.grid.clickable(x, y, size.width, rows or size.height, spot)

    def slot(self, x: int, y: int, size: Size, spot: Spot, text: str = "") -> None:
        cardart.slot(self.grid, x, y, size, text, self._paper(x, y, self.mark(spot)))
        self.grid.clickable(x, y, size.width, size.height, spot)

    def top(self, x: int, y: int, size: Size, pile: str) -> None:
        """A pile that shows only its top card."""
        paint = self.card if self.position.piles[pile] else self.slot
        paint(x, y, size, self.position.top_spot(pile))

    def foundation(self, x: int, y: int, size: Size, slot: int) -> None:
        if self.position.foundations[slot]:
            self.card(x, y, size, (FOUNDATION, slot))
        else:
            self.slot(x, y, size, (FOUNDATION, slot), self.position.rules.foundation_label(slot))

    def foundations(self, x: int, y: int, size: Size, title: str, first: int = 0) -> Box:
        """Four of them, two by two, in a frame."""
        box = Box(x, y, 2 * size.width + 5, 2 * size.height + 2 + (not size.border))
        self.grid.frame(box, DIM, title)
        for i in range(4):
            down = i // 2 * (size.height + (not size.border))
            self.foundation(x + 2 + i % 2 * (size.width + 1), y + 1 + down, size, first + i)
        return box

    def stock(self, x: int, y: int, size: Size, empty: str = "") -> None:
        """The face-down pile that a draw takes from."""
        spot = button(DRAW)
        if not self.position.piles[self.position.rules.STOCK]:
            self.slot(x, y, size, spot, empty)
            return
        cardart.back(self.grid, x, y, size, paper=self._paper(x, y, self.mark(spot)) or "back")
        self.grid.clickable(x, y, size.width, size.height, spot)

    def letter(self, x: int, y: int, size: Size, pile: str) -> None:
        """A pile's name, which stands for the whole pile when it is clicked."""
        self.grid.put(x + size.width // 2, y, pile, KEY)
        self.grid.clickable(x, y, size.width, 1, (pile, len(self.position.piles[pile])))

    def finish(self) -> None:
        """Paint what lies over the cards: the marks' signs, and cards that are being dragged."""
        grid = self.grid
        for x, y, mark in self._signs:
            grid.put(
                max(x - 1, 0), y, _LOOKS[mark][0], ("black", "found") if mark == TARGET else KEY
            )
        if self.cue.carried and self._chosen:
            size, cards = self._chosen[0][1], [card for card, _ in self._chosen][-8:]
            size = size._replace(height=max(size.height, 3))
            x = max(min(self.cue.carried[0] - size.width // 2, grid.width - size.width), 0)
            y = max(min(self.cue.carried[1], grid.height - size.height - len(cards) + 1), 0)
            for i, card in enumerate(cards):
                cardart.face(grid, x, y + i, card, size, rows=int(i < len(cards) - 1))
