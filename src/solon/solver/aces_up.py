"""The search for Aces Up.

A card that could go out is sometimes needed later, to beat a lower one. Some deals are won in no
other way, but trying every such choice takes far too long. So cards go out at once, and an easier
game is searched in which one may come back wherever it could have stayed. If that is lost, so is
the real game. If it is won, the cards that came back get the real rules, and it is searched again.

Most deals that are lost fail in their last rows. To show that quickly, the easier game may also
start at a later row, with the earlier cards gone, and any of them able to come back to a space.
"""

from collections.abc import Generator, Iterable, Iterator
from functools import cache
from itertools import cycle, permutations
from typing import NamedTuple

from solon.engine.cards import DECK, SUITS, Card
from solon.engine.move import DRAW, UP, Move
from solon.games.aces_up import COLUMNS, HEIGHT
from solon.solver.search import LOST, UNKNOWN, WON, Route, Run, Search, steps

PAUSE, ROOM = 500, 900_000
BITS, TOP = 6, 63
"""A column is a number, with so many bits for a card, and its top card in the lowest."""
_SUIT = 16
CODE = {card: _SUIT * SUITS.index(card[1]) + HEIGHT[card] for card in DECK}
_ACES = {CODE[card] for card in DECK if card[0] == "A"}
_PAIRS = list(permutations(range(len(COLUMNS)), 2))
_DEAL = (0, "", 0)
_TABLE = -1
"""As a row's number: what lies on the table already."""

Columns = tuple[int, ...]


def beats(high: int, low: int) -> bool:
    return high > low and high // _SUIT == low // _SUIT and low > 0


_BEATS = [sum(1 << low for low in CODE.values() if beats(high, low)) for high in range(TOP + 1)]


def beaten(tops: Columns) -> list[int]:
    """The columns whose top cards can go out."""
    a, b, c, d = tops
    lower = _BEATS[a] | _BEATS[b] | _BEATS[c] | _BEATS[d]
    return [at for at, card in enumerate(tops) if lower >> card & 1]


def packed(cards: Iterable[Card]) -> int:
    return sum(CODE[card] << BITS * depth for depth, card in enumerate([*cards][::-1]))


def changed(columns: Columns, source: int, target: int = 0, other: int = 0) -> Columns:
    """Without one column's top card, and perhaps with an `other` in place of the target."""
    after = list(columns)
    after[source] >>= BITS
    if other:
        after[target] = other
    return tuple(after)


def _bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


class _Return(NamedTuple):
    """A card comes back to the target, and beats the top card of the source."""

    source: int
    target: int
    card: int
    stands_in: bool = False
    """For any early card of its suit that is no lower, and no Ace."""
    replaces: bool = False
    """Such a card, which has proved too low."""


