"""The search by choices agrees with trying them all, and Zodiac's choices with trying all moves."""

import random
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate, islice, product

import pytest

import small
from positions import deal, played, solved
from solon.engine.rules import Position
from solon.engine.work import finished
from solon.solver import ordering
from solon.solver.ordering import Ordering, denied

EVENTS, CHOICES = 8, 9


def is_met(clauses, links, holding):
    order = TopologicalSorter()
    for first, second, claim in links:
        if claim in holding:
            order.add(second, first)
    try:
        order.prepare()
    except CycleError:
        return False
    return all(holding.intersection(clause) for clause in clauses)


@pytest.mark.parametrize("restart", [1, 50])
def test_an_order_is_found_exactly_when_there_is_one(restart, monkeypatch):
    monkeypatch.setattr(ordering, "RESTART", restart)
    chance, verdicts = random.Random(restart), Counter()
    for _ in range(150):
        search = Ordering()
        events = [search.event() for _ in range(EVENTS)]
        answers = [(claim := search.choice(), denied(claim)) for _ in range(CHOICES)]
        clauses = [[chance.choice(pair) for pair in chance.sample(answers, 3)] for _ in range(15)]
        links = [(*chance.sample(events, 2), claim) for pair in answers * 2 for claim in pair][:26]
        for clause in clauses:
            search.require(*clause)
        for link in links:
            search.link(*link)
        verdicts[verdict := finished(search.run())] += 1
        if verdict == "won":
            assert is_met(clauses, links, {c for c, holds in enumerate(search.holds) if holds})
        else:
            assert not any(is_met(clauses, links, set(each)) for each in product(*answers))
    assert min(verdicts["won"], verdicts["lost"]) >= 30, verdicts


def test_zodiac_piles_that_are_picked_up_again_and_again():
    chance, verdicts = random.Random(1), Counter()
    while verdicts.total() < 150:
        draws = chance.sample(["TC", "TD", "QC", "QD"], chance.randint(2, 4))
        cards = [rank + suit for rank in "9TJQK" for suit in "CD" if rank + suit not in draws]
        start = small.scattered(chance, "zodiac", "8C 8D KH KS AC AD AH AS", "TTQA", cards)
        start = start.with_piles({"draw": tuple(draws)})
        start = played(start, "draw " * chance.randint(0, 1))
        if reachable := small.reachable(start, 400):
            verdicts[verdict := solved(start).verdict] += 1
            assert verdict == ("won" if any(p.won for p in reachable) else "lost"), start
    assert min(verdicts["won"], verdicts["lost"]) >= 25, verdicts


def test_a_real_zodiac_game_that_goes_astray_near_its_end():
    """A win has been played through by the rules, so only a loss needs every move to be tried."""
    chance, verdicts = random.Random(1), Counter()
    for number in range(1, 9):
        start = deal("zodiac", number)
        line = accumulate(solved(start).moves, Position.play, initial=start)
        for late in islice((p for p in line if len(p.piles["draw"]) == 2), 5):
            for _ in range(chance.randrange(8)):
                late = late.play(chance.choice(late.moves())) if late.moves() else late
            if (verdict := solved(late).verdict) == "won":
                verdicts[verdict] += 1
            elif reachable := small.reachable(late, 1000):
                assert verdict == "lost" and not any(p.won for p in reachable), late
                verdicts[verdict] += 1
    assert min(verdicts["won"], verdicts["lost"]) >= 5, verdicts


@pytest.mark.parametrize(
    ("number", "verdict"), [(20013, "lost"), (20154, "lost"), (20051, "won"), (20080, "won")]
)
def test_whole_zodiac_deals(number, verdict):
    """OR-Tools' CP-SAT, given a model of its own, came to the same verdicts."""
    assert solved(deal("zodiac", number)).verdict == verdict
