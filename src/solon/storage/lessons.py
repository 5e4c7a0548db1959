"""Reads a game's written lesson. docs/learning.md describes the file."""

from collections import defaultdict
from collections.abc import Sequence

from solon.coach.tasks import Task
from solon.engine.cards import deal_number
from solon.engine.game import Game
from solon.engine.move import Move, Step, spelled
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.text import BadFile, decode, written_fields
from solon.storage import helpfile

WIDTH = 76
_TEXTS = ("say", "keys", "screen", "plain", "then")
_FIELDS = ("deal", "moves", "do", "wrong", *_TEXTS)

_Step = dict[str, list[str]]


class _Way:
    """Through one deal. Its record grows, so that no step has to play the earlier ones again."""

    def __init__(self, rules: Rules, deal: int) -> None:
        self._steps: list[Step] = []
        self.record, self.position = Record(rules, deal, self._steps), rules.opening(deal)

    def play(self, moves: Sequence[Move]) -> None:
        self.position = self.position.played(moves)
        self._steps += [(move,) for move in moves]


def find(game: Game, plain: bool = False) -> list[Task]:
    """The steps. Raises BadFile."""
    name = game.help.replace(".HLP", ".LSN")
    try:
        return parse(decode(helpfile.read(name)), game, plain)
    except FileNotFoundError:
        raise BadFile(f"{game.title} has no lesson: {name} is missing") from None
    except BadFile as error:
        raise BadFile(f"Cannot use the lesson {name}: {error}") from None


def parse(text: str, game: Game, plain: bool) -> list[Task]:
    steps: list[tuple[int, str, _Step]] = []
    for number, name, value in written_fields(text, "solon lesson"):
        if name == "step":
            steps.append((number, value, defaultdict(list)))
        elif not steps:
            raise BadFile(f"line {number}: expected 'step:' before {name[:20]!r}")
        elif name not in (*_FIELDS, *(option.name for option in game.options)):
            raise BadFile(f"line {number}: a step has no {name[:20]!r}")
        elif name in _TEXTS and len(value) > WIDTH:
            raise BadFile(f"line {number}: the text is longer than {WIDTH} characters")
        else:
            steps[-1][2][name].append(value)
    if not steps:
        raise BadFile("it has no step")
    tasks: list[Task] = []
    way: _Way | None = None
    for number, name, step in steps:
        try:
            way = _start(step, game, way)
            task = _task(step, way, plain)
        except ValueError as error:
            raise BadFile(f"the step at line {number}: {error}") from None
        tasks.append(task._replace(title=f"Lesson {len(tasks) + 1} of {len(steps)}", name=name))
        way.play(task.lines[0])
    return tasks


def _moves(rules: Rules, text: str) -> list[Move]:
    return [rules.read_move(spelled(word)) for word in text.replace(",", " ").split()]


def _start(step: _Step, game: Game, way: _Way | None) -> _Way:
    """A step with no deal goes on from the one before it."""
    for deal in step["deal"]:
        options = {o.name: value.lower() for o in game.options for value in step[o.name]}
        way = _Way(Rules.of(game, options), deal_number(deal))
    if not way:
        raise ValueError("it needs a 'deal:'")
    way.play(_moves(way.position.rules, " ".join(step["moves"])))
    return way


def _task(step: _Step, way: _Way, plain: bool) -> Task:
    rules, position = way.position.rules, way.position
    lines = [_moves(rules, text) for text in step["do"]]
    if not (lines and all(lines)):
        raise ValueError("it needs a 'do:' with the right moves")
    wrong = (text.partition("|") for text in step["wrong"])
    faults = {move: words.strip() for moves, _, words in wrong for move in _moves(rules, moves)}
    for line in (*lines, *([move] for move in faults)):
        if position.played(line) == position:
            raise ValueError("its moves change nothing")
    if not all(0 < len(words) <= WIDTH for words in faults.values()):
        raise ValueError(f"a 'wrong:' needs a | and then up to {WIDTH} characters")
    typed = [f"Type {', then '.join(str(move).lower() for move in lines[0])}."] * len(step["keys"])
    goal = step["say"] + (step["plain"] + typed if plain else step["screen"] + step["keys"])
    if not 0 < len(goal) <= 2:
        raise ValueError("it needs one or two lines of text")
    praise, made = "".join(step["then"][-1:]), len(way.record.steps)
    return Task("", way.record, goal, lines, faults, praise, guided=bool(typed), steps=made)
