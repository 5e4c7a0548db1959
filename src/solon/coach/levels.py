"""Grades deals by fair play. scripts/pools.py keeps the results, so nobody waits for this."""

from __future__ import annotations

from random import Random

from solon.coach.advice import Coach, play_out
from solon.coach.known import Known
from solon.coach.planner import planner_for
from solon.engine.position import Position
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.solver import WON, within

PLAIN_PLAYERS = 3
NODES = 20_000
"""For the solver to show that a deal can be won."""
SEARCH_NEEDED = {"easy": range(400), "medium": range(1000, 3000), "hard": range(6000, NODES)}
"""The grades where nothing is hidden, by the positions that the solver needs."""


def is_winnable(opening: Position) -> bool:
    """Quickly, and by a line that sends up every card that it can before each shuffle."""
    return finished(within(opening, NODES, tidy=True)).verdict().verdict == WON


def _plain_wins(sight: Sight, player: int) -> bool:
    planner = planner_for(Known.of(sight))
    planner.dice = Random(player)
    return planner.plain_win(sight)


def is_easy(opening: Position) -> bool:
    sight = Sight.of(opening)
    if _is_open(sight):
        return _by_search(opening) == "easy"
    return all(_plain_wins(sight, player) for player in range(PLAIN_PLAYERS))


def grade(opening: Position, effort: float = 1.0) -> str:
    """Medium or hard. It is empty for a deal that a plain player wins, or that nobody may."""
    sight = Sight.of(opening)
    if _is_open(sight):
        return _by_search(opening).replace("easy", "")
    if any(_plain_wins(sight, player) for player in range(PLAIN_PLAYERS)):
        return ""
    if not is_winnable(opening):
        return ""
    _, end = finished(play_out([sight], Coach(effort)))
    return "medium" if end.won else "hard"


def _is_open(sight: Sight) -> bool:
    return not sight.unseen and not sight.position.rules.FINAL


def _by_search(opening: Position) -> str:
    job = finished(within(opening, NODES))
    levels = (level for level, nodes in SEARCH_NEEDED.items() if job.nodes in nodes)
    return next(levels, "") if job.verdict().verdict == WON else ""
