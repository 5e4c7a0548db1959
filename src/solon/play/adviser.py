"""Hints and verdicts in words, for both front ends. Imported on first use."""

from collections.abc import Generator, Sequence
from itertools import accumulate
from typing import NamedTuple

from solon import thinking
from solon.coach.acts import run_length, times, up_to_new_card
from solon.coach.advice import Coach
from solon.coach.analysis import Analysis
from solon.coach.grades import Row
from solon.coach.known import Known
from solon.coach.teacher import Reason, teacher_for
from solon.engine.aspects import Wording
from solon.engine.cards import shown
from solon.engine.move import Move
from solon.engine.rules import Position
from solon.engine.text import counted
from solon.play.active import ActiveGame
from solon.solver import UNKNOWN, WON, why_unknown
from solon.solver.oracle import Oracle

SEES = "The solver sees face-down cards too, so this game counts as assisted."
HELPS = "With a verdict, this game counts as assisted."


class Hint(NamedTuple):
    plan: Sequence[Move]
    """Up to the first new card. Empty if there is nothing to offer."""
    reason: Reason
    outlook: str = ""
    solvers: bool = False
    """Whether this is the solver's move, and not the coach's."""

    @property
    def moves(self) -> Sequence[Move]:
        """What is played at once: the first move, or a run of the same."""
        return self.plan[: run_length(self.plan)]


def ordered(position: Position, moves: Sequence[Move]) -> str:
    """A move, or a run of the same, as an order."""
    repeats = f" {times(len(moves))}" if moves[1:] else ""
    steps = accumulate(moves[:-1], Position.play, initial=position)
    order, *others = dict.fromkeys(Wording.of(step).describe(moves[0]) for step in steps)
    return f"{moves[0]}{repeats} (one turns the waste over)" if others else order + repeats


def row_in_words(position: Position, row: Row) -> str:
    if not row.is_order:
        return Wording.of(position).describe(row.move)
    order = f"{row.before[0]} {times(len(row.before))}" if row.before else f"{row.move} now"
    return f"{order}: {shown(position.played(row.before).top(position.held))} on top"


def explained(analysis: Analysis, row: Row) -> Hint:
    """A row of the analysis, as a hint for its move."""
    return Hint(up_to_new_card(analysis.sight, row.way.moves), analysis.reason(row))


class Answer(NamedTuple):
    words: str
    note: str = SEES
    back: int = 0
    """The steps to undo to reach a position that can be won."""


class Adviser:
    def __init__(self, active: ActiveGame) -> None:
        self._active, self._session = active, active.session
        self._coach = Coach()
        self.oracle = Oracle(thinking.timer)
        self._following = False
        """The verdict was yes or a way back, and the player has kept to the solver's line since."""

    def hint(self) -> Generator[None, None, Hint]:
        sight = self._session.sight
        line = self.oracle.line(sight.position) if self._following else ()
        self._following = bool(line)
        if line:
            plan = up_to_new_card(sight, line)
            reason = teacher_for(sight).solvers_reason(plan, len(line))
            return Hint(plan, reason, "Now sees hidden cards", solvers=True)
        moves, reason, chance = yield from self._coach.advise(sight)
        if not moves:
            return Hint((), Reason(f"{reason.words}. You can undo, or end the game"))
        self._active.assist()
        return Hint(moves, reason, f"Chance: {chance.word}")

    @property
    def analysis(self) -> Analysis:
        """Of the position, as far as the hint and the list have taken it."""
        return self._coach.analysis(self._session.sight)

    def rate_all(self) -> Generator[None, None, None]:
        yield from self._coach.way(self._session.sight)
        yield from self.analysis.work()

    def verdict(self) -> Generator[float | None, None, Answer]:
        position = self._session.position
        verdict = yield from self.oracle.judge(position)
        if verdict == UNKNOWN:
            words = "Not known: no win was found in time, but there may be one"
            words = f"Not known: {why}" if (why := why_unknown(position)) else words
            return Answer(words, "That is no answer, so it does not make the game assisted.")
        in_hand = position.rules.FINAL and position.redeals and position.hands is None
        if verdict != WON:
            answer = yield from self._no()
        elif in_hand:
            answer = Answer("Yes, seeing every card, if you end this hand as the hints (W) now do")
        else:
            answer = Answer("Yes, this game can still be won, and the hints (W) now show how")
        if answer.note == SEES and Known.of(self._session.sight).is_all_known:
            answer = answer._replace(note=HELPS)
        if in_hand and not answer.back:
            answer = answer._replace(note=(yield from self._this_hand()))
        self._following = verdict == WON or bool(answer.back)
        self._active.assist()
        return answer

    def _this_hand(self) -> Generator[None, None, str]:
        sight = self._session.sight
        odds, way, position = (yield from self.analysis.weigh()), self.analysis.best, sight.position
        most = position.rules.goal if way.verdict == WON else way.most_home or 0
        cards = counted(max(most - position.home, 0), "card")
        cards = f"At least {cards}" if sight.unseen or way.cut_short else cards
        return f"{cards} can go up in this hand. The coach's chance: {odds.word}."

    def _no(self) -> Generator[float | None, None, Answer]:
        session, reach = self._session, self._session.undoable()
        history = [sight.position for sight in session.sights[-1 - reach :]]
        steps, sure = yield from self.oracle.way_back(history)
        if not steps:
            since = "the deal" if reach == len(session.steps) else "the last shuffle"
            words = f"and has been lost since {since}" if sure else "and no way back was found"
            return Answer("No, this game cannot be won" + (f", {words}" if reach else ""))
        order = Wording.of(history[-1 - steps]).describe(session.steps[-steps][0])
        blame = "The losing move" if sure else "It was last known to be winnable before"
        words = f"It cannot be won, but could be {counted(steps, 'move')} ago."
        return Answer(words, f"{blame}: {order}.", steps)
