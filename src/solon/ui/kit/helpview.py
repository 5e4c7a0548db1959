"""The paged help viewer."""

from solon.engine.text import printable
from solon.storage.helpfile import WIDTH, Help, narrowed
from solon.ui.kit.events import Show
from solon.ui.kit.grid import ACTIVE, BAR, BAR_KEY, KEY, TEXT, Grid, Span, fitted, labels, wrapped

_KEYS = {"page-up": "Back", "page-down": "On", "tab": "Section", "/": "Search", "esc": "Return"}


class HelpView:
    def __init__(self, text: Help, lesson: bool = False) -> None:
        self._written = self._help = text
        self._width = WIDTH
        self._keys = _KEYS | ({"L": "Start the lesson"} if lesson else {})
        self._top = 0
        self._rows = 20
        self._sought = ""
        self._footer: list[Span] = []

    async def run(self) -> bool:
        """True if the player wants the lesson."""
        while (event := await Show(self.paint)).key != "esc":
            if event.key in ("L", "f2") and "L" in self._keys:
                return True
            if event.key:
                self._footer = []
            if event.key == "/":
                await self._search()
            else:
                self._top = self._moved(event.key)
        return False

    @property
    def _pages(self) -> int:
        return max(-(-len(self._help.lines) // self._rows), 1)

    def _moved(self, key: str) -> int:
        top, headings, last_page = self._top, self._help.sections, (self._pages - 1) * self._rows
        if key == "tab":
            return next((line for line in headings if any(self._help.lines[top:line])), top)
        if key == "shift-tab":
            return next((line for line in reversed(headings) if line < top), 0)
        if key in ("home", "end"):
            return last_page if key == "end" else 0
        steps = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3, "page-up": -self._rows}
        steps |= {"page-down": self._rows, " ": self._rows}
        return max(min(top + steps.get(key, 0), max(last_page, top)), 0)

    async def _search(self) -> None:
        typed = ""
        while True:
            again = f" Enter alone finds {self._sought!r} again" if self._sought else ""
            box = Span(typed, ACTIVE), Span(" ", ACTIVE, focus=True)
            self._footer = [Span("Search for: ", BAR), *box, Span("" if typed else again, BAR)]
            event = await Show(self.paint)
            key = event.key
            if key in ("enter", "esc"):
                break
            if key == "backspace":
                typed = typed[:-1]
            else:
                typed = (typed + printable(event.text.strip("\r\n")[:30].lower()))[:30]
        self._footer = []
        if key == "esc" or not (typed or self._sought):
            return
        self._sought, lines = typed or self._sought, self._help.lines
        start = self._top + (not typed)
        for line in (*range(start, len(lines)), *range(min(start, len(lines)))):
            if self._sought in lines[line].lower():
                self._top = line
                return
        self._footer = [Span(f" Not found: {self._sought} ", ACTIVE)]

    def paint(self, grid: Grid) -> None:
        if (width := min(grid.width - 2, WIDTH)) != self._width:
            before, self._help = self._help, narrowed(self._written, width)
            self._top = self._top * len(self._help.lines) // max(len(before.lines), 1)
            self._width = width
        keys = wrapped(labels(self._keys, (BAR_KEY, BAR)), width)
        foot, x = grid.height - len(keys), (grid.width - width) // 2
        self._rows, (title, lines, sections) = foot - 3, self._help
        for y in (0, 1, *range(foot, grid.height)):
            grid.put(0, y, " " * grid.width, BAR)
        grid.put(x, 0, fitted(title, width), BAR_KEY)
        above = [name for line, name in sections.items() if line <= self._top]
        page = f"Page {min(self._top // self._rows + 1, self._pages)} of {self._pages}"
        section = above[-1] if above else next(iter(sections.values()), "")
        grid.put(x, 1, section[: width - len(page) - 1], BAR)
        grid.put(x + width - len(page), 1, page, BAR)
        for row, line in enumerate(lines[self._top : self._top + self._rows]):
            grid.put(x, row + 3, line, KEY if self._top + row in sections else TEXT)
            if self._sought and (at := line.lower().find(self._sought)) >= 0:
                grid.put(x + at, row + 3, line[at : at + len(self._sought)], ("black", "found"))
        grid.cursor = (x, 3)
        grid.prompt(foot, wrapped(self._footer, width)[: len(keys)] if self._footer else keys, x)
