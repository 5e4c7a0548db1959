"""Goes over a game, and puts each change in the chance of winning down to play or to luck."""

from __future__ import annotations

from typing import NamedTuple

from solon.coach import moments
from solon.coach.analysis import MISTAKE, UNCLEAR, Analysis
from solon.coach.chance import MOST, Chance
from solon.coach.judgement import MOST_LOST, Judgement, accuracy, judged
from solon.coach.known import Known
from solon.coach.moments import Moment
from solon.coach.stretch import Stretch
from solon.coach.ways import Way
from solon.engine.record import Record
from solon.engine.work import Work
from solon.solver import LOST, UNKNOWN, WON, within
from solon.solver.shorten import shortened

DEAL_NODES = 100_000
LOSS_NODES = 15_000
"""For each of the few positions that show where a game was lost."""
# Effort, in whole analyses: what there is at the start, what each move adds, and the most and the
# least that one move may take if its grade is in doubt.
FIRST_EFFORT, EFFORT_A_MOVE, MOST_EFFORT, LEAST_EFFORT = 2.0, 0.03, 0.5, 0.08
FIRM, FIRMER = 3, 12
"""Times the fewest worlds: for the chance before a new card, and where that looks like bad luck."""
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
        self.is_valued = record.rules.game.has_analysis
        """If not, it knows only what the solver proves, which gives no accuracy and no luck."""
        self.judgements: list[Judgement] = []
        self.done = False
        self._last: Chance | None = None
        """Where the game ends."""
        self.detours = 0
        """How many moves the game could have done without."""
        self.lost_at = 0
        """In hindsight: the move after which no win was left, if the solver can tell."""
        self._effort = FIRST_EFFORT
        self._findings: Findings | None = None

    def work(self) -> Work[None]:
        if Known.of(self.sights[0]).is_open:
            yield from self._judge_the_deal()
        before: tuple[Analysis, int] | None = None
        while not self._last:
            latest = yield from self._go_through(len(self.judgements))
            if before and self._course().lucks[before[1]] < -0.7 * moments.BAD_LUCK:
                yield from self._look_again(*before)
                yield from latest[0].firm_up(FIRMER)
                self._note(*latest)
            before = latest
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

    def _look_again(self, analysis: Analysis, at: int) -> Work[None]:
        """At a move whose new card was costly. That is bad luck only if the move was sound."""
        yield from analysis.firm_up(FIRMER)
        if analysis.row(self.moves[at]).grade == UNCLEAR:
            yield from analysis.work(steps=analysis.steps + analysis.full_steps // 2)
        self._note(analysis, at)

    def _judge_the_deal(self) -> Work[None]:
        if any(own.best.value == 1 for own in self.judgements) and not self.is_real:
            self.winnable = WON
        if not self.winnable:
            job = yield from within(self.sights[0].position, DEAL_NODES)
            self.winnable = job.verdict().verdict
            yield from job.free()

    def _go_through(self, start: int) -> Work[tuple[Analysis, int]]:
        """Up to the next new card or the end. Returns the last analysis, and its place."""
        end = next((at for at in range(start, len(self.moves)) if self._shows(at)), len(self.moves))
        stretch, quiet = Stretch(Known.of(self.sights[start])), self.moves[start:end]
        sight = stretch.start
        fewest = len(shortened(sight.position, quiet))
        if self.won and end == len(self.moves):
            wins = (way for way in (yield from stretch.ways(sight, 1)) if way.verdict == WON)
            fewest = min([fewest, *(len(way.moves) for way in wins)])
            stretch.learn(sight, Way(quiet, WON))
        elif self.winnable == LOST:  # Which is known by now only if nothing was ever hidden.
            stretch.lost.add(sight.position)
        self.detours += len(quiet) - fewest
        undecided = False
        for at in range(start, end + 1):
            analysis = Analysis(sight, stretch)
            share = max(min(self._effort / 4, MOST_EFFORT), LEAST_EFFORT)
            # Where the solver has just found no win, it will hardly find one a move later.
            steps = 1 if undecided else int(share * analysis.full_steps)
            yield from analysis.work(self.moves[at : at + 1], steps)
            undecided = bool(analysis.best.way.error)
            if at == end:
                yield from analysis.firm_up(FIRM)
            else:
                sight = sight.play(self.moves[at])
            self._effort += EFFORT_A_MOVE - analysis.steps / analysis.full_steps
            self._note(analysis, at)
        return analysis, end

    def _shows(self, at: int) -> bool:
        return self.sights[at + 1].shows_more_than(self.sights[at])

    def _note(self, analysis: Analysis, at: int) -> None:
        if at == len(self.moves):
            self._last = analysis.best.chance
        else:
            self.judgements[at : at + 1] = [judged(analysis, self.moves[at])]
        self._findings = None

    def _course(self) -> Course:
        """From the end back, since a move that shows nothing leads to what was there all along."""
        if not self.judgements:
            return Course([self._last] if self._last else [], [], [])
        if not self.is_valued:
            return self._proved_course()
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

    def _proved_course(self) -> Course:
        """A move costs something only where it was proved to lose a game that was won."""
        chances = [judgement.best for judgement in self.judgements]
        costs = [own.cost if own.grade == MISTAKE else 0.0 for own in self.judgements]
        return Course(
            [*chances, self._last or self.judgements[-1].chance], costs, [0.0] * len(costs)
        )

    @property
    def findings(self) -> Findings:
        """Of as many moves as have been judged."""
        self._findings = self._findings or self._summed_up()
        return self._findings

    def _summed_up(self) -> Findings:
        course, sights, judgements = self._course(), self.sights, self.judgements
        kept = {at: own.kept for at, own in enumerate(judgements) if own.kept is not None}
        mistakes = list(moments.mistakes(judgements, course.costs))
        left = self._last.value if self._last and (self.is_valued or self._last.estimated) else 0
        if self._last and (passes := moments.idle_passes(sights, self.moves, left)):
            kept |= {at: min(kept.get(at, 1), KEPT_FOR_A_PASS) for at in passes}
            kept[len(self.moves)] = 1 - MOST_LOST
            if not any(moment.number > passes[0] for moment in mistakes):
                mistakes.append(moments.idling(sights, judgements, passes, course.costs))
        found = moments.chosen(
            mistakes, list(moments.misfortunes(sights, judgements, course.lucks))
        )
        share = accuracy(list(kept.values())) if self.is_valued else None
        listed = {moment.number for moment in found if moment.kind == MISTAKE}
        others = [(n, cost) for n, cost in enumerate(course.costs, 1) if cost and n not in listed]
        return Findings(course, found, share, others)
