"""What each legal move is worth, by what has been seen. Nothing else judges a move.

A move is worth the best way that starts with it. The analysis goes in rounds. Each doubles the
sampled worlds, or searches further, but only for the moves whose grades are still open.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from solon.coach import chance
from solon.coach.chance import Chance
from solon.coach.known import Known
from solon.coach.planner import planner_for
from solon.coach.stretch import Stretch
from solon.coach.teacher import Reason, teacher_for
from solon.coach.values import Value, compared
from solon.coach.ways import Way
from solon.engine.formats import Formats
from solon.engine.guide import Guide
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN, WON

SOUND, DOUBTFUL, MISTAKE, UNCLEAR = "sound", "doubtful", "mistake", "unclear"

MOST_NEEDED, LEAST_NEEDED = 0.09, 0.025
"""A mistake costs the first, or a third of a smaller chance if that is at least the second."""
NEXT_TO_NOTHING = 0.03
"""With no more chance than this, moves are told apart by the cards that they bring home."""
SOUND_SHARE = 0.6
"""Of the cost of a mistake: a sound move surely costs less."""
DEPTHS, FIRM_DEPTH = 8, 2
"""The most rounds, and the one before which no move is finally blamed."""
UNKNOWN_ERROR = 0.5
LONGEST_CIRCLE = 30
"""Draws or shifts that may bring a position back."""


class Row(NamedTuple):
    move: Move
    chance: Chance
    cost: float
    error: float
    """The standard error of the cost."""
    grade: str
    proved: bool
    """Whether the cost is exact."""
    way: Way
    """The best that starts with the move."""
    cards_lost: float = 0
    """How many fewer it surely brings home than the best move."""
    overtaking: float = 0
    """By how much another move may yet be better than the one that seems best."""
    reversible: bool = False


def mistake_cost(best: float) -> float:
    return min(MOST_NEEDED, max(best / 3, LEAST_NEEDED))


def grade_of(cost: float, error: float, best: float, cards_lost: float, overtaking: float) -> str:
    sure = cost > 2 * error
    if sure and cost >= mistake_cost(best):
        return MISTAKE
    if best <= NEXT_TO_NOTHING and cards_lost >= 1:
        return DOUBTFUL
    if cost + max(2 * error, overtaking) <= SOUND_SHARE * mistake_cost(best):
        return SOUND
    return DOUBTFUL if sure else UNCLEAR


class Analysis:
    """Of one position. `rows` and `best` fill in while `work` is stepped."""

    def __init__(self, sight: Sight, stretch: Stretch | None = None) -> None:
        """With a stretch, the sight is one of its own."""
        self.known = Known.of(sight)
        self._stretch = stretch or Stretch(self.known)
        self.sight = sight if stretch else self._stretch.start
        self._planner = planner = planner_for(self.known)
        self.full_steps = planner.SOLVER_STEPS if self.known.is_open else planner.STEPS
        self.moves = self.sight.position.moves()
        self._own: list[Way] = []
        """The ways that the search from this position has found."""
        self._ways: dict[Move, list[Way]] = {}
        """Those that start with each move. A move that can be taken back needs none."""
        self._values: list[Value] = []
        self.best = Value(Way(), chance.of(Way(), self.known))
        self.rows: list[Row] = []
        """Best first."""
        self.steps, self.done = 0, False

    def row(self, move: Move) -> Row:
        move = Formats.of(self.sight.position).as_listed(move)
        return next(row for row in self.rows if row.move == move)

    def reason(self, row: Row) -> Reason:
        """Why the move might be made or, if it is a poor one, what it gives up."""
        teacher = teacher_for(self.sight)
        if row.grade in (DOUBTFUL, MISTAKE):
            return teacher.fault(row.way, self.best.way)
        if row.reversible and row.way is not self.best.way:
            return Reason("Changes nothing that cannot be changed back")
        return teacher.reason(row.way)

    def work(self, only: Sequence[Move] | None = None, steps: int = 0) -> Work[None]:
        """Rate every move, or else only some, and those only as far as it takes to find a mistake.

        The first round is made however few the steps.
        """
        position, steps = self.sight.position, steps or self.full_steps
        moves = self.moves if only is None else [Formats.of(position).as_listed(m) for m in only]
        for depth in range(DEPTHS):
            for _ in self._round(moves, depth):
                self.steps += 1
                yield
                if depth and self.steps >= steps:
                    break
            self._rate()
            moves = [row.move for row in self.rows if self._is_open(row, depth, bool(only))]
            firm = depth >= FIRM_DEPTH or (only is not None and (only or not self.best.way.error))
            if self.steps >= steps or (firm and not moves):
                break
        self.done = True

    def firm_up(self, times: int) -> Work[None]:
        """Rest the rated moves' chances on so many times the fewest worlds."""
        ways = [self.best.way, *(row.way for row in self.rows)]
        yield from self._try(ways, times * self._planner.WORLDS)
        self._rate()

    def _round(self, moves: Sequence[Move], depth: int) -> Iterator[None]:
        stretch, sight, fewest = self._stretch, self.sight, self._planner.WORLDS
        self._own = yield from stretch.ways(sight, depth)
        yield from self._try(self._own, fewest)
        self._rate()
        firsts, alike = [way.moves[:1] for way in self._own], dict[Hashable, list[Way]]()
        for move in sorted(moves, key=lambda move: [move] not in firsts):
            after, best = sight.play(move), self.best.way
            if self.leads_back(move):
                self._ways[move] = []
            elif twins := alike.get(essence := Guide.of(after.position).essence()):
                self._ways[move] = [way._replace(moves=[move]) for way in twins]
            else:
                if best.moves[:1] not in ([], [move]) and not best.trials:
                    yield from stretch.try_after(sight, move, best.moves, depth)
                ways = alike[essence] = yield from stretch.ways_by(sight, move, depth)
                yield from self._try(ways, fewest)
                self._ways[move] = ways
            if not depth:
                self._rate()
        self._rate()
        close = self._close_ways(moves)
        # All get on together, so that the work can stop anywhere.
        for worlds in range(fewest, (fewest << depth) + 1, fewest):
            yield from self._try(close, worlds)

    def _try(self, ways: Sequence[Way], worlds: int) -> Work[None]:
        for way in ways:
            if way.trials:
                yield from way.trials.extend(self._stretch.worlds, worlds)

    def _close_ways(self, moves: Sequence[Move]) -> list[Way]:
        """Those that more trials may yet show to be the best of all, or the best for their move."""
        bars: dict[Move | None, float] = {
            row.move: row.chance.value for row in self.rows if row.move in moves
        }
        return [
            way
            for way, odds, _, error, _ in self._values
            if odds.value + 2 * error
            >= bars.get(next(iter(way.moves), None), self.best.chance.value)
        ]

    def leads_back(self, move: Move) -> bool:
        """Whether the position can be had again with no new card, so the move costs nothing."""
        sight = self.sight
        if (after := sight.play(move)).shows_more_than(sight):
            return False
        here = Guide.of(sight.position).essence()
        if not move.verb:
            backs = (after.position.play(m) for m in after.position.moves() if not m.verb)
            return any(Guide.of(back).essence() == here for back in (after.position, *backs))
        for _ in range(LONGEST_CIRCLE):
            if Guide.of(after.position).essence() == here:
                return True
            if move not in after.position.moves():
                break
            if (after := after.play(move)).shows_more_than(sight):
                break
        return False

    def _rate(self) -> None:
        own = [way for way in self._own if way.moves] or self._own
        ways = [*own, *(way for ways in self._ways.values() for way in ways)]
        self._values = compared(ways, self.known, self._planner.MISJUDGED)
        self.best = self._values[0]
        rows = {move: self._row(move) for move in self._ways}
        first = self.best.way.moves[:1]
        self.rows = sorted(
            rows.values(),
            key=lambda row: (
                row.cost,
                row.cards_lost,
                [row.move] != first,
                row.reversible,
                len(row.way.moves),
            ),
        )

    def _row(self, move: Move) -> Row:
        best, top = self.best, self.best.chance.value
        own = next((value for value in self._values if value.way.moves[:1] == [move]), None)
        if not self._ways[move] or not own:
            way = best.way if own is best else Way([move])
            return Row(move, best.chance, 0, 0, SOUND, True, way, reversible=True)
        cost, error = top - own.chance.value, own.error
        proved = own.way.verdict == WON or UNKNOWN not in (own.way.verdict, best.way.verdict)
        if not ((best.chance.estimated and own.chance.estimated) or proved):
            return Row(move, own.chance, cost, UNKNOWN_ERROR, UNCLEAR, False, own.way)
        others = (value for value in self._values if value.way.moves[:1] != [move])
        overtaking = max((v.chance.value + v.error - top for v in others), default=0)
        overtaking = 0 if proved else max(overtaking, own.way.error)
        cards = max(own.cards_left - best.cards_left - 2 * own.cards_error, 0)
        grade = grade_of(cost, error, top, cards, overtaking)
        return Row(move, own.chance, cost, error, grade, proved, own.way, cards, overtaking)

    def _is_open(self, row: Row, depth: int, mistakes_only: bool) -> bool:
        needed = mistake_cost(self.best.chance.value)
        harmless = row.cost + max(1.5 * row.error, row.overtaking) < needed
        if row.proved or row.grade == SOUND or (mistakes_only and harmless):
            return False
        if row.grade == UNCLEAR or (depth < FIRM_DEPTH and row.way.verdict != LOST):
            return True
        return abs(row.cost - needed) < 2 * row.error
