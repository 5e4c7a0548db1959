"""A position, a goal, and an answer to whatever the player does.

A lesson's step, a puzzle and a second try at a mistake are all this.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solon.coach.acts import run_length
from solon.coach.advice import Coach
from solon.coach.grades import SOUND
from solon.coach.lead import leads_back
from solon.coach.teacher import teacher_for
from solon.coach.ways import Way
from solon.engine.aspects import Formats
from solon.engine.move import IllegalMove, Move
from solon.engine.record import Record
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.work import Work
from solon.solver import LOST

GOES_ON, SOLVED, WRONG, BESIDE = "goes on", "solved", "wrong", "beside the point"


class Task(NamedTuple):
    title: str
    record: Record
    goal: Sequence[str]
    """One or two lines."""
    lines: Sequence[Sequence[Move]] = ()
    """The right ways to the goal. With none, the goal is to win."""
    faults: Mapping[Move, str] = {}
    """What some first moves give up. Of any other, the analysis says that."""
    praise: str = ""
    """Why the first line is right. The coach has its own words, if this is empty."""
    any_good: bool = False
    """Whether every move that the analysis does not fault solves it too."""
    guided: bool = False
    """Whether the move is pointed out from the start."""
    name: str = ""
    """Its result is remembered under this."""
    steps: int | None = None
    """How many of the record's lead to the position, if it goes on. A lesson's tasks share one."""

    @property
    def start(self) -> Record:
        """The game up to the position."""
        return self.record._replace(steps=self.record.steps[: self.steps])


class Reply(NamedTuple):
    outcome: str
    """The moves stand if it is GOES_ON or SOLVED."""
    words: str = ""


class Attempt:
    def __init__(self, task: Task) -> None:
        self.task, self.session = task, Session(task.start)
        self._start, self._first = len(self.session.steps), self.session.position
        self._coach = Coach()
        self.faultless = True
        """Until a wrong move is made, or the answer is shown."""
        self._rest: dict[Position, Sequence[Move]] = {}
        """From each position that is known to be on a right way."""
        for line in task.lines[::-1]:
            self._learn(self.session.sight, line)

    def _learn(self, sight: Sight, line: Sequence[Move]) -> None:
        self._rest |= {at.position: line[made:] for made, at in enumerate(sight.along(line))}

    @property
    def coming(self) -> Sequence[Move]:
        """The rest of a right way from here, if one is known."""
        return self._rest.get(self.session.position, ())

    def play(self, moves: Sequence[Move]) -> Work[Reply]:
        """Judge the moves of one step, and play them if they are to stand."""
        reply, sights = Reply(GOES_ON), self.session.sight.along(moves)
        for sight, move in zip(sights, moves, strict=False):
            if (reply := (yield from self._reply(sight, move))).outcome != GOES_ON:
                break
        if reply.outcome in (GOES_ON, SOLVED):
            self.session.play(moves)
        self.faultless &= reply.outcome != WRONG
        return reply

    def undo(self) -> None:
        if len(self.session.steps) == self._start:
            raise IllegalMove("There is no move to undo")
        self.session.take_back()

    def restart(self) -> None:
        while len(self.session.steps) > self._start:
            self.undo()

    def answer(self) -> Work[tuple[Sequence[Move], str]]:
        """What to play, and why. It first takes back any moves that lead off the known ways."""
        session = self.session
        if not (self.task.lines or self.coming):
            way = yield from self._coach.analysis(session.sight).lead()
            if way.is_won:
                self._learn(session.sight, way.moves)
        while not self.coming and len(session.steps) > self._start:
            self.undo()
        if not (rest := self.coming):
            raise IllegalMove("The coach finds no win here")
        words = yield from self._why(session.sight, rest)
        self.faultless = False
        return rest[: run_length(rest)], words

    def _why(self, sight: Sight, line: Sequence[Move]) -> Work[str]:
        way = Way(line)
        if self.task.lines and not line[1:]:  # One move says too little of what it is for.
            way = (yield from self._coach.analysis(sight).rate(line[0])).way
        return teacher_for(sight).reason(way).words

    def _reply(self, sight: Sight, move: Move) -> Work[Reply]:
        task, after = self.task, sight.play(move)
        if after.position.won:
            return Reply(SOLVED, task.praise or "The game is won")
        if (rest := self._rest.get(after.position)) is not None and after.position != self._first:
            if rest:
                return Reply(GOES_ON)
            return Reply(SOLVED, task.praise or (yield from self._why(sight, [move])))
        move = Formats.of(sight.position).as_listed(move)
        # A lesson's word on a draw holds after any number of shifts.
        still_holds = sight.position == self._first or (move.verb and not task.any_good)
        if move in task.faults and still_holds:
            return Reply(WRONG, task.faults[move])
        analysis = self._coach.analysis(sight)
        if leads_back(analysis.sight, move):
            # A run of shifts may go past its mark, and round again.
            goes_round = move.verb and any(move in line for line in task.lines)
            if goes_round or task.any_good or not task.lines:
                return Reply(GOES_ON)
            return Reply(BESIDE, "That can be put back again, so it changes nothing")
        row = yield from analysis.rate(move)
        if not task.lines:
            if row.way.is_won:
                self._learn(sight, row.way.moves)
            if row.way.verdict != LOST or not row.is_poor:
                return Reply(GOES_ON)
        if row.is_poor:
            return Reply(WRONG, analysis.reason(row).words)
        if not task.any_good:
            return Reply(BESIDE, "That is allowed, but it is not what is asked for here")
        if row.grade == SOUND:
            return Reply(SOLVED, analysis.reason(row).words)
        words = "The coach finds no fault with that, though it had another move in mind"
        return Reply(SOLVED, words)
