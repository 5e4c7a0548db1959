"""The menu, Options, Statistics and watching a game."""

from pathlib import Path

from old_player import Player, play_out
from old_positions import winning
from solon.old.record import parse
from solon.old.session import Session
from solon.old.storage.settings import OPTIONS
from solon.old.ui.events import TICK
from solon.old.ui.watch import watch


def test_choosing_from_the_menu(home):
    player = Player(home).press("down", "down", "enter").expect("KLONDIKE").press("z")
    player.press(*"1239", "backspace", "L").expect("LA BELLE LUCIE  Deal 123").press("z")
    player.press("0", "i").expect("A deal is a number from 1").press(" ")
    player.press("f1").expect("THE GAMES").press("esc")
    assert player.press("esc").exited
    assert Player(home).click("Exit").exited


def test_every_option_can_be_changed_and_is_remembered(home):
    player = Player(home).press("o")
    for _ in OPTIONS:
        player.press("enter", "down")
    assert Player(home).app.settings == {name: o.values[1] for name, o in OPTIONS.items()}
    player.click(("min-draw", 3))
    assert Player(home).app.settings["min-draw"] == "30"


def test_a_finished_game_can_be_watched_exported_and_played_again(home):
    number, moves = winning("lucie")
    player = Player(home, "lucie", number)
    play_out(player, moves)
    player = Player(home).press("s").expect("100%", "Best streak: 1", f"Fewest moves: {len(moves)}")
    player.press("enter").expect("not finished").press(" ", "end", "enter").expect(
        "1 FINISHED", "win"
    )
    player.press("enter").expect("Step 0 of").press("end").expect("The game is won").press("esc")
    player.press("e", " ", "e").expect(f"lucie-{number}-2.solon").press(" ")
    assert Session(parse(Path(f"lucie-{number}.solon").read_text())).position.won
    player.press("p").expect(f"LA BELLE LUCIE  Deal {number} ", "Wins: 0", "Lifetime wins: 1")


def test_watching_steps_both_ways_and_plays_by_itself(home):
    session = Session(parse("solon 1\ngame: lucie\ndeal: 1\nmoves: A-up B-I shuffle"))
    player = Player(home, flow=lambda app: watch(app, session)).expect(
        "Next: move A♠ from A to the"
    )
    player.press("right", "right", "left").expect("Step 1 of 3", "move 3♠ from B to I")
    assert player.driver.show.timeout is None
    assert player.press(" ").driver.show.timeout
    player.press(TICK, TICK).expect("Step 3 of 3", "Shuffles left: 1")
    assert player.driver.show.timeout is None
    assert player.press("home").expect("Step 0").press("esc").exited
    assert not home.exists()
