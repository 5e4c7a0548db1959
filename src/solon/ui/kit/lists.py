"""Lists with a highlighted row, which scroll when they are longer than their room."""

from solon.ui.kit.events import Event
from solon.ui.kit.grid import ACTIVE, KEY, TEXT, Grid, Span
from solon.ui.kit.theme import Style

ROW = "row"
"""In a click's spot, in place of a pile's name."""


class Choice:
    def __init__(self, count: int, at: int = 0) -> None:
        self.count, self.at = count, at
        self._top, self._room = 0, count

    def move(self, key: str) -> None:
        """Follow the arrows, which go round, and the keys that page and go to the ends."""
        if key in ("up", "down"):
            self.at = (self.at + (1 if key == "down" else -1)) % self.count
        steps = {"wheel-up": -1, "wheel-down": 1, "home": -self.count, "end": self.count}
        steps |= {"page-up": -self._room, "page-down": self._room}
        self.at = max(min(self.at + steps.get(key, 0), self.count - 1), 0)

    def follow(self, event: Event) -> str:
        """Follow a key or a click. Returns the key, and a double click counts as Enter."""
        self.move(event.key)
        if event.clicked:
            self.at = event.clicked[1]
        return "enter" if event.clicked and event.double else event.key

    def window(self, room: int) -> range:
        """The rows to show, which have the highlighted one among them."""
        self._room = room
        self._top = max(min(self._top, self.at, self.count - room), self.at - room + 1, 0)
        return range(self._top, min(self._top + room, self.count))

    def paint_row(
        self, grid: Grid, x: int, y: int, row: int, text: str, style: Style = TEXT
    ) -> None:
        """A row of the window, with a sign on the first and the last if there are more beyond."""
        here = row == self.at
        sign, style = ("►", ACTIVE) if here else (" ", style)
        grid.write(x, y, [Span(f"{sign} {text}", style, focus=here)])
        grid.clickable(x, y, len(text) + 2, 1, (ROW, row))
        if row == self._top > 0 or row == self._top + self._room - 1 < self.count - 1:
            grid.put(max(x - 1, 0), y, "↑" if row == self._top else "↓", KEY)
