"""Runs a screen: hands it events, and paints what it asks for."""

from collections.abc import Callable, Coroutine
from time import monotonic

from solon.engine.text import wrap
from solon.ui.kit import events
from solon.ui.kit.events import CLICK, RESUMED, TICK, Event, Input, Mouse, Paste, Show
from solon.ui.kit.grid import Grid, Span
from solon.ui.kit.keyboards import Keyboard

SMALLEST = ((40, 24), (80, 14))
"""A window must be at least one of these."""
DOUBLE_CLICK = 0.4

Flow = Coroutine[Show, Event, object]


class Driver:
    def __init__(self, flow: Flow, blank: Callable[[], Grid]) -> None:
        self._flow, self._blank = flow, blank
        self._grid: Grid | None = None
        self._keyboard = Keyboard()
        self._last_click: tuple[object, object, float] = (None, None, 0)
        self._since = monotonic()
        self.too_small = False
        self.show: Show | None = None
        """What the screen is waiting in. None when it has ended."""
        self._resume(lambda: flow.send(None))  # type: ignore[arg-type]

    def _resume(self, step: Callable[[], Show]) -> None:
        try:
            self.show = step()
        except StopIteration:
            self.show = None
        if not (self.show and self.show.unchanged):
            self._grid = None

    @property
    def needs_paint(self) -> bool:
        return self._grid is None

    def paint(self) -> Grid:
        grid = self._grid = self._blank()
        self.too_small = not any(grid.width >= w and grid.height >= h for w, h in SMALLEST)
        if self.too_small:
            sizes = " or ".join(f"{width}x{height}" for width, height in SMALLEST)
            words = f"Too small. Solon needs {sizes}, or else --plain. "
            lines = wrap(words + "Esc leaves, and your game is kept.", grid.width)[: grid.height]
            for row, line in enumerate(lines, (grid.height - len(lines)) // 2):
                grid.centre(row, [Span(line)])
        elif self.show:
            try:
                self.show.paint(grid)
            except MemoryError:
                self._resume(lambda: self._flow.throw(MemoryError()))
                return self.paint()
        return grid

    def close(self) -> None:
        self._flow.close()
        self.show = None

    def feed(self, given: Input) -> None:
        if given == RESUMED or self.too_small:
            self._since = monotonic()
        if given in ("ctrl-l", RESUMED):
            self._grid = None
            return
        if given in events.ARROWS and not self._grid:  # Where they lead depends on the picture.
            self.paint()
        event = self._event(given)
        if event.key == "ctrl-c" or (self.too_small and event.key in ("esc", "Z")):
            self.close()
        elif self.show and (given == TICK or not self.too_small):
            now = monotonic()
            event, self._since = event._replace(waited=now - self._since), now
            self._resume(lambda: self._flow.send(event))

    def _event(self, given: Input) -> Event:
        if isinstance(given, Paste):
            return Event(text=given.text)
        if isinstance(given, Mouse):
            return self._pointed(given)
        return Event(self._keyboard.key(given), text=given) if len(given) == 1 else Event(given)

    def _pointed(self, mouse: Mouse) -> Event:
        action, at = mouse.action, (mouse.x, mouse.y)
        if action in events.WHEEL:
            return Event(action, at=at)
        target = (self._grid or self.paint()).target(*at)
        if isinstance(target, str):
            return Event(target, at=at) if action == CLICK else Event(button=action, at=at)
        event = Event(button=action, spot=target, at=at)
        if action != CLICK:
            return event
        (last, last_at, when), self._last_click = self._last_click, (target, at, monotonic())
        if monotonic() - when >= DOUBLE_CLICK:
            return event
        return event._replace(double=last == target, repeated=last != target and last_at == at)
