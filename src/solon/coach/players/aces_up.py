"""The coach for Aces Up: each way to use the spaces is tried by playing on in sampled deals."""

from collections.abc import Sequence
from functools import lru_cache, partial

from solon.coach.known import World
from solon.coach.planner import Planner
from solon.coach.ways import Trials, Way
from solon.engine.cards import SUITS
from solon.engine.move import DRAW, UP, Move
from solon.engine.work import Work
from solon.games.aces_up import COLUMNS
from solon.solver.aces_up import BITS, CODE, TOP, Columns, beaten, changed, packed

RIVALS = 6
NEAR_MISS = 0.7
"""What a game is worth for each card that it leaves, against one with a card fewer."""


def _cards(columns: Columns) -> int:
    return sum((column.bit_length() + BITS - 1) // BITS for column in columns)


def _settled(columns: Columns) -> tuple[Columns, list[int]]:
    """With no card left that can go out, and the columns that they went from."""
    sources: list[int] = []
    while True:
        a, b, c, d = columns
        if not (outs := beaten((a & TOP, b & TOP, c & TOP, d & TOP))):
            return columns, sources
        columns = changed(columns, outs[0])
        sources.append(outs[0])


@lru_cache(maxsize=5000)
def _endings(columns: Columns) -> dict[Columns, tuple[Move, ...]]:
    """The best few ways to go on until no card can go out, and no space can uncover one."""
    columns, sources = _settled(columns)
    outs, ends = [Move(COLUMNS[at], UP) for at in sources], dict[Columns, tuple[Move, ...]]()
    if 0 not in columns or max(columns) <= TOP:
        return {tuple(sorted(columns)): tuple(outs)}
    space = columns.index(0)
    for at in (at for at, column in enumerate(columns) if column > TOP):
        for end, moves in _endings(changed(columns, at, space, columns[at] & TOP)).items():
            ends.setdefault(end, (*outs, Move(COLUMNS[at], COLUMNS[space]), *moves))
    return {end: ends[end] for end in sorted(ends, key=_cards)[:RIVALS]}


def _trial(columns: Columns, world: World) -> int:
    """Always leave the fewest cards."""
    stock = [CODE[card] for card in world]
    while stock:
        columns, _ = _settled(tuple([column << BITS | stock.pop() for column in columns]))
        columns = next(iter(_endings(columns))) if 0 in columns else columns
    return _cards(columns) - len(SUITS)


class AcesUpPlanner(Planner):
    TRIALS, WORLDS, ROUNDS = 400, 24, 5

    def _columns_after(self, moves: Sequence[Move]) -> Columns:
        piles = self.position.played(move for move in moves if move != DRAW).piles
        return tuple(packed(piles[name]) for name in COLUMNS)

    def search(self) -> Work[list[Way]]:
        yield
        return [self._way([*moves, DRAW]) for moves in _endings(self._columns_after(())).values()]

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        yield
        if DRAW in moves[-1:]:
            return self._way(moves)
        more, *_ = _endings(self._columns_after(moves)).values()
        return self._way([*moves, *more, DRAW])

    def _way(self, moves: Sequence[Move]) -> Way:
        """The columns are sorted, so that the same ones meet the same cards wherever they lie."""
        trial = partial(_trial, tuple(sorted(self._columns_after(moves))))
        return Way(moves, trials=Trials(trial, lambda cards: NEAR_MISS**cards / 2))
