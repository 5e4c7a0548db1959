"""What all screens share: a message line for prompts, messages and questions, and help."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice

from solon.old.storage.folder import Folder
from solon.old.storage.settings import Settings
from solon.old.text import BadFile, printable, wrap
from solon.old.ui.events import TICK, Event, Show
from solon.old.ui.grid import ACTIVE, Grid, Span, labels

LINE_WIDTH = 76
HELP_KEYS = ("f1", "?")


class App:
    """What lasts as long as the program runs."""

    def __init__(self, folder: Folder, settings: Settings) -> None:
        self.folder, self.settings = folder, settings
        self.tally: dict[str, Counter[str]] = defaultdict(Counter)
        """For each game, how many ended in each way."""
        self.help_off: set[str] = set()


class Screen(ABC):
    help_file = "SOLON.HLP"

    def __init__(self, app: App) -> None:
        self.app = app
        self.prompt: list[Span] = []
        self.messages: list[str] = []
        self.chores: dict[str, Iterator[None]] = {}
        """Work to be done a step at a time, while the screen waits for a key."""

    @abstractmethod
    def paint(self, grid: Grid) -> None:
        """Draw the screen, with `message_line` somewhere on it."""

    def message_line(self) -> list[Span]:
        if not self.messages:
            return self.prompt
        return [Span(f" {self.messages[0]}{'…' * (len(self.messages) > 1)} ", ACTIVE)]

    def say(self, text: str) -> None:
        """Show a message in place of the prompt, until a key or click."""
        self.messages += wrap(printable(text), LINE_WIDTH - 1)

    async def tell(self, text: str) -> None:
        """Show a message, and wait until it has been dismissed."""
        prompt = [Span(f" {text} ", ACTIVE)]
        while not (await self.wait(prompt)).is_press:
            pass

    async def wait(self, prompt: list[Span], timeout: float | None = None) -> Event:
        """The next event. A key that dismisses a message does no more, but a click also acts."""
        self.prompt = prompt
        while True:
            while self.app.folder.notices:
                self.say(self.app.folder.notices.pop(0))
            busy = timeout is None and self.chores
            event = await Show(self.paint, 0 if busy else timeout)
            if busy and event.key == TICK:
                self.do_chore(next(iter(self.chores)), 50)
                continue
            if not (self.messages and event.is_press):
                return event
            del self.messages[0]
            if event.mouse and not self.messages:
                return event

    def do_chore(self, name: str, steps: int) -> None:
        if len(list(islice(self.chores[name], steps))) < steps:
            del self.chores[name]

    async def read(self, prompt: list[Span], timeout: float | None = None) -> Event:
        """Like `wait`, but the player may open the help meanwhile."""
        while (event := await self.wait(prompt, timeout)).key in HELP_KEYS:
            await self.help()
        return event

    async def ask(self, question: str) -> bool:
        return await self.answer(question) == "Y"

    async def answer(self, question: str, *other_keys: str) -> str:
        """Ask until the answer is Y, N, Esc or one of the other keys."""
        prompt = [
            Span(f" {question} (", ACTIVE),
            *(Span("Y", ACTIVE, "Y"), Span("/", ACTIVE), Span("N", ACTIVE, "N")),
            *(Span(") ", ACTIVE), Span("  ")),
            *labels({"Y": "Yes", "N": "No"}),
        ]
        while (key := (await self.wait(prompt)).key) not in ("Y", "N", "esc", *other_keys):
            pass
        return key

    async def help(self) -> None:
        if self.help_file in self.app.help_off:
            return
        try:
            from solon.old import helpfile
            from solon.old.ui.helpview import HelpView

            await HelpView(helpfile.find(self.help_file)).run()
        except BadFile as error:
            self.app.help_off.add(self.help_file)
            self.say(str(error))
        except MemoryError:
            self.say("Sorry, but you don't have enough memory to display help.")


def stepped(index: int, key: str, count: int) -> int:
    """Where the arrows, Home and End take the highlight in a list."""
    moves = {"up": index - 1, "down": index + 1, "home": 0, "end": -1}
    moves |= {"wheel-up": max(index - 1, 0), "wheel-down": min(index + 1, count - 1)}
    return moves.get(key, index) % count
