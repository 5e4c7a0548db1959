"""The one deck, at each size: a rounded frame that is broken at the corner by the card's name."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from solon.engine.cards import RANK, SIGNS, UNSEEN, Card, StandIn, shown
from solon.engine.quick_typing import NamedTuple
from solon.ui.kit.grid import DIM, Grid


class Size(NamedTuple):
    width: int
    height: int


SIZES = (
    *(Size(15, 11), Size(13, 9), Size(11, 9), Size(9, 7), Size(7, 7), Size(7, 5)),
    *(Size(5, 5), Size(5, 4), Size(5, 3), Size(3, 4), Size(3, 3)),
)
"""Largest first."""
NAME_WIDTH = 3
"""That of the longest name, and so the least of a card that must show."""

# For each height inside the frame, the pips of the ranks 1 to 10. A digit is the pips in a row.
# Where they would be cramped, a card has one.
_PIPS = {
    5: "00100 10001 10101 20002 20102 20202 21202 21212 22122 22222",
    7: "0001000 1000001 1001001 2000002 2001002 2002002 2102002 2102012 2021202 2120212",
    9: "000010000 100000001 100010001 200000002 200010002 200020002 201020002 201020102 "
    "200212002 210202012",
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


def largest(fits: Callable[[Size], bool], smallest: Size = Size(5, 4)) -> Size:  # noqa: B008
    """The largest card that a layout has room for, or else its own smallest."""
    return next((size for size in SIZES[: SIZES.index(smallest)] if fits(size)), smallest)


def _middle(card: Card, width: int, height: int, ascii_only: bool) -> list[str]:
    """The pips, or a letter, inside the frame."""
    sign = SIGNS[card[1]]
    if card[0] in _LETTERS and height > 2:
        if height == 3:
            return [sign, card[0], sign]
        letter = ("", card[0], "") if ascii_only or width < 7 else _LETTERS[card[0]]
        crown = [sign] if height == 5 else [f"{sign} {sign} {sign}", *[""] * (height // 2 - 2)]
        return [*crown, *letter, *crown[::-1]]
    if height not in _PIPS:
        return [sign * (row == (height - 1) // 2) for row in range(height)]
    rows = ("", sign, sign + " " * (1 if width < 7 else 3 if width < 13 else 5) + sign)
    return [rows[int(pips)] for pips in _PIPS[height].split()[RANK[card] - 1]]


def _framed(size: Size, middle: list[str], top: str = "", bottom: str = "") -> list[str]:
    line = "─" * (size.width - 2)
    rows = [top + f"╭{line}╮"[len(top) :]]
    rows += [f"│{row.center(len(line))}│" for row in middle]
    rows.append(f"╰{line}╯"[: size.width - len(bottom)] + bottom)
    return rows


@cache
def _face(card: Card, size: Size, plain: bool, ascii_only: bool) -> list[str]:
    name, inside = shown(card), size.height - 2
    if card == UNSEEN:
        return _framed(size, ["?" * (row == (inside - 1) // 2) for row in range(inside)], name)
    if plain:
        pip = SIGNS[card[1]] * (inside in _PIPS)
        return _framed(size, [pip * (row == 1) for row in range(inside)], name)
    middle = _middle(card, size.width - 2, inside, ascii_only)
    return _framed(size, middle, name, name if size.height > 4 else "")


@cache
def _outline(size: Size, fill: str, text: str = "") -> list[str]:
    rows = [fill * (size.width - 2)] * (size.height - 2)
    if text:
        rows[(len(rows) - 1) // 2] = text
    return _framed(size, rows)


def ink(card: Card) -> str:
    return "black" if card == UNSEEN or isinstance(card, StandIn) else card[1]


def edge(size: Size, card: Card = "") -> str:
    """The top row of a card, or of an empty place."""
    return _framed(size, [], shown(card))[0]


def face(
    grid: Grid,
    x: int,
    y: int,
    card: Card,
    size: Size,
    paper: str = "face",
    rows: int = 0,
    plain: bool = False,
) -> None:
    """A face-up card. With `rows`, only so many show. A `plain` one lies under another."""
    art = _face(card, size, plain, grid.look.ascii_only)
    grid.stamp(x, y, art[:rows] if rows else art, (ink(card), paper))


def back(grid: Grid, x: int, y: int, size: Size, rows: int = 0, paper: str = "back") -> None:
    grid.stamp(x, y, _outline(size, "░")[: rows or None], ("back", paper))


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
