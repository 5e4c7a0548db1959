"""The coach for Spider: it searches the cards in view, taking each that turns up to fit nowhere."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import islice, pairwise
from math import sqrt

from solon.coach.known import World
from solon.coach.planner import Planner
from solon.coach.players.spider_table import SpiderTable, State, can_deal
from solon.coach.ways import Measures, Trials, Way
from solon.engine.cards import ACE, KING, UNSEEN
from solon.engine.move import DRAW, Move
from solon.engine.rules import Position
from solon.engine.work import Work
from solon.solver.search import BLANK, FACE_DOWN, PAUSE, Route, face_down, filled, steps

POSITIONS, CAREFUL_POSITIONS, LAST_POSITIONS = 10_000, 2500, 15_000
"""The analysis searches after every move, and so less far. The last is before giving up."""
TRIAL_POSITIONS, TRIAL_WAYS = 120, 4
"""For each card that a trial turns up: it takes the best of the first few ways."""
NEAR_MISS = 0.3
PLAN_COST, OPENING_COST = 2, 3
"""For each move of a plan, and more for one that its first new card needs: that cannot wait."""
FILLING, SPACE_COST = 300, 200
"""Positions to find the best way to fill the spaces for a deal, and the cost of one till then."""

# What a table costs while cards are unseen.
COLUMN_COST, CARD_COST, DOWN_COST = 45, 5, 34
SUIT_BREAK_COST, BREAK_COST, RISE_COST = 26, 29, 9
KING_COST, ACE_ON_TOP_COST = 22, 12
"""More for a King that lies on another card, and for an Ace on top: neither lets play go on."""
HEAP_COST = 20
"""Times the root of a column's breaks, so that it pays to heap them on a few and clear the rest."""
RUN_GAIN = 0.4
"""Times the square of a run's links, so that one long run beats two short ones."""
NEW_CARD_GAIN, RANK_GAIN = 25, 6
"""For each card turned up, and for each different rank that can be built on."""


@lru_cache(maxsize=50_000)
def _column_cost(column: bytes) -> int:
    if not column:
        return 0
    cost, breaks, links = COLUMN_COST + CARD_COST * len(column), float(column[0] >= FACE_DOWN), 0
    runs = 0
    for under, card in pairwise(column):
        if under == card + 1 and under < FACE_DOWN:
            runs, links = runs + 2 * links + 1, links + 1
            continue
        links = 0
        if under >= FACE_DOWN:
            cost += DOWN_COST
        elif under & 15 == (card & 15) + 1:
            cost, breaks = cost + SUIT_BREAK_COST, breaks + 0.5
        else:
            cost, breaks = cost + BREAK_COST + RISE_COST * (under & 15 <= card & 15), breaks + 1
        cost += KING_COST * (card < FACE_DOWN and card & 15 == KING)
    cost += ACE_ON_TOP_COST * (column[-1] & 15 == ACE) - NEW_CARD_GAIN * (column[-1] == BLANK)
    return cost + round(HEAP_COST * sqrt(breaks) - RUN_GAIN * runs)


class _InView(SpiderTable):
    MOVE_COST = 10

    def cost(self, state: State) -> int:
        ranks = {column[-1] & 15 for column in state if column} - {ACE, BLANK}
        return sum(map(_column_cost, state)) - RANK_GAIN * len(ranks)


class _Filling(_InView):
    def cost(self, state: State) -> int:
        return super().cost(state) + SPACE_COST * state.count(b"")


def _search_from(start: Position) -> SpiderTable:
    hides_cards = start.piles["stock"] or any(start.down.values())
    return _InView(start) if hides_cards else SpiderTable(start)


def _opening(end: State, route: Route) -> list[int]:
    """The places in a plan of the fewest moves that turn up a card.

    A blank card neither moves nor takes another, so the last move in its column turned it up.
    """
    openings, backwards = [], list(enumerate(steps(route)))[::-1]
    for column in (i for i, cards in enumerate(end) if cards and cards[-1] == BLANK):
        needed, places = {column}, []
        for place, (source, target, _) in backwards:
            if source in needed or target in needed:
                needed |= {source, target}
                places.append(place)
        openings.append(places)
    return min(openings, key=len, default=[])


