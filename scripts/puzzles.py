"""Finds puzzles in self-play, and proves the shipped ones again.

    python scripts/puzzles.py [GAME ...]           Adds puzzles until each game has its share.
    python scripts/puzzles.py --check [GAME ...]   Proves every puzzle, and names any that fails.

A puzzle keeps its number for ever, so no position is changed or taken out. With --retire, the check
retires those that fail. Then add others in their place.
"""

import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count, groupby
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple

import plain
from grading import plain_wins

from solon.cli.ranges import results
from solon.coach.analysis import Analysis
from solon.coach.grades import MISTAKE, SOUND
from solon.coach.known import Known, mixed
from solon.coach.lead import leads_back
from solon.coach.planner import planner_for
from solon.coach.players.zodiac_play import MIDDLE_RANK
from solon.coach.values import value_of
from solon.coach.ways import Worlds
from solon.engine.aspects import Formats, Guide
from solon.engine.cards import RANK
from solon.engine.move import DOWN, UP
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.work import finished
from solon.games import FIRST_TEN
from solon.games.zodiac import SHIFT
from solon.solver import LOST, WON, within
from solon.storage import pools
from solon.storage.puzzles import MOVE, WIN, Puzzle, Puzzles
from solon.thinking import no_collections

FIRST_DEAL = 300_001
FEWEST_CHOICES, MOST_CHOICES = 2, 30
PLAIN_PLAYERS = 8
NODES = 3000
MOST_ANSWERS = 2
LEAST_COST = 0.12
"""Of each natural move that is wrong: well past a mistake's, so that no grade hangs by a hair."""
TRIES = 6
"""Positions of one game that are analysed for a move to find."""


PLAYERS = {"zodiac": 0}
"""How many plain players must all lose an ending, where few can be lost in more than one way."""
NO_TRAP = ("spider", "yukon")
"""Elsewhere some first move must lose an ending. In these games hardly any does."""
FEW_MOVES = range(3, 7)
"""With more in a fan game, several are nearly always sound."""
SCREEN_WORLDS, SCREEN_GAP = 30, 0.12
"""Quick trials pick the piles whose order seems to matter, by the gap between mean results."""


def is_safe(sight, move):
    position, rules = sight.position, sight.position.rules
    return move in rules.home_moves(position) and not Guide.of(position).leaves_choice(move)


def choices(sight, line):
    """How many of a line's moves take a decision. A run of draws or shifts is one."""
    real = []
    for before, move in zip(sight.along(line), line, strict=False):
        if before.position.moves()[1:] and not is_safe(before, move):
            real.append(move.verb or len(real))
    return len(list(groupby(real)))


def plain_play_wins(sight):
    """By the real rules, or as the game's own plain player does."""
    players = range(PLAYERS.get(sight.position.rules.game.name, PLAIN_PLAYERS))
    return any(plain_wins(sight, players)) or any(plain.wins(sight, Random(p)) for p in players)


def plain_pick(sight, dice=None):
    way = plain.next_moves(sight, dice)
    return Formats.of(sight.position).as_listed(way[0]) if way else None


def obvious(sight):
    """The plain player's move. Zodiac's own would put a high card on the King Stack instead."""
    pick, position = plain_pick(sight), sight.position
    if pick and (other := pick._replace(target=DOWN)) in position.moves():
        card = position.card_at(position.rules.picked(position, other)[0])
        return [pick, other] if RANK[card] > MIDDLE_RANK else [pick]
    return [pick] if pick else []


def analysed(sight):
    analysis = Analysis(sight)
    finished(analysis.work())
    return analysis


def proved_win(record):
    """The puzzle and how hard it is, if the record ends at one."""
    sight = Session(record).sight
    if not Known.of(sight).is_all_known or sight.position.won or plain.wins(sight):
        return None
    analysis = analysed(sight)
    rows, best = analysis.rows, analysis.best
    if best.verdict != WON or not all(row.reversible or row.proved for row in rows):
        return None
    answers = [row.line for row in rows if row.way.verdict != LOST]
    if len(answers) == len(rows) and record.rules.game.name not in NO_TRAP:
        return None
    return Puzzle(WIN, record, sorted(answers)), choices(sight, best.moves)


def real_rows(sight):
    """A shift, or a draw through a known stock, changes nothing and so is no answer by itself."""
    analysis = Analysis(sight)
    if all(move.verb for move in analysis.moves):
        finished(analysis.work())
        if analysis.orders:
            return analysis.orders
    rows = [finished(analysis.rate(move)) for move in analysis.moves]
    return [row for row in rows if not (row.reversible and row.move.verb)]


