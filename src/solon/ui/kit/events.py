"""What passes between the terminal and the screens.

A screen is a coroutine. It awaits `Show`, which says what to paint, and gets the next `Event`.
So a dialogue reads from top to bottom, and a test can drive it one key at a time.
"""

from collections.abc import Callable, Generator
from typing import NamedTuple

from solon.engine.piles import Spot
from solon.ui.kit.grid import Grid

CLICK, RIGHT_CLICK, RELEASE, DRAG = "click", "right-click", "release", "drag"
ARROWS = ("left", "right", "up", "down")
WHEEL = ("wheel-up", "wheel-down")

# These come from the terminal as keys do.
TICK = "tick"
"""A `Show` has waited for its `timeout`."""
NOT_ESC = "not-esc"
"""The last Esc has turned out to be the start of another key."""
RESUMED = "resumed"
"""The program was stopped, and goes on."""


class Mouse(NamedTuple):
    action: str
    """CLICK, RIGHT_CLICK, RELEASE, DRAG, or one of WHEEL."""
    x: int
    y: int


class Paste:
    def __init__(self, text: str) -> None:
        self.text = text


Input = str | Mouse | Paste
"""From the terminal. A key is a character, or a name such as "f1"."""


class Event(NamedTuple):
    key: str = ""
    """A capital Latin letter, another character, or a key's name. A click on a key's label, and the
    wheel, count as keys."""
    button: str = ""
    """What the mouse did, if that was not to press a key."""
    spot: Spot | None = None
    """The card under the mouse."""
    at: tuple[int, int] | None = None
    """Where the mouse is, in any event that comes from it."""
    double: bool = False
    """The second click of a double click."""
    repeated: bool = False
    """As `double`, but the first click has changed what lies under the pointer."""
    text: str = ""
    """What was typed or pasted, as it came."""
    waited: float = 0
    """The seconds since the last event for which the screen was in view."""

    @property
    def is_press(self) -> bool:
        """Whether this counts as "any key"."""
        return self.key not in ("", TICK, NOT_ESC, *WHEEL) or self.button in (CLICK, RIGHT_CLICK)

    @property
    def clicked(self) -> Spot | None:
        return self.spot if self.button == CLICK else None


class Show:
    def __init__(
        self, paint: Callable[[Grid], None], timeout: float | None = None, final_esc: bool = False
    ) -> None:
        """`final_esc` says that Esc would end the program, so it is worth waiting to be sure."""
        self.paint, self.timeout, self.final_esc = paint, timeout, final_esc
        self.unchanged = False
        """Whether the last picture is still good."""

    def __await__(self) -> "Generator[Show, Event, Event]":
        return (yield self)
