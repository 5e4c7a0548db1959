"""The coach for Zodiac: each play, and each cut of the Play pile, is tried in sampled deals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, islice
from random import Random

from solon.coach.known import World, Worlds
from solon.coach.planner import Planner
from solon.coach.ways import Trials, Way, race
from solon.engine.cards import RANKS, Card
from solon.engine.move import DRAW, Move
from solon.engine.position import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.games.zodiac import SHIFT, reach
from solon.solver.search import BLANK, CODE
from solon.solver.zodiac import stacks_of

RIVALS = 8
CUTS = 4
"""How many of the likeliest cuts are tried."""
NEAR_MISS = 0.95
"""What a trial is worth for each card that it leaves, against one with a card fewer."""
TRIES, TOO_MANY_LEFT = 5, 50
"""A careful trial is the best of so many tries, unless the first leaves more cards than this."""
CAREFUL_NEAR_MISS = 0.25
OTHER_TWIN = 0.3
"""How often a later try plays from the Play pile first, or prefers the King Stack."""
TRUST = 0.002
"""What a cut's cost by eye counts for, beside its trials."""

# A card's wait, by how far it is from the nearer and the farther Stack of its suit.
NEAR_WAIT, FAR_WAIT, TOP_WAIT = 0.5, 0.15, 1.0
WHIM = 15
CLASH = 27
"""The cost of a card above one of its suit that must go first, to the same Stack."""
UNDECIDED = 0.25
"""How much a card belongs to each Stack while its twin is still in play."""


@cache
def _outlooks(ace: int, king: int) -> list[tuple[float, float, float]]:
    """For each rank of a suit whose Stacks want these cards: its wait, and how surely it goes to
    the Ace Stack and to the King Stack."""
    found = []
    for card in range(ace & ~15, ace | 15):
        near, far = sorted((card - ace, king - card))
        if near < 0:
            found.append((float(far), float(card >= ace), float(card <= king)))
        else:
            found.append((NEAR_WAIT * near + FAR_WAIT * far, UNDECIDED, UNDECIDED))
    return found


def _cut_costs(pile: list[int], stacks: list[int]) -> list[float]:
    """For each card of a pile, how much the cards are in each other's way if it is left on top."""
    views = [_outlooks(stacks[card >> 4], stacks[(card >> 4) + 4])[card & 15] for card in pile]
    # What each card adds by coming from under all the others to lie on them.
    waits = [wait for wait, _, _ in views]
    size, total = len(pile), sum(waits)
    changes = [size * wait - total for wait in waits]
    order = sorted(range(size), key=pile.__getitem__)
    for at, high in enumerate(order):
        while at and pile[low := order[at - 1]] >> 4 == pile[high] >> 4:
            at -= 1
            if pile[low] != pile[high]:
                (_, low_up, low_down), (_, high_up, high_down) = views[low], views[high]
                clash = CLASH * (low_up * high_up - low_down * high_down)
                changes[high] += clash
                changes[low] -= clash
    return [cost + TOP_WAIT * wait for cost, wait in zip(accumulate(changes), waits, strict=True)]


def _send_up(card: int, stacks: list[int], twins: Random | None) -> None:
    slot = stacks.index(card)
    if twins and slot < 4 and stacks[slot + 4] == card and twins.random() < OTHER_TWIN:
        slot += 4
    stacks[slot] += 1 if slot < 4 else -1


def _play_from(open_pile: list[int], stacks: list[int], twins: Random | None) -> bool:
    for card in open_pile:
        if card in stacks:
            open_pile.remove(card)
            _send_up(card, stacks, twins)
            return True
    return False


def play_plainly(
    piles: list[list[int]],
    draws: list[int],
    stacks: list[int],
    held: int,
    dice: Random | None = None,
    twins: Random | None = None,
) -> int:
    """Play all that can be played, cut by eye, and draw, to the end. Returns the cards left.

    With `dice` the eye is less sure, and with `twins` they are chosen by whim.
    """
    open_pile = piles[held] if held >= 0 else []
    while True:
        if twins and twins.random() < OTHER_TWIN:
            _play_from(open_pile, stacks, twins)
        order = piles[::-1] if twins and twins.random() < 0.5 else piles
        moved = True
        while moved:
            moved = False
            for pile in order:
                while pile and pile[-1] in stacks and pile is not open_pile:
                    _send_up(pile.pop(), stacks, twins)
                    moved = True
            moved = moved or _play_from(open_pile, stacks, twins)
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