def proved_move(record):
    sight = Session(record).sight
    position, rows = sight.position, real_rows(sight)
    right = [row for row in rows if row.grade == SOUND]
    if not 0 < len(right) <= MOST_ANSWERS or any(row.reversible for row in right):
        return None
    natural = {plain_pick(sight, Random(player)) for player in range(PLAIN_PLAYERS)} - {None}
    natural |= {*position.rules.home_moves(position)}
    natural |= {move for move in position.moves() if sight.play(move).shows_more_than(sight)}
    wrong = [row for row in rows if row.grade != SOUND]
    blamed = {row.line for row in wrong if row.grade == MISTAKE and row.cost >= LEAST_COST}
    if blamed.isdisjoint((move,) for move in obvious(sight)) or not all(
        row.is_poor for row in wrong
    ):
        return None
    if not {(move,) for move in natural} <= blamed | {row.line for row in right}:
        return None
    # With only two moves, the one that is not obvious must be it. Those are spread among the next.
    hardness = max(len(rows), 3) - min(row.cost for row in wrong)
    return Puzzle(MOVE, record, sorted(row.line for row in right)), hardness


def is_proved(puzzle):
    """Every answer is sound, every other move is faulted, and the obvious one is a mistake."""
    if puzzle.kind == WIN:
        found = proved_win(puzzle.record)
        return bool(found) and found[0] == puzzle
    sight = Session(puzzle.record).sight
    rows = {row.line: row for row in real_rows(sight)}
    right = {line for line, row in rows.items() if not row.is_poor}
    is_sure = all(rows[line].grade == SOUND for line in right)
    is_trap = any(rows[move,].grade == MISTAKE for move in obvious(sight) if (move,) in rows)
    return is_sure and is_trap and right == set(puzzle.lines)


def solved(sight, nodes):
    return finished(within(sight.position, nodes)).verdict()


def last_winnable(sights):
    """Its place among a game's sights, as far as a short search can tell. -1 if there is none."""
    return bisect_left(sights, True, key=lambda at: solved(at, NODES).verdict != WON) - 1


def endings(record):
    """Where nothing is unseen and a win is near: in a plain player's game, and in the solver's."""
    start = Session(record).sight
    played = [move for move, _ in plain.play(start, Random(record.deal))]
    sights = start.along(played)
    opens = [at for at, sight in enumerate(sights) if Known.of(sight).is_all_known]
    for at in dict.fromkeys([*opens[:1], 0]):
        line = solved(sights[at], NODES).moves
        along = sights[at].along(line)
        near = [made for made in range(len(line)) if Known.of(along[made]).is_all_known]
        for made in near[::3]:
            if choices(along[made], line[made:]) <= MOST_CHOICES:
                yield record.followed_by([*played[:at], *line[:made]]), along[made]


def find_win(rules, deal):
    """The last position that can be won, on the way by which plain play loses an ending."""
    tried = set()
    for record, sight in endings(Record(rules, deal)):
        moves = [move for move, _ in plain.play(sight)]
        sights = sight.along(moves)
        if sights[-1].position.won or (at := last_winnable(sights)) < 0:
            continue
        if sights[at].position not in tried:
            tried.add(sights[at].position)
            ending = record.followed_by(moves[:at])
            found = not plain_play_wins(sights[at]) and proved_win(ending)
            if found and FEWEST_CHOICES <= found[1] <= MOST_CHOICES:
                return found
            if len(tried) == TRIES:
                break
    return None


def along_a_win(record):
    """Where the chances are good, and the solver does not make the obvious move."""
    start = Session(record).sight
    line = solved(start, NODES).moves
    for at, sight in enumerate(start.along(line)[:-1]):
        pick, position = plain_pick(sight) or line[at], sight.position
        builds = any(not move.verb for move in position.rules.other_moves(position))
        harmless = line[at].verb if pick.verb else is_safe(sight, pick) and not builds
        if pick != line[at] and not harmless:
            yield line[:at], sight


def seem_to_differ(sight, lines):
    """Whether another line does far better than the first in a few quick trials."""
    planner, worlds = planner_for(known := Known.of(sight)), Worlds(known)
    ways = (finished(planner.valued(line)) for line in lines)
    first, *others = (finished(value_of(way, known, worlds, SCREEN_WORLDS)) for way in ways)
    return max(other.result for other in others) - first.result >= SCREEN_GAP


def with_a_pile_to_order(record):
    """Along the solver's win, before it shifts."""
    start = Session(record).sight
    line = solved(start, NODES).moves
    for at, sight in enumerate(start.along(line)[:-1]):
        if line[at].verb and line[at - 1] != SHIFT and all(m.verb for m in sight.position.moves()):
            orders = planner_for(Known.of(sight)).orders()
            if len(orders) > MOST_ANSWERS and seem_to_differ(sight, orders):
                yield line[:at], sight


def with_a_card_for_either_stack(record):
    start = Session(record).sight
    line = solved(start, NODES).moves
    for at, sight in enumerate(start.along(line)[:-1]):
        plays = [[move] for move in sight.position.moves() if not move.verb]
        if len(plays) == 2 and len(set(obvious(sight))) == 2 and seem_to_differ(sight, plays[::-1]):
            yield line[:at], sight


