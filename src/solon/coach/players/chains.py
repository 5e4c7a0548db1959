"""The coach for TriPeaks and Golf: each chain is tried by playing on plainly in sampled deals."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from solon.coach.known import Known, World
from solon.coach.planner import Planner
from solon.coach.ways import Trials, Way
from solon.engine.cards import RANK, UNSEEN
from solon.engine.move import DRAW, Move
from solon.engine.work import Work
from solon.games.clearing import WASTE
from solon.solver.chains import Tableau, fitting_by_rank, neighbours
from solon.solver.search import PAUSE

RIVALS = 8
NEAR_MISS = 0.7
"""What a game is worth for each card that it leaves, against one with a card fewer."""
CHAINS, TRIAL_TABLES, MEMORY = 5000, 400, 100_000
"""The most chains to list, new tables to try in one trial, and tables to remember. A shuffled pack
seldom comes near any of them, but a sorted one has millions of chains."""

Chain = tuple[int, ...]
"""The cards' bits. A last 0 is a draw."""


class ChainPlanner(Planner):
    EXACT = 60_000
    TRIALS, WORLDS, ROUNDS = 240, 40, 6

    def __init__(self, known: Known, effort: float = 1.0, careful: bool = False) -> None:
        super().__init__(known, effort, careful)
        self._tableau = tableau = Tableau(self.position)
        self._freed, self._near = tableau.freed, neighbours(self.position)
        self._ranks = {bit: RANK[card] for bit, card in tableau.cards.items() if card != UNSEEN}
        self._hidden = [bit for bit in tableau.cards if bit not in self._ranks]
        self._fitting = fitting_by_rank(self._ranks, self._near)
        self._base = RANK[self.position.top(WASTE)]
        self._longest: dict[int, tuple[float, int, int, int]] = {}
        self._allowance = 0
        # Cards that lie on many others are the ones to be rid of.
        self._weights = {bit: 1 + self._load(bit) / 4 for bit in tableau.cards}

    def _load(self, bit: int) -> int:
        return sum(1 + self._load(low) for low, _ in self._tableau.under[bit][:1])

    def search(self) -> Work[list[Way]]:
        full, chains = self._tableau.full, list[Chain]()
        found = self._chains(full, self._tableau.free(full), self._base, set())
        for chain in islice(found, CHAINS):
            chains.append(chain)
            if not len(chains) % PAUSE:
                yield
        chains.sort(key=lambda chain: -sum(self._weights.get(bit, 0) for bit in chain))
        return [self._way(chain) for chain in chains[:RIVALS]]

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        yield
        bits = {card: bit for bit, card in self._tableau.cards.items()}
        return self._way(tuple(0 if move == DRAW else bits[move.source] for move in moves))

    def _way(self, chain: Chain) -> Way:
        moves = [Move(self._tableau.cards[bit]) if bit else DRAW for bit in chain]
        left = self._tableau.full - sum(chain)
        base = self._ranks.get(chain[-1], 0) if chain else self._base
        trial = partial(self._trial, left, self._tableau.free(left), base)
        return Way(moves, trials=Trials(trial, lambda cards: NEAR_MISS**cards / 2))

    def _chains(
        self, left: int, free: int, base: int, met: set[tuple[int, int]]
    ) -> Iterator[Chain]:
        """Every way on to the next new card, or to the end of the game, in one order each."""
        playable = [bit for bit in self._ranks if bit & free & self._fitting[base]]
        if left and self.position.piles["stock"]:
            if (left, 0) not in met:
                met.add((left, 0))
                yield (0,)
        elif not playable and left != self._tableau.full:
            yield ()
        for bit in playable:
            if (left ^ bit, rank := self._ranks[bit]) in met:
                continue
            met.add((left ^ bit, rank))
            freed = self._freed(left ^ bit, free ^ bit, bit)
            if any(freed & hidden for hidden in self._hidden):
                yield (bit,)
            else:
                yield from ((bit, *rest) for rest in self._chains(left ^ bit, freed, rank, met))

    def _trial(self, left: int, free: int, base: int, world: World) -> int:
        """`base` is the rank on the waste, or 0 if the next card of the stock is to come there."""
        ranks, fitting, drawn = self._ranks, self._fitting, [RANK[card] for card in world]
        if self._hidden:
            ranks = ranks | dict(zip(self._hidden, drawn, strict=False))
            fitting = fitting_by_rank(ranks, self._near)
        if len(self._longest) > MEMORY:
            self._longest.clear()
        self._allowance = TRIAL_TABLES
        for rank in (base, *drawn[len(self._hidden) :][::-1]):
            while playable := free & fitting[rank]:
                if not self._hidden:
                    _, left, free, _ = self._best_chain(left, free, rank)
                    break
                bit = self._choice(playable, left, free, ranks, fitting)
                left ^= bit
                free, rank = self._freed(left, free ^ bit, bit), ranks[bit]
        return left.bit_count()

    def _choice(
        self, playable: int, left: int, free: int, ranks: dict[int, int], fitting: list[int]
    ) -> int:
        """With cards face down: one that keeps the chain going, and uncovers the most."""
        if not playable & playable - 1:
            return playable
        best, most = 0, -1.0
        while playable:
            bit = playable & -playable
            playable ^= bit
            worth = 1.5 * bool(free & fitting[ranks[bit]]) + self._weights[bit]
            worth += sum(not covers & (left ^ bit) for _, covers in self._tableau.under[bit])
            if worth > most:
                best, most = bit, worth
        return best

    def _best_chain(self, left: int, free: int, base: int) -> tuple[float, int, int, int]:
        """With all in view: the weight of the weightiest chain, and the table after it."""
        if known := self._longest.get(key := left << 4 | base):
            return known
        best, playable = (0.0, left, free, base), free & self._fitting[base]
        self._allowance -= 1
        while playable and (self._allowance > 0 or not best[0]):
            bit = playable & -playable
            playable ^= bit
            rest = left ^ bit
            freed = self._freed(rest, free ^ bit, bit)
            weight, *table = self._best_chain(rest, freed, self._ranks[bit])
            if weight + self._weights[bit] > best[0]:
                best = (weight + self._weights[bit], table[0], table[1], table[2])
        self._longest[key] = best
        return best
