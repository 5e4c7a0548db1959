"""The coach for TriPeaks and Golf: each chain is tried by playing on plainly in sampled deals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from solon.coach.known import Known, mixed
from solon.coach.planner import Plan, Planner, race, signs_of
from solon.coach.players.clearing import freed
from solon.coach.reasons import all_of, the
from solon.engine.cards import RANK, UNSEEN
from solon.engine.move import DRAW, Move
from solon.engine.seen import Sight
from solon.engine.text import counted
from solon.engine.work import Work
from solon.games.clearing import WASTE
from solon.solver.chains import Tableau, neighbours
from solon.solver.search import PAUSE

TRIALS = 240
RIVALS = 8
NEAR_MISS = 0.7
"""What a game is worth for each card that it leaves, against one with a card fewer."""

Chain = tuple[int, ...]
"""The cards' bits. A last 0 is a draw."""

World = tuple[dict[int, int], list[int], list[int]]
"""The rank of each card, the cards that fit on each rank, and the stock's ranks in turn."""


class ChainPlanner(Planner):
    EXACT = 60_000

    def __init__(self, known: Known, effort: float = 1.0) -> None:
        super().__init__(known, effort)
        self._tableau = tableau = Tableau(self.position)
        self._near = neighbours(self.position)
        self._ranks = {bit: RANK[card] for bit, card in tableau.cards.items() if card != UNSEEN}
        self._hidden = [bit for bit in tableau.cards if bit not in self._ranks]
        self._fitting = self._fits(self._ranks)
        self._base = RANK[self.position.top(WASTE)]
        self._longest: dict[int, tuple[float, int, int, int]] = {}
        # Cards that lie on many others are the ones to be rid of.
        self._weights = {bit: 1 + self._load(bit) / 4 for bit in tableau.cards}

    def _load(self, bit: int) -> int:
        return sum(1 + self._load(low) for low, _ in self._tableau.under[bit][:1])

    def _fits(self, ranks: dict[int, int]) -> list[int]:
        cards = [0] * len(self._near)
        for bit, rank in ranks.items():
            cards[rank] |= bit
        return [sum(cards[rank] for rank in near) for near in self._near]

    def guess(self) -> Work[Plan]:
        full = self._tableau.full
        chains: dict[tuple[int, Chain], Chain] = {}
        for met, chain in enumerate(self._chains(full, self._tableau.free(full), self._base), 1):
            chains[sum(chain), chain[-1:]] = chain  # The order of its other cards does not matter.
            if not met % PAUSE:
                yield
        rivals = sorted(chains.values(), key=lambda c: -sum(self._weights.get(b, 0) for b in c))
        if not rivals:
            return Plan()
        chain, results = yield from race(
            rivals[:RIVALS], self._world, self._trial, self.budget(TRIALS)
        )
        moves = [Move(self._tableau.cards[bit]) if bit else DRAW for bit in chain]
        return Plan(moves, signs_of(results))

    def reason(self, sight: Sight, moves: Sequence[Move]) -> str:
        position = sight.position
        if moves[0] == DRAW:
            cards = [move.source for move in position.moves() if move != DRAW]
            if not cards:
                return f"no free card goes on {the(position.top(WASTE))}, so turn the stock"
            return f"keeps {all_of(cards[:3])} for a later chain"
        chain = [move.source for move in takewhile(lambda move: move != DRAW, moves)]
        end = sight.along(moves[: len(chain)])[-1]
        if end.position.won:
            return f"leads to the end in {counted(len(chain), 'move')}"
        turned = len(sight.unseen.keys() - end.unseen.keys())
        if len(chain) == 1:
            return f"turns up {counted(turned, 'card')}" if turned else freed(position, moves[0])
        aim = f", which turns up {counted(turned, 'card')}" if turned else ""
        return f"lets {counted(len(chain) - 1, 'card')} follow, as far as {the(chain[-1])}{aim}"

    def plain_win(self, sight: Sight) -> bool:
        """Play any card that fits, by choice one that another can follow. Draw when none does."""
        position, left = sight.position, self._tableau.full
        ranks = {bit: RANK[card] for bit, card in Tableau(position).cards.items()}
        fitting, free = self._fits(ranks), self._tableau.free(left)
        for card in (position.top(WASTE), *position.piles["stock"][::-1]):
            base = RANK[card]
            while playable := free & fitting[base]:
                bits = mixed((bit for bit in ranks if bit & playable), self.dice)
                follows = (b for b in bits if self._freed(left ^ b, free, b) & fitting[ranks[b]])
                bit = next(follows, bits[0])
                left ^= bit
                free, base = self._freed(left, free ^ bit, bit), ranks[bit]
        return not left

    def _chains(self, left: int, free: int, base: int) -> Iterator[Chain]:
        """Every way on to the next new card, or to the end of the game."""
        playable = [bit for bit in self._ranks if bit & free & self._fitting[base]]
        if left and self.position.piles["stock"]:
            yield (0,)
        elif not playable and left != self._tableau.full:
            yield ()
        for bit in playable:
            freed = self._freed(left ^ bit, free ^ bit, bit)
            if any(freed & hidden for hidden in self._hidden):
                yield (bit,)
            else:
                yield from (
                    (bit, *rest) for rest in self._chains(left ^ bit, freed, self._ranks[bit])
                )

    def _freed(self, left: int, free: int, gone: int) -> int:
        for low, covers in self._tableau.under[gone]:
            if not covers & left:
                free |= low
        return free

    def _world(self) -> World:
        cards = [RANK[card] for card in mixed(self.known.unseen, self.dice)]
        if not self._hidden:
            return self._ranks, self._fitting, cards
        ranks = self._ranks | {bit: cards.pop() for bit in self._hidden}
        return ranks, self._fits(ranks), cards

    def _trial(self, chain: Chain, world: World) -> float:
        ranks, fitting, stock = world
        left = self._tableau.full - sum(chain)
        free = self._tableau.free(left)
        for base in [ranks[chain[-1]], *stock] if chain and chain[-1] else stock:
            while playable := free & fitting[base]:
                if not self._hidden:
                    _, left, free, base = self._best_chain(left, free, base)
                    break
                bit = self._choice(playable, left, free, world)
                left ^= bit
                free, base = self._freed(left, free ^ bit, bit), ranks[bit]
        return NEAR_MISS ** left.bit_count() / (2 if left else 1)

    def _choice(self, playable: int, left: int, free: int, world: World) -> int:
        """With cards face down: one that keeps the chain going, and uncovers the most."""
        if not playable & playable - 1:
            return playable
        ranks, fitting, _ = world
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
        while playable:
            bit = playable & -playable
            playable ^= bit
            rest = left ^ bit
            weight, *table = self._best_chain(
                rest, self._freed(rest, free ^ bit, bit), self._ranks[bit]
            )
            if weight + self._weights[bit] > best[0]:
                best = (weight + self._weights[bit], table[0], table[1], table[2])
        self._longest[key] = best
        return best