def with_a_stock(record):
    """In plain players' games."""
    for player in range(PLAIN_PLAYERS):
        sight, moves = Session(record).sight, []
        for move, after in plain.play(sight, Random(player)):
            legal = sight.position.moves()
            fits = sight.position.piles["stock"] and len(legal) in FEW_MOVES
            if fits and not any(leads_back(sight, other) for other in legal):
                yield moves, sight
            sight, moves = after, [*moves, move]


def find_move(candidates, rules, deal):
    """Judged by what has been seen, wherever the candidates come from."""
    record = Record(rules, deal)
    hiding = [found for found in candidates(record) if not Known.of(found[1]).is_all_known]
    for moves, sight in mixed(hiding, Random(deal))[:TRIES]:
        analysis = Analysis(sight)
        costly = any(finished(analysis.rate(move)).cost >= LEAST_COST for move in obvious(sight))
        if costly and (found := proved_move(record.followed_by(moves))):
            return found
    return None


class Sort(NamedTuple):
    """Of puzzle."""

    wanted: int
    fits: Callable
    find: Callable


def wins(wanted):
    return Sort(wanted, lambda puzzle: puzzle.kind == WIN, find_win)


def moves(wanted, fits=lambda _: True, candidates=along_a_win):
    return Sort(wanted, lambda p: p.kind == MOVE and fits(p), partial(find_move, candidates))


def is_order(puzzle):
    return len(puzzle.lines[0]) > 1


def is_for_an_ace_stack(puzzle):
    return all(move.target == UP for move in puzzle.answers)


def has_stock(puzzle):
    return bool(Session(puzzle.record).position.piles["stock"])


SORTS = defaultdict(
    lambda: [wins(60), moves(12)],
    intelligence=[wins(60), moves(32, has_stock, with_a_stock)],
    zodiac=[
        wins(4),
        moves(48, is_order, with_a_pile_to_order),
        moves(12, is_for_an_ace_stack, with_a_card_for_either_stack),
    ],
    **{name: [wins(60)] for name in ("freecell", "spider", "yukon")},
    **{name: [moves(60)] for name in ("golf", "tripeaks")},
)


def search(place, game, deal):
    sort = SORTS[game.name][place]
    with no_collections():
        found = sort.find(Rules.of(game), deal)
    return found if found and sort.fits(found[0]) else None


def spread(items):
    """Each with how far along it is, so that several lists can be mixed evenly."""
    return [((place + 0.5) / len(items), item) for place, item in enumerate(items)]


def write(shipped, numbered):
    lines = (f"{puzzle.text(number)}\n" for number, puzzle in numbered)
    Path(shipped.path).write_text("Written by scripts/puzzles.py.\n" + "".join(lines))


def add(game):
    Path(pools.path_of(game, "puzzles")).touch()
    shipped = Puzzles(game)
    old, new = [(number, shipped[number]) for number in shipped.order], []
    first = max((puzzle.record.deal for _, puzzle in old), default=FIRST_DEAL - 1) + 1
    for place, sort in enumerate(SORTS[game.name]):
        lacking = sort.wanted - sum(bool(puzzle.lines) and sort.fits(puzzle) for _, puzzle in old)
        with results(partial(search, place, game), count(first)) as finds:
            found = [next(filter(None, finds)) for _ in range(lacking)]
        new += spread([puzzle for puzzle, _ in sorted(found, key=lambda find: find[1])])
    # The sorts are mixed, each from easy to hard, and so are the new puzzles and the old.
    new = enumerate((puzzle for _, puzzle in sorted(new, key=itemgetter(0))), len(old) + 1)
    mixed_in = sorted(spread(old) + spread(list(new)), key=itemgetter(0))
    write(shipped, (numbered for _, numbered in mixed_in))
    print(f"{game.name}: {len(mixed_in) - len(old)} added", flush=True)


def holds(game, number):
    with no_collections():
        return is_proved(Puzzles(game)[number])


def check(game):
    shipped = Puzzles(game)
    with results(partial(holds, game), shipped.served) as proofs:
        failed = [n for n, proved in zip(shipped.served, proofs, strict=True) if not proved]
    print(f"{game.name}: {len(shipped.served) - len(failed)} proved, failed: {failed}", flush=True)
    if "--retire" in sys.argv:
        puzzles = ((number, shipped[number]) for number in shipped.order)
        write(shipped, [(n, p._replace(lines=[]) if n in failed else p) for n, p in puzzles])
    return not failed


def main():
    games = [game for game in FIRST_TEN if game.name in sys.argv[1:]] or FIRST_TEN
    if "--check" in sys.argv:
        sys.exit(not all([check(game) for game in games]))  # noqa: C419
    for game in games:
        add(game)


if __name__ == "__main__":
    main()
