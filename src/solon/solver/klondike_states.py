"""Klondike as a few bit masks, which forget which twin a card lies on.

Twins are two cards of one rank and colour. A run can always be moved from one twin to the other
when that one is free, so it is enough to know which cards are face up and how many of each pair
are free. Every move that is left is irreversible, but for taking a card back.

The masks are laid out so that twins are neighbours, and the two cards that fit on a pair are four
bits below it. The talon is the waste and the stock.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from itertools import accumulate
from typing import cast

from solon.engine.cards import DECK, RANK, RANKS, SUITS, Card, is_red
from solon.engine.move import DRAW, UP, Move
from solon.engine.rules import Position
from solon.games.klondike import COLUMNS, WASTE, Klondike
from solon.games.suits import UPWARDS
from solon.solver.colours import safe_to_send_up
from solon.solver.search import CARD as CARD_OF_CODE

BIT = {
    card: 1 << 4 * (RANK[card] - 1) + 2 * (is_red(card) ^ RANK[card] & 1) + (card[1] in "HS")
    for card in DECK
}
CARD = {bit: card for card, bit in BIT.items()}
ALL = (1 << 52) - 1
FIRST_TWINS = ALL // 3
KINGS = 0xF << 48
TWIN = {bit: bit << 1 if bit & FIRST_TWINS else bit >> 1 for bit in CARD}
NEXT = {BIT[c]: BIT[RANKS[RANK[c]] + c[1]] if c[0] != "K" else 0 for c in DECK}

BUILD, BACK = 52, 104
"""A move is a card's bit to send it up, or that bit shifted by one of these: to build with the
card, or to take it back from its foundation."""
ANY_MOVE = -1

State = tuple[int, int, int, int, int, int, int]
"""In order:

