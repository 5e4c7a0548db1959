"""The moves that the general search may force or leave out, each with the rules under which it may.

docs/solver.md says why each is safe.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from solon.engine.cards import KING
from solon.engine.rules import Position
from solon.games.columns import Columns
from solon.solver.general.piles import BIT, COLUMN, Pile, Piles, Stock
from solon.solver.search import FACE_DOWN


class Pruning(NamedTuple):
    sends_up: bool = False
    """A card goes up at once if no column could need it."""
    sends_up_before_rows: bool = False
    """Even while rows are still to be dealt."""
    next_follows: bool = False
    """No column needs any card that can go up."""
    keeps_runs: bool = False
    """Once no row is left, a run is parted only to send up the card that this uncovers, and
    it is forgotten which of the cards that take it a card is built on."""
    may_miss_wins: bool = False
    """By keeping runs. Where ranks wrap, one may have to be parted to be built on its own end."""
    settles: bool = False
    """A card is built at once on one that could only ever go up."""
    may_be_stuck: bool = False
    """A position is lost if `is_stuck` says so."""

    @classmethod
    def of(cls, position: Position) -> Pruning:
        rules = cast(Columns, position.rules)
        game, piles = rules.description, position.piles
        refills = game.refills and bool(piles[rules.reserves])
        if not rules.sweeps or (refills and not all(piles[name] for name in rules.columns)):
            return cls()  # Any card may be needed to fill that space, so as to have it refilled.
        lone_copies = len(set(rules.pack)) == len(rules.pack)
        one_base = lone_copies and (game.match, game.move) == ("suit", "one card")
        next_follows = one_base and not (game.take_back or game.wraps)
        same_bases = game.match != "other suit" and game.build != "up or down"
        keeps_runs = game.move == "runs" and same_bases and not game.cells
        only_columns = not (game.cells or game.reserve or game.stock_to)
        builds_on_columns = only_columns and game.build == "down" and game.empty != "any card"
        more_places = game.cells or refills or game.take_back or game.stock_to == "columns"
        return cls(
            sends_up=True,
            may_be_stuck=lone_copies and not more_places,
            sends_up_before_rows=not (game.no_gaps or refills or game.move == "any cards"),
            next_follows=next_follows,
            keeps_runs=keeps_runs,
            may_miss_wins=keeps_runs and game.wraps,
            settles=next_follows and builds_on_columns,
        )


def is_stuck(
    piles: list[Pile], stock: Stock, home: Home, table: Piles, moves_covered: bool
) -> bool:
    """Whether some card could never go up, even if no move ever used up a place.

    Each card of a column has to leave the one that it lies on, and only that uncovers that one.
    """
    bare = at_hand = spaces = 0
    waiting: list[tuple[int, int, int, int]] = []
    """Each card with the one under it, the cards that it carries, and those that could take it."""
    for pile in piles:
        if pile.cards[0] < COLUMN:
            at_hand |= pile.held
            continue
        bare, spaces, carried = bare | pile.top, spaces or (0 if pile.top else table.fillers), 0
        for card, low in pairwise(pile.cards[::-1]):
            waiting.append((card, low, carried, table.bases[card % FACE_DOWN]))
            carried |= BIT[card]
    at_hand |= sum(BIT[card] for card in stock.cards)
    wanted, up, placed = list(home.codes), 0, 0
    while True:
        for suit, card in enumerate(wanted):
            while BIT[card] & (bare | at_hand):
                up, card = up | BIT[card], card + 1
            wanted[suit] = card
        if all(card & 15 > KING for card in wanted):
            return False
        before, still, gone = placed, [], 0
        for card in _codes_in(at_hand & ~placed):
            placed |= BIT[card] if table.bases[card] & (bare | placed) or BIT[card] & spaces else 0
        for card, low, carried, bases in waiting:
            bit, carried = BIT[card], carried & ~gone
            can_move = bit & bare or (moves_covered and card < FACE_DOWN)
            if bit & up or (can_move and (bases & (bare | placed) & ~carried or bit & spaces)):
                gone |= carried | bit  # The cards under it no longer carry these.
                bare, spaces = (bare | BIT[low], spaces) if low < COLUMN else (bare, table.fillers)
            else:
                still.append((card, low, carried, bases))
        if len(still) == len(waiting) and placed == before:
            return True
        waiting = still


class Home:
    """The foundations, as the code of the card that each takes next, in sorted order."""

    __slots__ = ("codes", "count", "safe", "wanted")

    def __init__(self, codes: bytes, safe: int) -> None:
        self.codes, self.safe = codes, safe
        self.wanted = sum({BIT[code] for code in codes if code & 15 <= KING})
        self.count = sum(code & 15 for code in codes) - len(codes)


class Homes(dict[bytes, Home]):
    def __init__(self, rules: Columns, onto: list[int], pruning: Pruning) -> None:
        self._description, self._onto, self._pruning = rules.description, onto, pruning
        self._copies = len(rules.foundations) // rules.description.suits
        self._safe: dict[bytes, int] = {}

    def __missing__(self, codes: bytes) -> Home:
        lowest = codes[:: self._copies]
        if lowest not in self._safe:
            cards = (card for card in lowest if card & 15 <= KING and self._pruning.sends_up)
            self._safe[lowest] = sum(BIT[card] for card in cards if self._is_safe(card, lowest))
        home = self[codes] = Home(codes, self._safe[lowest])
        return home

    def _is_safe(self, card: int, lowest: bytes) -> bool:
        """Whether all that could come to lie on a card could as well go up.

        `lowest` has each suit's lowest card of which some copy is not up.
        """
        if self._pruning.next_follows:
            return True
        takes_back, carries = self._description.take_back, self._description.move == "any cards"
        up = sum(BIT[code] - BIT[code & ~15] for code in lowest)
        ready = 0 if carries else sum(BIT[code] for code in lowest)
        bases, met = [card], BIT[card]
        for base in bases:
            others = self._onto[base]
            if takes_back and base & 15 > 1:
                others |= BIT[base - 1]  # It would be covered, and so could not come back.
            others &= ~(met if takes_back else met | up)
            if others & ~(up | ready):
                return False
            met |= others
            bases += _codes_in(others)
        return True


@lru_cache(maxsize=1000)
def _codes_in(mask: int) -> list[int]:
    return [code for code in range(mask.bit_length()) if mask >> code & 1]
