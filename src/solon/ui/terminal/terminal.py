"""A display and its keys. Only the cells that have changed are sent to the display."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from itertools import groupby
from operator import ne, or_

from solon.ui.kit.events import Input
from solon.ui.kit.grid import Grid, Stroke
from solon.ui.kit.theme import Look, Style


class Display(ABC):
    colors = 0

    @abstractmethod
    def take(self) -> None:
        """Take over the terminal, for the first time or after the shell has had it."""

    @abstractmethod
    def give_back(self) -> None:
        """Leave the terminal as it was found. Does nothing if that is done."""

    @abstractmethod
    def measure(self) -> None:
        """The window may have changed its size."""

    @abstractmethod
    def size(self) -> tuple[int, int]:
        """Width and height."""

    @abstractmethod
    def clear(self, look: Look) -> None:
        """Every cell is about to be put, in this look."""

    @abstractmethod
    def put(self, x: int, y: int, text: str, style: Style) -> None: ...

    @abstractmethod
    def flush(self, x: int, y: int) -> None:
        """Show what has been put, and leave the cursor here."""


class Keys(ABC):
    @abstractmethod
    def unicode(self) -> bool:
        """Whether suits and box lines can be drawn, in one cell each."""

    @abstractmethod
    def probe(self) -> None:
        """Find out how wide the terminal draws them. This may write on the screen."""

    @abstractmethod
    def listening(self) -> AbstractContextManager[None]: ...

    @abstractmethod
    def pending(self) -> bool: ...

    @abstractmethod
    def read(self, timeout: float | None, final_esc: bool = False) -> Input:
        """The next input, or TICK."""


class Terminal:
    def __init__(self, display: Display, keys: Keys, settings: Mapping[str, str]) -> None:
        self._display, self.keys, self._settings = display, keys, settings
        self._probed = False
        self._shown = Grid(0, 0, Look())
        self._rows: list[list[Stroke]] = []
        self._cells: list[tuple[list[str], list[Style]]] = []
        self._glyphs: dict[int, str] = {}

    def blank(self) -> Grid:
        """An empty grid for the window and the settings as they are now."""
        if not self._probed and self._settings["ascii"] == "no":
            self._probed = True
            self.keys.probe()
            self.redraw()
        look = Look.of(self._settings, self._display.colors, self.keys.unicode())
        return Grid(*self._display.size(), look)

    def redraw(self) -> None:
        """Make the next `show` paint every cell."""
        self._shown = Grid(0, 0, Look())

    def show(self, grid: Grid) -> None:
        old, self._shown = self._shown, grid
        whole = (old.width, old.height, old.look) != (grid.width, grid.height, grid.look)
        if whole:
            self._glyphs = grid.look.glyphs()
            self._display.clear(grid.look)
            self._rows, self._cells = [[]] * grid.height, [([], [])] * grid.height
        old_rows, self._rows = self._rows, grid.rows()
        for y, row in enumerate(self._rows):
            if whole or row != old_rows[y]:
                (old_chars, old_styles), self._cells[y] = self._cells[y], grid.cells(row)
                chars, styles = self._cells[y]
                changed = bytes(map(or_, map(ne, chars, old_chars), map(ne, styles, old_styles)))
                for start, end in [(0, grid.width)] if whole else _runs(changed):
                    self._show_cells(start, y, chars[start:end], styles[start:end])
        x, y = grid.cursor or (0, 0)
        self._display.flush(min(x, grid.width - 1), y)

    def _show_cells(self, x: int, y: int, chars: list[str], styles: list[Style]) -> None:
        text = "".join(chars).translate(self._glyphs)
        if self._shown.look.ascii_only:
            text = text.encode("ascii", "replace").decode()
        start = 0
        for style, run in groupby(styles):
            end = start + len(list(run))
            self._display.put(x + start, y, text[start:end], style)
            start = end


def _runs(flags: bytes) -> Iterator[tuple[int, int]]:
    """Where each run of ones starts and ends."""
    end, flags = 0, flags + b"\0"
    while (start := flags.find(1, end)) >= 0:
        yield start, (end := flags.find(0, start))
