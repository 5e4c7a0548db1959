"""What a dialogue adds to the table while it waits."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from solon.engine.move import Move
from solon.engine.piles import Spot
from solon.engine.rules import Position
from solon.ui.kit.grid import Box, Grid, Span

CHOSEN, FOUND, HINTED, TARGET, FRESH = "chosen", "found", "hinted", "target", "fresh"
PLAYABLE, ASKED, CURSOR = "playable", "asked", "cursor"

KEYS = "keys"
BELOW = -2
"""As a spot's place: the bare table under a column, where cards may be dropped."""


def button(move: Move) -> Spot:
    """The spot of what is clicked for a move that picks up no card, such as the stock."""
    return move.verb, -1


def key_spot(key: str) -> Spot:
    """The spot of a key's label, such as "S Shuffle", which the cursor can visit."""
    return KEYS, ord(key)


class Overlay(NamedTuple):
    note: Sequence[Span] = ()
    """For the line above the prompt."""
    marks: Mapping[Spot, str] = {}
    found: str = ""
    """The rank that Find Card shows."""
    peeked: Spot | None = None
    """What the player is looking under."""
    risen: Spot | None = None
    carried: tuple[int, int] | None = None
    """Where the pointer is, if it is dragging the chosen cards."""
    keys: Mapping[str, str] | None = None
    """Shown in place of the usual keys."""
    panel: Callable[[Grid, Box], None] | None = None
    """Paints in room of its own, which the cards leave free."""
    panel_rows: int = 0
    """How many it could use. It gets more than a few only in a window that can spare them."""
    over: Callable[[Grid, Box], None] | None = None
    """Paints on top of it all, given where the cards are."""


def pointing_out(position: Position, move: Move) -> dict[Spot, str]:
    """Marks for the cards that a legal move takes, and for where they go."""
    rules = position.rules
    marks = dict.fromkeys(rules.picked(position, move) or [button(move)], HINTED)
    if landing := rules.landing(position, move):
        marks[landing] = TARGET
    return marks
