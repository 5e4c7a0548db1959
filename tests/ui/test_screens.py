"""The menu, Options, Statistics and watching a game."""

from pathlib import Path

import pytest

from player import Player, play_out
from positions import session_of, solved, winning
from solon import games
from solon.games.catalogue import find
from solon.storage import days, files, pools, settings
from solon.ui.kit.events import TICK
from solon.ui.screens import menu
from solon.ui.screens.watch import Watch


def test_choosing_from_the_menu(home):
    player = Player(home).press("down", "down", "enter").expect("KLONDIKE").press("z")
    player.press(*"1239", "backspace", "L").expect("LA BELLE LUCIE  Deal 123").press("z")
    player.press("0", "i").expect("A deal is a number from 1").press(" ")
    player.press("f1").expect("THE GAMES").press("esc")
    assert player.press("esc").exited
    assert Player(home).click("Exit").exited


def test_every_option_can_be_changed_and_is_remembered(home):
    player = Player(home).press("o")
    offered = settings.options()
    for _ in offered:
        player.press("enter", "down")
    changed = {name: option.values[1] for name, option in offered.items()}
    assert Player(home).app.settings == changed
    player.click(("level", 3))
    assert Player(home).app.settings["level"] == "hard"
    player.press("/", *"canf", "enter", "enter")
    assert Player(home).app.settings["canfield.turn"] == "1"


def test_a_finished_game_can_be_watched_exported_and_played_again(home):
    number, moves = winning("lucie")
    player = Player(home, "lucie", number)
    play_out(player, moves)
    player = Player(home).press("s").expect("100%", f"{len(moves)} ({len(moves)})")
    player.press("enter").expect("1 FINISHED", "win")
    player.press("enter").expect("Step 0 of").press("end").expect("The game is won").press("esc")
    player.press("e", " ", "e").expect(f"lucie-{number}-2.solon").press(" ")
    assert session_of(Path(f"lucie-{number}.solon").read_text()).position.won
    player.press("p").expect(f"LA BELLE LUCIE  Deal {number} ", "Wins: 0", "Lifetime wins: 1")


def test_watching_steps_both_ways_and_plays_by_itself(home):
    session = session_of("solon 1\ngame: lucie\ndeal: 1\nmoves: A-up B-I shuffle")
    player = Player(home, flow=lambda app: Watch(app, session).run()).expect(
        "Next: move A♠ from A to the"
    )
    player.press("right", "right", "left").expect("Step 1 of 3", "move 3♠ from B to I")
    assert player.driver.show.timeout is None
    assert player.press(" ").driver.show.timeout
    player.press(TICK, TICK).expect("Step 3 of 3", "Shuffles left: 1")
    assert player.driver.show.timeout is None
    assert player.press("home").expect("Step 0").press("esc").exited
    assert not home.exists()


def test_every_item_has_a_letter_of_its_own():
    letters = [game.letter for game in games.FIRST_TEN] + [item.letter for item in menu._OTHERS]
    assert "".join(letters) == "IZKLFRYPTGMDNOSHE"


def test_games_may_share_an_options_name(home):
    chosen = Player(home, turn=1, suits=2).app.settings
    assert [chosen.of(find(name)).get("turn") for name in ("klondike", "canfield")] == ["1", "1"]
    chosen.remember("canfield.turn", "3")
    assert [chosen.of(find(name)).get("turn") for name in ("klondike", "canfield")] == ["1", "3"]


def test_a_click_chooses_a_row_and_a_double_click_opens_it(home, monkeypatch):
    monkeypatch.setattr("solon.ui.kit.driver.monotonic", lambda: 0)
    for game in ("klondike", "golf"):
        Player(home, game, 1).press("s", "esc", "y")
    player = Player(home).press("s").click(("row", 2)).expect("► Golf").lacks("FINISHED")
    player.click(("row", 2)).expect("GOLF: 1 FINISHED")


def test_statistics_by_rules_recent_games_and_a_reset(home, monkeypatch):
    for turn in (1, 3, 3):
        Player(home, "klondike", 1, turn=turn).press("s", "esc", "y")
    player = (
        Player(home)
        .press("s")
        .expect("Klondike              0      3", "Turn three          0      2")
    )
    player.press("r").expect("3 FINISHED", "Klondike, Turn one").press("esc")
    with monkeypatch.context() as patch:
        rename = files.rename

        def full(source, target):
            if source.endswith("statistics"):
                raise OSError(28, "No space left on device")
            rename(source, target)

        patch.setattr("solon.storage.files.rename", full)
        player.press("x", "y").expect("Cannot reset (No space left on device)").press(" ")
    assert len(list(home.glob("finished/klondike/*"))) == 3
    player.press("x", "y", " ").expect("No game has been finished")
    assert len(list(home.glob("aside/reset-*/finished/klondike/*"))) == 3


def test_the_calendar_marks_days_and_plays_them(home, monkeypatch):
    monkeypatch.setattr(days, "now", lambda: "2026-12-25 12:00")
    player = Player(home).press("d", "t", "right", "left").expect("December 2026", "[24  ]")
    player.press("enter").expect("TRIPEAKS  Daily 2026-12-24")
    play_out(player, solved(player.position, 10**6).moves)
    player.press(" ", "n", "d", "t").expect("24 *").click(("day", 3)).press("s", "z", "d", "t")
    player.expect(" 3 »").press("page-up").expect("November 2026")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_is_dealt_and_shown(home, level):
    player = Player(home, "lucie", level=level).expect(level)
    assert player.position.deal in pools.graded(player.position.rules, level)


def test_a_level_that_the_options_cannot_offer(home):
    Player(home, "spider", suits=4, level="easy").expect("Spider (Four suits) has no levels")
