"""The coach for Zodiac: each play, and each cut of the Play pile, is tried in sampled deals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import accumulate
from random import Random

from solon.coach.known import mixed
from solon.coach.planner import Plan, Planner, race, signs_of
from solon.coach.reasons import the, times
from solon.engine.cards import KING, RANK, RANKS, Card, shown
from solon.engine.move import DOWN, DRAW, UP, Move
from solon.engine.position import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.games.zodiac import SHIFT, STACK_NAMES, reach
from solon.solver.search import BLANK, CODE
from solon.solver.zodiac import stacks_of

TRIALS = 120
CUTS = 4
"""How many of the likeliest cuts are tried."""
NEAR_MISS = 0.95
TRUST = 0.002
"""What a cut's cost by eye counts for, beside its trials."""

# A card's wait, by how far it is from the nearer and the farther Stack of its suit.
NEAR_WAIT, FAR_WAIT, TOP_WAIT = 0.5, 0.15, 1.0
WHIM = 15
CLASH = 27
"""The cost of a card above one of its suit that must go first, to the same Stack."""
UNDECIDED = 0.25
"""How much a card belongs to each Stack while its twin is still in play."""

Option = tuple[list[Move], list[list[int]], list[int], int]
"""Some moves, and then the piles, the Stacks and the number of the open pile, which may be -1."""


@cache
def _outlooks(ace: int, king: int) -> list[tuple[float, float, float]]:
    """For each rank of a suit whose Stacks want these cards: its wait, and how surely it goes to
    the Ace Stack and to the King Stack."""
    outlooks = []
    for card in range(ace & ~15, ace | 15):
        near, far = sorted((card - ace, king - card))
        if near < 0:
            outlooks.append((float(far), float(card >= ace), float(card <= king)))
        else:
            outlooks.append((NEAR_WAIT * near + FAR_WAIT * far, UNDECIDED, UNDECIDED))
    return outlooks


def _cut_costs(pile: list[int], stacks: list[int]) -> list[float]:
    """For each card of a pile, how much the cards are in each other's way if it is left on top."""
    outlooks = [_outlooks(stacks[card >> 4], stacks[(card >> 4) + 4])[card & 15] for card in pile]
    # What each card adds by coming from under all the others to lie on them.
    waits = [wait for wait, _, _ in outlooks]
    size, total = len(pile), sum(waits)
    changes = [size * wait - total for wait in waits]
    order = sorted(range(size), key=pile.__getitem__)
    for at, high in enumerate(order):
        while at and pile[low := order[at - 1]] >> 4 == pile[high] >> 4:
            at -= 1
            if pile[low] != pile[high]:
                (_, low_up, low_down), (_, high_up, high_down) = outlooks[low], outlooks[high]
                clash = CLASH * (low_up * high_up - low_down * high_down)
                changes[high] += clash
                changes[low] -= clash
    return [cost + TOP_WAIT * wait for cost, wait in zip(accumulate(changes), waits, strict=True)]


def play_plainly(
    piles: list[list[int]],
    draws: list[int],
    stacks: list[int],
    held: int,
    dice: Random | None = None,
) -> int:
    """Play all that can be played, cut by eye, and draw, to the end. Returns the cards left.

    With dice, the eye is less sure.
    """
    open_pile = piles[held] if held >= 0 else []
    while True:
        moved = True
        while moved:
            moved = False
            for pile in piles:
                while pile and pile[-1] in stacks and pile is not open_pile:
                    slot, moved = stacks.index(pile.pop()), True
                    stacks[slot] += 1 if slot < 4 else -1
            if not moved:
                for card in open_pile:
                    if card in stacks:
                        open_pile.remove(card)
                        slot, moved = stacks.index(card), True
                        stacks[slot] += 1 if slot < 4 else -1
                        break
        if not draws:
            return sum(map(len, piles))
        if len(open_pile) > 1:
            costs = _cut_costs(open_pile, stacks)
            if dice:
                costs = [cost + WHIM * dice.random() for cost in costs]
            above = costs.index(min(costs)) + 1
            open_pile[:] = open_pile[above:] + open_pile[:above]
        card = draws.pop()
        open_pile = piles[(card & 15) - 1]
        open_pile.append(card)


def _coded(position: Position) -> tuple[list[list[int]], list[int]]:
    """The Table piles and then the Draw pile, and the card that each Stack wants."""
    piles = [[CODE[card] for card in position.piles[name]] for name in (*RANKS, "draw")]
    return piles, list(stacks_of(position))


