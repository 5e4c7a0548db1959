"""Paints a position's cards and piles, with their marks, and makes them clickable."""

from __future__ import annotations

from collections.abc import Mapping

from solon.engine.cards import Card
from solon.engine.move import DRAW
from solon.engine.position import FOUNDATION, Position, Spot
from solon.ui.kit import cardart
from solon.ui.kit.cardart import NAME_WIDTH, Size
from solon.ui.kit.grid import DIM, KEY, Box, Grid, Span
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
        self.places: dict[Spot, tuple[int, int, Size]] = {}
        """Where each card and empty place has been painted."""

    def mark(self, spot: Spot, card: Card = "") -> str:
        return FOUND if card and card[0] == self.cue.found else self.marks.get(spot, "")

    def _sign(self, x: int, y: int, mark: str, showing: Size) -> None:
        """A mark's sign lies on its card: after the name, or else under it."""
        grid = self.grid
        if mark == TARGET:
            edge = "".join(grid.chars[y][x : x + showing.width])
            grid.put(x, y, edge, (grid.styles[y][x][0].replace("dim", "black"), "found"))
        style = grid.styles[y][x]
        if showing.width > NAME_WIDTH:
            x += NAME_WIDTH
        elif grid.chars[y][x] != "1":
            x += NAME_WIDTH - 1
        elif showing.height > 1:
            x, y = x + 1, y + 1
        else:
            x += NAME_WIDTH  # A ten leaves no room, so its paper is drawn one cell further.
        grid.put(x, y, _LOOKS[mark][0], style)

    def card(
        self,
        x: int,
        y: int,
        size: Size,
        spot: Spot,
        rows: int = 0,
        paper: str = "face",
        columns: int = 0,
        plain: bool = False,
    ) -> None:
        """The face-up card at a spot. `rows` or `columns` of it show, if it lies under another."""
        card, cue = self.position.card_at(spot), self.cue
        if cue.found and spot[0] == FOUNDATION:
            pile = self.position.foundations[spot[1]]
            card = next((under for under in pile if under[0] == cue.found), card)
        y -= spot == cue.risen
        mark = self.mark(spot, card)
        cardart.face(self.grid, x, y, card, size, (mark and _LOOKS[mark][1]) or paper, rows, plain)
        if mark:
            self._sign(x, y, mark, Size(columns or size.width, rows or size.height))
        self.grid.clickable(x, y, size.width, rows or size.height, spot)
        self.places[spot] = x, y, size

    def slot(self, x: int, y: int, size: Size, spot: Spot, text: str = "") -> None:
        mark = self.mark(spot)
        cardart.slot(self.grid, x, y, size, text, mark and _LOOKS[mark][1])
        if mark:
            self._sign(x, y, mark, size)
        self.grid.clickable(x, y, size.width, size.height, spot)
        self.places[spot] = x, y, size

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
        box = Box(x, y, 2 * size.width + 5, 2 * size.height + 2)
        self.grid.frame(box, DIM, title)
        for i in range(4):
            across, down = i % 2 * (size.width + 1), i // 2 * size.height
            self.foundation(x + 2 + across, y + 1 + down, size, first + i)
        return box

    def stock(self, x: int, y: int, size: Size, empty: str = "", rows: int = 0) -> None:
        """The face-down pile that a draw takes from."""
        spot, rules = button(DRAW), self.position.rules
        if not rules.face_down(self.position, rules.STOCK):
            self.slot(x, y, size, spot, empty)
            return
        mark = self.mark(spot)
        cardart.back(self.grid, x, y, size, rows, "chosen" if mark else "back")
        if mark:
            self.grid.put(x + 1, y, _LOOKS[mark][0], ("black", "chosen"))
        self.grid.clickable(x, y, size.width, rows or size.height, spot)

    def letter(self, x: int, y: int, size: Size, pile: str, name: str = "") -> None:
        """A pile's letter, which stands for the whole pile when it is clicked."""
        self.caption(x, y, size, pile, name)
        self.grid.clickable(x, y, size.width, 1, (pile, len(self.position.piles[pile])))

    def caption(self, x: int, y: int, size: Size, key: str, name: str, presses: str = "") -> None:
        """What to type for the card at `x`, and what it is called."""
        if not name:
            self.grid.put(x + (size.width - len(key) + 1) // 2, y, key, KEY)
            return
        name = f" {name}" if key else name
        x = max(x + (size.width - len(key + name) + 1) // 2, 0)
        self.grid.write(x, y, [Span(key, KEY, presses), Span(name, DIM, presses)])

    def carried(self) -> None:
        """The chosen cards, where the pointer is dragging them."""
        chosen = [spot for spot in self.places if self.marks.get(spot) == CHOSEN][-8:]
        if self.cue.carried and chosen:
            size = max(size for _, _, size in map(self.places.__getitem__, chosen))
            x, y = self.cue.carried
            self.loose(x - size.width // 2, y, size, list(map(self.position.card_at, chosen)))

    def loose(self, x: int, y: int, size: Size, cards: list[Card]) -> None:
        """Cards in the air, kept within the window."""
        x = max(min(x, self.grid.width - size.width), 0)
        y = max(min(y, self.grid.height - size.height - len(cards) + 1), 0)
        for i, card in enumerate(cards):
            cardart.face(self.grid, x, y + i, card, size)
