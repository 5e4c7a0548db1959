"""Which game to put on the table: one that is waiting, or a new deal."""

import os
from collections.abc import Generator, Iterator, Mapping
from itertools import chain, count
from typing import NamedTuple

from solon.engine.cards import LAST_DEAL
from solon.engine.game import Game
from solon.engine.record import Notes, Record
from solon.engine.rules import Position, Rules
from solon.play.active import ActiveGame
from solon.play.app import App
from solon.storage import pools, saves

NODES = 2000
"""For the solver to win a deal in. If it needs more, the next deal is likely to be quicker."""
MORE_NODES, MOST_NODES = 1.6, 300_000
"""After each deal that it leaves undecided, since some games are never won so quickly."""
ALL_NODES, DEAL_NODES = 1_500_000, 500
"""For all the deals, each counting at least the second. A player's rules may allow no win."""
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

    def rules(self, app: App, game: Game) -> Rules:
        return Rules.of(game, {**app.settings.of(game), **self.flags})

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
        if self.flags.get("level") not in (None, game.notes.level) or "winnable" in self.flags:
            return False
        return not (self.flags and game.rules.shortfall(game.opening(), self.flags))


def resumed(app: App, game: Game, request: Request | None = None) -> ActiveGame | None:
    """The game played last, of those that are waiting and meet the request."""
    request = request or Request()
    is_choosy = request.deal or request.flags or request.record
    for save in [] if request.is_new else saves.unfinished(app.folder, game):
        seen = save.glance() if is_choosy and len(save.copies) == 1 else None
        if request.save not in ("", save.id) or (seen and not request.is_met_by(seen)):
            continue
        if session := save.claim(request.is_met_by):
            active = ActiveGame(app, session, save)
            if request.record and request.record.notes.assisted:
                active.assist()
            return active
    return None


def _random(below: int) -> int:
    return int.from_bytes(os.urandom(8), "big") % below


def random_deal() -> int:
    return _random(LAST_DEAL) + 1


def graded(rules: Rules, level: str, deal_filters: Mapping[str, str]) -> Record:
    """A random deal of a level, which passes the filters if one does. Raises NoSuchLevel."""
    numbers = pools.graded(rules, level)
    first = _random(len(numbers))
    numbers = numbers[first:] + numbers[:first]
    meeting = (n for n in numbers if not rules.shortfall(rules.opening(n), deal_filters))
    return Record(rules, next(meeting, numbers[0]), notes=Notes(level=level))


def new_deal(app: App, game: Game, request: Request) -> Generator[float, None, Record]:
    """Yields its progress in looking for a winnable deal. What falls short becomes a notice."""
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
    openings = (rules.opening(random_deal()) for _ in count())
    openings = (opening for opening in openings if not rules.shortfall(opening, settings))
    deal = (yield from _winnable(openings, app)) if app.settings.on("winnable") else 0
    return Record(rules, deal or next(openings).deal)


def _winnable(openings: Iterator[Position], app: App) -> Generator[float, None, int]:
    """The first deal that the solver wins, or 0 if it gives up."""
    from solon.solver import UNKNOWN, WON, Job

    nodes, spent, tried = float(NODES), 0, 0
    while spent < ALL_NODES:
        job, tried = Job(opening := next(openings), tidy=True), tried + 1
        while not job.step() and job.nodes < nodes:
            yield (spent + job.nodes) / ALL_NODES
        spent, verdict = spent + max(job.nodes, DEAL_NODES), job.verdict().verdict
        yield from (spent / ALL_NODES for _ in chain([None], job.free()))
        if verdict == WON:
            return opening.deal
        nodes = min(nodes * MORE_NODES, MOST_NODES) if verdict == UNKNOWN else nodes
    notice = f"No win was found in {tried:,} deals, so this one may not be winnable"
    app.folder.notices.append(notice)
    return 0
