"""The coach for Pyramid. After one pass every card has been seen, and the solver takes over.

Until then it removes a pair only if the pyramid could still be cleared, were any card of the talon
to be had at any time.
"""

from collections.abc import Sequence
from functools import cached_property, partial

from solon.coach.known import World
from solon.coach.planner import Planner
from solon.coach.ways import Trials, Way
from solon.engine.cards import KING, RANK
from solon.engine.move import DRAW, Move
from solon.engine.rules import Position
from solon.engine.work import Work
from solon.games.clearing import WASTE
from solon.solver import LOST, UNKNOWN
from solon.solver.pyramid import Pairing, spare_of

NEAR_MISS = 0.85
"""What a trial is worth for each card that it leaves, against one with a card fewer."""


class PyramidPlanner(Planner):
    EXACT = 40_000
    WORLDS, ROUNDS = 24, 6

    @cached_property
    def _pairing(self) -> Pairing:
        return Pairing(self.position)

    def _state(self, position: Position) -> tuple[int, int]:
        """The cards left in the pyramid and those of the talon, as `Pairing` has them."""
        gone, piles = position.foundations[0], position.piles
        left = sum(bit for bit, card in self._pairing.tableau.cards.items() if card not in gone)
        return left, spare_of([*piles["stock"], *piles[WASTE]])

    def search(self) -> Work[list[Way]]:
        sight = start = self.known.stand_in()
        moves = []
        while not sight.shows_more_than(start) and (legal := sight.position.moves()):
            moves.append(sorted(legal, key=partial(self._worth, sight.position))[-1])
            sight = sight.play(moves[-1])
            yield
        return [(yield from self.valued(moves))]

    def _worth(self, position: Position, move: Move) -> tuple[int, ...]:
        if move == DRAW or not move.target:
            return (1 if move == DRAW else 3,)
        before, after = self._state(position), self._state(position.play(move))
        gone = before[0] ^ after[0]
        if not gone or (self._pairing.can_clear(*before) and not self._pairing.can_clear(*after)):
            return (0,)
        return 2, gone.bit_count(), len(self._pairing.free(after[0])), gone

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        end = self.known.stand_in().position.played(moves)
        possible = self._pairing.can_clear(*self._state(end))
        yield
        trials = Trials(partial(self._trial, end, possible), lambda cards: NEAR_MISS**cards / 2)
        return Way(moves, UNKNOWN if possible else LOST, trials)

    def _trial(self, end: Position, careful: bool, world: World) -> int:
        """Take every pair that comes, but for those that leave a card with no partner."""
        swaps = dict(zip(self.known.unseen, world, strict=True))
        stock, waste = ([RANK[swaps.get(c, c)] for c in end.piles[p]] for p in ("stock", WASTE))
        (left, spare), passes, pairing = self._state(end), end.redeals or 0, self._pairing
        while left:
            for gone, rank in pairing.takings(left):
                pile = stock if stock and stock[-1] == rank else waste
                if rank and not (pile and pile[-1] == rank):
                    continue
                rest = spare - (1 << 3 * rank if rank else 0)
                if not careful or pairing.can_clear(left ^ gone, rest):
                    left, spare = left ^ gone, rest
                    del pile[len(pile) - bool(rank) :]
                    break
            else:
                if stock:
                    rank = stock.pop()
                    waste += [] if rank == KING else [rank]
                elif passes:
                    stock, waste, passes = waste[::-1], [], passes - 1
                else:
                    break
        return left.bit_count()
