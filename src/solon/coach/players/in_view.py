"""The general search on the cards in view, where each card that turns up fits nowhere."""

from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple, cast

from solon.coach.players.costs import Costs
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.engine.work import Work
from solon.games.columns import Columns
from solon.solver.general.piles import BIT, COLUMN, COST, COST_BITS, Pile
from solon.solver.general.pruning import Pruning
from solon.solver.general.table import DRAWING, State, Step, Table
from solon.solver.search import BLANK, Route, steps

PAUSE = 50
LONGER = 4
"""It searches so many times as far while it has found no way to go on at all."""


class End(NamedTuple):
    """Where a line of moves leads."""

    state: State
    route: Route
    cost: int
    turns_up: bool
    """Whether it shows a new card."""


class InView:
    def __init__(self, start: Position, costs: Costs) -> None:
        self._costs, self._pruning = costs, Pruning.of(start)
        self._columns = len(cast(Columns, start.rules).columns)
        self._table = table = Table(start, self._pruning, costs.weights)
        self._first = table.first()
        self._misfits: dict[Pile, tuple[int, int]] = {}
        piles, stock, _, _ = self._first
        self.awaits_draw = BLANK in stock.cards
        """Whether the stock has cards to show, so that a line need not turn one up."""
        self.is_complete = False
        """Whether `best` has tried every position within reach."""
        in_columns = b"".join(pile.cards for pile in piles[: self._columns])
        homes = [card for pile in start.foundations for card in pile]
        self._places_to_come = 0
        """The cards that could be built on one that is not yet seen on a column."""
        for card, code in table.codes.items():
            if start.rules.pack.count(card) > in_columns.count(code) + homes.count(card):
                self._places_to_come |= table.piles.onto[code]

    @property
    def has_missed_nothing(self) -> bool:
        return self.is_complete and not self._pruning.may_miss_wins

    def here(self) -> End:
        return self._end(self._first, ())

    def line(self, end: End) -> list[Move]:
        return self._table.line(steps(end.route))

    def best(self, positions: int) -> Work[End]:
        """The cheapest table, with the moves to it counted in. One that goes on comes first."""
        table, costs = self._table, self._costs
        seen, best, least = {self._first[-1] >> COST_BITS}, self.here(), (True, float("inf"))
        queue: list[tuple[int, int, int, State, Route, Step | None]]
        queue = [(0, 0, 0, self._first, (), None)]
        for tried in count(1):
            goes_on = self.awaits_draw or best.turns_up
            if not queue or len(seen) > (positions if goes_on else LONGER * positions):
                break
            _, _, spent, state, route, step = heappop(queue)
            state, route, is_further = table.settled(state, step, route)
            if is_further:
                if (name := state[-1] >> COST_BITS) in seen:
                    continue
                seen.add(name)
            end = self._end(state, route)
            if (worth := (not (end.turns_up or self.awaits_draw), end.cost + spent)) < least:
                best, least = end, worth
            beyond_piles = end.cost - (state[-1] & COST) + spent
            move_cost = costs.later_move if end.turns_up else costs.move
            for after, step in table.steps(state):
                if (name := after >> COST_BITS) not in seen:
                    seen.add(name)
                    paid = spent if step is DRAWING else spent + move_cost
                    cost = (after & COST) + beyond_piles
                    heappush(queue, (cost, -len(seen), paid, state, route, step))
            if not tried % PAUSE:
                yield
        self.is_complete = not queue
        return best

    def filled(self, end: End) -> End:
        """After the cheapest moves that fill the spaces, as far as they can be filled."""
        while not end.turns_up:
            state, table, spaces = end.state, self._table, self._spaces(end.state)
            moved = ((table.played(state, s), (end.route, s)) for _, s in table.steps(state))
            ends = [self._end(now, route) for now, route in moved if self._spaces(now) < spaces]
            if not ends:
                break
            end = min(ends, key=lambda end: end.cost)
        return end

    def _spaces(self, state: State) -> int:
        return sum(not pile.top for pile in state[0][: self._columns])

    def _end(self, state: State, route: Route) -> End:
        """What the piles cost, and what follows from how they suit each other."""
        (piles, stock, home, total), costs = state, self._costs
        tops = taken = loose = 0
        places, cost = self._places_to_come, (total & COST) + costs.no_space
        for pile in piles:
            if pile.top:
                misfits, offers = self._misfits.get(pile) or self._misfits_in(pile)
                tops, taken = tops | pile.top, taken | pile.takes
                loose, places = loose | misfits, places | offers
            elif pile.cards[0] >= COLUMN:
                cost = total & COST
        turns_up = bool(tops & BIT[BLANK])
        cost += (
            costs.stranded * (loose & ~places).bit_count()
            - costs.placed * (loose & taken).bit_count()
            - costs.at_hand * stock.movable.bit_count()
            - costs.playable * (stock.movable & (taken | home.wanted)).bit_count()
        )
        return End(state, route, cost if turns_up else cost + costs.no_new_card, turns_up)

    def _misfits_in(self, pile: Pile) -> tuple[int, int]:
        """Its cards that are not built on another, and the cards that it has a place for once
        those have left."""
        onto, bases = self._table.piles.onto, self._table.piles.bases
        misfits, offers = 0, pile.takes
        for under, card in pairwise(pile.cards):
            if pile.cards[0] < COLUMN:
                misfits |= BIT[card]
            elif not onto[under] & BIT[card] and (bases[card] or under < COLUMN):
                misfits, offers = misfits | BIT[card], offers | onto[under]
        found = self._misfits[pile] = misfits & ~BIT[BLANK], offers
        return found