class AcesUpSearch(Search):
    def run(self) -> Run:
        piles, width = self.start.piles, len(COLUMNS)
        stock = [CODE[card] for card in piles["stock"][::-1]]
        self._rows = [stock[at : at + width] for at in range(0, len(stock), width)]
        self._dealt = {card: (at % width, at // width) for at, card in enumerate(stock)}
        """Each card's column and row. Those on the table have rows below 0, in their order."""
        for column, name in enumerate(COLUMNS):
            self._dealt |= {CODE[c]: (column, at - len(DECK)) for at, c in enumerate(piles[name])}
        searches = cycle([self._refined(_TABLE, False), self._refined(len(self._rows) - 1, True)])
        try:
            while sum(map(len, self.tables)) < ROOM:
                yield next(next(searches))
        except StopIteration as end:
            return str(end.value)
        return UNKNOWN

    def _refined(self, first: int, with_returns: bool) -> Run:
        """From a row on. If it starts without returns, that is to find the usual wins sooner."""
        real = set[int]()
        while True:
            route = yield from self._search(first, _bits(real), with_returns)
            if route is None and with_returns:
                return LOST
            came_back = {c for _, _, c in steps(route or ()) if c and not self._is_early(c, first)}
            if route is not None and first == _TABLE and not came_back:
                self.best = route
                return WON
            real |= came_back
            first, with_returns = first if came_back else max(first - 1, _TABLE), True

    def _is_early(self, card: int, first: int) -> bool:
        return first != _TABLE and self._dealt[card][1] < first

    def _returns(self, first: int, real: int, tops: Columns, row: int) -> Iterator[_Return]:
        for source, target in _PAIRS:
            low, top = tops[source], tops[target]
            higher = [c for c in range(low, low + _SUIT) if c in self._dealt and beats(c, low)]
            early = [card for card in higher if self._is_early(card, first)]
            for card in [card for card in early if card not in _ACES][:1]:
                if not top or (beats(low, top) and self._is_early(top, first)):
                    yield _Return(source, target, card, stands_in=True, replaces=bool(top))
            for card in higher:
                column, when = self._dealt[card]
                if card in early:
                    may_return = card in _ACES and not top
                else:
                    is_exposed = not top or (column == target and self._dealt[top][1] < when)
                    may_return = is_exposed and when < row and not real >> card & 1
                if may_return:
                    yield _Return(source, target, card)

    def _search(
        self, first: int, real: int, with_returns: bool
    ) -> Generator[int, None, Route | None]:
        """The way to a win. `real` has a bit for each card that need not go out, and never returns.

        A step is the source, the target, and any card that has come back.
        """
        rows, last = self._rows, len(self._rows) - 1
        in_row, not_aces = list(map(_bits, rows)), ~_bits(_ACES)
        returns = cache(lambda tops, row: [*self._returns(first, real, tops, row)])
        if first == _TABLE:
            columns = tuple(packed(self.start.piles[name]) for name in COLUMNS)
            present = _bits(card for card, (_, when) in self._dealt.items() if when < 0)
        else:
            columns, present = tuple(rows[first]), in_row[first]
        stack: list[tuple[Columns, int, int, Route]] = [(columns, first, present, ())]
        seen, win = set[tuple[Columns, int]](), None
        self.tables.append(seen)
        while stack and win is None:
            columns, row, present, route = stack.pop()
            if (columns, row) in seen:
                continue
            seen.add((columns, row))
            if not len(seen) % PAUSE:
                yield PAUSE
            if row == last and not present & not_aces:
                win = route
            a, b, c, d = columns
            outs = beaten(tops := (a & TOP, b & TOP, c & TOP, d & TOP))
            if forced := [at for at in outs if row == last or not real >> tops[at] & 1]:
                outs = forced[:1]
            else:  # What is added last is tried first.
                coming_back = returns(tops, row) if with_returns else ()
                for source, target, card, stands_in, replaces in coming_back:
                    if stands_in or not present >> card & 1:
                        other = card if replaces else columns[target] << BITS | card
                        left = present & ~(1 << tops[source] | replaces << tops[target]) | 1 << card
                        after = changed(columns, source, target, other)
                        stack.append((after, row, left, (route, (source, UP, card))))
                fills = [(s, t) for s, t in _PAIRS if tops[s] and not tops[t]] if 0 in tops else []
                for uncovers in (False, True) if row < last else (True,):
                    for s, t in (fill for fill in fills if (columns[fill[0]] > TOP) == uncovers):
                        after = changed(columns, s, t, tops[s])
                        stack.append((after, row, present, (route, (s, COLUMNS[t], 0))))
                    if not uncovers:
                        w, x, y, z = rows[row + 1]
                        after = a << BITS | w, b << BITS | x, c << BITS | y, d << BITS | z
                        stack.append((after, row + 1, present | in_row[row + 1], (route, _DEAL)))
            for at in outs:
                left = present & ~(1 << tops[at])
                stack.append((changed(columns, at), row, left, (route, (at, UP, 0))))
        self.tables.remove(seen)
        return win

    def line(self, route: Route) -> list[Move]:
        return [Move(COLUMNS[at], target) if target else DRAW for at, target, _ in steps(route)]
