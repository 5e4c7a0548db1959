"""The search for Montana. A shuffle depends on the runs alone, so each set is dealt once."""

from collections.abc import Iterator

from solon.engine.cards import KING, SUITS
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.games.montana import NEXT, PLACES, ROWS, TWOS
from solon.games.shuffles import SHUFFLE
from solon.solver.search import CARD, CODE, BestFirst, Route, steps

OUT_OF_RUN, UNJOINED, DEAD_GAP = 6, 2, 4
"""Of a card in no run, of one that does not follow its neighbour, and of a gap that takes no card.
Of five sets of costs, these gave the longest runs in deals 1 to 30."""

_STARTS = range(0, len(PLACES), KING)
_NEXT = bytes(CODE[NEXT[CARD[code]]] if CARD.get(code) in NEXT else 0 for code in range(256))
_TWOS = [CODE[two] for two in TWOS]
_ROW = KING - 1

State = tuple[bytes, int]
"""The cards by their places, with 0 for a gap, and the shuffles that are left."""


def run_lengths(table: bytes) -> list[int]:
    lengths = []
    for start in _STARTS:
        end = start + (table[start] in _TWOS)
        while end > start and table[end] == table[end - 1] + 1:
            end += 1
        lengths.append(end - start)
    return lengths


class MontanaSearch(BestFirst[State]):
    ROOM = 600_000

    def __init__(self, start: Position, tidy: bool = False) -> None:
        super().__init__(start, tidy)
        self._shuffled: set[object] = set()

    def first(self) -> State:
        return _state(self.start)

    def cost(self, state: State) -> int:
        table, _ = state
        if not (left := _ROW * len(ROWS) - sum(run_lengths(table))):
            return 0
        # Where a card is the one that its left neighbour wants, the two numbers have equal bytes.
        wanted = table.translate(_NEXT)
        differs = int.from_bytes(wanted[:-1], "big") ^ int.from_bytes(table[1:], "big")
        unjoined = len(table) - differs.to_bytes(len(table) - 1, "big").count(0)
        dead, gap = 0, -1
        for _ in SUITS:
            gap = table.index(0, gap + 1)
            dead += gap % KING and not wanted[gap - 1]
        return OUT_OF_RUN * left + UNJOINED * unjoined + DEAD_GAP * dead

    def successors(self, state: State) -> Iterator[tuple[State, tuple[int, int]]]:
        (table, redeals), gap = state, -1
        for _ in SUITS:
            gap = table.index(0, gap + 1)
            for card in filter(None, [_NEXT[table[gap - 1]]] if gap % KING else _TWOS):
                after = bytearray(table)
                after[table.index(card)], after[gap] = 0, card
                yield (bytes(after), redeals), (card, gap)

    def next_stage(self, state: State) -> Iterator[tuple[State, None]]:
        table, redeals = state
        if not redeals:
            return
        lengths = zip(_STARTS, run_lengths(table), strict=True)
        runs = redeals, *(table[at : at + length] for at, length in lengths)
        if runs not in self._shuffled:
            self._shuffled.add(runs)
            cards = ((CARD[code],) if code else () for code in table)
            piles = dict(zip(PLACES, cards, strict=True))
            position = self.start._replace(piles=piles, redeals=redeals)
            yield _state(position.rules.after(position, SHUFFLE)), None

    def line(self, route: Route) -> list[Move]:
        return [_move(*step) if step else SHUFFLE for step in steps(route)]


def _state(position: Position) -> State:
    cards = (position.piles[place] for place in PLACES)
    return bytes(CODE[pile[0]] if pile else 0 for pile in cards), position.redeals or 0


def _move(card: int, gap: int) -> Move:
    return Move(CARD[card], "" if gap % KING else str(gap // KING + 1))
