"""The search for Black Hole, which looks for the one chain from both of its ends.

A chain is a walk round the ring of ranks. Since it meets each rank a known number of times, its
last rank settles how often it crosses between any two neighbours, and that prunes most. A deal
that fails near its end is soon found out backwards, with the columns upside down.
"""

from collections.abc import Iterator, Sequence

from solon.engine.cards import DECK, KING, RANK, Card, Pile
from solon.engine.move import Move
from solon.games.black_hole import COLUMNS
from solon.games.clearing import WASTE
from solon.solver.search import LOST, UNKNOWN, WON, Route, Run, Search, steps

PAUSE, ROOM = 1000, 2_000_000
_RANK = {card: RANK[card] - 1 for card in DECK}
_RANKS = range(KING)
"""From 0 for the Ace. The crossing of the same number is that to the next rank."""
_BITS, _MOST = 4, 15
"""Of each count, where those of all the crossings are kept in one number."""


def _crossings(cards: Sequence[Card], first: int, last: int) -> list[int]:
    """Of a chain of these cards. Each has two neighbours in it, but for those at its ends."""
    ranks = [_RANK[card] for card in cards]
    sums = [2 * ranks.count(rank) - (rank == first) - (rank == last) for rank in _RANKS]
    return [sum(sums[at - back] * (-1) ** back for back in _RANKS) // 2 for at in _RANKS]


class BlackHoleSearch(Search):
    def run(self) -> Run:
        base = self.start.top(WASTE)
        columns = [self.start.piles[name] for name in COLUMNS if self.start.piles[name]]
        cards = [base, *(card for column in columns for card in column)]
        crossings = {_RANK[low]: _crossings(cards, _RANK[base], _RANK[low]) for low, *_ in columns}
        self._ends = {end: counts for end, counts in crossings.items() if min(counts) >= 0}
        forwards = self._chains([column[::-1] for column in columns], base)
        searches = {1: forwards, -1: self._chains(columns, "")}
        while sum(map(len, self.tables)) < ROOM:
            for way, search in searches.items():
                if (chain := next(search, None)) is None:
                    return LOST
                if len(chain) == len(cards) - 1:
                    self.best = ((), chain[::way])
                    return WON
                if search is forwards and len(chain) > len(self.line(self.best)):
                    self.best = ((), chain)
                yield PAUSE
        return UNKNOWN

    def _ways(self, of_rank: list[int]) -> list[list[tuple[int, int, int, list[int]]]]:
        """From each rank to each neighbour: its cards, where the crossing is counted, and for
        each count the last ranks that allow one more, with a bit for each."""
        allowing = [
            [sum(1 << end for end, most in self._ends.items() if most[at] > n) for n in _RANKS]
            for at in _RANKS
        ]
        pairs = [(((rank + 1) % KING, rank), ((rank - 1) % KING,) * 2) for rank in _RANKS]
        return [[(to, of_rank[to], _BITS * at, allowing[at]) for to, at in own] for own in pairs]

    def _chains(self, columns: list[Pile], base: Card) -> Iterator[list[Card]]:
        """One now and then, and a whole one at once. Columns start with their free cards."""
        # The cards with most under them get the highest bits, and so are tried first.
        cards = [c[-size] for size in range(1, len(DECK)) for c in columns if len(c) >= size]
        bits = {card: 1 << number for number, card in enumerate(cards)}
        names = {bit: card for card, bit in bits.items()}
        under = dict.fromkeys(names, 0)
        under |= {bits[c[at - 1]]: bits[c[at]] for c in columns for at in range(1, len(c))}
        covering = sum(bit for bit in under if under[bit])
        ways = self._ways([sum(bits[c] for c in cards if _RANK[c] == rank) for rank in _RANKS])
        left, free = sum(names), sum(bits[column[0]] for column in columns)
        stack: list[tuple[int, int, int, int, int, Route]] = []
        if base:
            stack.append((left, free, _RANK[base], 0, sum(1 << end for end in self._ends), ()))
        lasts = [] if base else [column[0] for column in columns]
        for last in (card for card in lasts if _RANK[card] in self._ends):
            bit, rank = bits[last], _RANK[last]
            stack.append((left ^ bit, free ^ bit | under[bit], rank, 0, 1 << rank, ((), bit)))
        seen, tried = set[int](), 0
        self.tables.append(seen)
        while stack:
            left, free, rank, crossed, ends, route = stack.pop()
            tried += 1
            if not (left and tried % PAUSE):
                yield [names[bit] for bit in steps(route)]
            for to, fitting, shift, allowing in ways[rank]:
                choices = free & fitting
                if choices and (still := ends & allowing[crossed >> shift & _MOST]):
                    # A card that lies on none can wait, and is like any other such of its rank.
                    choices, more = choices & covering or choices & -choices, crossed + (1 << shift)
                    while choices:
                        bit = choices & -choices
                        choices ^= bit
                        if (key := (left ^ bit) << _BITS | to) not in seen:
                            seen.add(key)
                            freed = free ^ bit | under[bit]
                            stack.append((left ^ bit, freed, to, more, still, (route, bit)))

    def line(self, route: Route) -> list[Move]:
        return [Move(card) for chain in steps(route) for card in chain]
