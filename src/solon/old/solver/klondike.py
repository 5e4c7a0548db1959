"""The Klondike search, on a position that forgets which twin a card lies on.

Twins are two cards of one rank and colour. A run can always be moved from one twin to the other
when that one is free, so it is enough to know which cards are face up and how many of each pair
are free. Every move that is left is irreversible.

Sets of cards are bit masks, laid out so that twins are neighbours, and the two cards that fit on
a pair are four bits below it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from heapq import heappush

from solon.old.cards import DECK, RANK, RANKS, SUITS, Card, is_red
from solon.old.games import Move
from solon.old.games.klondike import COLUMNS, WASTE, Klondike
from solon.old.solver.search import LOST, PAUSE, UNKNOWN, WON, Run, Search, Trail, in_turn, steps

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
BUILD = 52
"""A move is a card's bit to send it up, and that bit shifted by this much to build with it."""
ANY_MOVE = -1

STATE_LIMIT = 800_000
# What a move is worth: for sending a card up, for using one of the talon, and for moving one off
# its dealt place. That last gains more for each card under it, and again if that is lower.
UP_GAIN, TALON_GAIN, DIG_GAIN = 3, 6, 4
# With limited passes, what it costs to leave a draw's cards in the waste, and to turn that over.
DRAW_COST, PASS_COST = 4, 40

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


