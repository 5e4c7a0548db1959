"""Entering a move between lettered columns: "Move from column:" and "Move to:", or the mouse."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from solon.old.games import IllegalMove, Spot
from solon.old.games.position import NO_CARDS, NOT_READY
from solon.old.ui.events import Event
from solon.old.ui.grid import ACTIVE, Span
from solon.old.ui.table import HOME, Table


def box(question: str, typed: str, active: bool) -> list[Span]:
    style = ACTIVE if active else ("black", "box")
    return [Span(f"{question} ["), Span(typed or " ", style), Span("]   ")]


class Prompts:
    def __init__(self, table: Table[Any], letters: str) -> None:
        self._table, self._letters = table, tuple(letters)
        self._typed = ""

    async def letter(self, line: Callable[[str], list[Span]]) -> Event:
        """Let the player fill a box. Returns "enter", with the box's letter as the spot's pile.

        Any event that is not typing is returned as it is, and the box keeps its letter.
        """
        while True:
            event = await self._table.read(line(self._typed))
            if event.key in self._letters:
                self._typed = event.key
                if not self._table.app.settings.on("quick-moves"):
                    continue
            elif event.key == "backspace":
                self._typed = ""
                continue
            elif event.key != "enter":
                return event
            typed, self._typed = self._typed, ""
            return Event("enter", self.top(typed) if typed else None)

    def clear(self) -> None:
        self._typed = ""

    def top(self, column: str) -> Spot:
        return column, len(self._table.position.piles[column]) - 1

    async def move(self) -> Event | None:
        """As `Table.interact`."""
        event = await self.letter(lambda typed: _line(typed, None))
        spot = event.spot
        if not event.is_press or (event.key in ("click", "right-click") and not spot):
            return None
        self.clear()
        if not spot or spot[0] not in self._letters:
            return event
        if not self._table.position.piles[spot[0]]:
            raise IllegalMove(NO_CARDS)
        if event.key == "right-click":
            self._send_home(spot)
            return None
        self._table.marks = {self.top(spot[0]): "chosen"}
        try:
            return await self._destination(spot, dragging=event.mouse)
        finally:
            self._table.marks = {}
            self.clear()

    async def _destination(self, chosen: Spot, dragging: bool) -> Event | None:
        source = chosen[0]
        while True:
            event = await self.letter(lambda typed: _line(source, typed))
            key, pile = event.key, event.spot[0] if event.spot else ""
            pointed = key == "click" or (key == "release" and dragging)
            dragging &= key != "release"
            if key == "enter" or (pointed and pile != source and pile in (*self._letters, HOME)):
                self._table.play(f"{source}-{pile or HOME}")
            elif key == "right-click" and event.spot and pile in self._letters:
                self._send_home(event.spot)
            elif key == "click" and pile == source:
                if event.double:
                    self._send_home(chosen)
            elif key == "click" and pile:
                return event  # On something else of the layout's, such as a stock.
            elif key != "esc":
                continue
            return None

    def _send_home(self, spot: Spot) -> None:
        if spot != self.top(spot[0]):
            raise IllegalMove(NOT_READY)
        self._table.play(f"{spot[0]}-{HOME}")


def _line(source: str, target: str | None) -> list[Span]:
    first = target is None
    return [*box("Move from column:", source, first), *box("Move to:", target or "", not first)]
