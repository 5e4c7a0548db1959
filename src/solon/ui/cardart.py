"""How a card is drawn, at each size."""

from functools import cache
from typing import NamedTuple

from solon.cards import RANK, Card
from solon.ui.grid import Grid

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


def name(card: Card) -> str:
    """As the player sees it: "10♦"."""
    return card[0].replace("T", "10") + SIGNS[card[1]]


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


def _bordered(size: Size, middle: list[str], index: str = "") -> list[str]:
    inside = size.width - 2
    return [
        "╭" + index.ljust(inside, "─") + "╮",
        *("│" + row.center(inside) + "│" for row in middle),
        "╰" + (index if size.height > 4 else "").rjust(inside, "─") + "╯",
    ]


@cache
def _face(card: Card, size: Size, ascii_only: bool) -> list[str]:
    index = name(card).rjust(3)
    if not size.border:
        return [index.center(size.width), *[" " * size.width] * (size.height - 1)]
    if size.height == 3:
        return _bordered(size, [index])
    return _bordered(size, _middle(card, size.width - 2, size.height - 2, ascii_only), name(card))


def face(grid: Grid, x: int, y: int, card: Card, size: Size, paper: str, rows: int = 99) -> None:
    """A face-up card, or its first `rows`."""
    art = _face(card, size, grid.look.ascii_only)[:rows]
    style = (card[1] if grid.look.colors else "black", paper)
    for row, text in enumerate(art, y):
        grid.put(x, row, text, style)
    if not grid.look.colors:  # Red is then an underline, which suits the name but not the card.
        for row, text in enumerate(art, y):
            if (at := text.find(name(card))) >= 0:
                grid.put(x + at, row, name(card), (card[1], paper))


def tint(grid: Grid, x: int, y: int, card: Card, size: Size, paper: str) -> None:
    """Repaint only a small card's name, which costs a fraction of the bytes of the whole card."""
    text = _face(card, size, grid.look.ascii_only)[size.border]
    grid.put(
        x + size.border, y + size.border, text[1:-1] if size.border else text, (card[1], paper)
    )


def back(grid: Grid, x: int, y: int, size: Size, rows: int = 99, marked: bool = False) -> None:
    art = _bordered(size, ["░" * (size.width - 2)] * (size.height - 2))
    for row, text in enumerate(art[:rows]):
        grid.put(x, y + row, text, ("black", "active") if marked else ("back", "back"))


def slot(grid: Grid, x: int, y: int, size: Size, text: str = "", marked: bool = False) -> None:
    """The outline of a place where cards may lie."""
    middle = [text if row == (size.height - 3) // 2 else "" for row in range(size.height - 2)]
    for row, line in enumerate(_bordered(size, middle)):
        grid.put(x, y + row, line, ("black", "found") if marked else ("dim", "felt"))


def banner(grid: Grid, centre: int, y: int, word: str, size: Size, paper: str = "face") -> None:
    """A word spelled in cards."""
    pitch = size.width + 1
    for i, letter in enumerate(word):
        if letter != " ":
            x = centre - len(word) * pitch // 2 + i * pitch + 1
            face(grid, x, y, letter + "SHCD"[i % 4], size, paper)
