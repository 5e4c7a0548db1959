"""Stepping through a record on screen."""

from __future__ import annotations

from contextlib import suppress

from solon.old.session import Session
from solon.old.ui.events import TICK
from solon.old.ui.grid import KEY, Span
from solon.old.ui.layouts import table_for
from solon.old.ui.screen import App
from solon.old.ui.table import BackToMenu

PACE = 0.4
"""Seconds a step while it plays by itself."""

_STEPS = {"right": 1, "enter": 1, "Y": 1, "wheel-down": 1, TICK: 1, "page-down": 10}
_STEPS |= {"left": -1, "backspace": -1, "U": -1, "wheel-up": -1, "page-up": -10}


async def watch(app: App, session: Session) -> None:
    """Nothing is saved or counted."""
    table, last = table_for(app, session), len(session.steps)
    at, playing = 0, False
    with suppress(BackToMenu):
        while True:
            table.show_step(at)
            table.only_keys = {"left": "Back", "right": "On", " ": "Stop" if playing else "Play"}
            table.only_keys |= {"esc": "Leave", "home": "First", "end": "Last", "f10": "Find"}
            words = "The game is won." if table.position.won else "The record ends here."
            if at < last:
                move, *more = session.steps[at].split("+")
                words = f"Next: {table.describe(move)}{f', and {len(more)} more' if more else ''}."
                table.point_out(move)
            prompt = [Span(f"Step {at} of {last}  ", KEY), Span(words[:58])]
            event = await table.read(prompt, PACE if playing else None)
            if event.key == "esc":
                return
            ends = {"home": 0, "end": last, " ": 0 if at == last else at}
            at = ends.get(event.key, max(min(at + _STEPS.get(event.key, 0), last), 0))
            playing = at < last and (
                not playing if event.key == " " else playing and not event.is_press
            )
