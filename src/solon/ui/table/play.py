"""One game from its first key to its last: the keys that all games share, and the finish."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from solon.engine import lookahead
from solon.engine.move import IllegalMove
from solon.engine.rules import Rules
from solon.play.active import ActiveGame
from solon.play.commands import CHANGES
from solon.ui.kit.screen import ToLesson
from solon.ui.table.screen import TableScreen
from solon.ui.table.view import BackToMenu

if TYPE_CHECKING:
    from solon.play.adviser import Adviser

WON, ENDED, RESTART, NEW = "won", "ended", "restart", "new"
REDEAL = "redeal"
"""As a key, from a layout: drop this game, which has not been played, and deal another."""

_QUESTIONS = {
    "esc": ("End this game now?", ENDED),
    "ctrl-n": ("End this game now?", NEW),
    "ctrl-r": ("Start this deal again?", RESTART),
}


class Play:
    def __init__(self, table: TableScreen) -> None:
        self.table, self._active = table, table.active

    async def run(self) -> str:
        """Returns how the game stopped: WON, ENDED, RESTART, NEW or REDEAL."""
        session, looked_at = self._active.session, None
        while not session.position.won or self._active.is_asking:
            try:
                event = None
                if self._active.is_asking:
                    from solon.ui.table import telling

                    event = await telling.ask(self.table)
                elif session.steps and session.sight is not looked_at:
                    looked_at = session.sight
                    await self._offer_finish()
                else:
                    event = await self.table.layout.interact(self.table)
                if event and (stop := await self._shared_key(event.key)):
                    return stop
            except IllegalMove as refusal:
                if not self.table.last_event.repeated:
                    self.table.say(str(refusal))
        await self.table.animation_shown()
        return WON

    @cached_property
    def _adviser(self) -> Adviser:
        from solon.play.adviser import Adviser

        return Adviser(self._active)

    async def _shared_key(self, key: str) -> str | None:
        table = self.table
        if key in _QUESTIONS:
            question, stop = _QUESTIONS[key]
            return stop if await table.ask(question, from_esc=key == "esc") else None
        if key == "Z":
            raise BackToMenu
        if key == "f2" and table.offers_lesson():
            raise ToLesson
        if key in CHANGES:
            table.obey(CHANGES[key])
        elif key == "=" and self._active.is_real:
            from solon.ui.table import telling

            await telling.correct(table)
        elif key in ("W", "V"):
            from solon.ui.table import advice

            self._active.check_help(f"For help, press {key}")
            await (advice.hint if key == "W" else advice.verdict)(table, self._adviser)
        elif key == "ctrl-o":
            from solon.ui.screens.options import Options

            game = self._active.game
            before = Rules.of(game, table.app.settings.of(game))
            await Options(table.app, game).run()
            if Rules.of(game, table.app.settings.of(game)) not in (before, table.position.rules):
                table.say("The new rules apply from the next deal")
        return REDEAL if key == REDEAL else None

    async def _offer_finish(self) -> None:
        table, session = self.table, self._active.session
        if session.notes.declined or not lookahead.finish(session.sight):
            return
        if await table.ask("Every card can now go up. Finish the game?"):
            table.obey(ActiveGame.sweep)
        else:
            self._active.decline_finish()
