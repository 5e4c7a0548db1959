"""A game's puzzles and the player's own mistakes as tasks, and which comes next."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from solon.coach.grades import MISTAKE
from solon.coach.progress import Slip, summary_of
from solon.coach.reasons import fitted
from solon.coach.review import Review
from solon.coach.tasks import WRONG, Attempt, Task
from solon.engine.aspects import Formats, View, Wording
from solon.engine.cards import shown
from solon.engine.game import Game
from solon.engine.record import Notes, Record
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.text import BadFile, sentence
from solon.engine.work import Work
from solon.games import FIRST_TEN
from solon.play import first_lesson
from solon.play.app import App
from solon.play.dealing import graded, random_deal
from solon.storage import days, lessons, reviews
from solon.storage.folder import Folder
from solon.storage.history import History
from solon.storage.learned import FIRST_TRY, LESSON, SOLVED, Learned
from solon.storage.puzzles import WIN, Puzzles

GAMES_BACK = 60
"""Mistakes from older games are no longer offered."""
COMPLETE = "Lesson complete."
AFTERWARDS = "In a game, W gives a hint. The game then counts as assisted."
NONE_HIDDEN = "Every card that has been seen is in view"

_FROM_REVIEWS = "each mistake that a review finds becomes one"
_WIN = ("Win from here. Every card has been seen, and obvious play loses.",)
_MOVE = ("Find the move. The obvious one is a mistake.",)
_ORDER = ("Find the move. Put the pile in its best order, and then draw.",)


def reviewing(folder: Folder, record: Record, review: Review) -> Work[None]:
    """The review's work. It is then stored, unless it has valued nothing or is of real cards."""

    def work() -> Work[None]:
        yield from review.work()
        if review.is_valued and not record.real:
            reviews.store(folder, record, summary_of(review))

    History(folder, record.rules.game).note_review(record)
    return work()


def lead_in(task: Task, outcome: str) -> str:
    """To the words on a move that does not stand."""
    if outcome != WRONG:
        return ""
    return "Not that one. " if task.lines else "That throws the win away. "


def complete_lesson(app: App, game: Game) -> None:
    Learned(app.folder, game).note(LESSON, True, days.read_date("today"))
    app.introduced.add(game.key)


def second_try(record: Record, slip: Slip) -> Task:
    start = record.up_to(slip.number - 1)._replace(notes=Notes())
    move = record.moves[slip.number - 1]
    position = start.opening().played(start.moves)
    order = Wording.of(position).describe(move)
    goal = fitted(f"At move {slip.number} you chose to {order}.", f"You chose to {order}."[:76])
    return Task(
        "Second try",
        start,
        (goal, "Find a better way."),
        [slip.better],
        {Formats.of(position).as_listed(move): slip.why},
        slip.reason,
        any_good=True,
        name=f"{reviews.key(record)}-{slip.number}",
    )


def remembered(sight: Sight) -> list[str]:
    """The cards that the game has shown and the table does not, which a task must not ask for."""
    position, lines = sight.position, []
    for name, pile in position.piles.items():
        first = sight.unseen.get(name, 0)
        if cards := pile[first : View.of(position).on_show(name).start]:
            title = sentence(Wording.of(position).pile_name(name))
            more = f", and {first} unseen" if first else ""
            lines.append(f"{title}, going down: {', '.join(map(shown, cards[::-1]))}{more}")
    return lines


def lesson_steps(game: Game, only: str = "", plain: bool = False) -> list[Task]:
    """All of them, or `only` those of one name. Raises BadFile."""
    steps = lessons.find(game, plain) if game.help else first_lesson.steps(game, plain)
    if not (steps := [step for step in steps if only.lower() in ("", step.name.lower())]):
        raise BadFile(f"The lesson of {game.title} has no step named {only!r}")
    return steps


def offer(game: Game) -> str:
    """What `first_deal` is. Only the first ten games have levels."""
    return "an easy deal" if game in FIRST_TEN else "a new deal"


