"""What passes between the terminal and the screens.

A screen is a coroutine. It awaits `Show`, which says what to paint, and gets the next `Event`.
So a dialogue reads from top to bottom, and a test can drive it one key at a time.
"""

from collections.abc import Callable, Generator
from typing import NamedTuple

from solon.old.games import Spot
from solon.old.ui.grid import Grid

TICK = "tick"
"""The key that arrives when a `Show` has waited for its `timeout`."""


class Mouse(NamedTuple):
    """From the terminal. Keys come from it as strings: a character, or a name such as "f1"."""

    action: str
    """"click", "right-click", "release", "wheel-up" or "wheel-down"."""
    x: int
    y: int


class Event(NamedTuple):
    key: str
    """A capital letter or other character, a key's name, or a mouse action.

    A click on a key's label arrives as that key.
    """
    spot: Spot | None = None
    """The card under the mouse."""
    mouse: bool = False
    double: bool = False
    """The second click of a double click."""

    @property
    def is_press(self) -> bool:
        """Whether this counts as "any key"."""
        return self.key not in (TICK, "release", "wheel-up", "wheel-down")


class Show:
    def __init__(self, paint: Callable[[Grid], None], timeout: float | None = None) -> None:
        self.paint, self.timeout = paint, timeout

    def __await__(self) -> Generator["Show", Event, Event]:
        return (yield self)
