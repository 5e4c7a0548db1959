"""The coach's and the solver's answers, in sentences."""

from collections.abc import Sequence

from solon.coach.analysis import Analysis
from solon.coach.grades import Row
from solon.coach.progress import slip_of
from solon.coach.review import Review
from solon.engine.move import IllegalMove, Move
from solon.engine.record import Record
from solon.engine.text import counted, listed
from solon.engine.work import finished
from solon.play import practice, report
from solon.play.active import ActiveGame
from solon.play.adviser import Adviser, explained, ordered, row_in_words
from solon.play.app import App
from solon.thinking import thought
from solon.ui.plain.learning import try_again
from solon.ui.plain.speech import say


class Coaching:
    def __init__(self, active: ActiveGame) -> None:
        self._active, self._session, self._adviser = active, active.session, Adviser(active)

    def hint(self) -> Sequence[Move]:
        """Returns what it says to play."""
        if not (hint := finished(self._adviser.hint())).plan:
            say(f"{hint.reason.words}.")
            return ()
        move, count = hint.plan[0], len(hint.moves)
        typed = f"{move} {count}" if count > 1 else move
        order = ordered(self._session.position, hint.moves)
        say(f"Hint: {typed}, {order}. {report.cited(*hint.reason)}. {hint.outlook}.")
        return hint.moves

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
        self._active.assist()
        thought(self._adviser.rate_all())
        analysis = self._adviser.analysis
        asked = [row for row in analysis.choices if move in (None, row.line[0])]
        for row in asked or [analysis.row(move)] if move else asked:
            say(self._rated(analysis, row))
        if move:
            row, best = analysis.row(move), analysis.choices[0]
            if (plan := explained(analysis, row).plan)[1:]:
                say(f"The plan: {', '.join(map(str, plan))}.")
            if row.cost or row.cards_lost:
                say(f"The best is {self._rated(analysis, best)}")

    def _rated(self, analysis: Analysis, row: Row) -> str:
        position, reason = self._session.position, report.cited(*analysis.reason(row))
        order = row_in_words(position, row)
        typed = f"{row.before[0]} {len(row.before)}" if row.before else row.move
        return f"{typed}, {order}: {row.grade}, chance {row.chance.figure}. {reason}."


class PlainReview:
    def __init__(self, app: App, record: Record) -> None:
        self._app, self._record, self._review = app, record, Review(record)

    def run(self) -> bool:
        """True if there is a mistake to try again."""
        if not self._record.steps:
            say("There is no move to review.")
            return False
        say("Reviewing. This takes some seconds.")
        thought(practice.reviewing(self._app.folder, self._record, self._review))
        for line in report.lines(self._review, answers=False):
            say(line.strip())
        if numbers := [str(m.number) for m in self._review.findings.moments if m.better]:
            say(f"Type try and {listed(numbers, 'or')} to look for a better move there.")
            say("Or type answer and that number to be told it.")
        return bool(numbers)

    def obey(self, line: str) -> bool:
        """False if the line is not for the review."""
        command, _, number = line.partition(" ")
        if command not in ("try", "answer"):
            return False
        mistakes = {str(m.number): m for m in self._review.findings.moments if m.better}
        if not (moment := mistakes.get(number or next(iter(mistakes), ""))):
            say("The review has no mistake at that move.")
        elif command == "try":
            try_again(self._app, self._record, slip_of(self._review, moment))
        else:
            say(report.better(self._review, moment))
        return True
