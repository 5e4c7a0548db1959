"""The commands that every game has. Both front ends and the help pages take them from here."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solon.engine.move import Move
from solon.engine.rules import Rules
from solon.play.active import ActiveGame


class Command(NamedTuple):
    key: str
    word: str
    """What plain mode takes, and the key's label."""
    about: str
    change: Callable[[ActiveGame], Sequence[Move] | None] | None = None
    """Changes the game, or raises IllegalMove. It returns any moves that it makes by itself.
    Without this, each front end has its own dialogue."""


MENU = Command("Z", "menu", "Go back to the menu. The game is kept.")
HINT = Command("W", "hint", "Hint: the coach's move, and why.")
VERDICT = Command("V", "verdict", "Verdict: can this game still be won?")
SWEEP = Command(
    "X", "sweep", "Sweep: send up the cards that no column could still need.", ActiveGame.sweep
)
COMMANDS = (
    *(MENU, HINT, VERDICT),
    Command(
        "U", "undo", "Undo a move, as far back as the deal or the last shuffle.", ActiveGame.undo
    ),
    Command("Y", "redo", "Redo a move that you have undone.", ActiveGame.redo),
    SWEEP,
)
CHANGES = {name: c.change for c in COMMANDS if c.change for name in (c.key, c.word)}


def commands_of(rules: Rules) -> list[Command]:
    return [command for command in COMMANDS if command is not SWEEP or rules.sweeps]
