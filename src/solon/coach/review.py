"""Goes over a game, and puts each change in the chance of winning down to play or to luck."""

from typing import NamedTuple

from solon.coach import moments
from solon.coach.advice import Coach
from solon.coach.chance import MOST, Chance
from solon.coach.grades import DOUBTFUL, MISTAKE
from solon.coach.judgement import MOST_LOST, Judgement, accuracy, judged
from solon.coach.moments import Moment
from solon.engine.record import Record
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN, WON, within
from solon.solver.shorten import shortened

DEAL_NODES = 100_000
LOSS_NODES = 15_000
"""For each of the few positions that show where a game was lost."""
KEPT_FOR_A_PASS = 0.9
"""In the accuracy, for each move with which a game was let run out."""


class Course(NamedTuple):
    """Each chance is the one before it, less that move's cost, plus its luck."""

    chances: list[Chance]
    costs: list[float]
    lucks: list[float]


class Findings(NamedTuple):
    course: Course
    moments: list[Moment]
    accuracy: int | None
    other_costs: list[tuple[int, float]]
    """The moves, by their numbers, that gave something away and are no moment."""


class Review:
    """Fills in while `work` is stepped."""

    def __init__(self, record: Record) -> None:
        self.moves = record.moves
        self.sights = record.first_sight().along(self.moves)
        self.won = self.sights[-1].position.won
        self.is_real = record.real
        self.winnable = UNKNOWN if record.real else WON if self.won else ""
        """The deal's verdict, once there is one. Cards that were told get none."""
        self.judgements: list[Judgement] = []
        self.done = False
        self._last: Chance | None = None
        """Where the game ends."""
        self.detours = 0
        """How many moves the game could have done without."""
        self.lost_at = 0
        """In hindsight: the move after which no win was left, if the solver can tell."""
        self._coach = Coach()
        self._findings: Findings | None = None

    def work(self) -> Work[None]:
        start = 0
        while start < len(self.sights):
            start = 1 + (yield from self._go_through(start))
        yield from self._judge_the_deal()
        if self.winnable == WON and not self.won:
            yield from self._find_the_loss()
        self.done = True

    def _find_the_loss(self) -> Work[None]:
        """A lost game stays lost, so halving finds the turn. It needs a proof on either side."""
        won, later, verdict = 0, len(self.sights), UNKNOWN
        while later - won > 1:
            job = yield from within(self.sights[at := (won + later) // 2].position, LOSS_NODES)
            found = job.verdict().verdict
            yield from job.free()
            if found == WON:
                won = at
            else:
                later, verdict = at, found
        self.lost_at = later if verdict == LOST else 0

    def _judge_the_deal(self) -> Work[None]:
        if any(own.best.value == 1 for own in self.judgements) and not self.is_real:
            self.winnable = WON
        if not self.winnable:
            job = yield from within(self.sights[0].position, DEAL_NODES)
            self.winnable = job.verdict().verdict
            yield from job.free()

    def _go_through(self, start: int) -> Work[int]:
        """Up to the next new card or the end. Returns the place of the last position before it."""
        end = next((at for at in range(start, len(self.moves)) if self._shows(at)), len(self.moves))
        quiet = self.moves[start:end]
        fewest = len(shortened(self.sights[start].position, quiet))
        for at in range(start, end + 1):
            analysis = self._coach.analysis(self.sights[at])
            if at < len(self.moves):
                row = yield from analysis.rate(self.moves[at])
                self.judgements.append(judged(analysis, row, self.moves[at]))
            else:
                self._last = yield from analysis.weigh()
            self._findings = None
            if at == start and self.won and end == len(self.moves) and analysis.best.is_won:
                fewest = min(fewest, len(analysis.best.moves))
        self.detours += len(quiet) - fewest
        return end

    def _shows(self, at: int) -> bool:
        return self.sights[at + 1].shows_more_than(self.sights[at])

    def _course(self) -> Course:
        """From the end back, since a move that shows nothing leads to what was there all along."""
        if not self.judgements:
            return Course([self._last] if self._last else [], [], [])
        chances, costs, lucks = [self._last or self.judgements[-1].chance], [], []
        for at, judgement in reversed(list(enumerate(self.judgements))):
            later, best = chances[-1], judgement.best
            after = judgement.chance if self._shows(at) else later
            before = min(after.value + judgement.cost, max(after.value, MOST))
            if best.value == 1 or (best.estimated and not after.value):
                before = best.value  # Neither a proof nor the lack of one is to be corrected.
            chances.append(Chance(before, best.estimated or before == 1))
            costs.append(before - after.value)
            lucks.append(later.value - after.value if later.estimated and after.estimated else 0)
        return Course(chances[::-1], costs[::-1], lucks[::-1])

    @property
    def is_valued(self) -> bool:
        """Whether at least half of the choices could be, which an accuracy needs."""
        choices = [own.is_valued for own in self.judgements if own.kept is not None]
        return 2 * sum(choices) >= len(choices)

    @property
    def has_chances(self) -> bool:
        """Whether the chance was mostly known, so that play and luck can be put in points."""
        known = [own.best.estimated for own in self.judgements if own.best.value]
        return self.is_valued and 2 * sum(known) >= len(known)

    @property
    def findings(self) -> Findings:
        """Of as many moves as have been judged."""
        self._findings = self._findings or self._summed_up()
        return self._findings

    def _summed_up(self) -> Findings:
        course, sights, judgements = self._course(), self.sights, self.judgements
        kept = {at: j.kept for at, j in enumerate(judgements) if j.kept is not None and j.is_valued}
        mistakes = list(moments.mistakes(judgements, course.costs))
        left = self._last.value if self._last else 0
        if self._last and (passes := moments.idle_passes(sights, self.moves, left)):
            kept |= {at: min(kept.get(at, 1), KEPT_FOR_A_PASS) for at in passes}
            kept[len(self.moves)] = 1 - MOST_LOST
            if not any(moment.number > passes[0] for moment in mistakes):
                mistakes.append(moments.idling(sights, judgements, passes, course.costs))
        mistakes.sort(key=lambda moment: kept.get(moment.number - 1, 1))
        found = moments.chosen(mistakes, [*moments.misfortunes(sights, judgements, course.lucks)])
        share = accuracy(list(kept.values())) if self.is_valued else None
        listed = {moment.number for moment in found if moment.kind == MISTAKE}
        costs = enumerate(zip(course.costs, judgements, strict=True), 1)
        poor = ((n, cost) for n, (cost, own) in costs if cost or own.grade in (DOUBTFUL, MISTAKE))
        others = [(n, cost) for n, cost in poor if n not in listed]
        return Findings(course, found, share, others)
