"""What each legal move is worth, by what has been seen. Nothing else judges a move.

Its early part finds the best way and that one's chance, which is the hint. Its later part asks of
one move at a time whether it does as well, in rounds that each double the sampled worlds or search
further. No move's row depends on which others are rated.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

from solon.coach import grades
from solon.coach.chance import LEAST, Chance
from solon.coach.grades import DOUBTFUL, MISTAKE, SOUND, UNCLEAR, UNKNOWN_ERROR, Row
from solon.coach.known import Known
from solon.coach.lead import best_way, first_alike, leads_back, may_hide_a_win
from solon.coach.memo import SearchMemo
from solon.coach.planner import planner_for
from solon.coach.teacher import Reason, Teacher, teacher_for
from solon.coach.values import Value, ranked
from solon.coach.ways import Way
from solon.engine.aspects import Formats
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN

CHANCE_DEPTH = 3
"""The chance of the best way rests on the worlds of this round."""


class Analysis:
    """Of one position. `rows` fills in while `work` is stepped."""

    def __init__(self, sight: Sight, memo: SearchMemo | None = None) -> None:
        self.known = Known.of(sight)
        self.sight = self.known.stand_in()
        self._memo = memo or SearchMemo(sight)
        self.best, self.chance = Way(), Chance(0, estimated=False)
        """The best way once `lead` is done, and its chance once `weigh` is."""
        self.hinted: Way | None = None
        """An earlier plan that the hints keep to, since the analysis does not fault its move."""
        self._has_best = self._has_chance = self.done = False
        self._rated: dict[Move, tuple[int, Row]] = {}
        """Each with the number of rounds that it has had."""
        self._reasons: dict[Hashable, Reason] = {}

    @cached_property
    def moves(self) -> list[Move]:
        return self.sight.position.moves()

    @property
    def teacher(self) -> Teacher:
        return teacher_for(self.sight, self.best)

    @cached_property
    def _orders(self) -> dict[tuple[Move, ...], Analysis]:
        """Each with the analysis of the position in which its last move is made."""
        lines = planner_for(self.known).orders()
        ends = {(*line,): self.sight.along(line[:-1])[-1] for line in lines}
        return {line: Analysis(end, self._memo) if line[1:] else self for line, end in ends.items()}

    # The early part.

    def lead(self) -> Work[Way]:
        if not self._has_best:
            self.best, self._has_best = (yield from best_way(self.sight, self._memo)), True
        return self.best

    def weigh(self) -> Work[Chance]:
        if not self._has_chance:
            value = yield from self._memo.value([(yield from self.lead())], CHANCE_DEPTH)
            self.chance, self._has_chance = value.chance, True
        return self.chance

    # The later part.

    def work(self, rounds: int = 0) -> Work[None]:
        """Rate every move. All get on together, so that the list has every row early."""
        yield from self.weigh()
        for made in range(1, (rounds or self._memo.rounds) + 1):
            for move in sorted(self.moves, key=lambda move: move not in self.best.moves[:1]):
                yield from self.rate(move, made)
            for line, analysis in self._orders.items():
                yield from analysis.rate(line[-1], made)
        self.done = True

    def rate(self, move: Move, rounds: int = 0) -> Work[Row]:
        """With fewer than all the rounds, its grade may not be the last word."""
        yield from self.weigh()
        move = Formats.of(self.sight.position).as_listed(move)
        if move not in self._rated:
            self._rated[move] = 1, (yield from self._round(move, 0))
        made, row = self._rated[move]
        while made < (rounds or self._memo.rounds) and self._is_open(row, made):
            made, row = self._rated[move] = made + 1, (yield from self._round(move, made))
        return row

    def _is_open(self, row: Row, made: int) -> bool:
        if row.proved or row.grade == SOUND or may_hide_a_win(self.sight, self.best):
            return False
        if row.grade == UNCLEAR or (made <= grades.FIRM_DEPTH and row.way.verdict != LOST):
            return row.move not in self.best.moves[:1]
        return abs(row.cost - grades.mistake_cost(self.chance.value)) < 2 * row.error

    def _round(self, move: Move, depth: int) -> Work[Row]:
        best, top = self.best, self.chance
        if leads_back(self.sight, move):
            way = best if move in best.moves[:1] else Way([move])
            return Row(move, top, 0, 0, SOUND, True, way, reversible=True)
        if (first := self._first_alike[move]) != move:
            row = yield from self.rate(first, depth + 1)
            return row._replace(move=move, way=row.way._replace(moves=[move]))
        if move in best.moves[:1]:
            if best.undecided or not Value(best, top).is_valued:
                return Row(move, top, 0, UNKNOWN_ERROR, UNCLEAR, False, best)
            return Row(move, top, 0, 0, SOUND, best.verdict != UNKNOWN, best)
        own = yield from self._value_by(move, depth)
        if best.moves and not (best.is_won or move in self.sight.position.rules.FINAL):
            return self._row(move, own, (yield from self._value_by(best.moves[0], depth)))
        return self._row(move, own, (yield from self._memo.value([best], depth)))

    @cached_property
    def _first_alike(self) -> dict[Move, Move]:
        return first_alike(self.sight, self.best)

    def _value_by(self, move: Move, depth: int) -> Work[Value]:
        """Of the best way that starts with a move. The hint's move is searched like any other."""
        best, memo = self.best, self._memo
        ways = [best] if best.trials and move in best.moves[:1] else []
        if not best.trials:
            ways = yield from memo.tried_after(self.sight, move, best.moves)
        if not any(way.is_won for way in ways):
            lost = self.known.is_all_known and best.verdict == LOST
            ways += yield from memo.ways_by(self.sight, move, depth, lost)
        return (yield from memo.value(ways, depth))

    def _row(self, move: Move, own: Value, other: Value) -> Row:
        way, better, top = own.way, other.way, self.chance
        if way.is_won:
            return Row(move, own.chance, 0, 0, SOUND, True, way)
        proved = UNKNOWN not in (way.verdict, better.verdict)
        unsure = way.undecided or better.undecided
        unsure |= better.is_won and may_hide_a_win(self.sight, way)
        unsure |= way.is_floor and way.cards_left > better.cards_left
        if not proved and (unsure or not all(v.is_valued for v in (Value(self.best, top), own))):
            odds = own.chance._replace(value=min(own.chance.value, top.value or 1))
            cost = max(top.value - odds.value, 0)
            return Row(move, odds, cost, max(cost, UNKNOWN_ERROR), UNCLEAR, False, way, better)
        own, other = ranked(own, other)
        cost, error, cards = self._memo.gap(own, other)
        # The hint's chance rests on other worlds than this round's, so the gap is a share of that.
        scale = top.value / other.chance.value if top.value and other.chance.value else 1
        cost, error = cost * scale, error * scale
        grade, lead = grades.grade_of(cost, error, top.value, cards), max(-cost - 2 * error, 0)
        if grade == MISTAKE and not top.estimated and cost < grades.NEEDED_IF_UNKNOWN:
            grade = DOUBTFUL
        cost = min(max(cost, 0), top.value)
        has_chance = own.chance.value and top.value
        odds = top._replace(value=top.value - cost) if has_chance else own.chance
        return Row(move, odds, cost, error, grade, proved, way, better, cards, lead=lead)

    # What it has found.

    @property
    def rows(self) -> list[Row]:
        """One for each legal move."""
        return self._best_first([row for _, row in self._rated.values()])

    @property
    def orders(self) -> list[Row]:
        rows = []
        for line, analysis in self._orders.items():
            if rated := analysis._rated.get(line[-1]):
                row, top = rated[1], self.chance.value
                way = row.way._replace(moves=[*line[:-1], *row.way.moves])
                odds = row.chance._replace(value=row.chance.value and max(top - row.cost, LEAST))
                rows.append(row._replace(chance=odds, way=way, is_order=True, before=line[:-1]))
        return self._best_first(rows)

    @property
    def choices(self) -> list[Row]:
        """The rows for a player to read, in which the orders stand for their first moves."""
        orders, hinted = self.orders, self.hinted or self.best
        ordering = {row.line[0] for row in orders}
        if not any(row.way is hinted for row in orders):  # As when it shifts, and then plays.
            ordering -= {move for move in hinted.moves[:1] if (move,) not in self._orders}
        return self._best_first([*orders, *(row for row in self.rows if row.move not in ordering)])

    def _best_first(self, rows: list[Row]) -> list[Row]:
        """And the hint's before any that is as good."""
        hinted = self.hinted or self.best

        def as_hint(row: Row) -> Row:
            if row.line != tuple(hinted.moves[: len(row.line)]):
                return row
            if hinted.is_won:
                row = row._replace(error=0, grade=SOUND, proved=True)
            odds = Chance(1) if hinted.is_won else self.chance
            return row._replace(chance=odds, cost=0, way=hinted)

        def place(row: Row) -> tuple[float, ...]:
            worth = round(row.cost, 2), -row.chance.rounded
            merit = row.way is not hinted, row.grade != SOUND, row.cards_lost, row.reversible
            return *worth, *merit, len(row.way.moves), self.moves.index(row.line[0])

        return sorted(map(as_hint, rows), key=place)

    def row(self, move: Move) -> Row:
        move = Formats.of(self.sight.position).as_listed(move)
        return next(row for row in self.rows if row.move == move)

    def reason(self, row: Row) -> Reason:
        """Why the move might be made or, if it is a poor one, what it gives up."""
        key = row.grade, row.is_order, tuple(row.way.moves), tuple(row.better.moves)
        if key not in self._reasons:
            self._reasons[key] = self._reason(row)
        return self._reasons[key]

    def _reason(self, row: Row) -> Reason:
        if row.is_poor or (row.is_order and row.grade == UNCLEAR and row.cost and row.better.moves):
            way = row.way._replace(moves=row.way.moves[len(row.before) :])
            return self._orders.get(row.line, self).teacher.fault(way, row.better)
        if row.reversible and row.way not in (self.best, self.hinted):
            return Reason("Changes nothing that cannot be changed back")
        return self.teacher.reason(row.way)
