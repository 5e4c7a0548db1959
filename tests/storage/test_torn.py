"""A power cut can leave NULs in place of what was written last."""

import pytest

from player import Player
from positions import rules_of
from solon.engine.record import Record
from stored import finish, leave, results

HEAD = "solon 1\ngame: klondike\ndeal: 1\nmoves:\n"
MOVES = "D-up draw draw+draw\ntime: 12\ndraw\ntime: 135\ndraw\n"


@pytest.mark.parametrize("kept", range(len(MOVES) + 1))
def test_a_save_keeps_every_step_before_the_tear(home, kept):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "klondike-0123456789ab.solon").write_bytes(
        (HEAD + MOVES[:kept] + "\0" * 5).encode()
    )
    words = (MOVES[:kept] + "?").split()[:-1]
    steps = [word for word in words if word[0] in "Dd"]
    player = Player(home, "klondike").expect("was cut short")
    assert (player.steps, player.position.deal) == (steps, 1)
    assert player.session.notes.time in (0, 12, 135)
    leave(player.press("esc", "esc", "n", "s"))
    assert Player(home, "klondike").lacks("cut short").steps == [*steps, "draw"]
    assert not (home / "aside").exists()


def test_no_other_file_minds_them(home):
    finish(home, Record(rules_of("klondike"), 1), result="loss")
    results(home)
    finish(home, Record(rules_of("klondike"), 2), result="loss")
    Player(home).app.settings.remember("theme", "dos")
    for path in [*home.rglob("*.solon"), *home.rglob("*.txt")]:
        path.write_bytes(path.read_bytes() + bytes(5))
    assert (results(home), Player(home).app.settings["theme"]) == ((0, 2, 0), "dos")
    assert not (home / "aside").exists()
