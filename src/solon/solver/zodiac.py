"""The Zodiac search, which tries no moves: it asks in what order the cards can go.

There are only two kinds of choice: which twin goes to which Stack, and where each Play pile is cut.
They say which cards must go before which, and the game is won if that makes no circle. A card that
has gone is taken to keep its place in its pile, so that a pile's order rests on its cuts alone.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from solon.engine.cards import RANKS, Card
from solon.engine.move import DOWN, DRAW, UP, Move
from solon.games.suits import UPWARDS
from solon.games.zodiac import PLAY_NAMES, SHIFT
from solon.solver.ordering import FALSE, TRUE, Claim, Ordering, denied
from solon.solver.search import WON, Route, Run, Search, steps

TWIN_WEIGHT, CUT_WEIGHT, TURN_WEIGHT = 0.003, 0.002, 0.001
"""Which choices are guessed first, until the dead ends show which matter."""
PAIRS_PER_POSITION = 4
"""Stating the order of so many pairs takes as long as a position of another search."""


class _Copy(NamedTuple):
    """One card of the pack. It is played between two events of its own."""

    card: Card
    pile: str
    turn: int
    """How many draws bring it onto the Table. A turn lasts from one draw to the next."""
    start: int
    end: int


Above = dict[tuple[_Copy, _Copy], Claim]
"""For each two cards of a pile, whether the first lies above the second."""


class ZodiacSearch(Search):
    def run(self) -> Run:
        ordering = self._ordering = Ordering()
        drawn = self.start.piles["draw"][::-1]
        self._held = [self.start.held, *(card[0] for card in drawn)]
        """The Play pile of each turn."""
        self._draws = self._in_order(len(drawn))
        self._copies: list[_Copy] = []
        self._early: dict[tuple[_Copy, int], Claim] = {}
        self._pairs: dict[tuple[_Copy, _Copy], Claim] = {}
        self._shifted: dict[tuple[_Copy, int], Claim] = {}
        """Whether a card of a turn's Play pile is shifted to the bottom."""
        for rank in RANKS:
            yield from self._state_pile(rank, drawn)
        self._takers = self._state_stacks()
        verdict = yield from ordering.run()
        self.best = ((), ordering.holds) if verdict == WON else ()
        return verdict

    def _in_order(self, count: int) -> list[int]:
        events = [self._ordering.event() for _ in range(count)]
        for first, second in pairwise(events):
            self._ordering.link(first, second)
        return events

    def _copy(self, card: Card, pile: str, turn: int) -> _Copy:
        self._copies.append(copy := _Copy(card, pile, turn, *self._in_order(2)))
        if turn:
            self._ordering.link(self._draws[turn - 1], copy.start)
        return copy

    def _goes_before_turn(self, copy: _Copy, turn: int) -> Claim:
        if not copy.turn < turn < len(self._held):
            return TRUE if copy.turn < turn else FALSE
        if (copy, turn) not in self._early:
            claim = self._early[copy, turn] = self._ordering.choice(TURN_WEIGHT)
            self._ordering.link(copy.end, self._draws[turn - 1], claim)
            self._ordering.link(self._draws[turn - 1], copy.start, denied(claim))
        return self._early[copy, turn]

    def _goes_before(self, first: _Copy, second: _Copy) -> Claim:
        """Its denial says nothing, and so is the first guess."""
        if (first, second) not in self._pairs:
            claim = self._pairs[first, second] = denied(self._ordering.choice())
            self._ordering.link(first.end, second.start, claim)
        return self._pairs[first, second]

    def _state_pile(self, rank: str, drawn: tuple[Card, ...]) -> Iterator[int]:
        pile = [self._copy(card, rank, 0) for card in self.start.piles[rank]]
        above = {(a, b): TRUE if a.start > b.start else FALSE for a, b in permutations(pile, 2)}
        since = 0
        for turn in (turn for turn, held in enumerate(self._held) if held == rank):
            self._state_lying(above, since, turn)
            if turn:
                top = self._copy(drawn[turn - 1], rank, turn)
                for copy in pile:
                    above[top, copy], above[copy, top] = TRUE, FALSE
                pile.append(top)
            above, since = self._cut(pile, above, turn), turn + 1
            yield len(above) // PAIRS_PER_POSITION
        self._state_lying(above, since, len(self._held))

    def _state_lying(self, above: Above, since: int, until: int) -> None:
        """A card that goes while its pile lies on the Table goes after all those above it."""
        for (upper, lower), is_above in above.items():
            if since < until and is_above != FALSE:
                self._ordering.require(
                    denied(is_above),
                    self._goes_before_turn(lower, since),
                    denied(self._goes_before_turn(lower, until)),
                    self._goes_before(upper, lower),
                )

    def _cut(self, pile: list[_Copy], above: Above, turn: int) -> Above:
        """The order once some cards from the top have been shifted to the bottom."""
        ordering, after = self._ordering, {}
        self._shifted |= {(copy, turn): denied(ordering.choice(CUT_WEIGHT)) for copy in pile}
        for one, other in combinations(pile, 2):
            after[one, other] = ordering.choice()
            after[other, one] = denied(after[one, other])
        for (upper, lower), was_above in above.items():
            first, second = self._shifted[upper, turn], self._shifted[lower, turn]
            stays = after[upper, lower]
            # The upper card is shifted first, and ends below the other only if that is not shifted.
            ordering.require(denied(was_above), denied(second), first)
            ordering.require(denied(was_above), denied(second), stays)
            ordering.require(denied(was_above), first, stays)
            ordering.require(denied(first), second, denied(stays))
        return after

    def _state_stacks(self) -> list[list[tuple[_Copy, Claim]]]:
        """For each Stack, the cards that it may take, in order, each with whether it does."""
        takers: list[list[tuple[_Copy, Claim]]] = []
        twins: dict[Card, list[_Copy]] = {}
        for copy in self._copies:
            twins.setdefault(copy.card, []).append(copy)
        in_play = [card for card, both in twins.items() if both[1:]]
        goes_up = {card: self._ordering.choice(TWIN_WEIGHT) for card in in_play}
        for slot, stack in enumerate(self.start.foundations):
            upwards = UPWARDS[slot % 4][:-1]
            cards = (upwards if slot < 4 else upwards[::-1])[len(stack) :]
            takers.append([])
            for card, event in zip(cards, self._in_order(len(cards)), strict=True):
                claims = [goes_up[card], denied(goes_up[card])] if card in goes_up else [TRUE]
                for copy, claim in zip(twins[card], claims[:: 1 if slot < 4 else -1], strict=True):
                    self._ordering.link(copy.start, event, claim)
                    self._ordering.link(event, copy.end, claim)
                    takers[slot].append((copy, claim))
        return takers

    def line(self, route: Route) -> list[Move]:
        """With every choice made, it does no harm to play each card as soon as it can go."""
        if not route:
            return []
        (holds,), moves = steps(route), list[Move]()
        stacks = [[copy for copy, claim in stack[::-1] if holds[claim]] for stack in self._takers]
        piles: dict[str, list[_Copy]] = {rank: [] for rank in RANKS}
        for turn, held in enumerate(self._held):
            for copy in self._copies:
                if copy.turn == turn:
                    piles[copy.pile].append(copy)
            while plays := [
                (slot, copy)
                for slot, stack in enumerate(stacks)
                for copy in stack[-1:]
                if copy in piles[copy.pile][0 if copy.pile == held else -1 :]
            ]:
                slot, copy = plays[0]
                place = piles[copy.pile].index(copy)
                source = PLAY_NAMES[place] if copy.pile == held else copy.pile
                moves.append(Move(source, UP if slot < 4 else DOWN))
                del stacks[slot][-1], piles[copy.pile][place]
            if held and (pile := piles[held]):
                shifts = sum(holds[self._shifted[copy, turn]] for copy in pile) % len(pile)
                pile[:] = pile[-shifts:] + pile[:-shifts]
                moves += [SHIFT] * shifts
            moves.append(DRAW)
        return moves[:-1]
