"""What each legal move is worth, by what has been seen. Nothing else judges a move.

Its early part finds the best way and that one's chance, which is the hint. Its later part asks of
one move at a time whether it does as well, in rounds that each double the sampled worlds or search
further. No move's row depends on which others are rated.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from solon.coach.chance import Chance
from solon.coach.known import Known
from solon.coach.planner import planner_for
from solon.coach.stretch import Stretch
from solon.coach.teacher import Reason, Teacher, teacher_for
from solon.coach.values import Value, best_value, gap, value_of
from solon.coach.ways import Way
from solon.engine.formats import Formats
from solon.engine.guide import Guide
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN

SOUND, DOUBTFUL, MISTAKE, UNCLEAR = "sound", "doubtful", "mistake", "unclear"

MOST_NEEDED, LEAST_NEEDED = 0.09, 0.025
"""A mistake costs the first, or a third of a smaller chance if that is at least the second."""
NEXT_TO_NOTHING = 0.03
"""With no more chance than this, moves are told apart by the cards that they bring home."""
SOUND_SHARE = 0.6
"""Of the cost of a mistake: a sound move surely costs less."""
FIRM_DEPTH = 2
"""The round before which no move is finally blamed."""
CHANCE_DEPTH = 3
"""The chance of the best way rests on the worlds of this round."""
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
    better: Way = Way()
    """What that was held against: the best that starts with the hint's move."""
    cards_lost: float = 0
    """How many fewer it surely brings home than that."""
    reversible: bool = False
    lead: float = 0
    """By how much it surely came out ahead, which only a later search can find."""

    @property
    def is_poor(self) -> bool:
        return self.grade in (DOUBTFUL, MISTAKE)


def mistake_cost(best: float) -> float:
    return min(MOST_NEEDED, max(best / 3, LEAST_NEEDED))


def grade_of(cost: float, error: float, best: float, cards_lost: float) -> str:
    sure = cost > 2 * error
    if sure and cost >= mistake_cost(best):
        return MISTAKE
    if best <= NEXT_TO_NOTHING and cards_lost >= 1:
        return DOUBTFUL
    if cost + 2 * error <= SOUND_SHARE * mistake_cost(best):
        return SOUND
    return DOUBTFUL if sure else UNCLEAR


