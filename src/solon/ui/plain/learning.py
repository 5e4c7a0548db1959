"""Lessons, puzzles, second tries and progress, in sentences."""

from collections.abc import Iterable, Sequence

from solon.coach.progress import Slip
from solon.coach.tasks import GOES_ON, SOLVED, Attempt, Task
from solon.engine.game import Game
from solon.engine.move import IllegalMove, Move
from solon.engine.record import Record
from solon.engine.text import BadFile, counted
from solon.engine.work import finished
from solon.play.active import ActiveGame
from solon.play.adviser import ordered
from solon.play.app import App
from solon.play.practice import (
    AFTERWARDS,
    COMPLETE,
    NONE_HIDDEN,
    Practice,
    complete_lesson,
    first_deal,
    lead_in,
    lesson_steps,
    offer,
    remembered,
    second_try,
)
from solon.play.progress import Progress
from solon.storage.library import Library
from solon.ui.plain import speech
from solon.ui.plain.speech import read_or_leave, say, tell, tell_notices
from solon.ui.plain.table import PlainTable

_COMMANDS = """\
Type a move as in a record, or with spaces for the dashes.
answer: show the right move, and play it. goal: hear the goal again. skip: go on to the next.
look: the whole table. look A: one pile, with what a peek shows. find Q: the queens.
seen: the cards that were seen and are now hidden. moves: the legal moves.
undo, sweep, rules: as in a game. menu or quit: leave."""


class PlainTask(PlainTable):
    def __init__(self, app: App, task: Task) -> None:
        self.attempt, self.solved = Attempt(task), False
        super().__init__(app, ActiveGame(app, self.attempt.session))

    def attempted(self, look: bool = True) -> bool:
        """True if the player wants to go on to the next."""
        say(f"{self._active.game.title}, {self.attempt.task.title.lower()}.")
        if look:
            self._look()
            for words in remembered(self._session.sight):
                tell(words)
        self._obey("goal")
        while not self.solved:
            tell_notices(self._app)
            if (line := self._spelled_out(read_or_leave())) in ("menu", "end", "skip"):
                return line == "skip"
            try:
                self._obey(line)
            except (IllegalMove, BadFile) as refusal:
                tell(refusal)
        return True

    def _obey(self, line: str) -> None:
        if line in ("answer", "hint"):
            while not self.solved:
                moves, words = finished(self.attempt.answer())
                say(f"Answer: {moves[0]}, {ordered(self._session.position, moves)}. {words}.")
                self._play(moves)
                if not self.attempt.task.lines:  # A whole win is shown a move at a time.
                    break
        elif line == "goal":
            say(" ".join(self.attempt.task.goal))
        elif line == "seen":
            for words in remembered(self._session.sight) or [NONE_HIDDEN]:
                tell(words)
        elif line == "sweep":
            self._play(self._active.sweep_moves())
        elif line == "undo":
            self.attempt.undo()
            say("Undone.")
        elif line in ("help", "?"):
            speech.write(_COMMANDS.splitlines())
        elif line.partition(" ")[0] in ("redo", "verdict", "why", "review", "lesson"):
            say("That is for a game. Here, type answer or help.")
        else:
            super()._obey(line)

    def _play(self, moves: Sequence[Move]) -> None:
        for sight, move in zip(self._session.sight.along(moves), moves, strict=False):
            say(speech.happened(sight.position, move))
        outcome, words = finished(self.attempt.play(moves))
        self.solved = outcome == SOLVED
        if self.solved:
            tell(f"Solved! {words}")
        elif outcome != GOES_ON:
            say(f"{lead_in(self.attempt.task, outcome)}{words.rstrip('.')}. It is taken back.")


def lesson(app: App, game: Game, only: str = "") -> Record | None:
    """All of it, or the steps of one name. Returns a deal, if the player takes it up."""
    steps, last = lesson_steps(game, only, plain=True), None
    say("Type a move, or answer if you are stuck. Type help for more.")
    for step in steps:
        task = PlainTask(app, step)
        if not task.attempted(look=task.attempt.session.position != last):
            return None
        last = task.attempt.session.position
    if only:
        return None
    complete_lesson(app, game)
    say(f"{COMPLETE} {AFTERWARDS.replace('W gives', 'hint gives')}")
    word = offer(game).split()[1]
    say(f"Type {word} for {offer(game)}, or anything else to go back.")
    return first_deal(game) if read_or_leave() in (word, "y", "yes") else None


def puzzles(app: App, practice: Practice, tasks: Iterable[Task], many: bool = True) -> None:
    for task in tasks:
        plain = PlainTask(app, task)
        try:
            if not plain.attempted():
                return
        finally:
            practice.note(plain.attempt, plain.solved)
        if many and plain.solved:
            say("Type next for another, or anything else to stop.")
            if read_or_leave() not in ("next", "n", ""):
                return
    if many:
        say("There is no other.")


def try_again(app: App, record: Record, slip: Slip) -> None:
    puzzles(app, Practice(app.folder, record.rules.game), [second_try(record, slip)], many=False)


def overview(app: App) -> None:
    for game in Library(app.folder).played("learned"):
        practice = Practice(app.folder, game)
        done = "done" if practice.had_lesson else "not done"
        say(f"{game.title}: lesson {done}, puzzles {practice.score()}.")
    say("Type learn, puzzle or progress, and a game. A puzzle may have a number after that.")


def obey(app: App, command: str, game: Game, number: int = 0) -> Record | None:
    """A command of the menu. Returns a deal that a lesson has led to. Raises ValueError."""
    if command == "puzzle":
        puzzles(app, practice := Practice(app.folder, game), practice.puzzles(number))
    elif command == "progress":
        _progress(app, game)
    elif command == "learn" and not number:
        return lesson(app, game)
    elif not 0 < number <= len(habits := Progress(app.folder, game).habits):
        raise ValueError(f"type progress {game.name} for your habits and their numbers")
    elif command == "learn":
        lesson(app, game, habits[number - 1].principle)
    else:
        practice = Practice(app.folder, game)
        puzzles(app, practice, practice.own(habits[number - 1].principle))
    return None


def _progress(app: App, game: Game) -> None:
    progress = Progress(app.folder, game)
    if progress.unreviewed:
        say(f"Reviewing {counted(progress.unreviewed, 'game')}. Each takes some seconds.")
        finished(progress.work())
    for line in progress.lines():
        say(line)
    if progress.habits:
        say(f"Type learn {game.name} and a habit's number for its step of the lesson.")
        say(f"Type practise {game.name} and that number for your own positions.")
