"""The tutor, which can work between keys, so that no move waits."""

from collections import deque
from collections.abc import Callable, Iterator

from solon.coach import tutor
from solon.coach.acts import times
from solon.coach.advice import Coach
from solon.coach.reasons import briefly, fitted
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.play.active import ActiveGame

STEPS_BEHIND = 3
"""It gives up on a move once a quick player has made so many more."""


class Tutor:
    def __init__(self, active: ActiveGame) -> None:
        self._active, self._session = active, active.session
        self._coach = Coach()
        self._waiting: deque[tuple[int, Sight, Move]] = deque()
        """Each move with its step's number, and what the step led to."""

    def watch(self, move: Move) -> bool:
        """The move that began the last step. True if `work` has to be started for it."""
        self._waiting.append((len(self._session.steps), self._session.sight, move))
        return len(self._waiting) == 1

    def fault(self, before: Sight, move: Move) -> Work[str]:
        return tutor.fault(self._coach.analysis(before), move)

    def objection(self, move: Move) -> Work[str]:
        """To a move that is about to be made, and cannot be undone."""
        self._active.assist()
        return self.fault(self._session.sight, move)

    def _undos(self, step: int, after: Sight) -> int:
        """How many would take a step back. 0 if it is too late for that, or if it is undone."""
        session = self._session
        undos = len(session.steps) + 1 - step
        stands = 0 < undos <= STEPS_BEHIND + 1 and session.sights[step] is after
        return undos if stands and not any(map(session.is_final, session.steps[step - 1 :])) else 0

    def work(self, warn: Callable[[str], None]) -> Iterator[None]:
        while self._waiting:
            step, after, move = self._waiting[0]
            if self._undos(step, after):
                yield from self._judge(step, after, move, warn)
            self._waiting.popleft()

    def _judge(
        self, step: int, after: Sight, move: Move, warn: Callable[[str], None]
    ) -> Iterator[None]:
        work = self.fault(self._session.sights[step - 1], move)
        try:
            while self._undos(step, after):
                yield next(work)
        except StopIteration as end:
            if end.value:
                undos = self._undos(step, after)
                back = f"U {times(undos)} takes it back." if undos > 1 else "U takes it back."
                wordings = (f"Tutor: {end.value}", end.value, briefly(end.value))
                warn(fitted(*(f"{words}. {back}" for words in wordings)))
