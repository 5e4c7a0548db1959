"""One data folder, with copies from syncing, and with what a later release has written."""

import pytest

from player import Player
from positions import rules_of
from solon.cli import main
from solon.engine.record import Record
from stored import finish, leave, results, saved

SAVE = "solon 1\ngame: klondike\ndeal: 1\ntime: 5\n{}moves:\ndraw\n"
SAVE_NAME = "saves/klondike-0123456789ab.solon"


def put(home, name, text):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(text)
    return home / name


def aside(home):
    return sorted(path.name for path in home.glob("aside/*"))


def test_a_second_copy_goes_aside_and_is_not_counted(home, talk):
    put(home, SAVE_NAME, SAVE.format(""))
    put(home, SAVE_NAME.replace(".", " (conflict)."), SAVE.format(""))
    assert "second copy" in talk("klondike --plain", "end", "y")
    assert (results(home), saved(home), len(aside(home))) == ((0, 1, 0), [], 1)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (SAVE_NAME, "solon 4\nwho knows"),
        (SAVE_NAME, SAVE.format("jokers: yes\n") + "A-B\n"),
        ("finished/klondike/000001.solon", "solon 4\nwho knows"),
        ("settings.txt", "solon settings 2\ntheme: dos"),
        ("statistics/klondike.txt", "solon statistics 3"),
    ],
)
def test_a_newer_file_is_named_and_left_where_it_is(home, name, text):
    path = put(home, name, text)
    player = Player(home, "klondike", 1)
    assert "newer Solon" in " ".join(player.table._messages)
    player.press(*["enter"] * 3).app.settings.remember("clock", "yes")
    player.press("s", "esc", "y").lacks("Not saved")
    assert (path.read_text(), aside(home), results(home)) == (text, [], (0, 1, 0))


def test_the_menu_does_not_offer_a_newer_save(home):
    put(home, SAVE_NAME, "solon 4\nwho knows")
    Player(home).lacks("resume")


def test_an_unknown_header_stays_with_its_game(home, capfd):
    header = "Played-On: Anna's PC = 2\n"
    path = put(home, SAVE_NAME, SAVE.format("pauses: 1\n" + header) + "pauses: 2\n")
    leave(Player(home, "klondike").lacks("Cannot").press("s", "s", "u"))
    assert f"pauses: 2\n{header}moves:\ndraw draw\n" in path.read_text()
    copy = home.parent / "copy.txt"
    copy.write_text(path.read_text())
    assert (main(["replay", str(path)]), main(["replay", str(copy)])) == (0, 1)
    assert "no option 'pauses'" in capfd.readouterr().err
    Player(home, "klondike").press("esc", "y")
    assert header in (home / "finished" / "klondike" / "000001.solon").read_text()
    assert (results(home), aside(home)) == ((0, 1, 0), [])


def test_unknown_settings_and_values_stay(home):
    lines = "Bridge.Turn: 1  # Mine\ntheme: midnight\nlevel easy\n"
    path = put(home, "settings.txt", "solon settings 1\nascii: yes\n" + lines)
    player = Player(home).expect("line 4: theme must be").press("enter", "o")
    player.expect("kept in settings.txt: bridge.turn").app.settings.remember("clock", "yes")
    assert path.read_text() == "solon settings 1\nascii: yes\nclock: yes\n" + lines
    player.app.settings.remember("theme", "dos")
    assert ("midnight" in path.read_text(), aside(home)) == (False, [])


def test_unknown_figures_stay(home):
    lines = "medals: gold, gold\nturn 1 / accuracy: 7.5\n"
    sums = "solon statistics 2\nwins: 1\nlosses: 0\nquits: 0\ncounted: 1-1\n"
    path = put(home, "statistics/klondike.txt", sums + lines)
    finish(home, Record(rules_of("klondike"), 1), result="loss")
    assert results(home) == (1, 1, 0) and path.read_text().endswith(lines)
