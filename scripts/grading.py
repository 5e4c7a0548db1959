"""Grades deals by fair play. pools.py keeps the results, so nobody waits for this."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from random import Random

import plain
from plain_players import PLAYERS

from solon.coach.advice import Coach, play_out
from solon.coach.known import Known
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.solver import WON, within

TRIES, SLIPS = 12, 0.05
"""Games of a plain player on each deal, and the share of its turns at which it makes any move."""
MOST_LOST = 1 / 3
"""Of the tries at an easy deal, at any point of the count."""
FIRST_HAND_TRIES = 2
NODES = 20_000
"""For the solver to show that a deal can be won."""
MEDIUM_SEARCH, HARD_SEARCH = range(3000, 5500), range(7500, NODES)
"""Where nothing is hidden the coach always wins, so these go by the positions that it needs."""


def is_winnable(opening: Position, nodes: int = NODES) -> bool:
    """Quickly, and by a line that sends up every card that it can before each shuffle."""
    return finished(within(opening, nodes, tidy=True)).verdict().verdict == WON


def plain_wins(sight: Sight, players: Iterable[int], slips: float = 0) -> Iterator[bool]:
    """Whether the game's own plain player wins, with the dice of each of these numbers."""
    wins = PLAYERS.get(sight.position.rules.game.key, plain.wins)
    return (wins(sight, Random(player), slips) for player in players)


def _tries(sight: Sight) -> Iterator[bool]:
    return plain_wins(sight, range(TRIES), SLIPS)


def first_hands(opening: Position) -> Iterator[int]:
    """The cards that each of a few plain players has home when it first shuffles."""
    for player in range(FIRST_HAND_TRIES):
        game = plain.play(Sight.of(opening), Random(player), SLIPS)
        hand = takewhile(lambda step: step[0] not in opening.rules.FINAL, game)
        yield max((after.position.home for _, after in hand), default=opening.home)


def _coach_wins(sight: Sight, effort: float) -> bool:
    _, end = finished(play_out([sight], Coach(effort)))
    return end.won


def is_easy(opening: Position) -> bool:
    """Whether a plain player who slips now and then mostly wins, and the coach does too."""
    sight, lost = Sight.of(opening), 0
    for tried, won in enumerate(_tries(sight), 1):
        lost += not won
        if lost > MOST_LOST * tried:
            return False
    return _coach_wins(sight, 1)


def is_medium(opening: Position, effort: float = 1.0) -> bool:
    """Whether the plain player never wins, but the coach does."""
    if Known.of(sight := Sight.of(opening)).is_all_known:
        return _search_needed(opening) in MEDIUM_SEARCH and not any(_tries(sight))
    return not any(_tries(sight)) and _coach_wins(sight, effort)


def is_hard(opening: Position, effort: float = 1.0) -> bool:
    """Whether neither of them wins, though the solver does."""
    if Known.of(sight := Sight.of(opening)).is_all_known:
        return _search_needed(opening) in HARD_SEARCH and not any(_tries(sight))
    return not any(_tries(sight)) and not _coach_wins(sight, effort) and is_winnable(opening)


def _search_needed(opening: Position) -> int:
    job = finished(within(opening, NODES))
    return job.nodes if job.verdict().verdict == WON else NODES