def _plays(position: Position) -> list[Move]:
    """The ways to play one card: one whose twin is up, which leaves no choice, or else the first.

    The Table comes before the Play pile, since that shows more cards.
    """
    plays = position.rules.home_moves(position)
    for move in plays:
        if any(_card(position, move) in pile for pile in position.foundations):
            return [move]
    return [move for move in plays if _card(position, move) == _card(position, plays[0])]


def _cuts(position: Position) -> list[tuple[list[Move], float]]:
    """The likeliest ways to leave the Play pile and draw, each with its cost by eye."""
    if not position.piles["draw"]:
        return []
    pile = [CODE[card] for card in position.piles.get(position.held, ())]
    costs = _cut_costs(pile, list(stacks_of(position))) or [0]
    tops = sorted(range(len(costs)), key=costs.__getitem__)[:CUTS]
    return [([SHIFT] * (len(costs) - 1 - top) + [DRAW], costs[top] - min(costs)) for top in tops]


class ZodiacPlanner(Planner):
    EXACT = 5000
    WORLDS, STEPS = 20, 1500
    MISJUDGED = 0.15

    def choose(self, worlds: Worlds) -> Work[Way]:
        """One play at a time, so that no race has more than a few rivals."""
        if plays := _plays(self.position):
            ways = [self._way([move]) for move in plays]
            return (yield from race(ways, worlds, self.budget(self.TRIALS)))
        return (yield from super().choose(worlds))

    def search(self) -> Work[list[Way]]:
        yield
        lines = islice(self._lines(self.known.stand_in()), RIVALS)
        return [self._way(moves)._replace(handicap=TRUST * cost) for moves, cost in lines if moves]

    def _lines(self, sight: Sight) -> Iterator[tuple[list[Move], float]]:
        plays = _plays(sight.position)
        for move in plays:
            if (after := sight.play(move)).shows_more_than(sight):
                yield [move], 0
            else:
                yield from (([move, *rest], cost) for rest, cost in self._lines(after))
        if not plays:
            yield from _cuts(sight.position) or [([], 0)]

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        yield
        return self._way(moves)

    def _way(self, moves: Sequence[Move]) -> Way:
        draws = list(moves[-1:]) == [DRAW]
        end = self.position.played(moves[:-1] if draws else moves)
        held = -1 if draws else RANKS.find(end.held or "-")
        tries, near = (TRIES, CAREFUL_NEAR_MISS) if self.careful else (1, 1)
        trial = partial(_trial, *_coded(end), held, draws, tries)
        return Way(moves, trials=Trials(trial, lambda left: near * NEAR_MISS**left, self.careful))

    def plain_win(self, sight: Sight) -> bool:
        (*piles, draws), stacks = _coded(sight.position)
        return not play_plainly(
            piles, draws, stacks, RANKS.find(sight.position.held or "-"), self.dice
        )


def _trial(
    known: list[list[int]], stacks: list[int], held: int, draw: bool, tries: int, world: World
) -> int:
    cards = map(CODE.__getitem__, world)
    *piles, draws = ([next(cards) if card == BLANK else card for card in pile] for pile in known)
    if draw:
        held = (draws[-1] & 15) - 1
        piles[held].append(draws.pop())
    fewest = play_plainly([pile[:] for pile in piles], draws[:], stacks[:], held)
    dice = Random("".join(world)) if tries > 1 else None
    for _ in range(tries - 1):
        if 0 < fewest <= TOO_MANY_LEFT:
            again = play_plainly([pile[:] for pile in piles], draws[:], stacks[:], held, dice, dice)
            fewest = min(fewest, again)
    return fewest
