"""A game from the deal to "Start another game?": the keys that all games share."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from solon.old.cards import LAST_DEAL
from solon.old.games import Game, IllegalMove, Position, lookahead
from solon.old.record import Record
from solon.old.session import Session
from solon.old.storage import saves
from solon.old.storage.history import History
from solon.old.ui.layouts import table_for
from solon.old.ui.screen import App
from solon.old.ui.table import BackToMenu, Table

FINISH_FRAME = 0.04


class Dealer:
    """Runs one kind of game, and keeps the unfinished one while the menu is on show."""

    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game
        self.table: Table[Any] | None = None
        self._finish_offered = False

    def is_waiting(self) -> bool:
        return saves.settle(self._app.folder, self._game) or self.table is not None

    async def run(self, deal: int | None = None, flags: Mapping[str, str] | None = None) -> bool:
        """Play until the player stops. True if that was with Z, for the menu.

        An unfinished game is resumed, unless `deal` or `flags` ask for another.
        """
        flags = flags or {}
        table = self.table or self._resumed()
        try:
            other = table and _differs(table.session.positions[0], deal, flags)
            if table and other and await table.ask("End this unfinished game and start the other?"):
                self._end(table)
                table = None
            if not table and deal:
                table = self._laid(self._game.opening(deal, {**self._app.settings, **flags}))
                if shortfall := table.position.shortfall(self._app.settings):
                    table.say(shortfall)
            while True:
                table = table or await self._dealt()
                step = await self._play(table)
                if step == "stop":
                    return False
                table = self._laid(table.session.positions[0]) if step == "restart" else None
        except BackToMenu:
            return True
        finally:
            if self.table and not self.table.session.steps:
                self._drop()

    def lay(self, session: Session, save: saves.Save) -> Table[Any]:
        self._drop()
        self.table = table_for(self._app, session, save)
        # A game that is resumed where it could be finished has had its offer.
        self._finish_offered = bool(session.steps and lookahead.finish(session.position))
        return self.table

    def _resumed(self) -> Table[Any] | None:
        found = next(saves.unfinished(self._app.folder, self._game), None)
        return found and self.lay(*found)

    def _laid(self, opening: Position) -> Table[Any]:
        return self.lay(Session(Record(opening)), saves.Save(self._app.folder, self._game))

    def _drop(self) -> None:
        if self.table and self.table.save:
            self.table.save.release()
        self.table = None

    def _random_deal(self) -> Position:
        while True:
            number = int.from_bytes(os.urandom(8), "big") % LAST_DEAL + 1
            opening = self._game.opening(number, self._app.settings)
            if not opening.shortfall(self._app.settings):
                return opening

    async def _dealt(self) -> Table[Any]:
        if not self._app.settings.on("winnable"):
            return self._laid(self._random_deal())
        from solon.old.ui.advice import winnable_deal

        if not (found := await winnable_deal(self._app, self._random_deal)):
            raise BackToMenu
        table = self._laid(found[0])
        table.hints = found[1]
        return table

    def _end(self, table: Table[Any]) -> None:
        outcome = table.session.position.outcome
        self._app.tally[self._game.game][outcome] += 1
        if table.save:
            table.save.finish(table.session.record(), outcome)
        table.lifetime = History(self._app.folder, self._game).figures().overall
        self.table = None

    async def _play(self, table: Table[Any]) -> str:
        """Play one game. Returns what to do next: "deal", "restart" or "stop"."""
        while not table.session.position.won:
            steps = len(table.session.steps)
            try:
                event = await table.interact()
                if event and (step := await self._shared_key(table, event.key)):
                    return step
                if len(table.session.steps) > steps:
                    await self._offer_finish(table)
            except IllegalMove as refusal:
                table.say(str(refusal))
        from solon.old.ui.celebration import celebrate

        self._end(table)
        return "restart" if await celebrate(table) == "ctrl-r" else await _another(table)

    async def _shared_key(self, table: Table[Any], key: str) -> str | None:
        if key in ("esc", "new", "ctrl-r"):
            question = "Start this deal again?" if key == "ctrl-r" else "End this game now?"
            if await table.ask(question):
                self._end(table)
                return {"new": "deal", "ctrl-r": "restart"}.get(key) or await _another(table)
        elif key == "redeal":
            return "deal"
        elif key == "Z":
            raise BackToMenu
        elif key in ("U", "Y"):
            (table.session.undo if key == "U" else table.session.redo)()
            table.changed()
        elif key == "X":
            _sweep(table)
        elif key in ("W", "V"):
            from solon.old.ui import advice

            await (advice.hint if key == "W" else advice.verdict)(table)
        return None

    async def _offer_finish(self, table: Table[Any]) -> None:
        if self._finish_offered or not (moves := lookahead.finish(table.position)):
            return
        self._finish_offered = True
        if not await table.ask("Every card can now go up. Finish the game?"):
            return
        position = table.position
        table.play(*moves)
        # The game is won and saved. What follows is only a film of it, which any key skips.
        for move in moves:
            position, before = position.play(move), position
            table.show(position, before)
            if (await table.wait([], FINISH_FRAME)).is_press:
                break
        table.show(table.session.position)


async def _another(table: Table[Any]) -> str:
    answer = await table.answer("Start another game?", "ctrl-r")
    return {"Y": "deal", "ctrl-r": "restart"}.get(answer, "stop")


def _sweep(table: Table[Any]) -> None:
    if moves := lookahead.sweep(table.position):
        table.play(*moves)
    elif table.position.home_moves():
        table.say("Whether those cards go up is a real choice, so it is left to you")
    else:
        table.say("No card can go up now")


def _differs(opening: Position, deal: int | None, flags: Mapping[str, str]) -> bool:
    return (
        deal not in (None, opening.deal)
        or any(flags.get(name, value) != value for name, value in opening.options.items())
        or (deal is None and (opening.shortfall(flags) is not None or "winnable" in flags))
    )
