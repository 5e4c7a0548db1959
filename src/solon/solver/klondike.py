"""The Klondike search: one best-first queue for each number of moves, taken in turn."""

from heapq import heappush

from solon.engine.cards import RANK
from solon.engine.move import Move
from solon.games.klondike import takes_back
from solon.solver.klondike_states import ALL, BACK, BUILD, CARD, Deal, State
from solon.solver.search import LOST, PAUSE, UNKNOWN, WON, Run, Search, Trail, in_turn, steps

STATE_LIMIT = 900_000
LEVELS = 2 * 52 + 1
"""Unless it is taken back, a card moves at most twice: once to build, and once to go up."""
HEAD_START = 3000
"""Positions to try before asking whether an easier game is lost."""

# What a move is worth: for sending a card up, for using one of the talon, and for moving one off
# its dealt place. That last gains more for each card under it, and again if that is lower.
UP_GAIN, TALON_GAIN, DIG_GAIN, BACK_COST = 3, 6, 4, 6
# With limited passes, what it costs to leave a draw's cards in the waste, and to turn that over.
DRAW_COST, PASS_COST = 4, 40


class KlondikeSearch(Search):
    def run(self) -> Run:
        verdict = yield from self._decide(Deal(self.start))
        if verdict == LOST and takes_back(self.start):
            verdict = yield from self._decide(Deal(self.start, take_back=True))
        return verdict

    def _decide(self, deal: Deal) -> Run:
        """Search, and meanwhile search the game with an open talon. If that is lost, so is this."""
        self.tables = []
        real, tried = self.search(deal), 0
        easier = None if deal.open_talon else self.search(Deal(self.start, deal.take_back, True))
        while True:
            try:
                tried += next(real)
            except StopIteration as end:
                return str(end.value)
            yield PAUSE
            best = self.best
            try:
                if easier and tried >= HEAD_START:
                    yield next(easier)
            except StopIteration as end:
                if end.value == LOST:
                    return LOST
                easier = None
            finally:
                self.best = best

    def search(self, deal: Deal) -> Run:
        if deal.prunes and deal.is_blocked(deal.first):
            return LOST
        gains = dict.fromkeys(CARD, TALON_GAIN) | {
            card: DIG_GAIN + i + sum(RANK[CARD[low]] < RANK[CARD[card]] for low in column[:i])
            for column in deal.columns
            for i, card in enumerate(column)
        }
        seen, least, skip_cost = {deal.first}, 0, DRAW_COST // deal.turn
        levels: list[list[tuple[int, int, State, Trail]]] = [[] for _ in range(LEVELS)]
        levels[0].append((0, 0, deal.first, ()))
        self.tables += [seen, *levels]
        for tried, (depth, (cost, _, state, trail)) in enumerate(in_turn(levels), 1):
            _, unmoved, talon, waste, passes, wanted, _ = state
            if cost < least or not wanted:
                least, self.best = cost, trail
            if not wanted:
                return WON
            moves, level = deal.moves(state), levels[min(depth + 1, LEVELS - 1)]
            while moves:
                move = moves & -moves
                moves ^= move
                if (after := deal.after(state, move)) in seen:
                    continue
                seen.add(after)
                if move <= ALL:
                    card, gain = move, UP_GAIN
                else:
                    card, gain = move >> BUILD & ALL, -BACK_COST if move >> BACK else 0
                if card & (unmoved | talon):
                    gain += gains[card]
                if passes >= 0:
                    _, _, _, new_waste, new_passes, _, _ = after
                    gain -= skip_cost * (new_waste - waste) + PASS_COST * (passes - new_passes)
                heappush(level, (cost - gain, -len(seen), after, (trail, move)))
            if not tried % PAUSE:
                if len(seen) > STATE_LIMIT:
                    return UNKNOWN
                yield PAUSE
        return LOST

    def line(self, trail: Trail) -> list[Move]:
        return Deal(self.start).real_moves(move for (move,) in steps(trail))


SEARCH = KlondikeSearch
