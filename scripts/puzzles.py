"""Finds puzzles in self-play, and proves the shipped ones again.

    python scripts/puzzles.py [GAME ...]           Adds puzzles until each game has its share.
    python scripts/puzzles.py --check [GAME ...]   Proves every puzzle, and names any that fails.

A puzzle keeps its number for ever, so no position is changed or taken out. With --retire, the check
retires those that fail. Then add others in their place.
"""

import sys
from bisect import bisect_left
from collections import defaultdict
from functools import partial
from itertools import count, groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from solon.cli.ranges import results
from solon.coach import plain
from solon.coach.analysis import DOUBTFUL, MISTAKE, SOUND, Analysis
from solon.coach.known import Known
from solon.coach.levels import plain_wins
from solon.engine.formats import Formats
from solon.engine.guide import Guide
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.work import finished
from solon.games import FIRST_TEN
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


class Share(NamedTuple):
    wins: int = 60
    moves: int = 12
    players: int = PLAIN_PLAYERS
    """Who must all lose an ending. Fewer, where few endings can be lost in more than one way."""
    needs_trap: bool = True
    """Whether some first move must lose an ending. In some games hardly any does."""


SHARES = defaultdict(
    Share,
    freecell=Share(moves=0),
    spider=Share(moves=0, needs_trap=False),
    yukon=Share(moves=0, needs_trap=False),
    zodiac=Share(4, 56, players=0),
    golf=Share(0, 60),
    tripeaks=Share(0, 60),
)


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
    players = range(SHARES[sight.position.rules.game.name].players)
    return any(plain_wins(sight, players)) or any(plain.wins(sight, Random(p)) for p in players)


def plain_pick(sight, dice=None):
    way = plain.next_moves(sight, dice)
    return Formats.of(sight.position).as_listed(way[0]) if way else None


def analysed(sight):
    analysis = Analysis(sight)
    finished(analysis.work())
    return analysis


def proved_win(record):
    """The puzzle and how hard it is, if the record ends at one."""
    sight = Session(record).sight
    if not Known.of(sight).is_open or sight.position.won or plain.wins(sight):
        return None
    analysis = analysed(sight)
    rows, best = analysis.rows, analysis.best
    if best.verdict != WON or not all(row.reversible or row.proved for row in rows):
        return None
    answers = [row.move for row in rows if row.way.verdict != LOST]
    if len(answers) == len(rows) and SHARES[record.rules.game.name].needs_trap:
        return None
    return Puzzle(WIN, record, sorted(answers)), choices(sight, best.moves)


def real_rows(sight):
    """A shift, or a draw through a known stock, changes nothing and so is no answer."""
    return [row for row in analysed(sight).rows if not (row.reversible and row.move.verb)]


def proved_move(record):
    sight = Session(record).sight
    position, pick, rows = sight.position, plain_pick(sight), real_rows(sight)
    right = [row for row in rows if row.grade == SOUND]
    if not 0 < len(right) <= MOST_ANSWERS or any(row.reversible for row in right):
        return None
    natural = {plain_pick(sight, Random(player)) for player in range(PLAIN_PLAYERS)} - {None}
    natural |= {*position.rules.home_moves(position)}
    natural |= {row.move for row in rows if sight.play(row.move).shows_more_than(sight)}
    wrong = [row for row in rows if row.grade != SOUND]
    blamed = {row.move for row in wrong if row.grade == MISTAKE and row.cost >= LEAST_COST}
    if pick not in blamed or any(row.grade not in (DOUBTFUL, MISTAKE) for row in wrong):
        return None
    if not natural <= blamed | {row.move for row in right}:
        return None
    # With only two moves, the one that is not obvious must be it. Those are spread among the next.
    hardness = max(len(rows), 3) - min(row.cost for row in wrong)
    return Puzzle(MOVE, record, sorted(row.move for row in right)), hardness


