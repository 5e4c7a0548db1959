"""The coach's and the solver's answers, in sentences. Imported on first use."""

from __future__ import annotations

from solon.coach.analysis import Analysis, Row
from solon.coach.review import Review
from solon.engine.move import IllegalMove, Move
from solon.engine.session import Session
from solon.engine.text import counted
from solon.engine.work import finished
from solon.thinking import no_collections
from solon.ui import report
from solon.ui.adviser import Adviser, explained
from solon.ui.plain.speech import say
from solon.ui.sitting import Sitting


class Coaching:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._session, self._adviser = sitting, sitting.session, Adviser(sitting)
        self._analysed: tuple[object, Analysis] | None = None

    def hint(self) -> None:
        if not (hint := finished(self._adviser.hint())).plan:
            say(f"{hint.reason.words}.")
            return
        move, count = hint.plan[0], len(hint.moves)
        typed, order = f"{move} {count}" if count > 1 else move, hint.order(self._session.position)
        say(f"Hint: {typed}, {order}. {report.cited(*hint.reason)}. {hint.outlook}.")

    def verdict(self) -> None:
        answer = finished(self._adviser.verdict())
        back = f" Undo {counted(answer.back, 'time')} to go back." if answer.back else ""
        say(f"{answer.words.rstrip('.').replace(' (W)', '')}. {answer.note}{back}")

    def why(self, move: Move | None) -> None:
        """Every move, or one with its plan."""
        position = self._session.position
        try:
            position.played([move] if move else [])
        except IllegalMove as refusal:
            raise IllegalMove(f"{move} cannot be played. {refusal}") from None
        if not position.moves():
            say("There is no legal move.")
            return
        self._sitting.assist()
        analysis = self._analysis()
        for row in [analysis.row(move)] if move else analysis.rows:
            say(self._rated(analysis, row))
        if move:
            row, best = analysis.row(move), analysis.rows[0]
            if (plan := explained(analysis, row).plan)[1:]:
                say(f"The plan: {', '.join(map(str, plan))}.")
            if row.cost or row.cards_lost:
                say(f"The best is {self._rated(analysis, best)}")

    def _analysis(self) -> Analysis:
        if not self._analysed or self._analysed[0] != self._session.sight:
            analysis = Analysis(self._session.sight)
            with no_collections():
                finished(analysis.work())
            self._analysed = self._session.sight, analysis
        return self._analysed[1]

    def _rated(self, analysis: Analysis, row: Row) -> str:
        position, reason = self._session.position, report.cited(*analysis.reason(row))
        order = position.rules.describe(position, row.move)
        return f"{row.move}, {order}: {row.grade}, chance {row.chance.figure}. {reason}."


def review(session: Session) -> None:
    if not session.steps:
        say("There is no move to review.")
        return
    say("Reviewing. This takes some seconds.")
    found = Review(session.record())
    with no_collections():
        finished(found.work())
    for line in report.lines(found):
        say(line.strip())