def _mask(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def _twins_in(mask: int) -> int:
    """How many of each pair are in the mask, as a number in that pair's two bits."""
    return (mask & FIRST_TWINS) + (mask >> 1 & FIRST_TWINS)


@cache
def _safe(wanted: int) -> int:
    """The wanted cards that no other card could need to lie on."""
    cards = [card for card in DECK if BIT[card] & wanted]
    height = dict.fromkeys(SUITS, 13) | {card[1]: RANK[card] - 1 for card in cards}
    safe = 0
    for card in cards:
        other = min(height[suit] for suit in ("CS" if is_red(card) else "DH"))
        same = height[CARD[TWIN[BIT[card]]][1]]
        if RANK[card] <= max(other + 1, min(other + 2, same + 3)):
            safe |= BIT[card]
    return safe


class KlondikeSearch(Search):
    start: Klondike

    def run(self) -> Run:
        first = self._prepare()
        seen, least, skip_cost = {first}, 0, DRAW_COST // self.start.turn
        # A card moves at most twice: once to build, and once to go up.
        levels: list[list[tuple[int, int, State, Trail]]] = [[] for _ in range(2 * 52 + 1)]
        levels[0].append((0, 0, first, ()))
        self.tables = [seen, *levels]
        for tried, (depth, (cost, _, state, trail)) in enumerate(in_turn(levels), 1):
            _, unmoved, talon, waste, passes, wanted, _ = state
            if cost < least or not wanted:
                least, self.best = cost, trail
            if not wanted:
                return WON
            for card, up, after in self._successors(state):
                if after not in seen:
                    seen.add(after)
                    gain = UP_GAIN * up + (self._gains[card] if card & (unmoved | talon) else 0)
                    if passes >= 0:
                        gain -= skip_cost * (after[3] - waste) + PASS_COST * (passes - after[4])
                    heappush(levels[depth + 1], (cost - gain, -len(seen), after, (trail, card, up)))
            if len(seen) > STATE_LIMIT:
                return UNKNOWN
            if not tried % PAUSE:
                yield PAUSE
        return LOST

    def _prepare(self) -> State:
        start = self.start
        columns = [start.piles[column][: start.face_down(column) + 1] for column in COLUMNS]
        self._order = [BIT[card] for card in start.piles[WASTE] + start.piles["stock"][::-1]]
        self._under = {BIT[c]: _mask(pile[:i][-1:]) for pile in columns for i, c in enumerate(pile)}
        self._bottoms = _mask(pile[0] for pile in columns if pile)
        self._gains = dict.fromkeys(CARD, TALON_GAIN) | {
            BIT[card]: DIG_GAIN + i + sum(RANK[under] < RANK[card] for under in pile[:i])
            for pile in columns
            for i, card in enumerate(pile)
        }
        # Turning one card with no limit, any card of the talon can be had at any time.
        self._open_talon = start.turn == 1 and start.passes_left is None
        self._draws: dict[tuple[int, int, int], dict[int, tuple[int, int]]] = {}
        return (
            _mask(card for c in COLUMNS for card in start.piles[c][start.face_down(c) :]),
            _mask(card for pile in columns for card in pile),
            sum(self._order),
            len(start.piles[WASTE]),
            -1 if start.passes_left is None else start.passes_left,
            _mask(card for card in DECK if start.room(card)),
            ANY_MOVE,
        )

    def _successors(self, state: State) -> Iterator[tuple[int, bool, State]]:
        """Each as the card that moves, whether it goes up, and the state after."""
        showing, unmoved, talon, waste, passes, wanted, allowed = state
        placed = showing & ~unmoved
        free = _twins_in(showing) - (_twins_in(placed & ~KINGS) << 4)
        free = ((free | free >> 1) & FIRST_TWINS) * 3
        columns_in_use = (unmoved & self._bottoms | placed & KINGS).bit_count()
        fits = free >> 4 | (KINGS if columns_in_use < len(COLUMNS) else 0)
        draws = {} if self._open_talon else self._reachable(talon, waste, passes)
        reach = talon if self._open_talon else sum(draws)

        ups, safe = wanted & (showing & free | reach), _safe(wanted)
        builds = fits & (reach | showing & unmoved & ~(KINGS & self._bottoms))
        moves = (ups | builds << BUILD) & allowed
        # Taking a card from any other talon changes which of the rest can be had.
        if allowed == ANY_MOVE and (forced := ups & safe & (ALL if self._open_talon else showing)):
            moves = forced & -forced

        while moves:
            move = moves & -moves
            moves ^= move
            card, up = (move, True) if move <= ALL else (move >> BUILD, False)
            wants = wanted ^ card | NEXT[card] if up else wanted
            shown = showing & ~card if up else showing | card
            if not card & talon:
                shown |= self._under[card] if card & unmoved else 0
                yield card, up, (shown, unmoved & ~card, talon, waste, passes, wants, ANY_MOVE)
            elif not self._open_talon:
                yield card, up, (shown, unmoved, talon ^ card, *draws[card], wants, ANY_MOVE)
            else:
                # A card can wait in an open talon until the very next move needs it.
                if not up:
                    then = TWIN[card] | (card | TWIN[card]) >> 4 << BUILD
                elif card & safe:
                    then = ANY_MOVE
                else:
                    then = NEXT[card] | (talon << BUILD if NEXT[card] & showing & ~free else 0)
                yield card, up, (shown, unmoved, talon ^ card, 0, passes, wants, then)

    def _reachable(self, talon: int, waste: int, passes: int) -> dict[int, tuple[int, int]]:
        """The cards that drawing can uncover, each with `waste` and `passes` once it is taken."""
        if (known := self._draws.get((talon, waste, passes))) is not None:
            return known
        cards, turn = [card for card in self._order if card & talon], self.start.turn
        stops = [(at, passes) for at in (*range(waste, len(cards), turn), len(cards))]
        if passes:
            stops += [(at, max(passes - 1, -1)) for at in (*range(0, len(cards), turn), len(cards))]
        draws: dict[int, tuple[int, int]] = {}
        for at, left in stops:
            if at:
                # Without a limit, a waste that is in step with a new pass is as good as none.
                in_step = left < 0 and ((at - 1) % turn == 0 or at == len(cards))
                draws.setdefault(cards[at - 1], (0 if in_step else at - 1, left))
        if len(self._draws) > 50_000:
            self._draws.clear()
        self._draws[talon, waste, passes] = draws
        return draws

    def line(self) -> list[Move]:
        position, moves = self.start, []

        def play(move: Move) -> None:
            nonlocal position
            position = position.play(move)
            moves.append(move)

        def pile_of(card: Card) -> str:
            return next(name for name, pile in position.piles.items() if card in pile)

        for bit, up in steps(self.best):
            card = CARD[bit]
            while pile_of(card) in (WASTE, "stock") and position.piles[WASTE][-1:] != (card,):
                play("draw")
            source = pile_of(card)
            if up:
                if position.piles[source][-1] != card:
                    play(f"{source}-{pile_of(CARD[TWIN[bit]])}")
                play(f"{source}-up")
            else:
                builds = (m for m in position.legal_moves() if m[0] == source and m[-1] in COLUMNS)
                play(next(move for move in builds if position.card(move) == card))
        return moves
