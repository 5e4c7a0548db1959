"""Klondike as a few bit masks, which forget which twin a card lies on.

Twins are two cards of one rank and colour. A run can always be moved from one twin to the other
when that one is free, so it is enough to know which cards are face up and how many of each pair
are free. Every move that is left is irreversible, but for taking a card back.

The talon is the waste and the stock. `klondike_bits.py` has the sets of cards and of moves.
"""

from collections.abc import Iterable
from copy import copy
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple, cast

from solon.engine.cards import DECK, RANK, RANKS, SUITS, Card
from solon.engine.move import DRAW, UP, Move
from solon.engine.rules import Position
from solon.games.klondike import COLUMNS, WASTE, Klondike
from solon.games.suits import UPWARDS
from solon.solver import klondike_bits as bits
from solon.solver.klondike_bits import ALL, ANY_MOVE, BACK, BIT, BUILD, CARD, KINGS, NEXT, TWIN


class State(NamedTuple):
    showing: int
    """The face-up cards in the columns."""
    unmoved: int
    """The cards that lie where they did at the start, face up or down."""
    talon: int
    waste: int
    """How many cards of the talon are in the waste."""
    passes: int
    """How often the waste may still be turned over, or NO_LIMIT."""
    wanted: int
    """The cards that the foundations take next."""
    allowed: int
    """The moves that may come next."""


NO_LIMIT = -1
KING_TO_A_SPACE = KINGS << BUILD | KINGS << BACK
DRAWS_REMEMBERED = 50_000


def _heights(wanted: int) -> tuple[int, ...]:
    heights = {card[1]: RANK[card] - 1 for card in DECK if BIT[card] & wanted}
    return tuple(heights.get(suit, len(RANKS)) for suit in SUITS)


@cache
def safe_to_send_up(wanted: int, take_back: bool) -> int:
    """The wanted cards that no other card could need to lie on.

    Those that fit on it, and the ones that fit on them, can go up the moment that they are free.
    Or those that fit on it are up already, which settles it unless they can come back.
    """
    heights, safe = _heights(wanted), 0
    for suit, height in enumerate(heights):
        other_colour = min(heights[1:3] if suit in (0, 3) else heights[::3])
        is_outgrown = not take_back and height <= other_colour
        if is_outgrown or height <= min(other_colour + 1, heights[3 - suit] + 2):
            safe |= BIT.get(UPWARDS[suit][height], 0)
    return safe


@cache
def _returnable(wanted: int) -> int:
    """The foundations' top cards, but for those that would have to go straight up again."""
    tops = [BIT[UPWARDS[suit][size - 1]] for suit, size in enumerate(_heights(wanted)) if size]
    return sum(top for top in tops if not top & safe_to_send_up(wanted ^ NEXT[top] | top, True))


def _needed_to_build(talon: int, heads: int, stuck: int) -> int:
    """The talon's cards that would free a twin which is `stuck`, or lead to a place for a head."""
    found = talon & bits.twins_of(stuck)
    needing = found | heads
    while needing := bits.fitting_under(needing) & talon:
        found |= needing
    return found


def _not_needed_up(ups: int, talon: int, showing: int) -> int:
    """Those whose foundation's next card, after any others of the talon, is not showing."""
    idle = 0
    for card in bits.each(ups):
        following = NEXT[card]
        while following & talon:
            following = NEXT[following]
        if not following & showing:
            idle |= card
    return idle


