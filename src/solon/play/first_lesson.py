"""A lesson that is made from a game's rules: each kind of move once, on a real deal."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from solon.coach.acts import Act, the
from solon.coach.advice import Coach
from solon.coach.reasons import fitted
from solon.coach.tasks import Task
from solon.coach.teacher import Principle, principles_in, teacher_for
from solon.coach.teachers import principles as named
from solon.coach.ways import Way
from solon.engine.aspects import Wording
from solon.engine.cards import RANK, shown
from solon.engine.game import ONE_KEY_LAYOUT, Game
from solon.engine.move import DOWN, DRAW, UP, Move
from solon.engine.piles import FOUNDATION, Role
from solon.engine.record import Record
from solon.engine.rules import Position, Rules
from solon.engine.seen import Sight
from solon.engine.text import BadFile, sentence
from solon.engine.work import finished
from solon.games import rulebook
from solon.games.columns import Columns
from solon.play import one_key
from solon.solver import LOST

DEALS, MOVES, EFFORT = 6, 400, 0.03
"""To meet each kind of move, the coach hastily plays at most so many deals, and moves in all."""
ENOUGH = 100
"""Moves, after which it no longer waits for a kind that it could have made and did not."""


class _Kind(NamedTuple):
    """A kind of move, and what a step says of it."""

    name: str
    rule: str
    matches: Callable[[Act], object]
    principles: tuple[Principle, ...] = ()
    """The first that the game has is said once the move is made, and names the step."""
    afterwards: str = ""
    """If it has none."""


class _Example(NamedTuple):
    record: Record
    act: Act


def _builds(act: Act) -> bool:
    return bool(act.onto) and act.role == Role.COLUMN and len(act.cards) == 1


def _kinds(rules: Rules) -> Iterator[_Kind]:
    if isinstance(rules, Columns):
        yield from _kinds_of_a_file(rules)
    for name, rule, more, matches in rules.book.topics:
        yield _Kind(name, rule, partial(_matches, matches), (), more)


def _matches(matches: Callable[[Position, Move], object], act: Act) -> object:
    return matches(act.before, act.move)


def _kinds_of_a_file(rules: Columns) -> Iterator[_Kind]:
    game, says = rules.description, rulebook.in_brief(rules.description)
    yield _Kind("The aim", rules.game.aim, _is_first_step, (), says["aim"])
    yield _Kind(
        "Building", says["build"], _builds, (named.PURPOSE, named.FREE_LOW_CARDS), says["move"]
    )
    if game.face_down:
        yield _Kind(
            "Face down",
            says["down"],
            lambda act: act.turns_up and act.role == Role.COLUMN,
            (named.TURN_UP,),
        )
    if game.move != "one card" or game.room_to_move:
        yield _Kind(
            "Several cards",
            says["move"],
            lambda act: act.cards[1:],
            (named.IN_SUIT,),
            says["count"],
        )
    if rules.cells:
        yield _Kind(
            "Cells",
            says["cell"],
            lambda act: act.move.target in [*rules.cells],
            (named.FREE_CELLS,),
        )
    if rules.reserves:
        yield _Kind(
            "The reserve", says["reserve"], lambda act: act.role == Role.RESERVE, (named.RESERVE,)
        )
    if game.stock_to:
        yield _Kind(
            "The stock",
            says["draw"],
            lambda act: act.move == DRAW,
            (named.STOCK_FIRST, named.TIDY),
            says["passes"],
        )
    if rules.waste:
        yield _Kind(
            "The waste",
            says["waste"],
            lambda act: act.role == Role.WASTE,
            (named.WASTE, named.TALON),
            says["passes"],
        )
    makes_space = _empties_column if game.refills or game.empty == "nothing" else _fills_column
    yield _Kind("Spaces", says["space"], makes_space, (named.KINGS, named.SPACES), says["no space"])
    if rules.sweeps:
        yield _Kind("Going up", says["up"], _follows_up, (named.KEEP_A_BASE,), says["sweep"])
    if rules.takes_back:
        yield _Kind(
            "Taking back", says["back"], lambda act: act.source == FOUNDATION, (), says["why back"]
        )


def _is_first_step(act: Act) -> bool:
    """A whole suit takes too long to come about, so there it is to build in suit."""
    if act.before.rules.sweeps:
        return act.goes_up and act.role == Role.COLUMN
    return _builds(act) and act.is_in_suit


def _empties_column(act: Act) -> bool:
    return act.role == Role.COLUMN and len(act.cards) == len(act.before.piles[act.source])


def _fills_column(act: Act) -> bool:
    return act.fills_column and not act.empties


def _follows_up(act: Act) -> bool:
    return _is_first_step(act) and RANK[act.cards[0]] != act.before.base_rank


@cache
def _examples(rules: Rules) -> dict[str, _Example]:
    """By the name of each kind. A move of the coach's comes before one that is merely legal."""
    kinds, found, legal = list(_kinds(rules)), dict[str, _Example](), dict[str, _Example]()
    for turn, (record, position, chosen) in enumerate(islice(_turns(rules), MOVES)):
        if not (lacking := [kind for kind in kinds if kind.name not in found]):
            break
        if turn > ENOUGH and all(kind.name in legal for kind in lacking):
            break
        for move in chosen[:1]:
            _note(found, lacking, record, Act.of(position, move))
        for move in position.moves() if any(kind.name not in legal for kind in lacking) else ():
            _note(legal, kinds, record, Act.of(position, move))
    return legal | found