def _new_card_first(moves: list[Move], opening: list[int]) -> list[Move]:
    """What a new card does not need can wait for it, since that card may well change the plan."""
    places = sorted(range(len(moves)), key=lambda place: place not in opening)
    return [moves[place] for place in places]


def _best_end(
    search: SpiderTable, first: State, down: int, usual: int, most: int
) -> Work[tuple[State, Route, bool]]:
    """The best table in reach, the way there, and whether the search was cut short.

    It goes on past the usual number of positions only while all the face-down cards stay so.
    """
    least, end = (True, float("inf")), first
    best: Route = ()
    for met, (cost, depth, state, route) in enumerate(search.explore(first)):
        if met >= usual and (met >= most or face_down(end) < down):
            return end, best, True
        stays, cost = face_down(state) == down, cost + PLAN_COST * depth
        if (stays, cost) < least:
            worth = stays, cost + OPENING_COST * len(_opening(state, route))
            if worth < least:
                least, best, end = worth, route, state
        if not met % PAUSE:
            yield
    return end, best, False


class SpiderPlanner(Planner):
    EXACT = 30_000
    WORLDS, ROUNDS = 8, 4

    def search(self) -> Work[list[Way]]:
        way = yield from self._best_from(self.position)
        return [way] if way.moves else []

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        if list(moves[-1:]) == [DRAW]:
            search = _search_from(self.known.stand_in().position.played(moves[:-1]))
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
        search, deals = _search_from(start), bool(start.piles["stock"])
        down = sum(self.position.down.values())
        usual = self.budget(CAREFUL_POSITIONS if self.careful else POSITIONS) + 30
        most = usual if deals else self.budget(LAST_POSITIONS)
        end, route, cut_short = yield from _best_end(search, search.first(), down, usual, most)
        moves = _new_card_first(search.line(route), _opening(end, route))
        if deals and face_down(end) == down and not can_deal(end):
            end, route, _ = yield from _best_end(_Filling(start), end, down, FILLING, FILLING)
            moves += search.line(route)
        if deals and face_down(end) == down and can_deal(end):
            moves.append(DRAW)
        return self._way(moves, search, end)._replace(cut_short=cut_short)

    def _way(self, moves: Sequence[Move], search: SpiderTable, end: State) -> Way:
        deals = len(search.start.piles["stock"]) // len(end)
        turned = sum(column.count(BLANK) for column in end)
        if deals:
            measures = _measures(end, search.cost(end), deals, turned)
            return Way(moves, measures=measures, cards_left=face_down(end))
        if not turned:
            return Way(moves, measures={"stuck": 1}, cards_left=face_down(end))
        # After the last deal, the end is near enough to play out.
        trials = Trials(partial(_trial, search, end), lambda down: NEAR_MISS / down)
        return Way(moves, trials=trials)


def _trial(search: SpiderTable, end: State, world: World) -> int:
    """How many cards stay face down for a player who looks only a little way ahead."""
    state = filled(end, world)
    while down := face_down(state):
        near = islice(search.explore(state), TRIAL_POSITIONS)
        turning = (found for found in near if face_down(found[2]) < down)
        if not (best := min(islice(turning, TRIAL_WAYS), key=lambda found: found[0], default=None)):
            break
        _, _, state, _ = best
    return down


def _measures(end: State, cost: int, deals: int, turned: int) -> Measures:
    table = {"disorder": cost / 1000, "face down": face_down(end) / 20, "turning": bool(turned)}
    return {
        f"{deals} deals left": 1,
        **table,
        **{f"{name}, late": value / (1 + deals) for name, value in table.items()},
        "turned": min(turned, 4) / 4,
    }
