"""Holds the review against games whose quality is known, and times it.

Each deal is played by the coach, by the coach with a third of its moves made at random, and by a
player who only draws or shuffles. Name cases, such as "zodiac", to run only those: "Canfield" is
that family of game files, and "families" all of them. Times are the processor's. Not for Windows.
"""

import resource
from random import Random
from statistics import mean, median, stdev
from time import process_time

from cases import run
from costs import EFFORTS

from solon.coach.advice import Coach
from solon.coach.grades import MISTAKE
from solon.coach.review import Review
from solon.engine.move import DRAW
from solon.engine.record import Record
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.thinking import no_collections

MOST_MOVES, MOST_DRAWS = 400, 80


def coached(opening, slips):
    sight, coach, dice, played = Sight.of(opening), Coach(), Random(opening.deal), []
    while len(played) < MOST_MOVES and (plan := finished(coach.way(sight)).moves):
        played.append(dice.choice(sight.position.moves()) if dice.random() < slips else plan[0])
        sight = sight.play(played[-1])
    return played


def idle(position):
    """Until the stock is used up, or has gone round."""
    played, met = [], set()
    while position not in met and len(played) < MOST_DRAWS:
        met.add(position)
        for move in {DRAW, *position.rules.FINAL} & set(position.moves()):
            played.append(move)
            position = position.play(move)
    return played


def reviewed(rules, deal, moves):
    review, longest = Review(Record(rules, deal, [(move,) for move in moves])), 0
    started = last = process_time()
    for _ in review.work():
        longest, last = max(longest, process_time() - last), process_time()
    (_, _, lucks), moments, accuracy, _ = review.findings
    return {
        "accuracy": accuracy,
        "blamed": any(moment.kind == MISTAKE for moment in moments),
        "mistakes": sum(judgement.grade == MISTAKE for judgement in review.judgements),
        "moves": len(moves),
        "luck": sum(lucks),
        "seconds": process_time() - started,
        "longest": longest,
        "peak": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6,
    }


def three_games(rules, deal):
    opening = rules.opening(deal)
    with no_collections():
        games = (coached(opening, 0), coached(opening, 1 / 3), idle(opening))
        return [reviewed(rules, deal, moves) if moves else None for moves in games]


def is_better(own, other):
    return (own["accuracy"] or 100) > (100 if other["accuracy"] is None else other["accuracy"])


def luck_of(games):
    lucks = [100 * game["luck"] for game in games]
    return f"{mean(lucks):+.0f} ± {1.96 * stdev(lucks) / len(lucks) ** 0.5:.0f}"


def report(name, deals):
    own, slipping, idling = ([game for game in games if game] for games in zip(*deals, strict=True))
    played, every = own + slipping, own + slipping + idling
    higher = sum(is_better(one, other) for one, other, _ in deals if one and other)
    pairs = [(a and a["accuracy"], b and b["accuracy"]) for a, b, _ in deals]
    level = sum(one == other is not None for one, other in pairs)
    lacking = sum(other is None for _, other in pairs)
    caught = sum(game["blamed"] and (game["accuracy"] or 0) < 50 for game in idling)
    accuracies = (median(game["accuracy"] or 0 for game in games) for games in (own, slipping))
    print(
        f"{name}: the coach's accuracy is higher in {higher} of {len(own)}"
        f" (medians {' and '.join(f'{each:.0f}' for each in accuracies)});"
        f" level in {level}; the random game has none in {lacking};"
        f" {caught} of {len(idling)} idle games are caught\n"
        f"  mistakes in the coach's own moves: {sum(game['mistakes'] for game in own)}"
        f" of {sum(game['moves'] for game in own)};"
        f" luck {luck_of(own)} for the coach, {luck_of(slipping)} with slips\n"
        f"  a review {median(game['seconds'] for game in played):.1f} s,"
        f" worst {max(game['seconds'] for game in every):.0f} s;"
        f" longest step {max(game['longest'] for game in every) * 1000:.0f} ms;"
        f" peak {max(game['peak'] for game in every):.0f} MB",
        flush=True,
    )


if __name__ == "__main__":
    run(three_games, report, dict.fromkeys(EFFORTS, range(1001, 1011)), __doc__)