def is_proved(puzzle):
    """Every answer is sound, every other move is faulted, and the obvious one is a mistake."""
    if puzzle.kind == WIN:
        found = proved_win(puzzle.record)
        return bool(found) and found[0] == puzzle
    sight = Session(puzzle.record).sight
    grades = {row.move: row.grade for row in real_rows(sight)}
    right = {move for move, grade in grades.items() if grade not in (DOUBTFUL, MISTAKE)}
    is_sure = all(grades[move] == SOUND for move in right)
    return is_sure and right == set(puzzle.answers) and grades.get(plain_pick(sight)) == MISTAKE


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
    opens = [at for at, sight in enumerate(sights) if Known.of(sight).is_open]
    for at in dict.fromkeys([*opens[:1], 0]):
        line = solved(sights[at], NODES).moves
        along = sights[at].along(line)
        near = [made for made in range(len(line)) if Known.of(along[made]).is_open]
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


def find_move(rules, deal):
    """Along the solver's win, where the chances are good, but judged by what has been seen."""
    record, dice = Record(rules, deal), Random(deal)
    start = Session(record).sight
    line = solved(start, NODES).moves
    hiding = [(at, s) for at, s in enumerate(start.along(line)[:-1]) if not Known.of(s).is_open]
    dice.shuffle(hiding)
    tries = 0
    for at, sight in hiding:
        pick, position = plain_pick(sight) or line[at], sight.position
        builds = any(not move.verb for move in position.rules.other_moves(position))
        harmless = line[at].verb if pick.verb else is_safe(sight, pick) and not builds
        if pick != line[at] and not harmless:
            costly = finished(Analysis(sight).rate(pick)).cost >= LEAST_COST
            if costly and (found := proved_move(record.followed_by(line[:at]))):
                return found
            if (tries := tries + 1) == TRIES:
                break
    return None


def search(kind, game, deal):
    with no_collections():
        return (find_win if kind == WIN else find_move)(Rules.of(game), deal)


def add(game):
    path = Path(pools.path_of(game, "puzzles"))
    if not path.exists():
        path.write_text("Written by scripts/puzzles.py.\n")
    shipped = Puzzles(game)
    old, new = [shipped[number] for number in shipped.numbers], []
    for kind, share in zip((WIN, MOVE), SHARES[game.name], strict=False):
        deals = [puzzle.record.deal for puzzle in old if puzzle.kind == kind]
        first = max(deals, default=FIRST_DEAL - 1) + 1
        with results(partial(search, kind, game), count(first)) as finds:
            served = sum(puzzle.kind == kind and bool(puzzle.answers) for puzzle in old)
            found = [next(filter(None, finds)) for _ in range(share - served)]
        found.sort(key=lambda find: find[1])
        new += [(rank / len(found), puzzle) for rank, (puzzle, _) in enumerate(found)]
    new.sort(key=lambda ranked: ranked[0])  # The kinds are mixed, each from easy to hard.
    with path.open("a") as file:
        file.writelines(f"{p.line(n)}\n" for n, (_, p) in enumerate(new, len(old) + 1))
    print(f"{game.name}: {len(new)} added", flush=True)


def holds(game, number):
    with no_collections():
        return is_proved(Puzzles(game)[number])


def check(game):
    shipped = Puzzles(game)
    with results(partial(holds, game), shipped.served) as proofs:
        failed = [n for n, proved in zip(shipped.served, proofs, strict=True) if not proved]
    print(f"{game.name}: {len(shipped.served) - len(failed)} proved, failed: {failed}", flush=True)
    if "--retire" in sys.argv:
        text = Path(shipped.path).read_text()
        for number in failed:
            puzzle = shipped[number]
            text = text.replace(
                f"\n{puzzle.line(number)}\n", f"\n{puzzle._replace(answers=[]).line(number)}\n"
            )
        Path(shipped.path).write_text(text)
    return not failed


def main():
    games = [game for game in FIRST_TEN if game.name in sys.argv[1:]] or FIRST_TEN
    if "--check" in sys.argv:
        sys.exit(not all([check(game) for game in games]))  # noqa: C419
    for game in games:
        add(game)


if __name__ == "__main__":
    main()
