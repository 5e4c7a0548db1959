"""Whether the tutor helps, how soon it speaks, and how often it interrupts the coach.

A plain player plays each deal twice with the same dice: alone, and then trying another move
wherever the tutor faults one. A faulted move is never played, so it shows no card.
"""

from collections import Counter, defaultdict
from functools import partial
from math import comb
from random import Random
from statistics import median
from time import process_time

from cases import chosen, rules_named
from plain import next_moves, wins

from solon.cli.ranges import results
from solon.coach import tutor
from solon.coach.advice import Coach, play_out
from solon.coach.analysis import Analysis
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import FIRST_TEN
from solon.storage import pools
from solon.thinking import no_collections

CASES = {"intelligence": range(1001, 1041), "klondike turn 3": range(1001, 1101)}
CASES |= {"zodiac": range(1, 31), "coach": range(1001, 1003)}
"""The last is for the coach to play, in every game."""
EASY_ONLY = ("zodiac",)
"""Plain play wins next to no deal of these, so they are counted in the list of easy ones."""
MOST_MOVES = 1000


def faults(sight, move, times):
    started = process_time()
    with no_collections():
        words = finished(tutor.fault(Analysis(sight), move))
    times += [process_time() - started] * bool(words)
    return bool(words)


def tutored(sight, dice, times):
    barred, met, way = defaultdict(list), set(), []
    for _ in range(MOST_MOVES):
        position = sight.position
        met.add(position)
        tried = barred[position]
        way = way or next_moves(sight, dice, tried)
        if not way and tried:
            others = (m for m in position.moves() if m not in tried)
            way = [move for move in others if position.play(move) not in met][:1] or tried[:1]
        if not way:
            break
        if way[0] not in tried and faults(sight, way[0], times):
            tried.append(way[0])
            way = []
        else:
            sight, way = sight.play(way[0]), way[1:]
    return sight.position.won


def both(rules, deal):
    sight, times = Sight.of(rules.opening(deal)), []
    return wins(sight, Random(deal)), tutored(sight, Random(deal), times), times


def interruptions(rules, deal):
    sight, times = Sight.of(rules.opening(deal)), []
    moves, _ = finished(play_out([sight], Coach()))
    for before, move in zip(sight.along(moves), moves, strict=False):
        faults(before, move, times)
    return len(times), len(moves)


def by_chance(gained, lost):
    """How often a coin would split the deals that differ so unevenly, either way."""
    tail = sum(comb(gained + lost, fewer) for fewer in range(min(gained, lost) + 1))
    return min(2 * tail / 2 ** (gained + lost), 1)


def helping(rules, deals):
    if rules.game.name in EASY_ONLY:
        deals = [pools.graded(rules, "easy")[place - 1] for place in deals]
    with results(partial(both, rules), deals) as each:
        games = list(each)
    ends = Counter((alone, helped) for alone, helped, _ in games)
    gained, lost, either = ends[False, True], ends[True, False], ends[True, True]
    spoken = [seconds for _, _, times in games for seconds in times]
    return (
        f"{len(games)} deals: alone {either + lost}, with the tutor {either + gained} "
        f"(+{gained} -{lost}, p = {by_chance(gained, lost):.3f}). It spoke {len(spoken)} "
        f"times, after a median of {median(spoken):.2f} s and at worst {max(spoken):.2f} s"
    )


def main():
    for name, numbers in chosen(CASES, __doc__):
        if name != "coach":
            print(f"{name:16} {helping(rules_named(name), numbers)}", flush=True)
            continue
        for game in FIRST_TEN:
            with results(partial(interruptions, Rules.of(game)), numbers) as each:
                spoken, moves = map(sum, zip(*each, strict=True))
            print(f"{game.name:16} interrupts the coach in {spoken} of {moves} moves", flush=True)


if __name__ == "__main__":
    main()
