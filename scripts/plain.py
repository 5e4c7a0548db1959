"""Obvious play by the real rules, in any game. Levels and puzzles are measured against it."""

from collections.abc import Collection, Iterator
from random import Random

from solon.coach.known import mixed
from solon.engine import lookahead
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import finished

LOOKAHEAD = 150
"""Positions."""


def next_moves(
    sight: Sight, dice: Random | None = None, barred: Collection[Move] = ()
) -> list[Move]:
    """A card up, or else the nearest way to progress or to a new card, or else a shuffle.

    Of equal moves it takes the first that is listed, unless it has dice.
    """

    def by_whim(moves: list[Move]) -> list[Move]:
        return [move for move in (mixed(moves, dice) if dice else moves) if move not in barred]

    def cards_first(moves: list[Move]) -> list[Move]:
        return sorted(by_whim(moves), key=lambda move: bool(move.verb))

    if ups := by_whim(sight.position.rules.home_moves(sight.position)):
        return ups[:1]
    way = finished(lookahead.way_on(sight, LOOKAHEAD, cards_first))
    return way or [move for move in lookahead.final_moves(sight.position) if move not in barred]


def slip(sight: Sight, dice: Random, slips: float) -> list[Move]:
    """At that share of its turns, any move at all but a shuffle. Otherwise none."""
    if not (slips and dice.random() < slips):
        return []
    final = sight.position.rules.FINAL
    return mixed((move for move in sight.position.moves() if move not in final), dice)[:1]


def play(
    sight: Sight, dice: Random | None = None, slips: float = 0
) -> Iterator[tuple[Move, Sight]]:
    """Each move with what it leads to, until the game is won or there is no way on."""
    while not sight.position.won and (moves := next_moves(sight, dice)):
        for move in (dice and slip(sight, dice, slips)) or moves:
            yield move, (sight := sight.play(move))


def wins(sight: Sight, dice: Random | None = None, slips: float = 0) -> bool:
    return any(after.position.won for _, after in play(sight, dice, slips))
