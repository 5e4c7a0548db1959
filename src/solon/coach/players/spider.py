"""The coach for Spider: it searches the cards in view, taking each that turns up to fit nowhere."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import islice

from solon.coach.known import World, mixed
from solon.coach.planner import Planner
from solon.coach.ways import Measures, Trials, Way
from solon.engine.cards import UNSEEN
from solon.engine.move import DRAW, Move
from solon.engine.position import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver.search import BLANK, CODE, PAUSE, Trail, face_down
from solon.solver.spider import SpiderSearch, State, can_deal, dealt

POSITIONS, LAST_POSITIONS = 2500, 15_000
"""The second is before giving the game up."""
TRIAL_POSITIONS, TRIAL_WAYS = 120, 4
"""For each card that a trial turns up: it takes the best of the first few ways."""
NEAR_MISS = 0.3
MOVE_COST = 0.5
DOWN_COST = 5
"""Beside the solver's own cost of a face-down card."""


class SpiderPlanner(Planner):
    EXACT = 30_000

    WORLDS, STEPS = 8, 500

    def search(self) -> Work[list[Way]]:
        way = yield from self._best_from(self.position)
        return [way] if way.moves else []

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        if list(moves[-1:]) == [DRAW]:
            search = SpiderSearch(self.known.stand_in().position.played(moves[:-1]))
            return self._way(moves, search, search.first())
        end = self.known.stand_in().position.played(moves)
        blanked = {
            name: (UNSEEN,) * count + end.piles[name][count:]
            for name, pile in self.position.piles.items()
            if (count := pile.count(UNSEEN))
        }
        way = yield from self._best_from(end.with_piles(blanked))
        return way._replace(moves=[*moves, *way.moves])

    def without_win(self, promising: Way) -> Work[Way]:
        return promising._replace(moves=(yield from self._best_from(self.position)).moves)

    def _best_from(self, start: Position) -> Work[Way]:
        """Turn up a card if that can be done at all. Otherwise leave the best table, and deal."""
        search, deals = SpiderSearch(start), bool(start.piles["stock"])
        down = sum(self.position.down.values())
        least, end, cut_short = (True, float("inf")), search.first(), False
        best: Trail = ()
        usual, most = self.budget(POSITIONS) + 30, self.budget(LAST_POSITIONS)
        for met, (cost, depth, state, trail) in enumerate(search.explore(end)):
            if cut_short := met >= usual and (deals or met >= most or face_down(end) < down):
                break
            left = face_down(state)
            worth = (left == down, cost + MOVE_COST * depth + DOWN_COST * left)
            if worth < least and (left < down or not deals or can_deal(state)):
                least, best, end = worth, trail, state
            if not met % PAUSE:
                yield
        moves = search.line(best)
        if face_down(end) == down and deals and can_deal(end):
            moves.append(DRAW)
        return self._way(moves, search, end)._replace(cut_short=cut_short)

    def _way(self, moves: Sequence[Move], search: SpiderSearch, end: State) -> Way:
        deals, turned = len(search.rows()), sum(column.count(BLANK) for column in end)
        if deals:
            measures = _measures(end, search.cost(end), deals, turned)
            return Way(moves, measures=measures, cards_left=face_down(end))
        if not turned:
            return Way(moves, measures={"stuck": 1}, cards_left=face_down(end))
        # After the last deal, the end is near enough to play out.
        return Way(
            moves, trials=Trials(partial(_trial, search, end), lambda down: NEAR_MISS / down)
        )

    def plain_win(self, sight: Sight) -> bool:
        """Make any move that improves the table at once. With none, fill the spaces and deal."""
        search = SpiderSearch(sight.position)
        state, rows = search.first(), search.rows()
        while cost := search.cost(state) or len(rows):
            after = mixed((after for after, _ in search.successors(state)), self.dice)
            better = [other for other in after if search.cost(other) < cost]
            if better:
                state = min(better[:3], key=search.cost)
            elif not rows:
                return False
            else:
                while not can_deal(state):
                    fuller = (s for s, _ in search.successors(state) if _spaces(s) < _spaces(state))
                    if not (state := min(fuller, key=search.cost, default=())):
                        return False
                state = dealt(state, rows.pop(0))
        return True


def _trial(search: SpiderSearch, end: State, world: World) -> int:
    """How many cards stay face down for a player who looks only a little way ahead."""
    cards = map(CODE.__getitem__, world)
    state = tuple(
        bytes(next(cards) + code - BLANK if code & 15 == BLANK else code for code in column)
        for column in end
    )
    while down := face_down(state):
        near = islice(search.explore(state), TRIAL_POSITIONS)
        turning = (found for found in near if face_down(found[2]) < down)
        if not (best := min(islice(turning, TRIAL_WAYS), key=lambda found: found[0], default=None)):
            break
        _, _, state, _ = best
    return down


def _measures(end: State, cost: int, deals: int, turned: int) -> Measures:
    table = {"disorder": cost / 500, "face down": face_down(end) / 20, "turning": bool(turned)}
    return {
        f"{deals} deals left": 1,
        **table,
        **{f"{name}, late": value / (1 + deals) for name, value in table.items()},
        "turned": min(turned, 4) / 4,
    }


def _spaces(state: State) -> int:
    return state.count(b"")
