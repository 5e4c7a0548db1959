"""The coach for every game file: it looks for the best table that the cards in view allow."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import cast

from solon.coach.chance import share_unseen
from solon.coach.known import Known
from solon.coach.planner import Planner
from solon.coach.players.costs import PER_ODDS, costs_for
from solon.coach.players.in_view import End, InView
from solon.coach.ways import Measures, Way
from solon.engine import lookahead
from solon.engine.cards import UNSEEN
from solon.engine.move import DRAW, Move
from solon.engine.rules import Position
from solon.engine.work import Work
from solon.games.columns import Columns
from solon.solver import LOST
from solon.solver.search import face_down

POSITIONS, FIRST_LOOK = 3500, 500
"""That a search may meet. The second is while it only gives the chance, and the hint is to draw."""
WHOLE_SUITS_EXACT = 400_000
"""With whole suits to build and all in view, a win takes many more, but each is quicker."""
STAGES = {"late": 0, "middle": 0.5, "early": 1}
"""With the share of the cards that is still unseen. Each has weights, and those between blend."""


class GeneralPlanner(Planner):
    EXACT, ROUNDS, SHARES_EXACT = 100_000, 3, True

    def __init__(self, known: Known, effort: float = 1.0, careful: bool = False) -> None:
        super().__init__(known, effort, careful)
        self._rules = cast(Columns, self.position.rules)
        self._costs = costs_for(self._rules.description)
        if not (careful or self._rules.sweeps or self._rules.description.hides_cards):
            self.EXACT = WHOLE_SUITS_EXACT

    def search(self) -> Work[list[Way]]:
        rules, position = self._rules, self.position
        way = yield from self._best_from(position)
        if self._looks_first:
            sweep = takewhile(lambda move: move.source != rules.waste, lookahead.sweep(position))
            way = way._replace(moves=[*sweep, DRAW])
        return [way] if way.moves or way.verdict == LOST else []

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        if DRAW in moves[-1:] and not self._rules.waste:  # A row covers every column.
            search = InView(self.position.played(moves[:-1]), self._costs)
            return self._way(moves, search, search.here())
        way = yield from self._best_from(self.position.played(moves))
        return way._replace(moves=[*moves, *way.moves])

    def progress(self, position: Position) -> int:
        """Where only whole suits go home, it is also progress to join two cards of one."""
        if self._rules.sweeps:
            return super().progress(position)
        face_up = (position.piles[x][position.down.get(x, 0) :] for x in self._rules.columns)
        pairs = (pair for cards in face_up for pair in pairwise(cards))
        onto = self._rules.building.onto
        joined = sum(card in onto[under] and card[1] == under[1] for under, card in pairs)
        return super().progress(position) * self._rules.goal + joined

    def _best_from(self, start: Position) -> Work[Way]:
        """The best line, with a draw at its end if it turns up no card."""
        search = InView(start, self._costs)
        positions = FIRST_LOOK if self._looks_first else POSITIONS
        end = yield from search.best(self.budget(positions) + 30)
        if search.awaits_draw and self._rules.description.no_gaps:
            end = search.filled(end)
        moves = search.line(end)
        if search.awaits_draw and not end.turns_up:
            moves += lookahead.sweep(start.played(moves))
            if DRAW in start.played(moves).moves():
                moves.append(DRAW)
        return self._way(moves, search, end)._replace(cut_short=not search.is_complete)

    def _way(self, moves: Sequence[Move], search: InView, end: End) -> Way:
        piles, stock, _, _ = end.state
        cards = b"".join(pile.cards[1:] for pile in piles)
        left = len(cards) + len(stock.cards) + face_down([cards])
        if end.turns_up or search.awaits_draw:
            odds = -end.cost / PER_ODDS[self._rules.description.decks]
            return Way(moves, measures=self._measures(end.cost), cards_left=left, odds=odds)
        if search.has_missed_nothing:
            return Way(moves, LOST, cards_left=left)
        return Way(moves, measures={"stuck": 1}, cards_left=left)

    @property
    def _looks_first(self) -> bool:
        """Whether going through the stock costs nothing, and shows cards."""
        return bool(self._rules.waste and self.position.redeals is None and self._unseen_in_stock)

    @property
    def _unseen_in_stock(self) -> int:
        piles, rules = self.position.piles, self._rules
        return sum(piles.get(name, ()).count(UNSEEN) for name in (rules.STOCK, rules.waste))

    def _measures(self, cost: int) -> Measures:
        """Only the cost differs between the ways to one new card, so they keep their order."""
        unseen, stock = share_unseen(self.known), self._rules.description.stock_size
        measures = {"unseen stock": self._unseen_in_stock / stock if stock else 0}
        for stage, share in STAGES.items():
            if (part := 1 - 2 * abs(unseen - share)) > 0:
                measures |= {stage: part, f"{stage} cost": part * cost / 1000}
        return measures
