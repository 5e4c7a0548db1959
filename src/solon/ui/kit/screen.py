"""What all screens share: a line for prompts, messages and questions; long work; and help."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from itertools import accumulate
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from solon.engine.text import BadFile, printable, wrap
from solon.play.app import App
from solon.ui.kit.events import NOT_ESC, TICK, Event, Show
from solon.ui.kit.grid import ACTIVE, DIM, Grid, Span, labels
from solon.ui.kit.keyboards import FOREIGN

if TYPE_CHECKING:
    from solon.storage.helpfile import Help

T = TypeVar("T")

LINE_WIDTH = 76
_LONGEST_MESSAGE = 400
"""It fits the smallest window. A longer text is several."""
HELP_KEYS = ("f1", "?")
SLICE = 0.015
"""How long work runs between looks at the keyboard, while the player waits for it."""
BACKGROUND_SLICE = 0.001
RETRY = 2.0
"""Seconds between tries to write what could not be saved."""


class Cancelled(Exception):
    """A key has stopped some work."""


class ToLesson(Exception):
    """The player has asked for the game's lesson."""


def work_a_slice(steps: Iterator[object], seconds: float = SLICE) -> bool:
    """False when the work is done."""
    until = monotonic() + seconds
    return any(monotonic() > until for _ in steps)


