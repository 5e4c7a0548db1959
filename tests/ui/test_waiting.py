"""Starting one game never ends another, and the menu lists those that wait."""

import os
import time

import pytest

from player import Player
from positions import rules_of
from solon.engine.move import DRAW
from solon.engine.record import Notes, Record
from solon.storage import files, saves
from solon.storage.folder import Folder
from stored import leave, results, saved


def put(home, deal, draws=1, age=0, game="klondike", **options):
    record = Record(rules_of(game, **options), deal, [(DRAW,)] * draws, notes=Notes(played=True))
    (path := home / "saves" / f"{game}-{deal:012}.solon").parent.mkdir(0o700, True, True)
    path.write_text(record.text())
    os.utime(path, (time.time() - age,) * 2)


@pytest.fixture
def three(home):
    put(home, 1, 3, age=3 * 86400)
    put(home, 2, 2, age=7300, turn=1, passes="limited")
    put(home, 3, 1, age=61)


def test_a_daily_deal_leaves_the_game_in_hand_waiting(home):
    player = Player(home, "zodiac", 7).press("d", "z", "d", "z", "enter").expect("Daily 2")
    player.press("d", "d", "z", "z").expect("ZODIAC: 2 WAITING", "Deal 7")
    assert player.press("down", "enter").expect("Deal 7", "Quits: 0").steps == ["draw"]
    assert results(home, "zodiac") == (0, 0, 0)


def test_flags_choose_among_them_and_end_none(home, three, talk):
    leave(Player(home, "klondike", turn=1).expect("Deal 2 "))
    leave(Player(home, "klondike", 1).expect("Moves: 3").press("s"))
    leave(Player(home, "klondike", take_back="yes").expect("Moves: 0"))
    talk("klondike --daily --plain", "draw")
    assert "Klondike, daily" in talk("klondike --plain")
    assert results(home) == (0, 0, 0) and len(saved(home)) == 4


def test_the_list_has_rules_moves_and_age_latest_first(home, three):
    rows = [" ".join(line.split()) for line in Player(home).press("k").grid.lines()]
    assert [row for row in rows if "Deal" in row] == [
        "► Deal 3 Turn three 1 1 minute ago",
        "Deal 2 Turn one, Limited passes 2 2 hours ago",
        "Deal 1 Turn three 3 3 days ago",
    ]


def test_one_is_ended_after_a_question_and_the_rest_are_kept(home, three):
    player = Player(home).press("k", "down", "e").expect("would count as a loss")
    player.press("n").expect("3 WAITING")
    player.press("e", "y").expect("counted as a loss", "2 WAITING").lacks("Deal 2")
    assert results(home) == (0, 1, 0) and saved(home) == [["draw"], ["draw"] * 3]
    player.press("e", "y", "e", "y", "up", "e").expect("0 WAITING").press("enter")
    player.expect("Losses: 3", "Moves: 0")


def test_a_new_game_beside_the_only_one(home):
    put(home, 1)
    player = Player(home).press("k").expect("Deal 1 ").press("z").expect("W Waiting or new")
    player.press("w", "n").expect("Moves: 0").press("s", "z", "k").expect("2 WAITING")


def test_one_that_another_window_has_is_not_taken(home, three):
    Player(home, "klondike", 3)
    player = Player(home).press("k", "e", "y").expect("open in another window", "3 WAITING")
    player.press("enter", "enter").expect("open in another window", "The originals")
    assert results(home) == (0, 0, 0)


def test_they_wait_in_memory_while_nothing_can_be_saved(home):
    home.write_text("A file is in the folder's way.")
    player = Player(home, "golf", 1).press("s", "s", "z", "2", "g", "s", "z", "g")
    player.expect("GOLF: 2 WAITING").press("down", "enter").expect("Deal 1 ", "Moves: 2")


def test_of_a_thousand_only_those_on_show_are_read(home, monkeypatch):
    for deal in range(1, 1001):
        put(home, deal, age=deal)
    read, paths = files.read, set()
    monkeypatch.setattr(files, "read", lambda path: paths.add(path) or read(path))
    player = Player(home).press("k").expect("1000 WAITING").press("end", "enter")
    player.expect("Deal 1000 ")
    assert sum("saves" in path for path in paths) < 40
    assert saves.waiting(Folder(str(home)), rules_of("klondike").game, most=2) == 2


def test_in_plain_mode(home, three, talk):
    typed = ["waiting", "resume 1", "waiting k", "end 1", "n", "end 1", "y", "resume 1", "resume 3"]
    said = talk("--plain", *typed, "menu", "new klondike", "draw")
    assert "Waiting: klondike 3." in said and "Type waiting and a game, and then" in said
    assert "2. Deal 2, turn one, limited passes, 2 moves, 2 hours ago." in said
    assert said.index("It is kept") < said.index("counted as a loss") < said.index("or is over")
    assert "Klondike, deal 1, turn three. Resumed after 3 moves." in said
    assert results(home) == (0, 1, 0) and len(saved(home)) == 3
