"""A game on show, which can be looked at and searched. `TableScreen` adds playing it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from solon.engine.aspects import View, Wording
from solon.engine.cards import RANKS, masked, shown
from solon.engine.game import part
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.record import Record
from solon.engine.rules import Position
from solon.play.app import App
from solon.ui.kit import keyboards
from solon.ui.kit.events import Event
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TALL, Box, Grid, Span, labels
from solon.ui.kit.screen import Screen
from solon.ui.table.layout import Layout
from solon.ui.table.overlay import CHOSEN, CURSOR, FRESH, Overlay
from solon.ui.table.painter import Painter
from solon.ui.table.status import PANEL_ROWS, WIDTH, Status, paint_lines

if TYPE_CHECKING:
    from solon.storage.helpfile import Help

_TALL_PANEL = 10
"""For an overlay's panel and its lines, under the cards."""
_TALLY = {"win": "Wins", "loss": "Losses", "quit": "Quits"}


class BackToMenu(Exception):
    """Z was pressed, at whatever prompt."""


class TableView(Screen):
    def __init__(self, app: App, record: Record, position: Position) -> None:
        super().__init__(app)
        self.help_file, self._record = record.rules.game.help, record
        self.layout: Layout = part(record.rules.game.layout)()
        self.position = position
        """What is on show."""
        self._fresh: dict[Spot, str] = {}
        self._painter: Painter | None = None
        self._overlay = Overlay()
        self._message_overlay: Overlay | None = None

    def show(self, position: Position, before: Position | None = None) -> None:
        """Put a position on the table, and mark what is new since the one `before`."""
        self.position = position
        self._fresh = arrivals(before, position) if before else {}

    @contextmanager
    def showing(self, overlay: Overlay) -> Iterator[None]:
        outer, self._overlay = self._overlay, overlay
        try:
            yield
        finally:
            self._overlay = outer

    def say(self, text: str, overlay: Overlay | None = None) -> None:
        """The overlay is shown for as long as the message is."""
        super().say(text)
        self._message_overlay = overlay

    async def overlaid(
        self, prompt: list[Span], overlay: Overlay, timeout: float | None = None
    ) -> Event:
        """The next event that is not for the help or Find Card."""
        with self.showing(overlay):
            while (event := await self.read(prompt, timeout)).key in ("f10", "/"):
                await self._find()
        if event.key == "Z":
            raise BackToMenu
        return event

    async def one_of(self, keys: Collection[str], prompt: list[Span], overlay: Overlay) -> str:
        """Wait for one of these keys."""
        while (key := (await self.overlaid(prompt, overlay)).key) not in keys:
            pass
        return key

    def help_text(self) -> Help:
        from solon.play.gamehelp import help_for

        return help_for(self.position.rules)

    async def _find(self) -> None:
        from solon.play.words import whereabouts

        found = ""
        try:
            while True:
                ranks = {rank: Span(f" {shown(rank)} ", KEY, rank) for rank in RANKS}
                if found:
                    ranks[found] = Span(f"[{shown(found)}]", ("black", "found"), found)
                leave = labels({"esc": "Return"})
                question = [Span("Find which card?  "), *ranks.values(), Span("   "), *leave]
                answer = [Span(whereabouts(self.position, found))] if found else question
                overlay = self._overlay._replace(found=found, note=question if found else ())
                with self.showing(overlay):
                    event = await self.wait(answer)
                if event.key == "esc":
                    return
                found = keyboards.rank(event) or found
        except MemoryError:
            self.say("Sorry, but you don't have enough memory to find a card.")

    def status(self, overlay: Overlay) -> Status:
        rules, notes = self._record.rules, self._record.notes
        about = [self._record.name.capitalize()]
        about += [*rules.game.in_words(rules.variant)[:1], notes.level]
        counts = self.app.tally[rules.game.key]
        note = list(overlay.note)
        if trouble := self.app.folder.trouble:
            words = " Not saved " if note else f" Not saved: {trouble} "
            note = [Span(words, ACTIVE), Span(" "), *note]
        return Status(
            title=rules.game.title.upper(),
            deal="  ".join(filter(None, about)),
            keys=overlay.keys or {},
            tally="  ".join(f"{_TALLY[way]}: {counts[way]}" for way in rules.game.outcomes),
            lifetime="",
            facts=[f"{name}: {value}" for name, value in Wording.of(self.position).facts().items()],
            meters=[],
            note=note,
            line=self.message_line(),
        )

    def overlay(self) -> Overlay:
        return (self._messages and self._message_overlay) or self._overlay

    def paint(self, grid: Grid) -> None:
        painter, overlay = self.painted(grid, self.position, self.faint_marks()), self.overlay()
        if not overlay.note and (note := _in_full(painter)):
            grid.strokes, grid.targets, grid.cursor = [], [], None
            with self.showing(overlay._replace(note=note)):
                self.painted(grid, self.position, self.faint_marks())

    def faint_marks(self) -> Mapping[Spot, str]:
        """Those that give way to an overlay's."""
        return self._fresh

    def painted(self, grid: Grid, position: Position, fresh: Mapping[Spot, str]) -> Painter:
        overlay = self.overlay()
        painter = self._painter = Painter(grid, position, overlay, fresh, self._painter)
        status = self.status(overlay)
        has_room = grid.height - _TALL_PANEL >= TALL and not grid.is_narrow
        if overlay.panel and overlay.panel_rows > PANEL_ROWS + 1 and has_room:
            grid.height -= _TALL_PANEL
            stage = self.layout.paint(painter, status._replace(keys={}, note=[], line=[]))
            grid.height += _TALL_PANEL
            x, y = (grid.width - WIDTH) // 2, grid.height - _TALL_PANEL
            grid.put(0, y, "─" * grid.width, DIM)
            overlay.panel(grid, Box(x, y + 3, WIDTH, _TALL_PANEL - 3))
            paint_lines(grid, status, x + 1, y + 1)
        else:
            status = status._replace(panel=overlay.panel, panel_rows=overlay.panel_rows)
            stage = self.layout.paint(painter, status)
        painter.key_marks()
        painter.carried()
        if overlay.over:
            overlay.over(grid, stage)
        return painter


def _in_full(painter: Painter) -> list[Span]:
    """The face-up cards of the pile that is chosen or pointed at, if some have found no room."""
    position = painter.position
    for mark in (CURSOR, CHOSEN):
        name = next((pile for (pile, _), own in painter.overlay.marks.items() if own == mark), "")
        places = View.of(position).on_show(name) if name in position.piles else ()
        if any((name, place) not in painter.places for place in places):
            cards = masked(position.piles[name][place] for place in places)
            return [Span(f"{name}: ", KEY), Span(" ".join(map(shown, cards)))]
    return []


def arrivals(before: Position, after: Position) -> dict[Spot, str]:
    return dict.fromkeys(_arrivals(before, after), FRESH)


def _arrivals(before: Position, after: Position) -> Iterator[Spot]:
    """For each pile that cards have come to, the lowest of them."""
    for name, pile in after.piles.items():
        old = before.piles[name]
        if len(pile) >= len(old) and pile != old and name != after.rules.STOCK:
            yield name, next(i for i, card in enumerate(pile) if old[i : i + 1] != (card,))
    for slot, pile in enumerate(after.foundations):
        if len(pile) > len(before.foundations[slot]):
            yield FOUNDATION, slot