class Screen(ABC):
    help_file = "SOLON.HLP"
    only_dismiss: tuple[str, ...] = (" ", "enter", "esc")
    """The keys that dismiss a message and do nothing else."""
    esc_exits = False

    def __init__(self, app: App) -> None:
        self.app = app
        self._prompt: list[Span] = []
        self._messages: list[str] = []
        self._in_view = 0
        """How many of the messages there is room for."""
        self._background: dict[str, Iterator[object]] = {}
        self.needs_repaint = False
        """Set by background work that has changed what is to be shown."""

    @abstractmethod
    def paint(self, grid: Grid) -> None:
        """Draw the screen, with `message_line` somewhere on it."""

    def _has_long_message(self) -> bool:
        return bool(self._messages[1:]) or any(len(text) > LINE_WIDTH for text in self._messages)

    def message_line(self) -> list[Span]:
        if self._has_long_message():
            return [Span(" ", ACTIVE)]
        return [Span(f" {self._messages[0]} ", ACTIVE)] if self._messages else self._prompt

    def _paint_all(self, grid: Grid) -> None:
        """Long messages reach upwards from the message line, and then downwards."""
        self.paint(grid)
        if not (self._has_long_message() and grid.cursor):
            return
        width = min(LINE_WIDTH, grid.width - 2)
        messages = [wrap(message, width) for message in self._messages[: grid.height]]
        self._in_view = sum(rows < grid.height - 1 for rows in accumulate(map(len, messages)))
        lines = [line for message in messages[: self._in_view] for line in message]
        lines += ["Press a key for more."] if self._messages[self._in_view :] else []
        x, y = (grid.width - width - 2) // 2, max(grid.cursor[1] + 1 - len(lines), 0)
        for row, line in enumerate(lines, y):
            grid.put(x, row, f" {line:{width}} ", ACTIVE)
        grid.clickable(0, y, grid.width, len(lines), None)
        grid.cursor = (x, y)

    def say(self, text: str) -> None:
        """Show a message in place of the prompt, until a key or click."""
        self._messages += wrap(printable(text), _LONGEST_MESSAGE)
        self._in_view = len(self._messages)

    def in_background(self, name: str, steps: Iterator[object]) -> None:
        """Have work done a step at a time while the screen waits, in place of any of that name."""
        self._background[name] = steps

    def is_moving(self) -> bool:
        """Whether `pulse` is for an animation, which background work must not hurry."""
        return False

    def pulse(self) -> float | None:
        """In how many seconds to look at the screen again, though no key has come."""
        return RETRY if self.app.folder.trouble else None

    def passed(self, event: Event) -> None:
        """Told of every event, with the time before it."""
        if event.key == TICK and event.waited > RETRY / 4 and self.app.folder.trouble:
            self.app.folder.retry()

    async def wait(
        self, prompt: list[Span], timeout: float | None = None, question: bool = False
    ) -> Event:
        """The next event. A key that dismisses a message also acts, but not on a question."""
        self._prompt, unchanged = prompt, False
        while True:
            while self.app.folder.notices:
                self.say(self.app.folder.notices.pop(0))
                unchanged = False
            working = bool(self._background) and not self.is_moving()
            idle = 0 if working else self.pulse()
            show = Show(self._paint_all, idle if timeout is None else timeout, self.esc_exits)
            show.unchanged = unchanged
            self.passed(event := await show)
            unchanged = False
            if event.key == TICK and timeout is None:
                if unchanged := working:
                    self._step_background()
                if self.needs_repaint:
                    self.needs_repaint = False
                    return event
            elif event.key == FOREIGN:
                self._messages.clear()
                self.say("That letter is no key here: switch to a Latin keyboard layout")
            elif not (self._messages and event.is_press):
                return event
            else:
                del self._messages[: self._in_view]
                acts = event.at or event.key not in self.only_dismiss
                if acts and not question and not self._messages:
                    return event

    def _step_background(self) -> None:
        name = next(iter(self._background))
        if not work_a_slice(self._background[name], BACKGROUND_SLICE):
            del self._background[name]

    async def read(self, prompt: list[Span], timeout: float | None = None) -> Event:
        """Like `wait`, but the player may open the help meanwhile."""
        while (event := await self.wait(prompt, timeout)).key in HELP_KEYS:
            await self.help()
        return event

    async def ask(self, question: str, from_esc: bool = False) -> bool:
        return await self.answer(question, no=(NOT_ESC,) if from_esc else ()) == "Y"

    async def answer(
        self, question: str, others: dict[str, str] | None = None, no: tuple[str, ...] = ()
    ) -> str:
        """Ask until the answer is Y, N or one of the other keys.

        Esc and any of `no` are N. So is U, or else the Y of a redo after it would be a yes.
        """
        no = ("esc", "U", *no)
        keys = {"Y": "Yes", "N": "No", **(others or {})}
        prompt = [
            Span(f" {question} (", ACTIVE),
            *(Span("Y", ACTIVE, "Y"), Span("/", ACTIVE), Span("N", ACTIVE, "N")),
            *(Span(")", ACTIVE), Span(" ", ACTIVE, focus=True), Span("  ")),
            *labels(keys),
        ]
        while (key := (await self.wait(prompt, question=True)).key) not in (*keys, *no):
            pass
        return key if key in keys else "N"

    async def work(
        self, words: str, steps: Generator[float | None, None, T], patience: float = SLICE
    ) -> T:
        """Do work that yields the share done, or None, and show it. Any key raises Cancelled.

        For the first `patience` seconds, keys are left waiting.
        """
        started, share = monotonic(), None
        while True:
            until = max(monotonic() + SLICE, started + patience)
            try:
                while monotonic() < until:
                    share = next(steps)
            except StopIteration as end:
                result: T = end.value
                return result
            done = round(20 * min(share or 1 - 0.5 ** (monotonic() - started), 1))
            bar = [Span(f"{words} "), Span("█" * done), Span("░" * (20 - done), DIM)]
            if (await self.wait([*bar, Span("  Any key stops.", DIM)], 0, question=True)).is_press:
                raise Cancelled

    def offers_lesson(self) -> bool:
        return False

    def help_text(self) -> Help:
        """Raises BadFile."""
        from solon.storage import helpfile

        return helpfile.find(self.help_file)

    async def help(self) -> None:
        if self.help_file in self.app.help_off:
            return
        try:
            from solon.ui.kit.helpview import HelpView

            if await HelpView(self.help_text(), self.offers_lesson()).run():
                raise ToLesson
        except BadFile as error:
            self.app.help_off.add(self.help_file)
            self.say(str(error))
        except MemoryError:
            self.say("Sorry, but you don't have enough memory to display help.")
