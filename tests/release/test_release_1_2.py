"""What release 1.2.0 (commit e639169) stored. The folder `1.2` never changes.

That release wrote `1.2/home` while it was played, and gave the answers in `answers.json`.
"""

import json
import shutil
from pathlib import Path

import pytest

RELEASE = Path(__file__).parent / "1.2"
ANSWERS = json.loads((RELEASE / "answers.json").read_text())


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(RELEASE / "home", home)
    yield
    assert not (home / "aside").exists()


@pytest.mark.parametrize("lost", [False, True])
def test_the_figures_are_in_the_statistics_and_in_the_finished_games(home, talk, lost):
    if lost:
        shutil.rmtree(home / "statistics")
    found = json.loads(talk("stats --json"))
    for game, figures in ANSWERS["stats"].items():
        today = {"day_streak": 0}
        assert found[game] | today == figures | today, game


@pytest.mark.parametrize("name", ANSWERS["saves"])
def test_every_save_resumes(home, talk, name):
    found, wanted = json.loads(talk(f"replay {home}/saves/{name} --json")), ANSWERS["saves"][name]
    assert {key: found[key] for key in wanted} == wanted
    assert "Resumed after " in talk(f"{wanted['game']} --plain")


@pytest.mark.parametrize("game", ANSWERS["progress"])
def test_its_reviews_are_not_made_again(home, talk, game, monkeypatch):
    monkeypatch.delattr("solon.coach.review.Review.work")
    assert json.loads(talk(f"progress {game} --json"))[game] == ANSWERS["progress"][game]


def test_its_settings_lessons_and_puzzles(home, talk):
    assert "Golf: lesson done" in talk("learn --plain")
    said = talk("--plain", "options")
    assert all(x in said.lower() for x in ("theme is dos", "golf.wrap is yes", "spider.suits is 2"))
    talk("puzzle golf --number 2 --plain", "answer")
    before = (RELEASE / "home" / "learned" / "golf.txt").read_text()
    assert "failed" in before and (home / "learned" / "golf.txt").read_text().startswith(before)
