"""The FreeCell search: best-first, with the columns and the cells in any order."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import ClassVar, NamedTuple

from solon.engine.move import UP, Move
from solon.solver.colours import HOLDS, LOWER, Heights, heights_of, raised, safe_to_send_up, wanted
from solon.solver.search import CARD, BestFirst, Trail, coded, steps

COLUMNS, CELLS = "ABCDEFGH", "IJKL"
_RANKS = bytes(code & 15 for code in range(256))

HOME, CELL, SPACE = -1, -2, -3
"""In a step, in place of the card that is built on."""


class Weights(NamedTuple):
    """What a position costs."""

    card: int = 3
    column: int = 4
    breaks: int = 4
    """For a card that is out of sequence."""
    over_lower: int = 3
    """For one above a lower card, and again if it is out of sequence."""
    over_suit: int = 2
    depth: int = 1
    """For one above a card that could go up."""
    cells: tuple[int, ...] = (0, 5, 11, 18, 27)


State = tuple[tuple[bytes, ...], bytes, Heights]
"""The columns, the cards in the cells, and the foundations."""

Step = tuple[tuple[int, int], ...]
"""A card and where it goes, and then the same for each card that goes up by itself."""


@cache
def _column_costs(weights: Weights) -> Callable[[bytes], int]:
    @lru_cache(maxsize=50_000)
    def cost(column: bytes) -> int:
        if len(column) < 2:
            return (weights.column + weights.card) * len(column)
        card, under = column[-1], column[:-1]
        over_lower = weights.over_lower * (min(under.translate(_RANKS)) < card & 15)
        own = weights.card + over_lower
        if card not in HOLDS[under[-1]]:
            own += weights.breaks + over_lower
        return cost(under) + own + weights.over_suit * (not LOWER[card].isdisjoint(under))

    return cost


@lru_cache(maxsize=100_000)
def _run(column: bytes) -> int:
    """How many cards at the top are in sequence."""
    length = 1
    while length < len(column) and column[-length] in HOLDS[column[-length - 1]]:
        length += 1
    return length


class FreeCellSearch(BestFirst[State]):
    MOVE_COST = 2
    WEIGHTS = Weights()
    HEAD_START = 12_000
    RIVALS: ClassVar[Sequence[Mapping[str, object]]] = (
        {"LEVELS": 60},
        {"LEVELS": 40, "WEIGHTS": Weights(3, 10, 4, 3, 2, 2, (0, 10, 22, 36, 52))},
        {"MOVE_COST": 3, "WEIGHTS": Weights(1, 16, 3, 1, 1, 1, (0, 16, 32, 48, 64))},
        {"MOVE_COST": 4, "WEIGHTS": Weights(1, 20, 6, 0, 0, 2, (0, 12, 24, 36, 48))},
        {"MOVE_COST": 1, "WEIGHTS": Weights(1, 8, 3, 3, 0, 0, (0, 8, 16, 24, 32))},
    )

    @cached_property
    def _column_cost(self) -> Callable[[bytes], int]:
        return _column_costs(self.WEIGHTS)

    def first(self) -> State:
        cells = bytes(sorted(b"".join(coded(self.start, cell) for cell in CELLS)))
        return tuple(coded(self.start, name) for name in COLUMNS), cells, heights_of(self.start)

    def key(self, state: State) -> Hashable:
        columns, cells, _ = state
        return b"\0".join([cells, *sorted(columns)])

    def cost(self, state: State) -> int:
        columns, cells, heights = state
        cost = sum(map(self._column_cost, columns)) + self.WEIGHTS.cells[len(cells)]
        table = b"\0".join(columns) + b"\0"
        depths = 0
        for card in wanted(heights):
            if (at := table.find(card)) >= 0:
                depths += table.find(0, at) - at
        return cost + self.WEIGHTS.depth * depths

    def successors(self, state: State) -> Iterator[tuple[State, Step]]:
        columns, cells, heights = state
        swept, forced = self._swept(list(columns), cells, heights, ())
        if forced:  # Only the first position can still have such cards.
            yield swept, forced
            return
        going_up, spaces = wanted(heights), columns.count(b"")
        space = columns.index(b"") if spaces else -1
        most = (len(CELLS) + 1 - len(cells)) << spaces
        takers: dict[int, list[int]] = {}
        for i, column in enumerate(columns):
            for card in HOLDS[column[-1]] if column else ():
                takers.setdefault(card, []).append(i)

        for card in cells:
            others = cells.replace(bytes((card,)), b"")
            if card in going_up:
                yield self._swept(list(columns), others, raised(heights, card), ((card, HOME),))
            for target in takers.get(card, []) + [space] * bool(spaces):
                after, onto = list(columns), columns[target]
                after[target] = onto + bytes((card,))
                yield (tuple(after), others, heights), ((card, onto[-1] if onto else SPACE),)

        for source, column in enumerate(columns):
            if not column:
                continue
            top, rest = column[-1], list(columns)
            rest[source] = column[:-1]
            if top in going_up:
                yield self._swept(rest[:], cells, raised(heights, top), ((top, HOME),))
            if len(cells) < len(CELLS):
                yield self._swept(rest, bytes(sorted((*cells, top))), heights, ((top, CELL),))
            for count in range(1, min(_run(column), most) + 1):
                card = column[-count]
                into_space = spaces and 2 * count <= most and count < len(column)
                for target in takers.get(card, []) + [space] * bool(into_space):
                    after, onto = list(columns), columns[target]
                    after[source], after[target] = column[:-count], onto + column[-count:]
                    yield self._swept(after, cells, heights, ((card, onto[-1] if onto else SPACE),))

    def _swept(
        self, columns: list[bytes], cells: bytes, heights: Heights, step: Step
    ) -> tuple[State, Step]:
        """Send up every card that no other could need."""
        while safe := safe_to_send_up(heights):
            for i, column in enumerate(columns):
                if column and (card := column[-1]) in safe:
                    columns[i] = column[:-1]
                    break
            else:
                if safe.isdisjoint(cells):
                    break
                card = min(safe.intersection(cells))
                cells = cells.replace(bytes((card,)), b"")
            heights, step = raised(heights, card), (*step, (card, HOME))
        return (tuple(columns), cells, heights), step

    def line(self, trail: Trail) -> list[Move]:
        position, moves = self.start, []
        for code, onto in (part for (step,) in steps(trail) for part in step):
            card, piles = CARD[code], position.piles
            source = next(name for name, pile in piles.items() if card in pile)
            if onto == HOME:
                move = Move(source, UP)
            elif onto in (CELL, SPACE):
                names = CELLS if onto == CELL else COLUMNS
                count = len(piles[source]) - piles[source].index(card)
                move = Move(source, next(name for name in names if not piles[name]), count)
            else:
                move = Move(source, next(name for name in COLUMNS if CARD[onto] in piles[name]))
            position = position.play(move)
            moves.append(move)
        return moves
