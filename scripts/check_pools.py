"""Grades a sample of the pools again. Run `pytest scripts/check_pools.py` after a change to them,
to the coach or to a search.
"""

from datetime import date, timedelta

import grading
import plain
import puzzles as script
import pytest
from pools import LONG_SEARCH

from positions import every_game, rules_of
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.storage import pools
from solon.storage.puzzles import WIN, Puzzles


@every_game
def test_the_pools_are_as_graded(game):
    rules = rules_of(game)
    easy, hard = (rules.opening(pools.graded(rules, level)[0]) for level in ("easy", "hard"))
    assert grading.is_easy(easy) and not grading.is_hard(easy) and not grading.is_medium(easy)
    assert grading.is_winnable(hard, 400_000) and not grading.is_easy(hard)


@every_game
def test_players_who_took_no_part_in_the_grading_win_easy_deals_far_more_often(game):
    rules = rules_of(game)
    easy, hard = (
        sum(
            sum(grading.plain_wins(Sight.of(rules.opening(number)), (101, 102), grading.SLIPS))
            for number in pools.graded(rules, level)[:10]
        )
        for level in ("easy", "hard")
    )
    assert easy >= 10 and hard <= 4


def test_an_easy_deal_of_intelligence_goes_well_before_any_shuffle():
    rules = rules_of("intelligence")
    for number in pools.graded(rules, "easy")[:5]:
        assert min(grading.first_hands(rules.opening(number))) >= 26
    for number in pools.graded(rules, "hard")[:5]:
        assert max(grading.first_hands(rules.opening(number))) < 14


@pytest.mark.parametrize("game", ["intelligence", "freecell", "spider", "yukon", "golf"])
def test_slips_cost_games(game):
    rules = rules_of(game)
    openings = [rules.opening(number) for number in pools.graded(rules, "easy")[:10]]
    careful, careless = (
        sum(sum(grading.plain_wins(Sight.of(opening), (101, 102), slips)) for opening in openings)
        for slips in (0, 0.7)
    )
    assert careless < careful


@every_game
def test_plain_play_fails_every_puzzle_and_a_sample_is_proved_again(game):
    shipped = Puzzles(rules_of(game).game)
    puzzles = {number: shipped[number] for number in shipped.numbers if shipped[number].answers}
    for kind, record, lines in puzzles.values():
        sight = Session(record).sight
        solves = all((move,) in lines for move in script.obvious(sight))
        assert not (plain.wins(sight) if kind == WIN else solves)
    assert all(script.is_proved(puzzles[number]) for number in (1, 30, max(puzzles)))


@pytest.mark.parametrize(
    ("game", "option", "value"),
    [("klondike", "turn", "1"), ("spider", "suits", "2"), ("spider", "suits", "4")],
)
def test_an_options_own_daily_deal_can_be_won(game, option, value):
    record = pools.daily(rules_of(game).game, date(2026, 1, 5), {option: value})
    assert record.rules.options[option] == value
    assert grading.is_winnable(record.opening(), LONG_SEARCH)


@pytest.mark.parametrize("name", ["aces-up", "montana", "scorpion", "fan"])
def test_a_game_of_the_day_can_be_won(name):
    records = (pools.game_of_the_day(date(2026, 1, 1) + timedelta(days)) for days in range(40))
    assert grading.is_winnable(next(r for r in records if r.rules.game.name == name).opening())
