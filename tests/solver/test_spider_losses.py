"""Spider's search leaves much out, and then it must not say that a game is lost."""

import random
from itertools import product

import pytest

import small
from positions import made_up, solved
from solon.solver import spider
from solon.solver.spider import COLUMNS, SpiderSearch

DEALS, LOW_CARDS = 3, 10
SIZES = range(16, 60)
"""How many positions a game here may have."""
AMPLE = 400
"""An effort and a width with which none of them has to be left out."""


def cramped(chance):
    """Kings, which cannot move, and a few low cards. It cannot be won: most ranks are missing."""
    cards = ["KS"] * len(COLUMNS) * (DEALS + 1)
    for place in chance.sample(range(len(cards)), LOW_CARDS):
        cards[place] = chance.choice("234") + chance.choice("HS")
    piles = {name: f"KH {card}" for name, card in zip(COLUMNS, cards, strict=False)}
    return made_up("spider", {**piles, "stock": " ".join(cards[len(COLUMNS) :])}, "", {"suits": 2})


@pytest.fixture(scope="module")
def games():
    """Each with every table that the real rules can reach, in the search's spelling."""
    chance, found = random.Random(1), []
    while len(found) < 12:
        start = cramped(chance)
        if len(reachable := small.reachable(start, SIZES.stop) or ()) in SIZES:
            found.append((start, {SpiderSearch(position).first() for position in reachable}))
    return found


@pytest.fixture
def met(monkeypatch):
    """The tables that the search has looked at."""
    tables, explore = set(), SpiderSearch.explore

    def watched(*given):
        for cost, depth, table, trail in explore(*given):
            tables.add(table)
            yield cost, depth, table, trail

    monkeypatch.setattr(SpiderSearch, "explore", watched)
    return tables


def test_a_round_ends_in_a_loss_only_if_it_met_every_position(games, met, monkeypatch):
    monkeypatch.setattr(SpiderSearch, "thorough", True)
    for effort, width in product([1, 2, 3, 4, 6, AMPLE], [*range(1, 9), AMPLE]):
        monkeypatch.setattr(spider, "FIRST_EFFORT", effort)
        monkeypatch.setattr(spider, "LAST_EFFORT", effort)  # So that there is one round.
        monkeypatch.setattr(spider, "FIRST_WIDTH", width)
        for start, tables in games:
            met.clear()
            verdict = solved(start).verdict
            assert verdict == "unknown" or met == tables, (effort, width, start)
            assert verdict == "lost" or (effort, width) != (AMPLE, AMPLE)


def test_the_widening_search_ends_in_a_loss_only_after_it_met_every_position(games, met):
    for start, tables in games:
        met.clear()
        assert solved(start).verdict == "lost"
        assert met == tables, start
