"""The search for TriPeaks and Golf, where a set of cards is a bit mask."""

from typing import cast

from solon.engine.cards import DECK, KING, RANK, Card
from solon.engine.move import DRAW, Move
from solon.engine.rules import Position
from solon.games.chains import Chains
from solon.games.clearing import WASTE, Clearing
from solon.solver.search import LOST, UNKNOWN, WON, Route, Run, Search, steps

STATE_LIMIT = 3_000_000
PAUSE = 1000


class Tableau:
    """The cards to be cleared, each with a bit, and which of them cover which."""

    def __init__(self, position: Position) -> None:
        rules = cast(Clearing, position.rules)
        spots = [(name, i) for name in rules.TABLEAU for i in range(len(position.piles[name]))]
        bits = {spot: 1 << i for i, spot in enumerate(spots)}
        self.cards: dict[int, Card] = {bit: position.card_at(spot) for spot, bit in bits.items()}
        self.full = sum(self.cards)
        self.covers = {
            bit: bits.get((name, place + 1), 0)
            + sum(bits.get((cover, 0), 0) for cover in rules.COVERS.get(name, ()))
            for (name, place), bit in bits.items()
        }
        self.under = {
            bit: [(low, covers) for low, covers in self.covers.items() if covers & bit]
            for bit in self.cards
        }
        """For each card, those that it covers, each with all its covers."""

    def free(self, left: int) -> int:
        return sum(bit for bit, covers in self.covers.items() if bit & left and not covers & left)

    def freed(self, left: int, free: int, gone: int) -> int:
        """The free cards, with any that one which has gone was the last to cover."""
        for low, covers in self.under[gone]:
            if not covers & left:
                free |= low
        return free


def fitting_by_rank(ranks: dict[int, int], near: list[list[int]]) -> list[int]:
    """For each rank, the cards that may be played on it."""
    cards = [0] * len(near)
    for bit, rank in ranks.items():
        cards[rank] |= bit
    return [sum(cards[rank] for rank in own) for own in near]


def neighbours(position: Position) -> list[list[int]]:
    """For each rank, the ranks that may be played on it."""
    rules, suit = cast(Chains, position.rules), DECK[:KING]
    return [[], *([RANK[card] for card in suit if rules.follows(card, base)] for base in suit)]


class ChainSearch(Search):
    def run(self) -> Run:
        tableau = self._tableau = Tableau(self.start)
        ranks, under = {bit: RANK[card] for bit, card in tableau.cards.items()}, tableau.under
        fitting = fitting_by_rank(ranks, near := neighbours(self.start))
        # The cards that come to lie on the waste by drawing, after the one that is there.
        bases = [RANK[card] for card in (self.start.top(WASTE), *self.start.piles["stock"][::-1])]
        # With the same cards left and the same rank on the waste, fewer draws are never worse.
        earliest: dict[int, int] = {}
        self.tables = [earliest]
        stack: list[tuple[int, int, int, int, Route]]
        stack = [(tableau.full, tableau.free(tableau.full), 0, bases[0], ())]
        hopeless = _Shortage(ranks, near, bases)
        tried = 0
        while stack:
            left, free, drawn, base, route = stack.pop()
            if not left:
                self.best = route
                return WON
            # Just after a draw, the way on is the next draw, so that is told apart by its number.
            key = left << 6 | (base if route and route[1] > 0 else 16 + drawn)
            if earliest.get(key, len(bases)) <= drawn:
                continue
            earliest[key] = drawn
            for later in range(drawn + 1, len(bases)):
                if free & fitting[bases[later]]:
                    if not hopeless(left, later):
                        stack.append((left, free, later, bases[later], (route, drawn - later)))
                    break
            playable = free & fitting[base]
            while playable:
                bit = 1 << playable.bit_length() - 1
                playable ^= bit
                rest, freed = left ^ bit, free ^ bit
                for low, covers in under[bit]:
                    if not covers & rest:
                        freed |= low
                stack.append((rest, freed, drawn, ranks[bit], (route, bit)))
            tried += 1
            if not tried % PAUSE:
                if len(earliest) > STATE_LIMIT:
                    return UNKNOWN
                yield PAUSE
        return LOST

    def line(self, route: Route) -> list[Move]:
        """A step is a card's bit or, below 0, a number of draws."""
        cards = self._tableau.cards
        runs = ([Move(cards[step])] if step > 0 else [DRAW] * -step for step in steps(route))
        return [move for run in runs for move in run]


class _Shortage:
    """Whether some rank has more cards left than there are neighbours to play them on."""

    def __init__(self, ranks: dict[int, int], near: list[list[int]], bases: list[int]) -> None:
        masks = [sum(bit for bit in ranks if ranks[bit] == rank) for rank in range(KING + 1)]
        self._checks = [
            [
                (masks[rank], sum(masks[n] for n in near[rank]), to_come)
                for rank in range(1, KING + 1)
                if (to_come := sum(b in near[rank] for b in bases[drawn:]))
                < masks[rank].bit_count()
            ]
            for drawn in range(len(bases))
        ]

    def __call__(self, left: int, drawn: int) -> bool:
        for cards, neighbours, to_come in self._checks[drawn]:
            if (left & cards).bit_count() > (left & neighbours).bit_count() + to_come:
                return True
        return False
