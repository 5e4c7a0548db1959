"""What a game supplies to the table."""

from __future__ import annotations

from abc import ABC, abstractmethod

from solon.engine.move import Move
from solon.engine.quick_typing import TYPE_CHECKING
from solon.engine.rules import Position
from solon.ui.kit.events import Event
from solon.ui.kit.grid import Box
from solon.ui.table.painter import Painter
from solon.ui.table.status import Status

if TYPE_CHECKING:
    from solon.ui.table.screen import TableScreen


class Layout(ABC):
    def keys(self, position: Position) -> dict[str, str]:
        """The game's own keys, with a word for each."""
        return {}

    def starts(self, position: Position, move: Move, event: Event) -> bool:
        """Whether a key is the one that a move begins with."""
        piles = [pile for pile, _ in position.rules.picked(position, move)]
        return event.key in (piles or ["S"])

    @abstractmethod
    def paint(self, painter: Painter, status: Status) -> Box:
        """Paint the status and the cards. Returns where the cards in play are."""

    @abstractmethod
    async def interact(self, table: TableScreen) -> Event | None:
        """Let the player make a move, or return the key that is not this game's own.

        A refusal is raised as IllegalMove.
        """
