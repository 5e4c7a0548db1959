"""Easy deals forgive slips, and the others do not fall to plain play."""

import grading
import pytest

from positions import deal, every_game, rules_of
from solon.storage import pools


@every_game
def test_each_level_has_200_deals_of_its_own(game):
    rules = rules_of(game)
    lists = {level: pools.graded(rules, level) for level in ("easy", "medium", "hard")}
    assert min(map(len, lists.values())) >= 200
    assert len(set().union(*lists.values())) == sum(map(len, lists.values()))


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
    monkeypatch.setattr(grading, "_tries", lambda _: (result == "W" for result in tries))
    monkeypatch.setattr(grading, "_coach_wins", lambda *_: coach_wins)
    tests = {"easy": grading.is_easy, "medium": grading.is_medium, "hard": grading.is_hard}
    assert "".join(name for name, test in tests.items() if test(deal("tripeaks", 1))) == level