def first_deal(game: Game) -> Record:
    rules = Rules.of(game)
    return graded(rules, "easy", {}) if game in FIRST_TEN else Record(rules, random_deal())


class Practice:
    def __init__(self, folder: Folder, game: Game) -> None:
        self._folder, self.game = folder, game
        self._learned = Learned(folder, game)

    @cached_property
    def shipped(self) -> Puzzles:
        """Raises BadFile."""
        return Puzzles(self.game)

    def puzzle(self, number: int) -> Task:
        """Raises BadFile if it is damaged, and ValueError if there is none."""
        if self.game not in FIRST_TEN:
            raise ValueError(f"{self.game.title} has no numbered puzzles, only your own mistakes")
        if number not in (numbers := self.shipped.numbers):
            raise ValueError(f"{self.game.title} has puzzles 1 to {len(numbers)}, not {number}")
        kind, record, lines = self.shipped[number]
        if not lines:
            raise ValueError(f"puzzle {number} is retired, since the coach cannot prove it")
        goal, lines = (_WIN, []) if kind == WIN else (_ORDER if lines[0][1:] else _MOVE, lines)
        return Task(f"Puzzle {number}", record, goal, lines, any_good=bool(lines), name=str(number))

    def own(self, principle: str = "") -> Iterator[Task]:
        """The player's mistakes, the latest game's first. Or their breaches of a principle."""
        past = History(self._folder, self.game)
        for record in filter(None, map(past.record, past.names()[::-1][:GAMES_BACK])):
            summary = reviews.load(self._folder, record)
            for slip in summary.slips if summary else ():
                if slip.principle == principle if principle else slip.grade == MISTAKE:
                    yield second_try(record, slip)

    def _in_turn(self, names: list[str]) -> list[str]:
        """Those that were failed on another day, then the untried, and then the rest."""
        learned, today = self._learned, days.read_date("today")
        return sorted(names, key=lambda n: (not learned.is_due(n, today), n in learned.results))

    def next_number(self) -> int:
        return int(next(iter(self._in_turn(list(map(str, self.shipped.served)))), 1))

    def puzzles(self, first: int = 0) -> Iterator[Task]:
        """From a number on. Or else in turn, the player's own before the shipped ones.

        Raises ValueError if there is none.
        """
        names = list(map(str, self.shipped.served))
        if first:
            task, order = self.puzzle(first), self.shipped.order
            later = [str(n) for n in order[order.index(first) + 1 :]]
            return chain([task], self._usable([n for n in later if n in names], {}))
        own = {task.name: task for task in self.own() if not self.is_solved(task.name)}
        if not (own or self.game in FIRST_TEN):
            raise ValueError(f"{self.game.title} has no puzzle yet: {_FROM_REVIEWS}")
        return self._usable(self._in_turn([*own, *names]), own)

    def _usable(self, names: list[str], own: dict[str, Task]) -> Iterator[Task]:
        for name in names:
            try:
                yield own.get(name) or self.puzzle(int(name))
            except BadFile as error:
                self._folder.tell_once(str(error))

    def note(self, attempt: Attempt, solved: bool) -> None:
        """An attempt that is left with no wrong move and no answer shown is no result."""
        if solved or not attempt.faultless:
            self._learned.note(attempt.task.name, attempt.faultless, days.read_date("today"))

    def is_solved(self, name: str) -> bool:
        return self._learned.results.get(name) in (FIRST_TRY, SOLVED)

    @property
    def had_lesson(self) -> bool:
        return self.is_solved(LESSON)

    def score(self) -> str:
        """As in "9 of 72 solved, 7 at the first try"."""
        if self.game not in FIRST_TEN:
            return "made from your own mistakes"
        try:
            results = [self._learned.results.get(str(number)) for number in self.shipped.served]
        except BadFile:
            return "cannot be read"
        first = results.count(FIRST_TRY)
        solved = f"{first + results.count(SOLVED)} of {len(results)} solved"
        return f"{solved}, {first} at the first try" if first else solved
