"""Scores and streaks: on the table, at the end, in the statistics, and of games long stored."""

import json
import shutil

import pytest

from player import Player, play_out
from positions import ROOT, deal, made_up, read, rules_of, session_of, texts, winning
from solon.engine.game import part
from solon.engine.record import Record
from solon.ui.plain import game as plain_game
from stored import finish

RELEASED = ROOT / "tests" / "release" / "1.1" / "home"


def stats(talk, game):
    return json.loads(talk("stats --json"))[game]


def scores_along(position, moves):
    scorer = part(position.rules.game.scorer)()
    points, scores = scorer.START, []
    for move in read(position, moves):
        before, position = position, position.play(move)
        points = scorer.points(points, before, move, position)
        scores.append(scorer.score(position, points, {})[1])
    return scores


def test_tripeaks_scores_chains_draws_and_peaks():
    piles = {"1": "4C", "2": "9C", "3": "TC", "19": "2C", "20": "3C", "waste": "AC", "stock": "8C"}
    scores = scores_along(made_up("tripeaks", piles), "2C 3C 4C draw 9C TC")
    assert scores == [1, 3, 3 + 3 + 15, 16, 16 + 1 + 15, 32 + 2 + 30]


def test_spider_scores_moves_deals_and_runs():
    piles = {"A": "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "B": "AS", "C": "5S", "stock": "9S " * 10}
    assert scores_along(made_up("spider", piles), "C-D B-A draw") == [499, 598, 597]


def test_golf_scores_the_cards_left_or_less_the_stock():
    piles = {"A": "3C 2C", "waste": "AC", "stock": "8C 9C TC"}
    assert scores_along(made_up("golf", piles), "2C 3C") == [1, -3]


@pytest.mark.parametrize("game", ["tripeaks", "spider"])
def test_the_score_is_on_the_table_at_the_end_and_in_the_statistics(home, talk, game):
    number, moves = winning(game)
    first, *_, last = scores_along(deal(game, number), " ".join(texts(moves)))
    player = Player(home, game, number).play(str(moves[0])).expect(f"Score: {first}")
    play_out(player, moves[1:])
    player.press(" ").expect(f"{last}, your best")
    assert stats(talk, game)["scores"] == {game: {"best": last, "total": last}}
    assert f"Best score: {last}" in talk("stats")


def test_golfs_best_is_the_lowest_of_the_unassisted(home, talk):
    for number, score in enumerate((4, -2, 9, -5), 1):
        record = Record(rules_of("golf"), number)
        finish(home, record, result="win", score=f"golf {score}", assisted=score == -5)
    assert stats(talk, "golf")["scores"] == {"golf": {"best": -2, "total": 6}}
    assert "best_golf: -2\n" in (home / "statistics" / "golf.txt").read_text()
    assert "Golf score: 35." in talk("golf --deal 1 --plain")


def test_only_a_game_that_was_played_out_sets_a_best(home, talk):
    talk("spider --deal 1 --plain", "draw", "end", "y")
    talk("golf --deal 1 --plain", "draw 15", "end", "y")
    assert [stats(talk, game)["scores"][game]["best"] for game in ("spider", "golf")] == [None] * 2
    player = Player(home, "golf", 1).press(*"s" * 16)
    while moves := player.position.moves():
        player.play(str(moves[0]))
    left = 35 - player.position.home
    player.press("esc", "y")
    assert stats(talk, "golf")["scores"]["golf"]["best"] == left


def test_a_stored_best_from_giving_up_is_worked_out_again(home, talk):
    talk("spider --deal 1 --plain", "draw", "end", "y")
    with (home / "statistics" / "spider.txt").open("a") as file:
        file.write("best_spider: 499\n")
    details = home / "statistics" / "spider-details.txt"
    details.write_text("solon details 1\nbest_spider: 499\nadded: 1\n")
    assert stats(talk, "spider")["scores"] == {"spider": {"best": None, "total": 499}}


def test_vegas_counts_only_with_limited_passes(home, talk):
    assert "passes is now limited" in talk("--plain", "set score vegas")
    assert "Vegas: -52. Balance: -52." in talk("klondike --deal 1 --plain", "draw", "end", "y")
    player = Player(home, "klondike", 1, passes="unlimited").expect("Vegas: not scored")
    player.press("s", "esc", "y").expect("not scored without limited passes").lacks("Balance")
    assert stats(talk, "klondike")["scores"]["vegas"]["total"] == -52


def test_a_balance_from_unlimited_passes_is_kept(home, talk):
    finish(home, Record(rules_of("klondike"), 1), result="loss", score="vegas 18")
    assert stats(talk, "klondike")["scores"] == {"vegas": {"best": None, "total": 18}}


@pytest.mark.parametrize("lost", ["", "{}.txt", "{}-details.txt"])
@pytest.mark.parametrize("game", ["golf", "tripeaks", "spider"])
def test_released_games_get_their_scores_once(home, talk, game, lost):
    shutil.copytree(RELEASED, home)
    paths = (home / "finished" / game).iterdir()
    games = [session_of(path.read_text(), stored=True) for path in paths]
    scores = [(g.score({})[1], g.notes.assisted) for g in games]
    best = (min if game == "golf" else max)(score for score, assisted in scores if not assisted)
    right = {game: {"best": best, "total": sum(score for score, _ in scores)}}
    assert best and stats(talk, game)["scores"] == right
    shutil.copy(home / "finished" / game / "000001.solon", home / "finished" / game / "copy.solon")
    if lost:
        (home / "statistics" / lost.format(game)).unlink()
    after = stats(talk, game)
    assert after["scores"] == right and after["wins"] + after["losses"] == len(games)
    rows = after["rules"].values() or [after]
    assert sum(row["scores"][game]["total"] for row in rows) == right[game]["total"]


def test_damaged_details_are_named_and_made_again(home, talk):
    shutil.copytree(RELEASED, home)
    right = stats(talk, "golf")
    (home / "statistics" / "golf-details.txt").write_text("solon details 1\nbest_golf: x\n")
    assert "Cannot use statistics" in talk("--plain")
    assert stats(talk, "golf") == right


@pytest.mark.parametrize("lost", [False, True])
def test_a_deal_that_was_won_before_leaves_the_streak_as_it_is(home, talk, lost):
    for number, turn, assisted in ((1, 3, 0), (1, 3, 0), (2, 3, 1), (2, 3, 0), (1, 1, 0)):
        record = Record(rules_of("klondike", turn=turn), number)
        finish(home, record, result="win", assisted=bool(assisted))
        stats(talk, "klondike")
    if lost:
        (home / "statistics" / "klondike.txt").unlink()
    found = stats(talk, "klondike")
    assert [found["streak"], *(row["streak"] for row in found["rules"].values())] == [2, 1, 1]


@pytest.mark.parametrize("migrated", [False, True], ids=["format 1", "as 1.1.0 left it"])
def test_a_game_and_its_only_set_of_rules_agree_on_the_streak(home, talk, migrated):
    for number in range(1, 6):
        notes = {"result": "win"} if number % 2 else {"result": "loss", "assisted": True}
        finish(home, Record(rules_of("klondike"), number), **notes)
    counts = "wins: 3\nlosses: 0\nquits: 0\nassisted_losses: 2\nstreak: 3\nbest_streak: 3\n"
    text = f"solon statistics 1\n{counts}counted: 5\n"
    if migrated:
        own = "".join(f"turn 3 / {line}\n" for line in counts.replace("k: 3", "k: 1").splitlines())
        text = f"solon statistics 2\n{counts}{own}counted: 1-5\nmeasured: 1-5\n"
    (home / "statistics").mkdir()
    (home / "statistics" / "klondike.txt").write_text(text)
    found = stats(talk, "klondike")
    rows = [found, *found["rules"].values()]
    assert [(row["streak"], row["best_streak"]) for row in rows] == [(3, 3)] * 2


@pytest.mark.parametrize("reviewed", [False, True])
def test_a_deal_that_is_played_again_after_its_review_is_assisted(home, talk, reviewed):
    review = ["v", "esc"] * reviewed
    at_the_end = Player(home, "golf", 1).press("s", "esc", "y", *review, "ctrl-r")
    from_the_list = Player(home).press("s", "r", *review, "p")
    assert at_the_end.session.notes.assisted == from_the_list.session.notes.assisted == reviewed
    said = talk("--plain", "recent", *["review 1"] * reviewed, "again 1", "draw", "end", "y")
    assert ("Result: loss, assisted" in said) == reviewed


def test_plain_modes_clock_runs_but_not_past_two_idle_minutes(talk, monkeypatch):
    ticks = iter([0, 7, 7, 20, 20, 1000])
    monkeypatch.setattr(plain_game, "monotonic", lambda: next(ticks))
    assert "Time: 2:20." in talk("golf --deal 1 --plain", "draw", "look", "end", "y")


def test_plain_mode_tells_of_a_dead_end_when_it_comes(talk):
    said = talk("golf --deal 3 --plain", "draw 15", "moves", "draw")
    assert "Dead end" not in said.partition("Legal moves")[0]
    assert said.count("Dead end: no move leads anywhere.") == 1
