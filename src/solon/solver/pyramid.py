"""The Pyramid search, in which drawing up to a card and removing it is one move.

The talon is the waste and the stock, in the order of drawing. Its Kings are left out, since they
go whenever they are met. Time is how far the draws have got: `PASS` for each pass that is over,
and the number of talon cards, gone or not, that are behind the stock's top card.
"""

from collections.abc import Iterator

from solon.engine.cards import KING, RANK, Card
from solon.engine.move import DRAW, Move
from solon.engine.rules import Position
from solon.games.clearing import WASTE, Clearing
from solon.games.pyramid import pair
from solon.solver.chains import Tableau
from solon.solver.search import BestFirst, Route, steps

PASS = 32
CARD_COST, TIME_COST = 3, 1


class Pairing:
    """The easier game in which any card of the talon can be had at any time.

    `spare` counts the talon's cards, with three bits for each rank.
    """

    def __init__(self, position: Position) -> None:
        self.tableau = Tableau(position)
        self.ranks = {bit: RANK[card] for bit, card in self.tableau.cards.items()}
        self._free: dict[int, list[tuple[int, int]]] = {}
        self._takings: dict[int, list[tuple[int, int]]] = {}
        self._known: dict[int, bool] = {}

    def free(self, left: int) -> list[tuple[int, int]]:
        """The free cards, each as its bit and its rank."""
        if left not in self._free:
            free = self.tableau.free(left)
            self._free[left] = [(bit, rank) for bit, rank in self.ranks.items() if bit & free]
        return self._free[left]

    def takings(self, left: int) -> list[tuple[int, int]]:
        """The cards that could go at once, each with the rank needed from the talon, or 0."""
        if left not in self._takings:
            free = self.free(left)
            found = [(bit, KING - rank) for bit, rank in free]
            found += [
                (a | b, 0) for a, one in free for b, other in free if a < b and one + other == KING
            ]
            found.sort(key=lambda taking: (bool(taking[1]), -len(self.free(left ^ taking[0]))))
            self._takings[left] = found
        return self._takings[left]

    def can_clear(self, left: int, spare: int) -> bool:
        if not left:
            return True
        key = spare << 28 | left
        if key not in self._known:
            self._known[key] = any(self.can_clear(*after) for after in self._after(left, spare))
        return self._known[key]

    def _after(self, left: int, spare: int) -> Iterator[tuple[int, int]]:
        free = self.free(left)
        for bit, rank in free:
            # A King goes at once. So does a card if the talon has partners for all of its rank.
            rivals = sum(other == rank for card, other in self.ranks.items() if card & left)
            if rank == KING or spare >> 3 * (KING - rank) & 7 >= rivals:
                yield left ^ bit, spare if rank == KING else spare - (1 << 3 * (KING - rank))
                return
        for bit, rank in free:
            for other, partner in free:
                if other < bit and rank + partner == KING:
                    yield left ^ bit ^ other, spare
        for bit, rank in free:
            if spare >> 3 * (KING - rank) & 7:
                yield left ^ bit, spare - (1 << 3 * (KING - rank))


def spare_of(cards: list[Card]) -> int:
    return sum(1 << 3 * RANK[card] for card in cards if RANK[card] != KING)


State = tuple[int, int, int, int]
"""The cards left in the pyramid, those left in the talon, the same as `spare`, and the time."""


class PyramidSearch(BestFirst[State]):
    MOVE_COST, ROOM = 0, 900_000

    def __init__(self, start: Position, tidy: bool = False) -> None:
        super().__init__(start, tidy)
        piles = self.start.piles
        waste = [card for card in piles[WASTE] if RANK[card] != KING]
        self._talon = waste + [card for card in piles["stock"][::-1] if RANK[card] != KING]
        self._ranks = [RANK[card] for card in self._talon]
        self._places = [[i for i, r in enumerate(self._ranks) if r == rank] for rank in range(KING)]
        self._end = PASS * ((self.start.redeals or 0) + 1)
        self._pairing, self._in_waste = Pairing(start), len(waste)
        self._earliest: dict[tuple[int, int], int] = {}
        """With the same cards left, an earlier time is never worse."""

    def first(self) -> State:
        talon = (1 << len(self._talon)) - 1
        return self._pairing.tableau.full, talon, spare_of(self._talon), self._in_waste

    def cost(self, state: State) -> int:
        left, _, _, time = state
        return left and CARD_COST * left.bit_count() + TIME_COST * time

    def successors(self, state: State) -> Iterator[tuple[State, tuple[int, int]]]:
        left, talon, spare, time = state
        if self._earliest.get((left, talon), time) == time and self._pairing.can_clear(left, spare):
            for after in self._successors(state):
                left, talon, _, time = after
                if self._earliest.get((left, talon), self._end) > time:
                    self._earliest[left, talon] = time
                    yield after, (left, talon)

    def _successors(self, state: State) -> Iterator[State]:
        left, talon, spare, time = state
        free, ranks = self._pairing.free(left), self._ranks
        for bit, rank in free:
            if rank == KING:
                yield left ^ bit, talon, spare, time
                return
        behind = time % PASS
        waste_top = (talon & (1 << behind) - 1).bit_length() - 1

        def reached(place: int) -> int:
            """When a card of the talon is next on top of the stock."""
            return time - behind + place + (PASS if place < behind else 0)

        for bit, rank in free:
            for other, partner in free:
                if other < bit and rank + partner == KING:
                    yield left ^ bit ^ other, talon, spare, time
            for place in self._places[KING - rank]:
                if talon >> place & 1:
                    rest = spare - (1 << 3 * ranks[place])
                    when = time if place == waste_top else reached(place)
                    yield left ^ bit, talon ^ 1 << place, rest, when
        before = -1
        for place, rank in enumerate(ranks):
            if talon >> place & 1:
                if before >= 0 and ranks[before] + rank == KING:
                    rest = spare - (1 << 3 * rank) - (1 << 3 * ranks[before])
                    yield left, talon ^ 1 << place ^ 1 << before, rest, reached(place)
                before = place

    def line(self, route: Route) -> list[Move]:
        position, moves = self.start, list[Move]()
        if not route:
            return moves
        tableau, rules = self._pairing.tableau, position.rules
        assert isinstance(rules, Clearing)
        left, talon = tableau.full, (1 << len(self._talon)) - 1
        for now_left, now_talon in steps(route):
            cards = [card for bit, card in tableau.cards.items() if bit & (left ^ now_left)]
            cards += [card for i, card in enumerate(self._talon) if (talon ^ now_talon) >> i & 1]
            left, talon, move = now_left, now_talon, DRAW
            wanted = pair(*cards) if len(cards) == 2 else Move(cards[0])
            while move != wanted:
                reach = rules.in_reach(position)
                kings = [c for c, pile in reach.items() if RANK[c] == KING and pile.islower()]
                move = wanted if reach.keys() >= set(cards) else Move(kings[0]) if kings else DRAW
                position = position.play(move)
                moves.append(move)
        return moves
