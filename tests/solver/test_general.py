"""The general search agrees with an unpruned one on the real rules, whatever a game file says."""

import json
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache
from itertools import accumulate, pairwise
from random import Random

import pytest

from descriptions import eager_play, every_later_game, rules_from
from positions import made_up, rules_of, solved
from solon.engine.cards import KING, RANKS
from solon.engine.rules import Position
from solon.engine.text import BadFile
from solon.solver import Job
from solon.solver.general import search
from solon.solver.general.pruning import Pruning
from solon.solver.general.table import Table

MOST_POSITIONS, SAMPLE = 400, 25
TELLING = (36, 119, 123, 154, 332, 872, 1284, 2293)
"""Seeds that were found to fail if one of the conditions of `Pruning` is dropped."""


NO_HELP = {"cells.count": 0, "foundations.take": "cards", "foundations.take-back": False}
ROWS, FANS = {"stock.to": "columns"}, {"columns.match": "suit", "columns.move": "one card"}
RUNS = {"columns.move": "runs", "columns.build": "down"}
BACK = {"foundations.take-back": True, "decks": 1, "suits": 4}
EDGES = [
    {**ROWS, "reserve.cards": 3, "reserve.open": False},
    {**ROWS, "columns.move": "any cards"},
    {**ROWS, **RUNS, "columns.empty": "any card"},
    {**FANS, "decks": 2},
    {**FANS, **BACK},
    {**FANS, "decks": 1, "suits": 4, "foundations.start": "first card"},
    {**FANS, "decks": 1, "suits": 4, "columns.cards": [13] * 4, "reserve.cards": 0},
    {**RUNS, "columns.match": "other suit"},
    {**RUNS, "columns.match": "other colour", "suits": 4},
    {**RUNS, "columns.match": "any suit"},
    {**RUNS, **BACK, "columns.match": "other colour"},
    {"stock.to": "waste", "stock.turn": 3, "stock.passes": "unlimited"},
    {"reserve.cards": 3, "reserve.open": False, "columns.empty": "kings"},
]
"""Rules that are just inside or outside those under which some move is forced or left out."""


def small_game(dice, fixed=None):
    """With few columns, so that a wasted move loses."""

    def mostly(usual, *others, share=0.35):
        return dice.choice(others) if dice.random() < share else usual

    while True:
        keys = {
            "decks": mostly(1, 2),
            "suits": mostly(4, 2, 1, share=0.2),
            "columns.cards": [1] * dice.randint(2, 4),
            "columns.build": mostly("down", "up", "up or down"),
            "columns.match": mostly(
                "suit", "any suit", "colour", "other colour", "other suit", share=0.7
            ),
            "columns.move": dice.choice(["one card", "runs", "runs", "runs in suit", "any cards"]),
            "columns.empty": dice.choice(["any card", "kings", "nothing"]),
            "foundations.start": mostly("empty", "first card", share=0.25),
            "foundations.take": mostly("cards", "whole suits", share=0.15),
            "foundations.take-back": mostly(False, True, share=0.2),
            "cells.count": mostly(0, 1, 2, share=0.2),
            "reserve.cards": mostly(0, 2, 3),
            "reserve.open": mostly(False, True),
            "stock.to": mostly("waste", "columns"),
        } | (fixed or {})
        if keys["stock.to"] == "columns":
            keys["stock.no-gaps"] = mostly(False, True)
        else:
            keys |= {"stock.turn": mostly(1, 2, 3, share=0.5)}
            keys |= {"stock.passes": mostly(1, 2, 3, "unlimited", share=0.6)}
        if not fixed and dice.random() < 0.15:  # A game of fans, with no stock.
            keys = {key: keys[key] for key in ("columns.build", "columns.empty")}
            keys |= {"columns.cards": [13] * 4, "columns.match": "suit"}
        with suppress(BadFile):
            return rules_from(
                "".join(f"{k} = {json.dumps(v)}\n" for k, v in (keys | (fixed or {})).items())
            )


def _cards_left(rules, base_rank, dice, most):
    """And the foundations that hold the rest."""
    if not rules.sweeps:
        suit, size = dice.choice(rules.pack)[1], len(rules.foundations)
        whole = tuple(rank + suit for rank in RANKS)
        cuts = [0, *sorted(dice.sample(range(1, KING), dice.randint(3, 6))), KING]
        runs = [whole[::-1][a:b] for a, b in pairwise(cuts)]
        return runs, (whole,) * (size - 1) + ((),)
    orders = [foundation.cards(base_rank) for foundation in rules.foundations]
    heights = [KING] * len(orders)
    some = dice.sample(range(len(orders)), dice.randint(1, 4))
    for _ in range(dice.randint(7, most)):
        heights[dice.choice([slot for slot in some if heights[slot]] or [heights.index(KING)])] -= 1
    slots = list(zip(orders, heights, strict=True))
    left = [(card,) for order, height in slots for card in order[height:]]
    return left, tuple(tuple(order[:height]) for order, height in slots)


def small_position(rules, dice, most=13):
    game = rules.description
    base_rank = dice.randint(1, KING) if game.wraps else 1
    left, foundations = _cards_left(rules, base_rank, dice, most)
    dice.shuffle(left)
    piles = dict.fromkeys(rules.roles, ())
    for cards in left:
        name = dice.choice([*rules.columns, *piles, *[name for name in piles if name == "stock"]])
        holds_one = name in rules.cells or (name in rules.reserves and game.open_reserve)
        if holds_one and len(piles[name] + cards) > 1:
            name = dice.choice(rules.columns)
        piles[name] += cards
    hides = dice.random() < 0.3
    down = {name: dice.randrange(len(piles[name]) or 1) for name in rules.columns if hides}
    redeals = None if game.passes is None else dice.randrange(game.passes)
    start = rules.bare(1).with_piles(piles)
    return start._replace(foundations=foundations, down=down, redeals=redeals, base_rank=base_rank)