def _card(position: Position, move: Move) -> Card:
    return position.card_at(reach(position, move.source))


class ZodiacPlanner(Planner):
    EXACT = 5000

    @cached_property
    def _blanks(self) -> list[int]:
        return [pile.count(BLANK) for pile in _coded(self.position)[0]]

    def guess(self) -> Work[Plan]:
        position = self.position
        piles, stacks = _coded(position)
        held = RANKS.find(position.held or "-")
        plays = position.rules.home_moves(position)
        forced = [move for move in plays if self._twin_is_up(move)]
        options = [self._played(move) for move in forced[:1] or self._rivals(plays)]
        doubts = [0.0] * len(options)
        if not plays and position.piles["draw"]:
            pile = piles[held] if held >= 0 else []
            costs = _cut_costs(pile, stacks) or [0]
            for top in sorted(range(len(costs)), key=costs.__getitem__)[:CUTS]:
                cut = [pile[top + 1 :] + pile[: top + 1] if p is pile else p for p in piles]
                options.append(([SHIFT] * (len(costs) - 1 - top) + [DRAW], cut, stacks, -1))
                doubts.append(TRUST * costs[top])
        if not options:
            return Plan()
        option, results = yield from race(
            options, self._world, self._trial, self.budget(TRIALS), doubts
        )
        return Plan(option[0], signs_of(results))

    def reason(self, sight: Sight, moves: Sequence[Move]) -> str:
        position, move = sight.position, moves[0]
        pile = position.piles.get(position.held, ())
        if move == SHIFT:
            shifts = next((i for i, later in enumerate(moves) if later != SHIFT), len(moves))
            return f"shift {times(shifts)}, to leave {the(pile[-1 - shifts % len(pile)])} on top"
        if move == DRAW:
            if position.rules.home_moves(position):
                return "draw now: the cards that could be played are better kept back"
            if len(pile) > 1:
                return f"no card fits a Stack, and {the(pile[-1])} is the card to leave on top"
            return "no card fits a Stack, so open another pile"
        rank, place = reach(position, move.source)
        card, plays = position.piles[rank][place], position.rules.home_moves(position)
        rivals = {other.source for other in plays if _card(position, other) == card}
        start = f"plays {the(card)}"
        if len(rivals) > 1:
            start = f"plays this {shown(card)} rather than its twin"
        if move._replace(target=UP if move.target == DOWN else DOWN) in plays:
            start += f" on the {STACK_NAMES[move.target]}"
        if rank != position.held and place:
            return f"{start}, to uncover {the(position.piles[rank][place - 1])}"
        step = -1 if move.target == DOWN else 1
        if not 1 <= RANK[card] + step <= KING:
            return f"{start}, which completes its {STACK_NAMES[move.target]}"
        return f"{start}, so that {the(RANKS[RANK[card] + step - 1] + card[1])} can follow"

    def plain_win(self, sight: Sight) -> bool:
        (*piles, draws), stacks = _coded(sight.position)
        return not play_plainly(piles, draws, stacks, -1, self.dice)

    def _twin_is_up(self, move: Move) -> bool:
        return any(_card(self.position, move) in pile for pile in self.position.foundations)

    def _rivals(self, plays: list[Move]) -> list[Move]:
        """The ways to play the first card. The Table comes first, since that shows more cards."""
        return [
            move for move in plays if _card(self.position, move) == _card(self.position, plays[0])
        ]

    def _played(self, move: Move) -> Option:
        piles, stacks = _coded(self.position.play(move))
        return [move], piles, stacks, RANKS.find(self.position.held or "-")

    def _world(self) -> list[list[int]]:
        """The unseen cards of each pile."""
        cards = [CODE[card] for card in mixed(self.known.unseen, self.dice)]
        return [[cards.pop() for _ in range(count)] for count in self._blanks]

    def _trial(self, option: Option, world: list[list[int]]) -> float:
        _, known, stacks, held = option
        *piles, draws = (low + pile[len(low) :] for low, pile in zip(world, known, strict=True))
        if held < 0 and option[0][-1] == DRAW:
            held = (draws[-1] & 15) - 1
            piles[held].append(draws.pop())
        left = play_plainly(piles, draws, stacks[:], held)
        return NEAR_MISS**left
