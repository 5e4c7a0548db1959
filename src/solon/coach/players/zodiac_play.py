"""Plain play of Zodiac on lists of numbers, quick enough for hundreds of trials a hint."""

from functools import cache
from itertools import accumulate
from math import sqrt
from random import Random

from solon.solver.search import BLANK

TWIN_FIRST = (0.5, 0.3, 0)
"""How likely a card is to have to wait for the farther Stack: with its twin on top of a Table
pile, second in one, or anywhere else."""
NEAR_WAIT, FAR_WAIT = 6, 10
"""A card's wait, for each step that the nearer or the farther Stack has to make."""
SURE, UNDECIDED, LEANING = 10, 4, 6
"""How much a card belongs to a Stack. A twin that may go first leans it to the farther one."""
CLASH = 2
"""The cost of a card above one of its suit that must go first, times how much each belongs to
the same Stack."""
WHIM, OTHER_TWIN = 150, 0.3
"""With dice: how far off a cut's cost may be, and how often the other twin or Stack is taken."""
MIDDLE_RANK = 7

Outlook = tuple[int, int, int]
"""A card's wait, and how much it belongs to the Ace Stack and to the King Stack."""


@cache
def _outlooks(ace: int, king: int) -> list[list[Outlook]]:
    """For each rank of a suit whose Stacks want these cards, and each place of its twin."""
    # Every suit must be done by the end, so a step takes longer in one that has few to go.
    pace = sqrt(14 / (15 - ace + king))

    def outlook(card: int, twin_first: float) -> Outlook:
        up, down = card - ace, king - card
        near, far = sorted((up, down))
        if near < 0:
            return round(FAR_WAIT * far * pace), SURE * (up >= 0), SURE * (down >= 0)
        wait = NEAR_WAIT * near * (1 - twin_first) + FAR_WAIT * far * twin_first
        lean = round(LEANING * twin_first) * ((up > down) - (up < down))
        return round(wait * pace), UNDECIDED + lean, UNDECIDED - lean

    return [[outlook(card, odds) for odds in TWIN_FIRST] for card in range(ace & ~15, ace | 15)]


def cut_costs(piles: list[list[int]], held: int, stacks: list[int]) -> list[int]:
    """For each card of the Play pile, how much its cards are in each other's way if that is left
    on top."""
    pile, others = piles[held], piles[:held] + piles[held + 1 :]
    twins = {other[-2]: 1 for other in others if len(other) > 1}
    twins |= {other[-1]: 0 for other in others if other}
    views = [
        _outlooks(stacks[card >> 4], stacks[(card >> 4) + 4])[card & 15][twins.get(card, 2)]
        for card in pile
    ]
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
    return [cost + wait for cost, wait in zip(accumulate(changes), waits, strict=True)]


def play_plainly(
    piles: list[list[int]],
    draws: list[int],
    stacks: list[int],
    held: int,
    dice: Random | None = None,
) -> int:
    """Play all that can be played, cut by eye, and draw, to the end. Returns the cards left.

    `held` is the Play pile's number, or -1. With `dice` the eye is less sure.
    """
    tops = [pile[-1] if pile and rank != held else BLANK for rank, pile in enumerate(piles)]
    open_pile, wanted = piles[held] if held >= 0 else [], set(stacks)

    def on_a_whim() -> bool:
        return dice is not None and dice.random() < OTHER_TWIN

    while True:
        while cards := wanted.intersection(tops) or wanted.intersection(open_pile):
            if (card := min(cards)) in tops:
                rank = tops.index(card)
                if tops.count(card) > 1:  # Of two twins, the one on more cards goes first.
                    other = tops.index(card, rank + 1)
                    if (len(piles[other]) > len(piles[rank])) != on_a_whim():
                        rank = other
                (pile := piles[rank]).pop()
                tops[rank] = pile[-1] if pile else BLANK
            else:
                open_pile.remove(card)
            slot = stacks.index(card)
            # If both Stacks want it, it goes to the one that has further to go.
            if slot < 4 and stacks[slot + 4] == card and (card & 15 > MIDDLE_RANK) != on_a_whim():
                slot += 4
            stacks[slot] += 1 if slot < 4 else -1
            wanted = set(stacks)
        if not draws:
            return sum(map(len, piles))
        if len(open_pile) > 1:
            costs = cut_costs(piles, held, stacks)
            if dice:
                costs = [cost + int(WHIM * dice.random()) for cost in costs]
            above = costs.index(min(costs)) + 1
            open_pile[:] = open_pile[above:] + open_pile[:above]
        if open_pile:
            tops[held] = open_pile[-1]
        held = (draws[-1] & 15) - 1
        open_pile, tops[held] = piles[held], BLANK
        open_pile.append(draws.pop())