showing   the face-up cards in the columns
unmoved   the cards that lie where they did at the start, face up or down
talon     the cards in the stock and the waste
waste     how many of those are in the waste
passes    how often the waste may still be turned over, or -1
wanted    the cards that the foundations take next
allowed   the moves that may come next
"""


def mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def card_of(move: int) -> int:
    return (move | move >> BUILD | move >> BACK) & ALL


def _each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def _heights(wanted: int) -> tuple[int, ...]:
    heights = {card[1]: RANK[card] - 1 for card in DECK if BIT[card] & wanted}
    return tuple(heights.get(suit, len(RANKS)) for suit in SUITS)


@cache
def _safe(wanted: int, take_back: bool) -> int:
    codes = safe_to_send_up(_heights(wanted), outgrown=not take_back)
    return mask(CARD_OF_CODE[code] for code in codes)


@cache
def _returnable(wanted: int) -> int:
    """The foundations' top cards, but for those that would have to go straight up again."""
    tops = [BIT[UPWARDS[suit][size - 1]] for suit, size in enumerate(_heights(wanted)) if size]
    return sum(top for top in tops if not top & _safe(wanted ^ NEXT[top] | top, True))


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
        self.first: State = (
            mask(card for c in COLUMNS for card in piles[c][down[c] :]),
            sum(self.under),
            sum(self._order),
            0 if self.open_talon else len(piles[WASTE]),
            -1 if start.redeals is None else start.redeals,
            mask(filter(None, wanted)),
            ANY_MOVE,
        )

    def _lay_out(self, columns: list[list[int]], order: list[int]) -> None:
        self.columns, self._order = columns, order
        self._up_to = dict(zip(order, accumulate(order), strict=True))
        self.under = {
            card: column[i - 1] if i else 0 for column in columns for i, card in enumerate(column)
        }
        self.bottoms = sum(column[0] for column in columns if column)

    def exchanged(self, swaps: dict[int, int]) -> "Deal":
        """With some cards in the places of others. It has no `real_moves`."""
        deal = copy(self)
        columns = [[swaps.get(card, card) for card in column] for column in self.columns]
        deal._lay_out(columns, [swaps.get(card, card) for card in self._order])
        if deal._order != self._order:
            deal._draws = {}
        showing, _, _, waste, passes, wanted, allowed = self.first
        showing = sum(swaps.get(card, card) for card in _each(showing))
        deal.first = showing, sum(deal.under), sum(deal._order), waste, passes, wanted, allowed
        return deal

    def moves(self, state: State) -> int:
        """The moves worth trying, as a mask."""
        showing, unmoved, talon, waste, passes, wanted, allowed = state
        placed = showing & ~unmoved
        built = placed & ~KINGS
        # How many of each pair are free, as a number in the pair's two bits, and then as a mask.
        free = (showing & FIRST_TWINS) + (showing >> 1 & FIRST_TWINS)
        free -= (built & FIRST_TWINS) + (built >> 1 & FIRST_TWINS) << 4
        free = ((free | free >> 1) & FIRST_TWINS) * 3
        space = (unmoved & self.bottoms | placed & KINGS).bit_count() < len(COLUMNS)
        fits = free >> 4 | KINGS if space else free >> 4
        reach = talon if self.open_talon else self.reachable(talon, waste, passes)

        ups = wanted & (showing & free | reach)
        # Taking a card from any other talon changes which of the rest can be had.
        harmless = ALL if self.open_talon else showing
        forced = ups & harmless & _safe(wanted, self.take_back)
        if forced and allowed == ANY_MOVE and self.prunes:
            return forced & -forced
        # A column is emptied only when a King needs the space.
        stays = self.bottoms if space and self.prunes else self.bottoms & KINGS
        heads = showing & unmoved & ~stays
        if self.open_talon and not self.take_back:
            # A card waits in an open talon until a card of the columns needs it.
            stuck = wanted & showing & ~free
            needed = reach = talon & ((stuck & FIRST_TWINS) << 1 | stuck >> 1 & FIRST_TWINS)
            needed |= heads
            while needed := ((needed | needed >> 1) & FIRST_TWINS) * 3 << 4 & talon:
                reach |= needed
            for card in _each(ups & talon & ~forced):
                following = NEXT[card]
                while following & talon:
                    following = NEXT[following]
                if not following & showing:
                    ups ^= card
        moves = ups | (fits & (reach | heads)) << BUILD
        if self.take_back:
            moves |= (fits & _returnable(wanted)) << BACK
        return moves & allowed

    def after(self, state: State, move: int) -> State:
        showing, unmoved, talon, waste, passes, wanted, _ = state
        then = ANY_MOVE
        if move <= ALL:
            card, shown, wants = move, showing & ~move, wanted ^ move | NEXT[move]
        elif card := move >> BACK:
            return showing | card, unmoved, talon, waste, passes, wanted ^ NEXT[card] | card, then
        else:
            card = move >> BUILD
            shown, wants = showing | card, wanted
        if card & unmoved:
            if move > ALL and card & self.bottoms and self.prunes:
                then = KINGS << BUILD | KINGS << BACK
            return shown | self.under[card], unmoved ^ card, talon, waste, passes, wants, then
        if not card & talon:
            return shown, unmoved, talon, waste, passes, wants, then
        if not self.open_talon:
            waste, passes = self._taken(card, talon, waste, passes)
        elif not self.take_back:
            # A card can wait in an open talon until the very next move needs it.
            if move > ALL:
                then = TWIN[card] | (card | TWIN[card]) >> 4 << BUILD
            elif not card & _safe(wanted, False):
                then = NEXT[card] | (talon << BUILD if NEXT[card] & showing else 0)
        return shown, unmoved, talon ^ card, waste, passes, wants, then

    def is_blocked(self, state: State) -> bool:
        """Whether some card could never move, even if no move ever took a chance from another."""
        showing, unmoved, talon, _, _, wanted, _ = state
        bases = showing | (ALL ^ unmoved ^ talon if self.take_back else 0)
        at_hand, under = showing | talon, self.under
        heads = showing & unmoved
        columns = (unmoved & self.bottoms | showing & ~unmoved & KINGS).bit_count()
        space = KINGS if columns < len(COLUMNS) else 0
        up = 0
        while True:
            while going := wanted & at_hand:
                card = going & -going
                up, wanted = up | card, wanted ^ card | NEXT[card]
            if not wanted:
                return False
            if up & KINGS & showing:
                space = KINGS
            fits = ((bases | bases >> 1) & FIRST_TWINS) * 3 >> 4 | space
            leaving, placed = heads & (fits & ~(self.bottoms & KINGS) | up), talon & fits & ~bases
            if not leaving | placed:
                return True
            bases |= placed
            while leaving:
                card = leaving & -leaving
                leaving ^= card
                heads ^= card | under[card]
                bases |= under[card]
                at_hand |= under[card]
                if not under[card]:
                    space = KINGS

    def waste_top(self, state: State) -> int:
        _, _, talon, waste, _, _, _ = state
        return [0, *(card for card in self._order if card & talon)][waste]

    def reachable(self, talon: int, waste: int, passes: int) -> int:
        """The cards that drawing can uncover."""
        if known := self._draws.get((talon, waste, passes)):
            return known
        tops = [0] + [card for card in self._order if card & talon]  # By the size of the waste.
        known = sum(tops[waste :: self.turn]) | tops[-1] | (passes and sum(tops[:: self.turn]))
        if len(self._draws) > 50_000:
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
        in_step = passes < 0 and (is_last or (place - 1) % self.turn == 0)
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
            card = CARD[card_of(move)]
            while pile_of(card) in (WASTE, "stock") and position.piles[WASTE][-1:] != (card,):
                play(DRAW)
            source = pile_of(card)
            if move > ALL:
                fits = (c for c in COLUMNS if card in rules.building.takes(position.piles[c]))
                play(Move(source, next(fits)))
                continue
            if position.top(source) != card:
                play(Move(source, pile_of(CARD[TWIN[move]])))
            play(Move(source, UP))
        return moves