class Deal:
    """What stays the same from one position on: where the unmoved cards lie, and the options."""

    prunes = True

    def __init__(self, start: Position, take_back: bool = False, open_talon: bool = False) -> None:
        """With `open_talon`, any card of the talon can be had at any time, whatever the rules."""
        self.start, self.turn, self.take_back = start, start.rules.turn, take_back
        piles, down = start.piles, start.down
        columns = [[BIT[card] for card in piles[c][: down[c] + 1]] for c in COLUMNS]
        self._lay_out(columns, [BIT[card] for card in piles[WASTE] + piles["stock"][::-1]])
        self.open_talon = open_talon or (self.prunes and self.turn == 1 and start.redeals is None)
        self._draws: dict[tuple[int, int, int], int] = {}
        wanted = (UPWARDS[suit][len(pile)] for suit, pile in enumerate(start.foundations))
        self.first = State(
            showing=bits.mask(card for c in COLUMNS for card in piles[c][down[c] :]),
            unmoved=sum(self.under),
            talon=sum(self._order),
            waste=0 if self.open_talon else len(piles[WASTE]),
            passes=NO_LIMIT if start.redeals is None else start.redeals,
            wanted=bits.mask(filter(None, wanted)),
            allowed=ANY_MOVE,
        )

    def _lay_out(self, columns: list[list[int]], order: list[int]) -> None:
        self.columns, self._order = columns, order
        self._up_to = dict(zip(order, accumulate(order), strict=True))
        self.under = {card: low for column in columns for low, card in pairwise([0, *column])}
        self.bottoms = sum(column[0] for column in columns if column)

    def exchanged(self, swaps: dict[int, int]) -> "Deal":
        """With some cards in the places of others. It has no `real_moves`."""
        deal = copy(self)
        columns = [[swaps.get(card, card) for card in column] for column in self.columns]
        deal._lay_out(columns, [swaps.get(card, card) for card in self._order])
        if deal._order != self._order:
            deal._draws = {}
        showing = sum(swaps.get(card, card) for card in bits.each(self.first.showing))
        unmoved, talon = sum(deal.under), sum(deal._order)
        deal.first = self.first._replace(showing=showing, unmoved=unmoved, talon=talon)
        return deal

    def moves(self, state: State) -> int:
        """The moves worth trying."""
        showing, unmoved, talon, waste, passes, wanted, allowed = state
        placed = showing & ~unmoved
        free = bits.free_pairs(showing, placed & ~KINGS)
        has_space = (unmoved & self.bottoms | placed & KINGS).bit_count() < len(COLUMNS)
        fits = bits.fitting_on(free) | (KINGS if has_space else 0)
        reach = talon if self.open_talon else self.reachable(talon, waste, passes)

        ups = wanted & (showing & free | reach)
        # Taking a card from any other talon changes which of the rest can be had.
        harmless = ALL if self.open_talon else showing
        forced = ups & harmless & safe_to_send_up(wanted, self.take_back)
        if forced and allowed == ANY_MOVE and self.prunes:
            return bits.lowest(forced)
        # A column is emptied only when a King needs the space.
        stays = self.bottoms if has_space and self.prunes else self.bottoms & KINGS
        heads = showing & unmoved & ~stays
        if self.open_talon and not self.take_back:
            # A card waits in an open talon until a card of the columns needs it.
            reach = _needed_to_build(talon, heads, stuck=wanted & showing & ~free)
            ups ^= _not_needed_up(ups & talon & ~forced, talon, showing)
        moves = ups | (fits & (reach | heads)) << BUILD
        if self.take_back:
            moves |= (fits & _returnable(wanted)) << BACK
        return moves & allowed

    def after(self, state: State, move: int) -> State:
        showing, unmoved, talon, waste, passes, wanted, _ = state
        allowed, goes_up = ANY_MOVE, move & bits.UP_MOVES
        if card := goes_up:
            next_showing, next_wanted = showing & ~card, wanted ^ card | NEXT[card]
        elif card := move >> BACK:
            next_showing, next_wanted = showing | card, wanted ^ NEXT[card] | card
        else:
            card = move >> BUILD
            next_showing, next_wanted = showing | card, wanted
        if card & unmoved:
            next_showing |= self.under[card]
            unmoved ^= card
            if not goes_up and card & self.bottoms and self.prunes:
                allowed = KING_TO_A_SPACE
        elif card & talon:
            if not self.open_talon:
                waste, passes = self._taken(card, talon, waste, passes)
            elif not self.take_back:
                # A card can wait in an open talon until the very next move needs it.
                if not goes_up:
                    allowed = TWIN[card] | bits.fitting_on(card) << BUILD
                elif not card & safe_to_send_up(wanted, False):
                    allowed = NEXT[card] | (talon << BUILD if NEXT[card] & showing else 0)
            talon ^= card
        return State(next_showing, unmoved, talon, waste, passes, next_wanted, allowed)

    def is_blocked(self, state: State) -> bool:
        """Whether some card could never move, even if no move ever took a chance from another."""
        showing, unmoved, talon, wanted = state.showing, state.unmoved, state.talon, state.wanted
        bases = showing | (ALL ^ unmoved ^ talon if self.take_back else 0)
        at_hand, under = showing | talon, self.under
        heads = showing & unmoved
        columns = (unmoved & self.bottoms | showing & ~unmoved & KINGS).bit_count()
        space = KINGS if columns < len(COLUMNS) else 0
        up = 0
        while True:
            while going := wanted & at_hand:
                card = bits.lowest(going)
                up, wanted = up | card, wanted ^ card | NEXT[card]
            if not wanted:
                return False
            if up & KINGS & showing:
                space = KINGS
            fits = bits.fitting_on(bases) | space
            leaving, placed = heads & (fits & ~(self.bottoms & KINGS) | up), talon & fits & ~bases
            if not leaving | placed:
                return True
            bases |= placed
            for card in bits.each(leaving):
                heads ^= card | under[card]
                bases |= under[card]
                at_hand |= under[card]
                if not under[card]:
                    space = KINGS

    def waste_top(self, state: State) -> int:
        return [0, *(card for card in self._order if card & state.talon)][state.waste]

    def reachable(self, talon: int, waste: int, passes: int) -> int:
        """The cards that drawing can uncover."""
        if known := self._draws.get((talon, waste, passes)):
            return known
        tops = [0] + [card for card in self._order if card & talon]  # By the size of the waste.
        known = sum(tops[waste :: self.turn]) | tops[-1] | (passes and sum(tops[:: self.turn]))
        if len(self._draws) > DRAWS_REMEMBERED:
            self._draws.clear()
        self._draws[talon, waste, passes] = known
        return known

    def _taken(self, card: int, talon: int, waste: int, passes: int) -> tuple[int, int]:
        """`waste` and `passes`, once drawing has uncovered a card and it has gone."""
        place = (talon & self._up_to[card]).bit_count()
        is_last = place == talon.bit_count()
        if passes > 0 and not is_last and (place < waste or (place - waste) % self.turn):
            passes -= 1
        # Without a limit, a waste that is in step with a new pass is as good as none.
        in_step = passes == NO_LIMIT and (is_last or (place - 1) % self.turn == 0)
        return 0 if in_step else place - 1, passes

    def real_moves(self, line: Iterable[int]) -> list[Move]:
        position, moves, rules = self.start, [], cast(Klondike, self.start.rules)

        def play(move: Move) -> None:
            nonlocal position
            position = position.play(move)
            moves.append(move)

        def pile_of(card: Card) -> str:
            return next((name for name, pile in position.piles.items() if card in pile), card)

        for move in line:
            card = CARD[bits.card_of(move)]
            while pile_of(card) in (WASTE, "stock") and position.piles[WASTE][-1:] != (card,):
                play(DRAW)
            source = pile_of(card)
            if not move & bits.UP_MOVES:
                fits = (c for c in COLUMNS if card in rules.building.takes(position.piles[c]))
                play(Move(source, next(fits)))
                continue
            if position.top(source) != card:
                play(Move(source, pile_of(CARD[TWIN[move]])))
            play(Move(source, UP))
        return moves