def truth(start):
    """For each position in reach, whether it can be won. Of too many, only some that can."""
    positions, before, met = [start], defaultdict(list), {start}
    for position in positions:
        if len(positions) > MOST_POSITIONS:
            break
        for after in map(position.play, position.moves()):
            before[after].append(position)
            if after not in met:
                met.add(after)
                positions.append(after)
    won = [position for position in positions if position.won]
    known = dict.fromkeys(won, True)
    for position in won:
        for earlier in before[position]:
            if earlier not in known:
                known[earlier] = True
                won.append(earlier)
    if len(positions) > MOST_POSITIONS:
        return known
    return {position: position in known for position in positions}


def checked(seed):
    """The verdicts that it has compared, by the rules that they were under."""
    dice, seen = Random(seed), Counter()
    rules = small_game(dice)
    game = rules.description
    for _ in range(4):
        start = small_position(rules, dice)
        if not rules.sweeps and any(rules.ends_in_whole_suit(start, c) for c in rules.columns):
            continue
        known = truth(start)
        # A wrong rule shows where some move loses, and at the start.
        close = [p for p in known if not all(known.get(p.play(m)) for m in p.moves()) and known[p]]
        lost = [position for position in known if not known[position]]
        for position in (*close[-SAMPLE:], *lost[:2]):
            verdict = solved(position, 10**6).verdict
            assert verdict == ("won" if known[position] else "lost"), (game.line(), position)
            kinds = {
                "two decks": game.decks == 2,
                "up or down": game.build == "up or down",
                "wrapping": game.wraps,
                "take-back": game.take_back,
                "refills": game.refills,
                "passes": game.passes != 1,
                "rows": game.stock_to == "columns",
                "whole suits": not rules.sweeps,
                **Pruning.of(position)._asdict(),
            }
            seen.update((kind, verdict) for kind, holds in kinds.items() if holds)
    return seen


def last_chances(seed, monkeypatch):
    """Random play goes on until the search says that the game is lost. A wrong rule says so a move
    too soon. These games are too long for the real rules, so the search checks it with no rule."""
    dice, count = Random(seed), 0
    rules = small_game(dice, NO_HELP | EDGES[seed % len(EDGES)])
    for _ in range(12):
        position = small_position(rules, dice, 16)
        for _ in range(12):
            if (verdict := solved(position, 500).verdict) != "won" or position.won:
                break
            position = position.play(dice.choice(position.moves()))
        if verdict == "lost":
            with monkeypatch.context() as patch:
                patch.setattr(Pruning, "of", lambda _: Pruning())
                verdict = solved(position, 1500).verdict
            assert verdict != "won", (rules.description.line(), position)
            count += verdict == "lost"
    return count


def test_no_rule_calls_a_game_lost_too_soon(monkeypatch):
    assert sum(last_chances(seed, monkeypatch) for seed in (*range(len(EDGES)), *TELLING)) > 100


@cache
def batch(number):
    return sum(map(checked, range(100 * number, 100 * number + 100)), Counter())


def test_it_agrees_with_an_unpruned_search_under_every_kind_of_rule():
    seen = batch(0) + batch(1)
    assert len(seen) == 2 * (8 + len(Pruning._fields)) and min(seen.values()) >= 3, seen


def test_columns_are_in_any_order_only_once_no_row_is_left_to_deal():
    def names(stock):
        start = made_up("easthaven", {"A": "9S", "C": "KD", "stock": stock})
        table = Table(start, Pruning.of(start))
        return {table.played(table.first(), (0, target, 1))[-1] for target in (1, 3)}

    assert (len(names("2C 3C")), len(names(""))) == (2, 1)


@pytest.mark.parametrize("name", ["yukon", "alaska", "somerset", "fan"])
def test_no_position_on_the_way_to_a_win_is_called_stuck_but_many_others_are(name):
    rules, stuck = rules_of(name), 0

    def is_stuck(position):
        return (table := Table(position, Pruning.of(position))).is_stuck(table.first())

    for opening in map(rules.opening, range(1, 9)):
        line = solved(opening, 8000).moves
        assert not any(map(is_stuck, accumulate(line, Position.play, initial=opening))) or not line
        stuck += any(is_stuck(position) for _, position in eager_play(opening, 1, 80))
    assert stuck


@every_later_game
def test_every_game_of_the_catalogue_has_a_deal_that_is_soon_decided(rules):
    assert any(solved(rules.opening(n), 300_000).verdict != "unknown" for n in range(1, 12))


def test_running_out_of_room_is_not_a_loss(monkeypatch):
    monkeypatch.setattr(search, "ROOM", 2)
    assert solved(rules_of("mrs-mop").opening(1), 10**9).verdict == "unknown"


@pytest.mark.parametrize("name", ["forty-thieves", "scorpion", "mrs-mop"])
def test_it_pauses_often_and_its_best_line_is_legal(name):
    job, opening = Job(rules_of(name).opening(4)), rules_of(name).opening(4)
    counts = [job.nodes for _ in range(30) if not job.step()]
    assert max(b - a for a, b in pairwise(counts)) < 400
    assert opening.played(job.promising()) != opening
