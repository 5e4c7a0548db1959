"""Easy deals forgive slips, and the others do not fall to plain play."""

import pytest

from positions import deal, every_game, rules_of
from solon.coach import levels
from solon.engine.seen import Sight
from solon.storage import pools


@every_game
def test_the_pools_are_as_graded(game):
    rules = rules_of(game)
    lists = {level: pools.graded(rules, level) for level in ("easy", "medium", "hard")}
    assert min(map(len, lists.values())) >= 200
    assert len(set().union(*lists.values())) == sum(map(len, lists.values()))
    easy, _, hard = (rules.opening(numbers[0]) for numbers in lists.values())
    assert levels.is_easy(easy) and not levels.is_hard(easy) and not levels.is_medium(easy)
    assert levels.is_winnable(hard, 400_000) and not levels.is_easy(hard)


@every_game
def test_players_who_took_no_part_in_the_grading_win_easy_deals_far_more_often(game):
    rules = rules_of(game)
    easy, hard = (
        sum(
            sum(levels.plain_wins(Sight.of(rules.opening(number)), (101, 102), levels.SLIPS))
            for number in pools.graded(rules, level)[:10]
        )
        for level in ("easy", "hard")
    )
    assert easy >= 10 and hard <= 4


def test_an_easy_deal_of_intelligence_goes_well_before_any_shuffle():
    rules = rules_of("intelligence")
    for number in pools.graded(rules, "easy")[:5]:
        assert min(levels.first_hands(rules.opening(number))) >= 26
    for number in pools.graded(rules, "hard")[:5]:
        assert max(levels.first_hands(rules.opening(number))) < 14


@pytest.mark.parametrize("game", ["intelligence", "freecell", "spider", "yukon", "golf"])
def test_slips_cost_games(game):
    rules = rules_of(game)
    openings = [rules.opening(number) for number in pools.graded(rules, "easy")[:10]]
    careful, careless = (
        sum(sum(levels.plain_wins(Sight.of(opening), (101, 102), slips)) for opening in openings)
        for slips in (0, 0.7)
    )
    assert careless < careful


@pytest.mark.parametrize(
    ("tries", "coach_wins", "level"),
    [
        ("WWLWWLWWLWWL", True, "easy"),
        ("WWLWWLWWLWWL", False, ""),
        ("WWLWWLWWLWLW", True, ""),
        ("LLLLLLLLLLLW", True, ""),
        ("LLLLLLLLLLLW", False, ""),
        ("LLLLLLLLLLLL", True, "medium"),
        ("LLLLLLLLLLLL", False, "hard"),
    ],
)
def test_the_grades(monkeypatch, tries, coach_wins, level):
    monkeypatch.setattr(levels, "_tries", lambda _: (result == "W" for result in tries))
    monkeypatch.setattr(levels, "_coach_wins", lambda *_: coach_wins)
    tests = {"easy": levels.is_easy, "medium": levels.is_medium, "hard": levels.is_hard}
    assert "".join(name for name, test in tests.items() if test(deal("tripeaks", 1))) == level
