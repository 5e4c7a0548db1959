"""Paints a table's cards and piles, with their marks, and makes them clickable."""

from typing import Any

from solon.old.cards import SUITS, Card, Pile
from solon.old.games import Spot
from solon.old.ui import cardart
from solon.old.ui.cardart import Size
from solon.old.ui.grid import KEY, Grid
from solon.old.ui.table import HOME, Table

_SIGNS = {"chosen": "►", "found": "*", "fresh": "·"}
"""Beside a marked card, where a tint alone might not show."""


class Painter:
    def __init__(self, table: Table[Any], grid: Grid) -> None:
        self._table, self._grid = table, grid

    def card(self, x: int, y: int, size: Size, spot: Spot, rows: int = 99, card: Card = "") -> None:
        """The face-up card at a spot, with its marks. `card` is painted there instead, if given."""
        table, grid = self._table, self._grid
        card = card or table.position.piles[spot[0]][spot[1]]
        mark = "found" if card[0] == table.found else table.marks.get(spot)
        if not mark and spot in table.fresh:
            mark = "fresh"
        # On the narrowest cards, the shade is what parts one from the next.
        paper = "shade" if size.width < 5 and spot[1] % 2 else "face"
        if mark == "fresh" and size.height < 5:
            cardart.face(grid, x, y, card, size, paper, rows)
            cardart.tint(grid, x, y, card, size, mark)
        else:
            cardart.face(grid, x, y, card, size, mark or paper, rows)
        if mark and not grid.look.tinted and grid.styles[y][x - 1][1] == "felt":
            grid.put(x - 1, y, _SIGNS[mark], KEY)
        grid.clickable(x, y, size.width, min(rows, size.height), spot)

    def slot(self, x: int, y: int, size: Size, spot: Spot, text: str = "") -> None:
        cardart.slot(self._grid, x, y, size, text, spot in self._table.marks)
        self._grid.clickable(x, y, size.width, size.height, spot)

    def foundation(self, x: int, y: int, size: Size, slot: int) -> None:
        if pile := self._table.position.foundations[slot]:
            card = next((card for card in pile if card[0] == self._table.found), pile[-1])
            self.card(x, y, size, (HOME, slot), card=card)
        else:
            self.slot(x, y, size, (HOME, slot), cardart.SIGNS[SUITS[slot % 4]])

    def stock(self, x: int, y: int, size: Size, pile: str) -> None:
        """A face-down pile that a `draw` takes from. A click on it has the spot ("draw", 0)."""
        if self._table.position.piles[pile]:
            cardart.back(self._grid, x, y, size, marked=("draw", 0) in self._table.marks)
            self._grid.clickable(x, y, size.width, size.height, ("draw", 0))
        else:
            self.slot(x, y, size, ("draw", 0))

    def column(self, x: int, y: int, size: Size, name: str) -> None:
        """A column's letter, and under it its cards, squeezed to end on the last row."""
        pile, down = self._table.position.piles[name], self._table.position.face_down(name)
        self._grid.put(x + size.width // 2, y, name, KEY)
        self._grid.clickable(x, y, size.width, 1, (name, len(pile) - 1))
        y += 1
        if not pile:
            self.slot(x, y, size, (name, -1))
        room = self._grid.height - y
        spread = (room - down - size.height) // max(len(pile) - down - 1, 1)
        step = max(min(spread, (size.height + 2) // 3), 1)
        places = _visible(pile, room, self._table.found)
        for place in places:
            rows = self._grid.height - y if place == places[-1] else 1 if place < down else step
            if place < down:
                cardart.back(self._grid, x, y, size, rows)
            else:
                self.card(x, y, size, (name, place), rows)
            y += rows
        if len(places) < len(pile):
            self._grid.put(x + size.width, self._grid.height - 1, "+", KEY)


def _visible(pile: Pile, room: int, rank: str) -> list[int]:
    """Which cards of a column get a row: the top one, any of the rank, and then the first."""
    if len(pile) <= room:
        return list(range(len(pile)))
    order = sorted(range(len(pile) - 1), key=lambda place: pile[place][0] != rank)
    return [*sorted(order[: room - 1]), len(pile) - 1]
