"""A game file's moves, on the piles of the general search."""

from collections.abc import Iterable
from typing import cast

from solon.engine.cards import KING, SUITS, Card
from solon.engine.move import DRAW, UP, Move
from solon.engine.rules import Position
from solon.games.columns import Columns
from solon.solver.general.piles import (
    BIT,
    CELL,
    COLUMN,
    EVERY_CARD,
    LIKENESS,
    RESERVE,
    Pile,
    Piles,
    Stock,
    Stocks,
    codes_from,
)
from solon.solver.general.pruning import Home, Homes, Pruning, is_stuck
from solon.solver.general.weights import Weights, weights_for
from solon.solver.search import BLANK, FACE_DOWN, Route

HOME, STOCK = -1, -2
"""In a step, in place of a pile's number."""
Step = tuple[int, int, int]
"""The source, the target, and the number of cards. From the stock that last is the size of the
waste, and from home it is the card."""
DRAWING: Step = (STOCK, STOCK, 0)

State = tuple[list[Pile], Stock, Home, int]
"""The last is the sum of the values of the piles and the stock. The list is never changed."""
Target = tuple[int, Pile, int]
"""A pile's number, the pile, and the most cards that may go to it at once."""

_BYTE = [bytes((code,)) for code in range(256)]


class Table:
    def __init__(self, start: Position, pruning: Pruning, weights: Weights | None = None) -> None:
        """The coach has weights of its own, and a position with unseen cards."""
        self._start, rules = start, cast(Columns, start.rules)
        self._rules, self._game, self._pruning = rules, rules.description, pruning
        self.weights = weights = weights or weights_for(rules.description)
        self._names = rules.columns + rules.cells + rules.reserves
        self._columns = len(rules.columns)
        self._deals_rows = self._game.stock_to == "columns"
        self._refills = self._game.refills
        self.codes = codes_from(start.base_rank)
        self.piles = Piles(rules, start.base_rank, weights, self._pruning.keeps_runs)
        self._halfway = [self.piles.name() & ~LIKENESS for _ in range(FACE_DOWN)]
        """Tells a run that has been parted, for each card to go up, from the run as it was."""
        self.stocks = Stocks(self.piles, rules.turn, weights)
        self.homes = Homes(rules, self.piles.onto, self._pruning)

    def first(self) -> State:
        rules, start = self._rules, self._start
        waste, stock = start.piles.get(rules.waste, ()), start.piles.get(rules.STOCK, ())
        has_rows = self._deals_rows and bool(stock)
        piles = []
        for number, name in enumerate(self._names):
            mark = CELL if name in rules.cells else RESERVE
            mark = COLUMN + (1 + number if has_rows else 0) if name in rules.columns else mark
            cards = self._coded(start.piles[name], start.down.get(name, 0))
            piles.append(self.piles[_BYTE[mark] + cards])
        homes = zip(rules.foundations, start.foundations, strict=True) if rules.sweeps else ()
        wanted = sorted(16 * SUITS.index(home.suit) + len(cards) + 1 for home, cards in homes)
        passes = start.redeals if rules.waste else 0
        talon = self.stocks[self._coded(waste + stock[::-1]), len(waste), passes]
        return _state(piles, talon, self.homes[bytes(wanted)])

    def _coded(self, cards: Iterable[Card], face_down: int = 0) -> bytes:
        codes = enumerate(map(self.codes.__getitem__, cards))
        return bytes(code + FACE_DOWN if at < face_down else code for at, code in codes)

    def is_stuck(self, state: State) -> bool:
        piles, stock, home, _ = state
        covered = self._game.move != "one card"
        return self._pruning.may_be_stuck and is_stuck(piles, stock, home, self.piles, covered)

    def settled(self, state: State, step: Step | None, route: Route) -> tuple[State, Route, bool]:
        """After a step, if there is one, and all that must follow it. And whether any had to."""
        if step:
            source, target, count = step
            parts_run = source >= 0 <= target and count < state[0][source].reach
            state, route = self.played(state, step), (route, step)
            step = (source, HOME, 1) if parts_run and self._keeps_runs(state[1]) else None
        entered = state
        while step := step or self._forced(state):
            state, route, step = self.played(state, step), (route, step), None
        return state, route, state is not entered

    def _keeps_runs(self, stock: Stock) -> bool:
        return self._pruning.keeps_runs and not (self._deals_rows and stock.cards)

    def _forced(self, state: State) -> Step | None:
        """A move that is as good as any."""
        piles, stock, home, _ = state
        safe = home.safe
        waits = self._deals_rows and stock.cards and not self._pruning.sends_up_before_rows
        if safe and not waits:
            for source, pile in enumerate(piles):
                if pile.top & safe:
                    return source, HOME, 1
            # Where more are turned at once, taking a card changes which of the rest can be had.
            if stock.movable & safe and self._rules.turn == 1:
                place = next(at for at in stock.places if BIT[stock.cards[at - 1]] & safe)
                return STOCK, HOME, place
        return self._settling(piles) if self._pruning.settles else None

    def _settling(self, piles: list[Pile]) -> Step | None:
        tops = sum([pile.top for pile in piles])
        for target, onto in enumerate(piles):
            is_lone_king = onto.held == onto.top and onto.lowest == KING
            if onto.takes & tops and onto.top and (onto.run > 1 or is_lone_king):
                source = next(at for at, pile in enumerate(piles) if pile.top == onto.takes)
                return source, target, 1
        return None

    def steps(self, state: State) -> list[tuple[int, Step]]:
        """Those that are worth trying, each with the sum of values that it leads to."""
        piles, stock, home, total = state
        table, wanted, found = self.piles, home.wanted, []
        targets, taken, spaces = self._targets(piles, stock)
        keeps_runs = self._keeps_runs(stock)
        for source, pile in enumerate(piles):
            if pile.top & wanted:
                found.append((total - pile.value + table[pile.cards[:-1]].value, (source, HOME, 1)))
            if not pile.movable & taken:
                continue
            cards = pile.cards
            for count in range(1, pile.reach + 1):
                if not (bit := BIT[cards[-count]]) & taken:
                    continue
                moved, lifted = cards[-count:], total - pile.value + table[cards[:-count]].value
                if keeps_runs and count < pile.reach:
                    if not BIT[cards[-count - 1]] & wanted:
                        continue
                    lifted += self._halfway[cards[-count - 1]]
                for target, onto, most in targets:
                    if onto.takes & bit and count <= most and target != source:
                        grown = table[onto.cards + moved]
                        found.append((lifted - onto.value + grown.value, (source, target, count)))
        if stock.movable & (taken | wanted):
            for place in stock.places:
                if (bit := BIT[card := stock.cards[place - 1]]) & (taken | wanted):
                    lifted = total - stock.value + self._without(stock, place).value
                    if bit & wanted:
                        found.append((lifted, (STOCK, HOME, place)))
                    found += self._placings(card, lifted, targets, STOCK, place)
        if self._game.take_back:
            columns = [target for target in targets if target[0] < self._columns]
            for card in {code - 1 for code in home.codes if code & 15 > 1}:
                found += self._placings(card, total, columns, HOME, card)
        if self._refills and piles[-1].top:
            found = [(self._refilled(state, after, step), step) for after, step in found]
        if stock.cards and self._may_draw(piles, stock, spaces):
            found.append((self.played(state, DRAWING)[-1], DRAWING))
        return found

    def _refilled(self, state: State, total: int, step: Step) -> int:
        """What a step's sum becomes, if the reserve has to fill a column."""
        piles, _, _, refilled = self.played(state, step)
        return total if len(piles[-1].cards) == len(state[0][-1].cards) else refilled

    def _targets(self, piles: list[Pile], stock: Stock) -> tuple[list[Target], int, int]:
        """The piles that take some card which can move, but only one of any that are alike and
        empty. Then all the cards that they take, and the number of empty columns."""
        movable = EVERY_CARD if self._game.take_back else stock.movable
        for pile in piles:
            movable |= pile.movable
        taken = cells = spaces = 0
        takers: list[tuple[int, Pile]] = []
        empties: dict[Pile, int] = {}
        for number, pile in enumerate(piles):
            if pile.takes & movable:
                taken |= pile.takes
                if pile.top:
                    takers.append((number, pile))
                else:
                    empties.setdefault(pile, number)
            if not pile.top:
                if number < self._columns:
                    spaces += 1
                elif pile.takes:
                    cells += 1
        most = in_space = self._rules.goal
        if self._game.move == "one card":
            most = in_space = 1 + cells
            if spaces and self._game.empty == "any card":
                most, in_space = most << spaces, most << spaces - 1
        targets = [(number, pile, most) for number, pile in takers]
        for pile, number in empties.items():
            targets.append((number, pile, in_space if number < self._columns else 1))
        return targets, taken, spaces

    def _placings(
        self, card: int, total: int, targets: list[Target], source: int, which: int
    ) -> list[tuple[int, Step]]:
        """For a card that is on none of the piles."""
        bit, moved = BIT[card], _BYTE[card]
        return [
            (total - onto.value + self.piles[onto.cards + moved].value, (source, target, which))
            for target, onto, _ in targets
            if onto.takes & bit
        ]

    def _without(self, stock: Stock, place: int) -> Stock:
        return self.stocks[stock.cards[: place - 1] + stock.cards[place:], place - 1, stock.passes]

    def _may_draw(self, piles: list[Pile], stock: Stock, spaces: int) -> bool:
        if BLANK in stock.cards:
            return False
        if not self._deals_rows:
            has_more = stock.passes or stock.turned < len(stock.cards)
            return stock.passes is not None and bool(has_more)
        if spaces and self._game.no_gaps:
            return sum(len(pile.cards) - 1 for pile in piles[: self._columns]) < self._columns
        return True

    def played(self, state: State, step: Step) -> State:
        before, stock, home, total = state
        source, target, count = step
        if target == STOCK:
            return self._drawn(state)
        piles = before[:]
        if source >= 0:
            cards = before[source].cards
            moved, piles[source] = cards[-count:], self.piles[cards[:-count]]
            total += piles[source].value - before[source].value
        elif source == STOCK:
            moved, rest = _BYTE[stock.cards[count - 1]], self._without(stock, count)
            stock, total = rest, total + rest.value - stock.value
        else:
            moved = _BYTE[count]
            home = self.homes[home.codes.replace(_BYTE[count + 1], moved, 1)]
        if target == HOME:
            lower, _, higher = home.codes.rpartition(moved)
            home = self.homes[lower + _BYTE[moved[0] + 1] + higher]
        else:
            piles[target] = self.piles[before[target].cards + moved]
            total += piles[target].value - before[target].value
        if self._refills and self._refill(piles, (source, target)):
            return _state(piles, stock, home)
        return piles, stock, home, total

    def _refill(self, piles: list[Pile], changed: Iterable[int]) -> bool:
        """From the reserve, any of these piles that is a column and is now empty."""
        reserve = piles[-1]
        for number in changed:
            if 0 <= number < self._columns and piles[-1].top and not piles[number].top:
                piles[number] = self.piles[piles[number].cards + piles[-1].cards[-1:]]
                piles[-1] = self.piles[piles[-1].cards[:-1]]
        return piles[-1] is not reserve

    def _drawn(self, state: State) -> State:
        piles, stock, home, total = state
        cards, turned, passes = stock.cards, stock.turned, stock.passes
        if not self._deals_rows:
            if turned < len(cards):
                after = self.stocks[cards, min(turned + self._rules.turn, len(cards)), passes]
            else:
                after = self.stocks[cards, 0, passes and passes - 1]
            return piles, after, home, total - stock.value + after.value
        row, rest, piles = cards[: self._columns], cards[self._columns :], piles[:]
        for number, pile in enumerate(piles[: self._columns]):
            lying = pile.cards if rest else _BYTE[COLUMN] + pile.cards[1:]
            piles[number] = self.piles[lying + row[number : number + 1]]
        if self._refills:
            self._refill(piles, range(len(row)))
        return _state(piles, self.stocks[rest, 0, 0], home)

    def line(self, steps: Iterable[Step]) -> list[Move]:
        """As moves of the real game."""
        position, moves, waste = self._start, list[Move](), self._rules.waste
        cards = {code: card for card, code in self.codes.items()}
        for step in steps:
            source, target, count = step
            onto = self._names[target] if target >= 0 else UP
            if source == STOCK:
                while step != DRAWING and len(position.piles[waste]) != count:
                    position = position.play(DRAW)
                    moves.append(DRAW)
                move = DRAW if step == DRAWING else Move(waste, onto)
            elif source == HOME:
                move = Move(cards[count], onto)
            else:
                move = Move(self._names[source], onto, count if target >= 0 else 0)
            position = position.play(move)
            moves.append(move)
        return moves


def _state(piles: list[Pile], stock: Stock, home: Home) -> State:
    return piles, stock, home, sum([pile.value for pile in piles]) + stock.value


def is_won(state: State) -> bool:
    piles, stock, _, _ = state
    return not (stock.cards or any(pile.top for pile in piles))