def _turns(rules: Rules) -> Iterator[tuple[Record, Position, Sequence[Move]]]:
    """The game so far, its position and the rest of the coach's plan, deal after deal."""
    for deal in range(1, DEALS + 1):
        record, coach = Record(rules, deal), Coach(EFFORT)
        sight = record.first_sight()
        while (way := finished(coach.way(sight))).moves and way.verdict != LOST:
            for made, move in enumerate(way.moves):
                yield record, sight.position, way.moves[made:]
                record, sight = record.followed_by([move]), sight.play(move)
        yield record, sight.position, way.moves[:1]


def _note(found: dict[str, _Example], kinds: list[_Kind], record: Record, act: Act) -> None:
    """One move serves one step. It must need no count, and must not end the game."""
    if not (act.move.cards or act.after.won):
        for kind in (kind for kind in kinds if kind.name not in found and kind.matches(act)):
            found[kind.name] = _Example(record, act)
            return


def _keys(act: Act, plain: bool) -> str:
    move = act.move
    if plain:
        return f"type {str(move).lower()}"
    if move.verb:
        return "press S or Space" if move == DRAW else "press S"
    if (position := act.before).rules.game.layout == ONE_KEY_LAYOUT:
        letters = map(one_key.lettered(position).__getitem__, one_key.spots_for(position, move))
        return f"type {', then '.join(letters)}"
    if move.target == DOWN and Move(move.source, UP) in position.moves():
        return f"type {move.source}, then -"
    if act.source == FOUNDATION:
        return f"press T, choose the {shown(move.source)}, and type {move.target}"
    return f"type {move.source}, then {'Enter' if act.goes_up else move.target}"


def _order(act: Act, plain: bool) -> str:
    if act.cards and isinstance(act.before.rules, Columns):
        more = " and what lies on it" if act.cards[1:] else ""
        order = f"move {the(act.cards[0])}{more} {act.way_there}"
    else:
        order = Wording.of(act.before).describe(act.move)
    keys = _keys(act, plain)
    return sentence(fitted(f"{order}: {keys}.", f"{keys}."))


@cache
def _principles_at_work(rules: Rules) -> dict[Principle, tuple[_Example, str]]:
    """For each, the first move that the coach makes by it, with its reason."""
    found: dict[Principle, tuple[_Example, str]] = {}
    taken = [example.act.before for example in _examples(rules).values()]
    for record, position, plan in islice(_turns(rules), MOVES):
        if len(found) == len(principles_in(rules.game)):
            break
        words, principle = teacher_for(Sight.of(position)).reason(Way(plan))
        if principle and position not in taken:
            found.setdefault(principle, (_Example(record, Act.of(position, plan[0])), words))
    return found


def steps(game: Game, plain: bool) -> list[Task]:
    """Raises BadFile."""
    rules, own, found = Rules.of(game), principles_in(game), []
    for kind in (kind for kind in _kinds(rules) if kind.name in _examples(rules)):
        principle = next((each for each in kind.principles if each in own), None)
        name, praise = (
            (principle.name, principle.gist) if principle else (kind.name, kind.afterwards)
        )
        found.append((name, kind.rule, _examples(rules)[kind.name], praise))
    if not found:
        raise BadFile(f"{game.title} has no lesson, since its first deals have no move")
    at_work = _principles_at_work(rules) if rules.book.topics else {}
    found += [(each.name, each.gist, *at_work[each]) for each in own if each in at_work]
    tasks = []
    for number, (name, rule, (record, act), praise) in enumerate(found, 1):
        title, goal = f"Lesson {number} of {len(found)}", (rule, _order(act, plain))
        tasks.append(Task(title, record, goal, [[act.move]], {}, praise, guided=True, name=name))
    return tasks
