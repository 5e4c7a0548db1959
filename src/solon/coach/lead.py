"""The early part of the analysis: the best way on, whose first move is the hint."""

from collections.abc import Hashable

from solon.coach.grades import FIRM_DEPTH, MISTAKE, grade_of, mistake_cost
from solon.coach.memo import SearchMemo
from solon.coach.ways import Way
from solon.engine.aspects import Guide
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import UNKNOWN
from solon.solver.shorten import shortened

LONGEST_CIRCLE = 30
"""Draws or shifts that may bring a position back."""


def best_way(sight: Sight, memo: SearchMemo) -> Work[Way]:
    """The plan that was made at the last new card serves for each of its steps."""
    if not memo.first_plan:
        way = yield from _checked_plan(start := memo.first.stand_in(), memo)
        # Whether a hand is over is asked again at its end.
        steps, final = way.steps(start).items(), start.position.rules.FINAL
        kept = {at: rest for at, rest in steps if rest.moves[0] not in final}
        memo.first_plan = kept | {start.position: way}
    best = memo.first_plan.get(sight.position) or (yield from _checked_plan(sight, memo))
    # A search that starts one move on often finds the win that a long one has missed.
    for move in sight.position.moves() if may_hide_a_win(sight, best) else ():
        if (found := (yield from memo.quick_way(sight, move))).is_won:
            return found
    return best


def may_hide_a_win(sight: Sight, way: Way) -> bool:
    return way.cut_short and way.verdict == UNKNOWN and not (sight.unseen or way.is_floor)


def _checked_plan(sight: Sight, memo: SearchMemo) -> Work[Way]:
    """Quick trials can be sure and wrong, so careful ones check their choice."""
    best = yield from memo.plan(sight)
    if best.trials and memo.checks_hints:
        for move in dict.fromkeys(first_alike(sight, best).values()):
            if move in best.moves[:1] or not leads_back(sight, move):
                best = (yield from _far_better(sight, move, best, memo)) or best
    return best


def _far_better(sight: Sight, move: Move, best: Way, memo: SearchMemo) -> Work[Way | None]:
    """A way beside which the plan is a mistake. A move gets rounds only while that is likely."""
    for depth in range(memo.rounds):
        ways = [
            way
            for way in (yield from memo.ways_by(sight, move, depth))
            if way.trials is not best.trials and sight.along(way.moves)[-1].shows_more_than(sight)
        ]
        if not ways:
            break
        rival = yield from memo.value(ways, depth)
        cost, error, _ = memo.gap((yield from memo.value([best], depth)), rival)
        if cost <= 0 or cost + error < mistake_cost(rival.chance.value):
            break
        if depth >= FIRM_DEPTH and grade_of(cost, error, rival.chance.value, 0) == MISTAKE:
            return rival.way._replace(moves=shortened(sight.position, rival.way.moves))
    return None


def first_alike(sight: Sight, best: Way) -> dict[Move, Move]:
    """For each move, the one that is rated of those that come to the same, as to an empty cell."""
    position, firsts = sight.position, dict[Hashable, Move]()
    return {
        move: firsts.setdefault(Guide.of(position.play(move)).essence(), move)
        for move in (*best.moves[:1], *position.moves())
    }


def leads_back(sight: Sight, move: Move) -> bool:
    """Whether the position can be had again with no new card, so the move costs nothing."""
    if (after := sight.play(move)).shows_more_than(sight):
        return False
    here = Guide.of(sight.position).essence()
    if not move.verb:
        backs = (after.position.play(m) for m in after.position.moves() if not m.verb)
        return any(Guide.of(back).essence() == here for back in (after.position, *backs))
    for _ in range(LONGEST_CIRCLE):
        if Guide.of(after.position).essence() == here:
            return True
        if move not in after.position.moves():
            break
        if (after := after.play(move)).shows_more_than(sight):
            break
    return False
