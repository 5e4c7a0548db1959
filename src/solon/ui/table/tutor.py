"""The tutor at the table. It works between keys, so no move waits. Imported on first use."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from solon.coach import tutor
from solon.coach.acts import times
from solon.coach.advice import Coach
from solon.coach.reasons import briefly, fitted
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.ui.kit.grid import ACTIVE, Span
from solon.ui.kit.screen import Cancelled
from solon.ui.table.cue import Cue
from solon.ui.table.screen import TableScreen

STEPS_BEHIND = 3
"""It gives up on a move once a quick player has made so many more."""


class Tutor:
    def __init__(self, table: TableScreen) -> None:
        self._table, self._session = table, table.sitting.session
        self._coach = Coach()
        self._waiting: deque[tuple[int, Sight, Move]] = deque()
        """Each move with its step's number, and what the step led to."""

    def watch(self, move: Move) -> None:
        """The move that began the last step."""
        self._waiting.append((len(self._session.steps), self._session.sight, move))
        if len(self._waiting) == 1:
            self._table.chore("tutor", self._work())

    def _undos(self, step: int, after: Sight) -> int:
        """How many would take a step back. 0 if it is too late for that, or if it is undone."""
        session = self._session
        undos = len(session.steps) + 1 - step
        stands = 0 < undos <= STEPS_BEHIND + 1 and session.sights[step] is after
        return undos if stands and not any(map(session.is_final, session.steps[step - 1 :])) else 0

    def _work(self) -> Iterator[None]:
        while self._waiting:
            step, after, move = self._waiting[0]
            if self._undos(step, after):
                yield from self._judge(step, after, move)
            self._waiting.popleft()

    def _judge(self, step: int, after: Sight, move: Move) -> Iterator[None]:
        work = tutor.fault(self._coach.analysis(self._session.sights[step - 1]), move)
        try:
            while self._undos(step, after):
                yield next(work)
        except StopIteration as end:
            if end.value:
                undos = self._undos(step, after)
                back = f"U{f' {times(undos)}' * (undos > 1)} takes it back."
                wordings = (f"Tutor: {end.value}", end.value, briefly(end.value))
                self._table.warn(fitted(*(f"{words}. {back}" for words in wordings)))

    async def lets_pass(self, move: Move) -> bool | None:
        """For a move that cannot be undone. None if there is nothing to say against it."""
        table = self._table
        table.sitting.assist()
        try:
            work = tutor.fault(self._coach.analysis(self._session.sight), move)
            words = await table.work("The tutor is looking", work)
        except Cancelled:
            return await table.ask(f"{move.verb.title()} now? It cannot be undone.")
        if not words:
            return None
        with table.showing(Cue([Span(fitted(f"Tutor: {words}.", words), ACTIVE)])):
            return await table.ask(f"{move.verb.title()} anyway? It cannot be undone.")