class Analysis:
    """Of one position. `rows` fills in while `work` is stepped."""

    def __init__(self, sight: Sight, stretch: Stretch | None = None) -> None:
        self.known = Known.of(sight)
        self.sight = self.known.stand_in()
        self._stretch = stretch or Stretch(sight)
        self._planner = planner_for(self.known)
        self.best, self.chance = Way(), Chance(0, estimated=False)
        """The best way once `lead` is done, and its chance once `weigh` is."""
        self.hinted: Way | None = None
        """An earlier plan that the hints keep to, since the analysis does not fault its move."""
        self._has_best = self._has_chance = self.done = False
        self._rated: dict[Move, tuple[int, Row]] = {}
        """Each with the number of rounds that it has had."""

    @cached_property
    def moves(self) -> list[Move]:
        return self.sight.position.moves()

    @cached_property
    def teacher(self) -> Teacher:
        return teacher_for(self.sight)

    # The early part.

    def lead(self) -> Work[Way]:
        if not self._has_best:
            best = yield from self._stretch.plan(self.sight)
            # A search that starts one move on often finds the win that a long one has missed.
            for move in self.moves if self._may_hide_a_win(best) else ():
                if (found := (yield from self._stretch.ways_by(self.sight, move, 0))[0]).is_won:
                    best = found
                    break
            self.best, self._has_best = best, True
        return self.best

    def _may_hide_a_win(self, way: Way) -> bool:
        return way.cut_short and way.verdict == UNKNOWN and not self.known.unseen

    def weigh(self) -> Work[Chance]:
        if not self._has_chance:
            best, count = (yield from self.lead()), self._planner.WORLDS << CHANCE_DEPTH
            value = yield from value_of(best, self.known, self._stretch.worlds, count)
            self.chance, self._has_chance = value.chance, True
        return self.chance

    # The later part.

    def work(self, rounds: int = 0) -> Work[None]:
        """Rate every move. All get on together, so that the list has every row early."""
        yield from self.weigh()
        for made in range(1, (rounds or self._planner.ROUNDS) + 1):
            for move in sorted(self.moves, key=lambda move: move not in self.best.moves[:1]):
                yield from self.rate(move, made)
        self.done = True

    def rate(self, move: Move, rounds: int = 0) -> Work[Row]:
        """With fewer than all the rounds, its grade may not be the last word."""
        yield from self.weigh()
        move = Formats.of(self.sight.position).as_listed(move)
        if move not in self._rated:
            self._rated[move] = 1, (yield from self._round(move, 0))
        made, row = self._rated[move]
        while made < (rounds or self._planner.ROUNDS) and self._is_open(row, made):
            made, row = self._rated[move] = made + 1, (yield from self._round(move, made))
        return row

    def _is_open(self, row: Row, made: int) -> bool:
        if row.proved or row.grade == SOUND or self._may_hide_a_win(self.best):
            return False
        if row.grade == UNCLEAR or (made <= FIRM_DEPTH and row.way.verdict != LOST):
            return row.move not in self.best.moves[:1]
        return abs(row.cost - mistake_cost(self.chance.value)) < 2 * row.error

    def _round(self, move: Move, depth: int) -> Work[Row]:
        best, top = self.best, self.chance
        if self.leads_back(move):
            way = best if move in best.moves[:1] else Way([move])
            return Row(move, top, 0, 0, SOUND, True, way, reversible=True)
        if (first := self._first_alike[self._essence(move)]) != move:
            row = yield from self.rate(first, depth + 1)
            return row._replace(move=move, way=row.way._replace(moves=[move]))
        if move in best.moves[:1]:
            if best.undecided or not top.estimated:
                return Row(move, top, 0, UNKNOWN_ERROR, UNCLEAR, False, best)
            return Row(move, top, 0, 0, SOUND, best.verdict != UNKNOWN, best)
        own = yield from self._value_by(move, depth)
        if best.moves and not best.is_won:
            return self._row(move, own, (yield from self._value_by(best.moves[0], depth)))
        return self._row(move, own, (yield from self._value([best], depth)))

    def _essence(self, move: Move) -> Hashable:
        return Guide.of(self.sight.position.play(move)).essence()

    @cached_property
    def _first_alike(self) -> dict[Hashable, Move]:
        """Of moves that come to the same, as to one empty cell or another, one is rated."""
        return {self._essence(move): move for move in (*self.moves[::-1], *self.best.moves[:1])}

    def _value_by(self, move: Move, depth: int) -> Work[Value]:
        """Of the best way that starts with a move. The hint's move is searched like any other."""
        best, stretch = self.best, self._stretch
        ways = [best] if best.trials and move in best.moves[:1] else []
        if not best.trials:
            ways = yield from stretch.tried_after(self.sight, move, best.moves)
        if not any(way.is_won for way in ways):
            lost = self.known.is_open and best.verdict == LOST
            ways += yield from stretch.ways_by(self.sight, move, depth, lost)
        return (yield from self._value(ways, depth))

    def _value(self, ways: Sequence[Way], depth: int) -> Work[Value]:
        counts = [self._planner.WORLDS << made for made in range(depth + 1)]
        return best_value(ways, self.known, self._stretch.worlds, counts)

    def _row(self, move: Move, own: Value, other: Value) -> Row:
        way, better, top = own.way, other.way, self.chance
        if way.is_won:
            return Row(move, own.chance, 0, 0, SOUND, True, way)
        proved = UNKNOWN not in (way.verdict, better.verdict)
        unsure = way.undecided or better.undecided or (better.is_won and self._may_hide_a_win(way))
        if not proved and (unsure or not (top.estimated and own.chance.estimated)):
            odds = own.chance._replace(value=min(own.chance.value, top.value or 1))
            cost = max(top.value - odds.value, 0)
            return Row(move, odds, cost, max(cost, UNKNOWN_ERROR), UNCLEAR, False, way, better)
        cost, error, cards = gap(own, other, self.known, self._planner.MISJUDGED)
        # The hint's chance rests on other worlds than this round's, so the gap is a share of that.
        scale = top.value / other.chance.value if top.value and other.chance.value else 1
        cost, error = cost * scale, error * scale
        grade, lead = grade_of(cost, error, top.value, cards), max(-cost - 2 * error, 0)
        cost = min(max(cost, 0), top.value)
        odds = Chance(top.value - cost) if own.chance.value and top.value else own.chance
        return Row(move, odds, cost, error, grade, proved, way, better, cards, lead=lead)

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

    # What it has found.

    @property
    def rows(self) -> list[Row]:
        """Best first, and the hint's before any that is as good."""
        hinted = self.hinted or self.best
        rows = [self._as_hint(row, hinted) for _, row in self._rated.values()]
        return sorted(
            rows,
            key=lambda row: (
                row.cost,
                row.chance.value < 1,
                row.way is not hinted,
                row.cards_lost,
                row.reversible,
                len(row.way.moves),
                self.moves.index(row.move),
            ),
        )

    def _as_hint(self, row: Row, hinted: Way) -> Row:
        if row.move not in hinted.moves[:1]:
            return row
        if hinted.is_won:
            return row._replace(
                chance=Chance(1), cost=0, error=0, grade=SOUND, proved=True, way=hinted
            )
        return row._replace(chance=self.chance, cost=0, way=hinted)

    def row(self, move: Move) -> Row:
        move = Formats.of(self.sight.position).as_listed(move)
        return next(row for row in self.rows if row.move == move)

    def reason(self, row: Row) -> Reason:
        """Why the move might be made or, if it is a poor one, what it gives up."""
        if row.is_poor:
            return self.teacher.fault(row.way, row.better)
        if row.reversible and row.way not in (self.best, self.hinted):
            return Reason("Changes nothing that cannot be changed back")
        return self.teacher.reason(row.way)
