"""Stepping through a record on screen. Nothing is saved or counted."""

from contextlib import suppress

from solon.engine.aspects import Wording
from solon.engine.session import Session
from solon.play.app import App
from solon.ui.kit.events import TICK
from solon.ui.kit.grid import KEY, Span
from solon.ui.table.overlay import Overlay, pointing_out
from solon.ui.table.view import BackToMenu, TableView

PACE = 0.4
"""Seconds a step while it plays by itself."""

_STEPS = {"right": 1, "enter": 1, "Y": 1, "wheel-down": 1, "page-down": 10}
_STEPS |= {"left": -1, "backspace": -1, "U": -1, "wheel-up": -1, "page-up": -10}


def stepped(at: int, key: str, last: int) -> int:
    """Where a key takes the view of a game that has positions from 0 to `last`."""
    return {"home": 0, "end": last}.get(key, max(min(at + _STEPS.get(key, 0), last), 0))


class Watch(TableView):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session.record(), session.sights[0].position)
        self._session = session

    async def run(self) -> None:
        sights, steps = self._session.sights, self._session.steps
        at, last, playing = 0, len(steps), False
        with suppress(BackToMenu):
            while True:
                dealt = not at or self._session.is_final(steps[at - 1])
                position = sights[at].position
                self.show(position, None if dealt else sights[at - 1].position)
                keys = {"left": "Back", "right": "On", " ": "Stop" if playing else "Play"}
                keys |= {"esc": "Leave", "home": "First", "end": "Last", "f10": "Find"}
                overlay = Overlay(keys=keys)
                words = "The game is won." if position.won else "The record ends here."
                if at < last:
                    move, *more = steps[at]
                    words = f"Next: {Wording.of(position).describe(move)}"
                    words += f", and {len(more)} more." if more else "."
                    overlay = overlay._replace(marks=pointing_out(position, move))
                prompt = [Span(f"Step {at} of {last}  ", KEY), Span(words)]
                event = await self.overlaid(prompt, overlay, PACE if playing else None)
                if event.key == "esc":
                    return
                if event.key == " ":
                    at, playing = 0 if at == last else at, not playing
                else:
                    at = stepped(at, "right" if event.key == TICK else event.key, last)
                    playing = playing and not event.is_press
                playing = playing and at < last
