"""How a card is drawn, at each size."""

from functools import cache
from typing import NamedTuple

from solon.old.cards import RANK, Card
from solon.old.ui.grid import ACTIVE, DIM, Grid

Art = list[list[str]]
"""Rows of cells."""

SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Size(NamedTuple):
    width: int
    height: int
    border: bool = True


SIZES = (Size(13, 9), Size(11, 9), Size(9, 7), Size(7, 5), Size(5, 4))
"""The cards with a border, largest first."""

# For each height inside the border, the pips of the ranks 1 to 10. A digit is the pips in a row.
_PIPS = {
    3: "010 101 111 202 212 222 232 323 333 343",
    5: "00100 10001 10101 20002 20102 20202 21202 21212 22122 22222",
    7: "0001000 1000001 1001001 2000002 2001002 2002002 2102002 2102012 2021202 2120212",
}
_LETTERS = {
    "J": ("  ╦", "  ║", "╚═╝"),
    "Q": ("╔═╗", "║ ║", "╚═╬"),
    "K": ("╦╔═", "╠╩╗", "╩ ╩"),
    "S": ("╔═╗", "╚═╗", "╚═╝"),
    "O": ("╔═╗", "║ ║", "╚═╝"),
    "L": ("╦  ", "║  ", "╩═╝"),
    "N": ("╔╗╔", "║║║", "╝╚╝"),
    "W": ("╦ ╦", "║║║", "╚╩╝"),
    "Y": ("╦ ╦", "╚╦╝", " ╩ "),
    "U": ("╦ ╦", "║ ║", "╚═╝"),
}


def name(card: str) -> str:
    """A card, or a rank alone, as the player sees it: "10♦"."""
    return card[:1].replace("T", "10") + SIGNS.get(card[1:], "")


def _middle(card: Card, width: int, height: int, ascii_only: bool) -> list[str]:
    """The pips, or a big letter, inside the border."""
    sign = SIGNS[card[1]]
    if height < 3:
        return [sign, ""]
    if card[0] in _LETTERS:
        letter = ("", card[0], "") if ascii_only else _LETTERS[card[0]]
        if height == 3:
            return list(letter)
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
def _face(card: Card, size: Size, ascii_only: bool) -> Art:
    index = name(card).rjust(3)
    if not size.border:
        return [list(index.center(size.width)), *[[" "] * size.width] * (size.height - 1)]
    if size.height == 3:
        return _bordered(size, [index])
    return _bordered(size, _middle(card, size.width - 2, size.height - 2, ascii_only), name(card))


@cache
def _plain(size: Size, fill: str, text: str = "") -> Art:
    rows = [fill * (size.width - 2)] * (size.height - 2)
    if text and rows:
        rows[(len(rows) - 1) // 2] = text
    return _bordered(size, rows)


def face(grid: Grid, x: int, y: int, card: Card, size: Size, paper: str, rows: int = 99) -> None:
    """A face-up card, or its first `rows`."""
    art, colors = _face(card, size, grid.look.ascii_only)[:rows], grid.look.colors
    grid.stamp(x, y, art, (card[1] if colors else "black", paper))
    if not colors:  # Red is then an underline, which suits the name but not the whole card.
        tint(grid, x, y, card, size, paper)


def tint(grid: Grid, x: int, y: int, card: Card, size: Size, paper: str) -> None:
    """Repaint only a card's name, which costs a fraction of the bytes of the whole card."""
    row, inside = int(size.height == 3), slice(size.border, size.width - size.border)
    text = "".join(_face(card, size, grid.look.ascii_only)[row][inside]).rstrip("─")
    grid.put(x + size.border, y + row, text, (card[1], paper))


def back(grid: Grid, x: int, y: int, size: Size, rows: int = 99, marked: bool = False) -> None:
    grid.stamp(x, y, _plain(size, "░")[:rows], ACTIVE if marked else ("back", "back"))


def slot(grid: Grid, x: int, y: int, size: Size, text: str = "", marked: bool = False) -> None:
    """The outline of a place where cards may lie."""
    grid.stamp(x, y, _plain(size, " ", text), ("black", "found") if marked else DIM)


def banner(grid: Grid, centre: int, y: int, word: str, size: Size, paper: str = "face") -> None:
    """A word spelled in cards."""
    pitch = size.width + 1
    for i, letter in enumerate(word):
        if letter != " ":
            x = centre - len(word) * pitch // 2 + i * pitch + 1
            face(grid, x, y, letter + "SHCD"[i % 4], size, paper)
