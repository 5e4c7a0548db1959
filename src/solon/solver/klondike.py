"""The Klondike search: one best-first queue for each number of moves, taken in turn."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice
from random import Random
from typing import Any

from solon.engine.cards import RANK
from solon.engine.move import Move
from solon.solver.klondike_bits import ALL, BACK, BUILD, CARD, UP_MOVES, each
from solon.solver.klondike_states import NO_LIMIT, Deal, State
from solon.solver.search import LOST, PAUSE, UNKNOWN, WON, Route, Run, Search, steps

STATE_LIMIT = 650_000
LEVELS = 2 * 52 + 1
"""Unless it is taken back, a card moves at most twice: once to build, and once to go up."""
PER_DEPTH = 4
"""Positions to take from one queue before going on to the next."""
HEAD_START = 3000
"""Positions to try before any other search has a turn."""
ATTEMPTS, SHORT, NOISE = 10, 4000, 24

# What a move is worth: for sending a card up, for using one of the talon, and for moving one off
# its dealt place. That last gains more for each card under it, and again if that is lower.
UP_GAIN, TALON_GAIN, DIG_GAIN, BACK_COST = 3, 6, 4, 6
# With limited passes, what it costs to leave a draw's cards in the waste, and to turn that over.
DRAW_COST, PASS_COST = 4, 40


def _in_turn(levels: list[list[Any]]) -> Iterator[tuple[int, Any]]:
    """Empty some growing heaps, one for each depth, taking the best few of each in turn.

    One heap for all would spend itself at the deep end, under an early mistake.
    """
    while any(levels):
        for depth, level in enumerate(levels):
            for _ in range(PER_DEPTH):
                if not level:
                    break
                yield depth, heappop(level)


class KlondikeSearch(Search):
    won = False

    def run(self) -> Run:
        verdict = yield from self._decide(Deal(self.start))
        if verdict == LOST and self.start.rules.takes_back:
            verdict = yield from self._decide(Deal(self.start, take_back=True))
        return verdict

    def _decide(self, deal: Deal) -> Run:
        """Search. If that is slow, take turns with two searches that may be quicker."""
        self.tables = []
        helpers = [self._short_searches(deal)]
        if not deal.open_talon:
            helpers.append(self._easier_game(deal))
        real = self.search(deal)
        for turn in count():
            for run in [real, *helpers] if turn * PAUSE >= HEAD_START else [real]:
                try:
                    yield next(run)
                except StopIteration as end:
                    if run is real or end.value != UNKNOWN:
                        return str(end.value)
                    helpers.remove(run)
        return UNKNOWN

    def _easier_game(self, deal: Deal) -> Run:
        """If the game is lost even with an open talon, it is lost."""
        helper = KlondikeSearch(self.start)
        helper.tables = self.tables
        verdict = yield from helper.search(Deal(self.start, deal.take_back, open_talon=True))
        return LOST if verdict == LOST else UNKNOWN

    def _short_searches(self, deal: Deal) -> Run:
        """Each weighs the cards anew, since a win is often near a line that looks poor."""
        for attempt in range(ATTEMPTS):
            helper = KlondikeSearch(self.start)
            yield from islice(helper.search(deal, Random(attempt)), SHORT // PAUSE)
            if helper.won:
                self.best = helper.best
                return WON
        return UNKNOWN

    def search(self, deal: Deal, dice: Random | None = None) -> Run:
        if deal.prunes and deal.is_blocked(deal.first):
            return LOST
        gains = dict.fromkeys(CARD, TALON_GAIN) | {
            card: DIG_GAIN + i + sum(RANK[CARD[low]] < RANK[CARD[card]] for low in column[:i])
            for column in deal.columns
            for i, card in enumerate(column)
        }
        if dice:
            gains = {card: own + int(NOISE * (dice.random() - 0.5)) for card, own in gains.items()}
        seen, least, skip_cost = {deal.first}, 0, DRAW_COST // deal.turn
        levels: list[list[tuple[int, int, State, Route]]] = [[] for _ in range(LEVELS)]
        levels[0].append((0, 0, deal.first, ()))
        self.tables += [seen, *levels]
        for tried, (depth, (cost, _, state, route)) in enumerate(_in_turn(levels), 1):
            _, unmoved, talon, waste, passes, wanted, _ = state
            if cost < least or not wanted:
                least, self.best = cost, route
            if not wanted:
                self.won = True
                return WON
            level = levels[min(depth + 1, LEVELS - 1)]
            for move in each(deal.moves(state)):
                if (after := deal.after(state, move)) in seen:
                    continue
                seen.add(after)
                if move & UP_MOVES:
                    card, gain = move, UP_GAIN
                else:
                    card, gain = move >> BUILD & ALL, -BACK_COST if move >> BACK else 0
                if card & (unmoved | talon):
                    gain += gains[card]
                if passes != NO_LIMIT:
                    gain -= skip_cost * (after.waste - waste) + PASS_COST * (passes - after.passes)
                heappush(level, (cost - gain, -len(seen), after, (route, move)))
            if not tried % PAUSE:
                if len(seen) > STATE_LIMIT:
                    return UNKNOWN
                yield PAUSE
        return LOST

    def line(self, route: Route) -> list[Move]:
        return Deal(self.start).real_moves(steps(route))
