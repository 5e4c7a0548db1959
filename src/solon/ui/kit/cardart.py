"""How a card is drawn, at each size."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from solon.engine.cards import RANK, SIGNS, Card, shown
from solon.engine.quick_typing import NamedTuple
from solon.ui.kit.grid import DIM, Grid
from solon.ui.kit.theme import RULED

Art = list[list[str]]
"""Rows of cells."""


class Size(NamedTuple):
    width: int
    height: int
    border: bool = True
    """Without one, a card is a plain block, which is clearer when small and quicker to send."""


SIZES = (Size(13, 9), Size(11, 9), Size(9, 7), Size(7, 5), Size(5, 4))
"""The cards with a border, largest first."""

# For each height inside the border, the pips of the ranks 1 to 10. A digit is the pips in a row.
_PIPS = {
    3: "010 101 111 202 212 222 232 323 333 343",
    5: "00100 10001 10101 20002 20102 20202 21202 21212 22122 22222",
    7: "0001000 1000001 1001001 2000002 2001002 2002002 2102002 2102012 2021202 2120212",
}
_LETTERS = {
    "J": ("  ▀█▀", "   █ ", "▀▄▄▀ "),
    "Q": ("▄▀▀▀▄", "█ ▄ █", "▀▄▄▀▄"),
    "K": ("█  ▄▀", "█▄█  ", "█  ▀▄"),
    "S": ("▄▀▀▀▀", " ▀▀▀▄", "▄▄▄▄▀"),
    "O": ("▄▀▀▀▄", "█   █", "▀▄▄▄▀"),
    "L": ("█    ", "█    ", "█▄▄▄▄"),
    "N": ("█▄  █", "█ ▀▄█", "█   █"),
    "W": ("█   █", "█ ▄ █", "▀▄▀▄▀"),
    "Y": ("█   █", " ▀▄▀ ", "  █  "),
    "U": ("█   █", "█   █", "▀▄▄▄▀"),
}


def largest(fits: Callable[[Size], bool], smallest: Size = SIZES[-1]) -> Size:
    """The largest card with a border that a layout has room for, or else its own smallest."""
    return next((size for size in SIZES if size.width >= smallest.width and fits(size)), smallest)


def _middle(card: Card, width: int, height: int, ascii_only: bool) -> list[str]:
    """The pips, or a big letter, inside the border."""
    sign = SIGNS[card[1]]
    if height < 3:
        return [sign, ""][:height]
    if card[0] in _LETTERS:
        if height == 3:
            return [sign, card[0], sign]
        letter = ("", card[0], "") if ascii_only else _LETTERS[card[0]]
        crown = [sign] if height == 5 else [f"{sign} {sign} {sign}", ""]
        return [*crown, *letter, *crown[::-1]]
    gap = " " * (3 if width > 5 else 1)
    rows = ("", sign, sign + gap + sign, f"{sign} {sign} {sign}", f"{sign * 2} {sign * 2}")
    return [rows[int(pips)] for pips in _PIPS[height].split()[RANK[card] - 1]]


def _bordered(size: Size, middle: list[str], index: str = "") -> Art:
    inside = size.width - 2
    return [
        ["╭", *index.ljust(inside, "─"), "╮"],
        *(["│", *row.center(inside), "│"] for row in middle),
        ["╰", *(index if size.height > 4 else "").rjust(inside, "─"), "╯"],
    ]


@cache
def _face(card: Card, size: Size, covered: bool, ascii_only: bool) -> Art:
    """A card that is covered shows its name and no more."""
    width, height, name = size.width, size.height, shown(card)
    if not size.border:
        rows = [name.rjust(3).ljust(width), *[" " * width] * (height - 1)]
        if height > 2 and not covered:
            rows[-1] = name.ljust(3).rjust(width) if width > 3 else SIGNS[card[1]].ljust(width)
        return list(map(list, rows))
    if height == 3:
        return _bordered(size, [name.rjust(3)])
    if covered:
        return _bordered(size, [""] * (height - 2), name)[:-1] + _outline(size, " ")[-1:]
    return _bordered(size, _middle(card, width - 2, height - 2, ascii_only), name)


@cache
def _outline(size: Size, fill: str, text: str = "") -> Art:
    rows = [fill * (size.width - 2)] * (size.height - 2)
    if text and rows:
        rows[(len(rows) - 1) // 2] = text
    return _bordered(size, rows)


def face(
    grid: Grid,
    x: int,
    y: int,
    card: Card,
    size: Size,
    paper: str = "face",
    rows: int = 0,
    covered: bool = False,
) -> None:
    """A face-up card. With `rows`, only so many show. That, or `covered`, leaves it plain."""
    art = _face(card, size, covered or bool(rows), grid.look.ascii_only)
    grid.stamp(x, y, art[: rows or None], (card[1], paper))
    if rows and not size.border:
        grid.stamp(x, y + rows - 1, art[rows - 1 : rows], (card[1] + RULED, paper))


def back(grid: Grid, x: int, y: int, size: Size, rows: int = 0, paper: str = "back") -> None:
    if size.border:
        grid.stamp(x, y, _outline(size, "░")[: rows or None], ("back", paper))
    elif rows:
        grid.stamp(
            x, y, [[" " if grid.look.colors else "░"] * size.width] * rows, ("back" + RULED, paper)
        )
    else:
        grid.stamp(x, y, [["░"] * size.width] * size.height, ("back", paper))


def slot(grid: Grid, x: int, y: int, size: Size, text: str = "", paper: str = "") -> None:
    """The outline of a place where cards may lie."""
    grid.stamp(x, y, _outline(size, " ", text), ("black", paper) if paper else DIM)


def banner(grid: Grid, centre: int, y: int, word: str, size: Size, paper: str = "face") -> None:
    """A word spelled in cards."""
    pitch = size.width + 1
    for i, letter in enumerate(word):
        if letter != " ":
            x = centre - len(word) * pitch // 2 + i * pitch + 1
            face(grid, x, y, letter + "SHCD"[i % 4], size, paper)
