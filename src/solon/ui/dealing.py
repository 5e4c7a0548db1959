"""Which game to put on the table: one that is waiting, or a new deal."""

from __future__ import annotations

import os
from collections.abc import Generator, Mapping

from solon.engine.cards import LAST_DEAL
from solon.engine.game import Game
from solon.engine.quick_typing import NamedTuple
from solon.engine.record import Notes, Record
from solon.engine.rules import Rules
from solon.storage import saves
from solon.ui.app import App
from solon.ui.sitting import Sitting

NODES = 2000
"""For the solver to win a deal in. If it needs more, the next deal is likely to be quicker."""
MOST_NODES = 10_000
"""Where a game has only the plain search. Under a player's rules, no deal may be winnable."""
REAL_CARDS = {"real": "yes"}
"""As a request's flags. A front end deals such a game itself, since it may have to ask first."""
NOT_WAITING = "That game is open in another window, or is over"


class Request(NamedTuple):
    """What the player has asked for, beyond the stored settings."""

    deal: int | None = None
    flags: Mapping[str, str] = {}
    record: Record | None = None
    """A daily deal, a pack of one's own, or a game to play on from."""
    save: str = ""
    """The id of the one waiting game that will do."""
    is_new: bool = False
    """None will."""

    def is_met_by(self, game: Record) -> bool:
        if self.is_new:
            return False
        if self.record:
            asked = self.record
            begun = game.moves[: len(asked.moves)] == asked.moves
            return asked.has_cards_of(game) and begun and asked.notes.daily == game.notes.daily
        if any(self.flags.get(name, value) != value for name, value in game.rules.options.items()):
            return False
        if "real" in self.flags:
            return game.real
        if self.deal:
            return self.deal == game.deal and not (game.cards or game.start)
        if (
            self.flags.get("level", game.notes.level) != game.notes.level
            or "winnable" in self.flags
        ):
            return False
        return not (self.flags and game.rules.shortfall(game.opening(), self.flags))


def resumed(app: App, game: Game, request: Request | None = None) -> Sitting | None:
    """The game played last, of those that are waiting and meet the request."""
    request = request or Request()
    is_choosy = request.deal or request.flags or request.record
    for save in [] if request.is_new else saves.unfinished(app.folder, game):
        seen = save.glance() if is_choosy and len(save.copies) == 1 else None
        if request.save not in ("", save.id) or (seen and not request.is_met_by(seen)):
            continue
        if session := save.claim(request.is_met_by):
            return Sitting(app, session, save)
    return None


def _random(below: int) -> int:
    return int.from_bytes(os.urandom(8), "big") % below


def graded(rules: Rules, level: str, wishes: Mapping[str, str]) -> Record:
    """A random deal of a level, which meets the wishes if one does. Raises NoSuchLevel."""
    from solon.storage import pools

    numbers = pools.graded(rules, level)
    first = _random(len(numbers))
    numbers = numbers[first:] + numbers[:first]
    meeting = (number for number in numbers if not rules.shortfall(rules.opening(number), wishes))
    return Record(rules, next(meeting, numbers[0]), notes=Notes(level=level))


def new_deal(app: App, game: Game, request: Request) -> Generator[None, None, Record]:
    """Yields while it looks for a winnable deal. What falls short becomes a notice."""
    if request.record:
        return request.record
    settings = {**app.settings.of(game), **request.flags}
    rules = Rules.of(game, settings)
    if request.deal:
        if shortfall := rules.shortfall(rules.opening(request.deal), settings):
            app.folder.notices.append(shortfall)
        return Record(rules, request.deal)
    if (level := app.settings["level"]) != "any":
        try:
            return graded(rules, level, settings)
        except ValueError as error:
            app.folder.tell_once(f"{error}, so this one is not graded")
    nodes, searches = float(NODES), app.settings.on("winnable")
    while True:
        opening = rules.opening(_random(LAST_DEAL) + 1)
        if rules.shortfall(opening, settings):
            continue
        if not searches:
            return Record(rules, opening.deal)
        from solon import solver

        job = yield from solver.within(opening, nodes, tidy=True)
        if job.verdict().verdict == solver.WON:
            return Record(rules, opening.deal)
        nodes *= 1.3  # Some games are never won so quickly.
        if nodes > MOST_NODES and not game.has_solver:
            searches = False
            app.folder.notices.append("No deal was won in time, so this one may not be winnable")
