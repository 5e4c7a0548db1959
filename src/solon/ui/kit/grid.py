"""A grid of cells, which also records what can be clicked where.

It keeps what was put on each row, and works out cells only when asked. Most rows are as they were
in the last picture, and never are.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from solon.engine.piles import Spot
from solon.ui.kit.theme import Look, Style

Target = Spot | str
"""What a click means: a card, or a key."""

WIDE, TALL = 80, 23
"""The window that the originals had. One that is less in either way is small."""
_LONGEST_LABEL = 26

TEXT: Style = ("text", "felt")
DIM: Style = ("dim", "felt")
KEY: Style = ("key", "felt")
ACTIVE: Style = ("black", "active")
BAR: Style = ("bar", "bar")
BAR_KEY: Style = ("bar-key", "bar")


class Span(NamedTuple):
    text: str
    style: Style = TEXT
    key: str = ""
    """The key that a click on the text presses."""
    focus: bool = False
    """Whether the terminal's cursor rests here."""


def length(spans: Iterable[Span]) -> int:
    return sum(len(span.text) for span in spans)


def clipped(spans: Iterable[Span], width: int) -> list[Span]:
    """As much as fits, with a sign if that is not all."""
    kept: list[Span] = []
    for span in spans:
        if len(span.text) > width:
            return [*kept, span._replace(text=(span.text[: width - 1] + "…")[:width])]
        kept.append(span)
        width -= len(span.text)
    return kept


def fitted(text: str, width: int) -> str:
    """Padded or cut to this width."""
    return clipped([Span(text.rstrip().ljust(width))], width)[0].text


def _words(spans: Iterable[Span], width: int) -> Iterator[list[Span]]:
    """Each with the spaces after it. A key's label is one, and so is a box with its letter."""
    word: list[Span] = []
    for span in spans:
        is_whole = span.focus or len(span.text) <= (_LONGEST_LABEL if span.key else 1)
        parts = [span.text] if is_whole else span.text.replace(" ", " \n").split("\n")
        for part in (text[at : at + width] for text in parts for at in range(0, len(text), width)):
            last = word[-1] if word else Span("")
            is_joined = last.focus or (is_whole and not span.key)
            has_ended = last.text.endswith(" ") or len(last.text) == width
            if has_ended and part != " " and not is_joined:
                yield word
                word = []
            word.append(span._replace(text=part))
    yield word


def _trimmed(spans: list[Span]) -> list[Span]:
    end = len(spans)
    while end and spans[end - 1].text.isspace() and not spans[end - 1].focus:
        end -= 1
    kept = spans[:end]
    return [*kept[:-1], *(last._replace(text=last.text.rstrip() or " ") for last in kept[-1:])]


def wrapped(spans: Sequence[Span], width: int) -> list[list[Span]]:
    """In rows, broken between words."""
    if length(spans) <= width:
        return [list(spans)]
    rows: list[list[Span]] = [[]]
    for word in _words(spans, width):
        if rows[-1] and length(rows[-1] + _trimmed(word)) > width:
            rows.append([])
        rows[-1] += word
    return [clipped(_trimmed(row), width) for row in rows]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


Stroke = tuple[int, int, str, Style]
"""A text at x and y."""


class Grid:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self.strokes: list[Stroke] = []
        self.clipped = False
        """Something was painted off the edge. That is a fault, but no reason to stop a game."""
        self.cursor: tuple[int, int] | None = None
        """Where the next key will act, which is where a screen reader looks."""
        self.targets: list[tuple[int, int, int, int, Target | None]] = []

    @property
    def is_narrow(self) -> bool:
        return self.width < WIDE

    @property
    def is_small(self) -> bool:
        return self.width < WIDE or self.height < TALL

    def put(self, x: int, y: int, text: str, style: Style = TEXT) -> None:
        if x >= 0 and x + len(text) <= self.width and 0 <= y < self.height:
            self.strokes.append((x, y, text, style))
            return
        self.clipped = True
        if 0 <= x < self.width and 0 <= y < self.height:
            self.put(x, y, text[: self.width - x], style)

    def stamp(self, x: int, y: int, rows: Sequence[str], style: Style) -> None:
        """`put` for a block of rows of one length."""
        if x < 0 or y < 0 or x + len(rows[0]) > self.width or y + len(rows) > self.height:
            self.clipped = True
            return
        for row in rows:
            self.strokes.append((x, y, row, style))
            y += 1

    def write(self, x: int, y: int, spans: Iterable[Span]) -> None:
        for text, style, key, focus in spans:
            self.put(x, y, text, style)
            if focus:
                self.cursor = (x, y)
            if key:
                self.clickable(x, y, len(text), 1, key)
            x += len(text)

    def centre(self, y: int, spans: list[Span]) -> None:
        self.write((self.width - length(spans)) // 2, y, spans)

    def paragraph(self, y: int, rows: Iterable[list[Span]], x: int | None = None) -> None:
        """With no `x`, each row is centred."""
        for row, spans in enumerate(rows, y):
            self.write((self.width - length(spans)) // 2 if x is None else x, row, spans)

    def prompt(self, y: int, rows: list[list[Span]], x: int | None = None) -> None:
        """The message line. A message takes the cursor, and so does a prompt if nothing has."""
        if not self.cursor or (rows[0] and rows[0][0].style == ACTIVE):
            self.cursor = ((self.width - length(rows[0])) // 2 if x is None else x, y)
        self.paragraph(y, rows, x)

    def frame(self, box: Box, style: Style, title: str = "") -> None:
        """A border, with nothing inside it."""
        x, y, width, height = box
        self.put(x, y, "┌" + (title and f" {title} ").center(width - 2, "─") + "┐", style)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, "│" + " " * (width - 2) + "│", style)
        self.put(x, y + height - 1, "└" + "─" * (width - 2) + "┘", style)

    def clickable(self, x: int, y: int, width: int, height: int, target: Target | None) -> None:
        self.targets.append((x, y, width, height, target))

    def target(self, column: int, row: int) -> Target | None:
        """What is painted last lies on top, and so takes the click."""
        for x, y, width, height, target in reversed(self.targets):
            if x <= column < x + width and y <= row < y + height:
                return target
        return None

    def rows(self) -> list[list[Stroke]]:
        rows: list[list[Stroke]] = [[] for _ in range(self.height)]
        for stroke in self.strokes:
            rows[stroke[1]].append(stroke)
        return rows

    def cells(self, row: list[Stroke]) -> tuple[list[str], list[Style]]:
        chars, styles = [" "] * self.width, [TEXT] * self.width
        for x, _, text, style in row:
            end = x + len(text)
            chars[x:end] = text
            styles[x:end] = [style] * (end - x)
        return chars, styles


_SHOWN_AS = {"esc": "Esc", "enter": "Enter", "tab": "Tab", " ": "Space"}
_SHOWN_AS |= {"left": "←", "right": "→", "up": "↑", "down": "↓", "home": "Home", "end": "End"}
_SHOWN_AS |= {"page-up": "PgUp", "page-down": "PgDn"}


@cache
def label(key: str, word: str, styles: tuple[Style, Style] = (KEY, TEXT)) -> list[Span]:
    """A key and what it does, as in "F1 Help". A click on it presses the key."""
    shown = _SHOWN_AS.get(key, key.replace("ctrl-", "^").upper())
    return [Span(shown, styles[0], key), Span(f" {word}", styles[1], key), Span("  ", styles[1])]


def labels(keys: dict[str, str], styles: tuple[Style, Style] = (KEY, TEXT)) -> list[Span]:
    return [span for key, word in keys.items() for span in label(key, word, styles)][:-1]
