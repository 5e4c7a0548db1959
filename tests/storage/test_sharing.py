"""One data folder, used in turn by this release, by older ones and by later ones."""

import io
import json
import os
import subprocess
import sys
import zipfile

import pytest

from player import Player
from positions import ROOT, rules_of
from solon.cli import main
from solon.engine.record import Record
from solon.storage import files
from solon.storage.folder import Folder
from solon.storage.takeback import take_back
from stored import finish, leave, results, saved

COMMITS = {"1.0.0": "9158e05", "1.1.0": "f945f93"}
SAVE = "solon 1\ngame: klondike\ndeal: 1\ntime: 5\n{}moves:\ndraw\n"
SAVE_NAME = "saves/klondike-0123456789ab.solon"
# Release 1.0.0 has no plain mode, so its own storage is called as its table would call it.
LOSE_IN_1_0 = """
from solon.record import parse
from solon.storage import folder, saves, settings
data, record = folder.Folder(), parse("solon 1\\ngame: klondike\\ndeal: 9\\nmoves: draw")
settings.Settings(data, {}).remember("ascii", "yes")
saves.settle(data, type(record.opening))
saves.Save(data, type(record.opening)).finish(record, "loss")
saves.Save(data, type(record.opening)).keep(record)
"""


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """Runs Python with the source of a real release, which comes from the history."""
    sources = {"this": ROOT}
    for version, commit in COMMITS.items():
        try:
            data = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("needs git, and a clone with its history")
        sources[version] = tmp_path_factory.mktemp(commit)
        zipfile.ZipFile(io.BytesIO(data)).extractall(sources[version])

    def run(version, *arguments, typed=""):
        env = os.environ | {"PYTHONPATH": str(sources[version] / "src")}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, input=typed, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert all(version in run(version, "-m", "solon", "--version") for version in COMMITS)
    return run


def play(release, version, deal, typed="draw\nend\ny\n"):
    release(version, "-m", "solon", "klondike", "--plain", "--deal", str(deal), typed=typed)


def losses(release, version):
    return json.loads(release(version, "-m", "solon", "stats", "--json"))["klondike"]["losses"]


def put(home, name, text):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(text)
    return home / name


def aside(home):
    return sorted(path.name for path in home.glob("aside/*"))


@pytest.mark.parametrize("writer", ["1.1.0", "this"])
def test_what_1_0_sets_aside_comes_back(home, release, writer):
    for deal in (1, 2, 3):
        play(release, writer, deal)
    play(release, writer, 4, "draw\ndraw\n")
    (save,) = home.glob("saves/*.solon")
    save.write_text(save.read_text() + "time: 7\n")
    sums = (home / "statistics" / "klondike.txt").read_text()
    for _ in range(2):
        assert (losses(release, "1.0.0"), saved(home)) == (0, [])
        assert (losses(release, "this"), saved(home), aside(home)) == (3, [["draw"] * 2], [])
        assert (home / "statistics" / "klondike.txt").read_text() == sums
    assert (losses(release, "1.1.0"), aside(home)) == (3, [])


def test_games_and_settings_of_three_releases_in_turn(home, release):
    put(home, "settings.txt", "solon settings 1\nklondike.turn: 1\nclock: yes\nascii: no\n")
    release("1.0.0", "-c", LOSE_IN_1_0)
    for deal in (1, 2):  # In which 1.0.0 comes to use a number that it has set aside.
        play(release, "1.1.0", deal)
        play(release, "1.1.0", deal + 2)
        losses(release, "1.0.0"), losses(release, "1.1.0")
        release("1.0.0", "-c", LOSE_IN_1_0)
    player = Player(home).expect("Took back 4 finished games and 2 settings")
    stored = player.app.settings
    assert (stored["klondike.turn"], stored["clock"], stored["ascii"]) == ("1", "yes", "yes")
    assert (results(home), len(saved(home)), aside(home)) == ((0, 7, 0), 3, [])
    play(release, "this", 5)
    assert (losses(release, "1.1.0"), losses(release, "1.0.0"), losses(release, "this")) == (
        8,
        3,
        8,
    )


def test_figures_whose_games_were_deleted_come_back_too(home, release):
    for deal in (1, 2):
        play(release, "this", deal)
    (home / "finished" / "klondike" / "000001.solon").unlink()
    release("1.0.0", "-c", LOSE_IN_1_0)
    assert losses(release, "this") == 3


@pytest.mark.parametrize("version", ["1.1.0", "this"])
def test_a_second_copy_stays_aside(home, release, version):
    put(home, SAVE_NAME, SAVE.format(""))
    put(home, SAVE_NAME.replace(".", " (conflict)."), SAVE.format(""))
    release(version, "-m", "solon", "klondike", "--plain", typed="end\ny\n")
    assert aside(home)[0].startswith("copy-saves" if version == "this" else "saves")
    assert (losses(release, "this"), saved(home), len(aside(home))) == (1, [], 1)
    Player(home).press("s", "x", "y")  # After a reset, nothing else remembers the game.
    assert (losses(release, "this"), saved(home)) == (0, [])


@pytest.mark.parametrize("renames", range(3))
def test_taking_back_can_be_cut_short(home, monkeypatch, renames):
    for deal in (1, 2):
        finish(home, Record(rules_of("klondike"), deal), result="loss")
    for path in list(home.glob("finished/*/*")):
        put(home, f"aside/finished-klondike-{path.name}", path.read_text()), path.unlink()
    put(home, "statistics/klondike.txt", "solon statistics 1\nwins:0\nlosses:0\nquits:0\ncounted:2")
    rename, lives = files.rename, iter(range(renames + 1))
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(files, "rename", lambda *paths: (next(lives), rename(*paths)))
        take_back(Folder(str(home)))
    take_back(Folder(str(home)))
    assert (results(home), aside(home)) == ((0, 2, 0), [])


def test_what_this_release_cannot_read_either_stays_aside(home):
    texts = {"saves-klondike-a.solon": SAVE.format("") + "A-B", "settings.txt": "solon settings 2"}
    texts |= {"finished-klondike-000001.solon": "solon 4", "statistics-klondike.txt": "rubbish"}
    for name, text in texts.items():
        put(home, f"aside/{name}", text)
    Player(home).lacks("Took", "Cannot", "resume")
    assert aside(home) == sorted(texts)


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


def test_older_releases_leave_reviews_and_puzzle_results_alone(release, home):
    play(release, "this", 1, "draw\nend\ny\nreview\n")
    release("this", "-m", "solon", "puzzle", "golf", "--plain", typed="answer\n")
    kept = {path: path.read_bytes() for path in home.glob("[rl]e*/**/*.txt")}
    play(release, "1.1.0", 2)
    for version in COMMITS:
        release(version, "-m", "solon", "stats")
    assert len(kept) == 2 and all(path.read_bytes() == data for path, data in kept.items())
