"""Solon: four solitaire games for the terminal.

The names in `__all__` are the Python interface. Everything else is private.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from solon.old.games import IllegalMove, Position, UnreadableMove, deal

if TYPE_CHECKING:
    from solon.old.solver import Verdict

__all__ = ["IllegalMove", "Position", "UnreadableMove", "deal", "solve"]
__version__ = "1.0.0"


def solve(position: Position, seconds: float = 5.0) -> Verdict:
    """Search for a win from `position` for at most `seconds`."""
    from solon.old.thinking import think  # Imported on use, to keep start-up fast.

    return think(position, seconds)
