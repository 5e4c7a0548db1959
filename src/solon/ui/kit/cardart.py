"""The one deck, at each size: a rounded frame that is broken at the corner by the card's name."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from solon.engine.cards import RANK, RANKS, SIGNS, UNSEEN, Card, StandIn, shown
from solon.ui.kit.grid import DIM, Grid
from solon.ui.kit.theme import RULED, Style


class Size(NamedTuple):
    width: int
    height: int


SIZES = (
    *(Size(19, 13), Size(17, 11)),
    *(Size(15, 11), Size(13, 9), Size(11, 9), Size(9, 7), Size(7, 7), Size(7, 5)),
    *(Size(5, 5), Size(5, 4), Size(5, 3), Size(3, 4), Size(3, 3)),
)
"""Largest first."""
NAME_WIDTH = 3
"""That of the longest name, and so the least of a card that must show."""

LARGE_WIDTH, LARGE_RANK_ROWS = 9, 3
"""A card of this width has its rank in large as well, if so many of its rows show."""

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
# Each starts half-way down its first row, which is level with the frame.
_LARGE = {
    "A": (" ▄ ", "█▄█", "█ █"),
    "2": ("▄▄▄", "▄▄█", "█▄▄"),
    "3": ("▄▄▄", " ▄█", "▄▄█"),
    "4": ("▄ ▄", "█▄█", "  █"),
    "5": ("▄▄▄", "█▄▄", "▄▄█"),
    "6": ("▄▄▄", "█▄▄", "█▄█"),
    "7": ("▄▄▄", "  █", "  █"),
    "8": ("▄▄▄", "█▄█", "█▄█"),
    "9": ("▄▄▄", "█▄█", "▄▄█"),
    "T": ("▄ ▄▄▄", "█ █ █", "█ █▄█"),
    "J": ("  ▄", "  █", "█▄█"),
    "Q": (" ▄▄  ", "█  █ ", "▀▄█▀▄"),
    "K": ("▄  ▄", "█▄▀ ", "█ ▀▄"),
}


def largest(fits: Callable[[Size], bool], smallest: Size = Size(5, 4)) -> Size:  # noqa: B008
    """The largest card that a layout has room for, or else its own smallest."""
    return next((size for size in SIZES[: SIZES.index(smallest)] if fits(size)), smallest)


def _middle(card: Card, width: int, height: int, in_small: bool) -> list[str]:
    """The pips, or a letter, inside the frame."""
    sign = SIGNS[card[1]]
    if card[0] not in RANKS and height <= 2:  # A banner's letter matters more than its suit.
        sign = card[0]
    elif card[0] in _LETTERS and height > 2:
        if height == 3:
            return [sign, card[0], sign]
        letter = ("", card[0], "") if in_small or width < 7 else _LETTERS[card[0]]
        crown = [sign] if height == 5 else [f"{sign} {sign} {sign}", *[""] * (height // 2 - 2)]
        return [*crown, *letter, *crown[::-1]]
    if height > max(_PIPS):
        return ["", *_middle(card, width, height - 2, in_small), ""]
    if height not in _PIPS:
        return [sign * (row == (height - 1) // 2) for row in range(height)]
    rows = ("", sign, sign + " " * (1 if width < 7 else 3 if width < 13 else 5) + sign)
    return [rows[int(pips)] for pips in _PIPS[height].split()[RANK[card] - 1]]


def _framed(size: Size, middle: list[str], top: str = "", bottom: str = "") -> list[str]:
    line = "─" * (size.width - 2)
    if size.height == 1 and top:
        return [top.ljust(size.width)]
    rows = [top + f"╭{line}╮"[len(top) :]]
    rows += [f"│{row.center(len(line))}│" for row in middle]
    rows.append(f"╰{line}╯"[: size.width - len(bottom)] + bottom)
    return rows[: size.height]


def _with_large_rank(rows: list[str], card: Card) -> list[str]:
    """At the upper right, clear of the name and of any mark after it."""
    end = len(rows[0]) - (2 if len(rows[0]) > LARGE_WIDTH + 2 else 1)
    pairs = zip(rows, _LARGE[card[0]], strict=False)
    large = (row[: end - len(part)] + part + row[end:] for row, part in pairs)
    return [*large, *rows[LARGE_RANK_ROWS:]]


@cache
def _face(card: Card, size: Size, plain: bool, ascii_only: bool, large: bool) -> list[str]:
    name, inside = shown(card), size.height - 2
    if card == UNSEEN:
        marks = ["?" if row == (inside - 1) // 2 else "" for row in range(inside)]
        return _framed(size, marks, name)
    above = [f" {SIGNS[card[1]]}".ljust(size.width - 2), ""] if large else []
    if plain:
        pip = SIGNS[card[1]] if inside >= min(_PIPS) and not large else ""
        middle = [pip * (row == 1) for row in range(inside - len(above))]
    else:
        middle = _middle(card, size.width - 2, inside - len(above), ascii_only or large)
    rows = _framed(size, above + middle, name, name if size.height > 4 and not plain else "")
    return _with_large_rank(rows, card) if large else rows


@cache
def _outline(size: Size, fill: str, text: str = "") -> list[str]:
    if size.height == 1:
        blank = "░" * size.width if fill.strip() else f"[{'':{size.width - 2}}]"
        return [text.ljust(size.width) if text else blank]
    rows = [fill * (size.width - 2)] * (size.height - 2)
    if rows and len(text) <= size.width - 2:
        rows[(len(rows) - 1) // 2] = text or rows[0]
        return _framed(size, rows)
    return _framed(size, rows, text)


def ink(card: Card) -> str:
    return "black" if card == UNSEEN or isinstance(card, StandIn) else card[1]


def style(card: Card, size: Size, paper: str) -> Style:
    """A card of one row has no frame, so a line parts it from the one below."""
    return ink(card) + (RULED if size.height == 1 else ""), paper


def edge(size: Size, card: Card = "", text: str = "") -> str:
    """The top row of a card, or of an empty place with this text."""
    return (_framed(size, [], shown(card)) if card else _outline(size, " ", text))[0]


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
    large = size.width >= LARGE_WIDTH and (rows or size.height) >= LARGE_RANK_ROWS
    large = large and card[0] in _LARGE and not grid.look.ascii_only
    art = _face(card, size, plain, grid.look.ascii_only, large)
    grid.stamp(x, y, art[:rows] if rows else art, style(card, size, paper))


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
