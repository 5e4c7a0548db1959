"""Plain players of the first ten games that are quicker than plain.py's, or more like a person.

Each says whether it wins, with dice between equal moves. `slips` is the share of its turns at
which it makes any move at all.
"""

from itertools import islice
from random import Random

import plain

from solon.coach.known import Known, mixed
from solon.coach.players import zodiac_play
from solon.coach.players.spider_table import SpiderTable, State, can_deal, collected
from solon.coach.players.zodiac import coded
from solon.engine.cards import RANK, RANKS
from solon.engine.lookahead import breadth_first
from solon.engine.seen import Sight
from solon.games.clearing import WASTE
from solon.games.shuffles import SHUFFLE
from solon.solver.chains import Tableau, fitting_by_rank, neighbours
from solon.solver.fans import FanSearch, Hand
from solon.solver.general.pruning import Pruning
from solon.solver.general.table import Table, is_won
from solon.solver.search import CODE

FAN_SLICES, FREECELL_POSITIONS = 3, 700
"""That the player looks through for the next card up."""
IDLE_SPACE_COST = 12
"""In Spider. The player then uses a space to uncover a card, but not to part a sequence."""


def fans(sight: Sight, dice: Random, slips: float) -> bool:
    """Look a few moves ahead for a card to send up or a column to empty, or else shuffle."""
    while not sight.position.won:
        known = Known.of(sight).position
        hand, stock = Hand(known, (), 0), len(known.piles.get("stock", ()))
        found = (
            route
            for _ in range(FAN_SLICES)
            for _, (_, heights, left, _), route in hand.explore()
            if sum(heights) > known.home or left < stock
        )
        moves = mixed(known.rules.home_moves(known), dice)[:1]
        moves = moves or FanSearch(known).line(next(found, ()))
        if not moves and not known.redeals:
            return False
        sight = sight.along(plain.slip(sight, dice, slips) or moves or [SHUFFLE])[-1]
    return True


def zodiac(sight: Sight, dice: Random, slips: float) -> bool:
    """With dice it misjudges cuts and twins, and those are all the slips there are to make."""
    (*piles, draws), stacks = coded(sight.position)
    held = RANKS.find(sight.position.held or "-")
    return not zodiac_play.play_plainly(piles, draws, stacks, held, dice)


def freecell(sight: Sight, dice: Random, slips: float) -> bool:
    """Take the nearest way to a card up, by the search's moves: the real ones are slow."""
    table = Table(sight.position, Pruning.of(sight.position))

    def successors(state):
        for _, step in mixed(table.steps(state), dice):
            yield table.settled(state, step, ())[0], step

    def next_card_up(start):
        near = islice(breadth_first(start, successors, lambda state: state[-1]), FREECELL_POSITIONS)
        return next((state for state, _ in near if state[2] is not start[2]), None)

    state = table.first()
    while state and not is_won(state):
        if slips and dice.random() < slips:
            state = next((after for after, _ in successors(state)), None)
        else:
            state = next_card_up(state)
    return bool(state)


class _PlainSpider(SpiderTable):
    def cost(self, state: State) -> int:
        return super().cost(state) + IDLE_SPACE_COST * state.count(b"")


def spider(sight: Sight, dice: Random, slips: float) -> bool:
    """Make any move that improves the table at once. With none, fill the spaces and deal.

    A wrong move can mostly be taken back, so here a slip is to deal too soon.
    """
    search = _PlainSpider(sight.position)
    state, stock = search.first(), [CODE[card] for card in sight.position.piles["stock"]]
    while any(state) or stock:
        cost = search.cost(state)
        after = mixed((after for after, _ in search.successors(state)), dice)
        better = [other for other in after if search.cost(other) < cost]
        if better and not (stock and dice.random() < slips):
            state = min(better[:3], key=search.cost)
        elif not stock:
            return False
        else:
            while not can_deal(state):
                fuller = (s for s, _ in search.successors(state) if s.count(b"") < state.count(b""))
                if not (state := min(fuller, key=search.cost, default=())):
                    return False
            state = tuple(collected(column + bytes([stock.pop()])) for column in state)
    return True


def chains(sight: Sight, dice: Random, slips: float) -> bool:
    """Play any card that fits, by choice one that another can follow. Draw when none does."""
    position, tableau = sight.position, Tableau(sight.position)
    ranks = {bit: RANK[card] for bit, card in tableau.cards.items()}
    fitting = fitting_by_rank(ranks, neighbours(position))
    left, free = tableau.full, tableau.free(tableau.full)
    for card in (position.top(WASTE), *position.piles["stock"][::-1]):
        base = RANK[card]
        while playable := free & fitting[base]:
            bits = mixed((bit for bit in ranks if bit & playable), dice)
            follows = (b for b in bits if tableau.freed(left ^ b, free, b) & fitting[ranks[b]])
            bit = bits[0] if slips and dice.random() < slips else next(follows, bits[0])
            left ^= bit
            free, base = tableau.freed(left, free ^ bit, bit), ranks[bit]
    return not left


PLAYERS = {"intelligence": fans, "lucie": fans, "tripeaks": chains, "golf": chains}
PLAYERS |= {"zodiac": zodiac, "freecell": freecell, "spider": spider}
