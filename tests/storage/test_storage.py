"""Nothing that a player has stored is lost."""

import errno
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from platformdirs import macos, unix, windows

from player import Player
from positions import FIXTURES, ROOT, deal, rules_of, winning
from solon.engine.move import DRAW
from solon.engine.record import Notes, Record
from solon.engine.session import Session
from solon.storage import files, saves
from solon.storage.folder import Folder, data_folder
from solon.storage.history import History
from solon.storage.settings import Settings
from solon.ui.kit.events import TICK
from stored import figures, finish, leave, results, saved


@contextmanager
def refusing(monkeypatch, code=errno.ENOSPC, modes=("wb", "r+b"), name=""):
    def opened(path, mode, *more, **named):
        if mode in modes and name in str(path):
            raise OSError(code, "Why not")
        return open(path, mode, *more, **named)

    with monkeypatch.context() as patch:
        patch.setattr(files, "open", opened, raising=False)
        yield


def test_what_format_1_stored_still_opens_and_goes_on(home):
    shutil.copytree(FIXTURES / "format-1", home)
    player = Player(home, "klondike").expect("assisted")
    assert (player.steps, player.position.rules.variant) == (
        ["D-up", "draw", "draw+draw"],
        "turn 1, passes limited",
    )
    stored = player.app.settings
    assert (stored["zodiac.min-draw"], stored["klondike.turn"], stored["theme"]) == (
        "25",
        "1",
        "dos",
    )
    finish(home, Record(rules_of("zodiac"), 1, [(DRAW,)] * 200), result="win", time=70)
    zodiac = figures(home, "zodiac")
    assert list(zodiac.outcomes("").values()) + list(zodiac.outcomes("assisted_").values()) == [
        10,
        8,
        7,
        6,
        5,
        4,
    ]
    assert (zodiac["streak"], zodiac["fewest_moves"], zodiac.average("time")) == (3, 141, 70)
    assert (results(home, "lucie"), (home / "aside").exists()) == ((0, 1, 1), False)


def test_a_game_resumes_with_its_undo_history(home):
    leave(Player(home, "klondike", 1).press("d", "enter", "enter", *"s" * 150, "u"))
    player = Player(home).expect("resume").press("k")
    assert player.steps == ["D-up", *["draw"] * 149]
    assert player.press(*"u" * 150).position == deal("klondike", 1)
    assert saved(home) == [[]]


def test_a_game_with_no_move_is_not_kept(home):
    assert "resume" not in Player(home, "lucie", 1).press("z").text
    assert not list(home.glob("saves/*"))


@pytest.mark.parametrize("request_", [{"deal": 2}, {"turn": 1}, {"winnable": "yes"}])
def test_asking_for_another_game_keeps_both(home, request_):
    leave(Player(home, "klondike", 1).press("s"))
    leave(Player(home, "klondike", **request_).expect("Cards in stock: 24").press("s", "s"))
    assert (saved(home), results(home)) == ([["draw"], ["draw", "draw"]], (0, 0, 0))


def test_asking_for_the_same_game_resumes_it(home):
    leave(Player(home, "klondike", 1).press("s"))
    Player(home, "klondike", 1, turn=3).expect("Move from column", "Cards in stock: 21")


def test_two_copies_keep_their_own_games_and_both_count(home):
    first = Player(home, "klondike", 1).press("s")
    second = Player(home, "klondike").press("s", "s", "s")
    first.press("s")
    assert saved(home) == [["draw"] * 2, ["draw"] * 3]
    first.press("esc", "y")
    second.press("esc", "y").expect("Losses: 1")
    assert (saved(home), results(home)) == ([], (0, 2, 0))


def test_many_processes_finishing_at_once_count_once_each(home):
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT / 'src')!r})\n"
        "from solon.engine.record import Notes, Record; from solon.games import FIRST_TEN\n"
        "from solon.engine.rules import Rules; from solon.storage import folder, history, saves\n"
        "game, data = FIRST_TEN[3], folder.Folder()\n"
        "for _ in range(25):\n"
        "    saves.Save(data, game).finish(Record(Rules.of(game), 1, notes=Notes(result='quit')))\n"
        "    saves.settle(data, game); list(history.History(data, game).catch_up())\n"
    )
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    for process in [subprocess.Popen([sys.executable, "-c", script], **quiet) for _ in range(4)]:
        assert process.wait() == 0
    assert results(home, "lucie") == (0, 0, 100)


@pytest.mark.parametrize("renames", range(3))
def test_a_win_counts_once_wherever_the_process_dies(home, monkeypatch, renames):
    number, moves = winning("lucie")
    record = Record(
        rules_of("lucie"), number, [(move,) for move in moves], notes=Notes(played=True)
    )
    save = saves.Save(Folder(str(home)), record.rules.game)
    save.keep(record)
    rename, lives = files.rename, iter(range(renames))

    def dying(source, target):
        if next(lives, None) is None:
            raise SystemExit
        rename(source, target)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(files, "rename", dying)
        save.finish(record._replace(notes=Notes(result="win")))
        raise SystemExit
    save.release()
    assert results(home, "lucie") == results(home, "lucie") == (1, 0, 0)


def test_any_loss_ends_a_streak_and_an_assisted_win_leaves_it(home):
    games = [("win", 9, 0), ("win", 7, 0), ("loss", 1, 1), ("win", 8, 0), ("win", 2, 1)]
    for number, (result, moves, assisted) in enumerate(games, 1):
        finish(
            home,
            Record(rules_of("golf"), number, [(DRAW,)] * moves),
            result=result,
            assisted=bool(assisted),
        )

    def found():
        own = figures(home, "golf")
        return own["streak"], own["best_streak"], own["fewest_moves"], own.average("moves")

    assert found() == (1, 2, 7, 8)
    (home / "statistics" / "golf.txt").write_text("solon statistics 1\nwins: many")
    assert found() == (1, 2, 7, 8)
    assert "many" in (home / "aside" / "statistics-golf.txt").read_text()


def test_a_game_that_ends_during_a_long_count_spoils_nothing(home):
    for number in range(1, 61):
        finish(home, Record(rules_of("golf"), number), result="loss")
    history = History(Folder(str(home)), rules_of("golf").game)
    next(slow := history.catch_up())
    next(history.catch_up())
    list(slow)
    assert (history.sums.overall["losses"], results(home, "golf")) == (60, (0, 60, 0))


def test_a_deal_that_was_never_played_counts_only_in_the_tally(home):
    Player(home, "klondike", 1).press("esc", "y").expect("Losses: 1")
    assert results(home) == (0, 0, 0)


def test_undoing_every_move_erases_nothing(home):
    leave(Player(home, "klondike", 1).press("s", "s", "w", "esc", "u", "u", "z"))
    Player(home, "klondike").expect("Deal 1 ", "assisted").press("ctrl-r", "y").expect("assisted")
    assert figures(home, "klondike")["assisted_losses"] == 1


def test_a_deal_number_resumes_the_game_that_it_names(home):
    first, second = (Player(home, "klondike", number).press("s") for number in (1, 2))
    leave(first), leave(second)
    assert Player(home, "klondike", 1).expect("Deal 1 ", "Move from").steps == ["draw"]


def test_a_save_of_a_game_with_a_longer_name_is_left_alone(home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "spiderette-0123456789ab.solon").write_text("solon 1\ngame: spiderette")
    Player(home, "spider").lacks("Cannot")
    assert not (home / "aside").exists()


def test_the_menu_replays_no_save(home, monkeypatch):
    leave(Player(home, "klondike", 1).press("s"))
    monkeypatch.setattr(Session, "__init__", None)
    Player(home).expect("resume")


class TestSyncing:
    @pytest.mark.parametrize("late", [False, True])
    def test_a_conflicted_copy_of_a_save_counts_once(self, home, late):
        player = Player(home, "klondike", 1).press("s")
        (save,) = home.glob("saves/*.solon")
        copy, text = save.with_stem(save.stem + " (conflicted copy 2026)"), save.read_text()
        leave(player.press("s"))
        late or copy.write_text(text)
        player = Player(home, "klondike")
        assert player.steps == ["draw", "draw"]
        player.press(*["enter"] * 5, "ctrl-n", "y")
        late and copy.write_text(text)
        Player(home).lacks("resume")
        assert (results(home), Player(home, "klondike").steps) == ((0, 1, 0), [])

    def test_finished_games_that_arrive_late_empty_or_twice(self, home):
        folder = home / "finished" / "klondike"
        folder.mkdir(parents=True)
        for name, number, counted in [
            ("000003", 3, 1),
            ("000002", 0, 1),
            ("000001", 1, 2),
            ("000002", 2, 3),
            ("000003 (copy)", 3, 3),
            ("000003 (other)", 4, 4),
        ]:
            text = Record(rules_of("klondike"), number, notes=Notes(result="loss")).text()
            (folder / f"{name}.solon").write_text(text if number else "")
            assert results(home) == (0, counted, 0), name

    @pytest.mark.parametrize("keys", ["s", ""])
    def test_a_save_that_is_replaced_by_an_older_one(self, home, keys):
        player = Player(home, "klondike", 1).press("s")
        (save,) = home.glob("saves/*.solon")
        older = save.read_text()
        player.press("s", "s")
        save.write_text(older)
        leave(player.press(*keys))
        assert saved(home) == [["draw"] * (3 + len(keys))]

    @pytest.mark.parametrize("keys", ["s", "u", ""])
    @pytest.mark.parametrize(("theirs", "longer"), [("draw draw draw", True), ("D-up", False)])
    def test_a_save_that_was_played_on_elsewhere_is_not_overwritten(
        self, home, keys, theirs, longer
    ):
        player = Player(home, "klondike", 1).press("s", "s", "u")
        (save,) = home.glob("saves/*.solon")
        save.write_text(save.read_text().replace("\ndraw\n", f"\n{theirs}\n"))
        leave(player.press(*keys))
        ours = ["draw"] * {"s": 2, "u": 0, "": 1}[keys]
        assert saved(home) == sorted([ours, theirs.split()])
        if longer:
            assert Player(home, "klondike").steps == theirs.split()

    def test_an_undo_stands_though_syncing_has_touched_the_save(self, home):
        player = Player(home, "klondike", 1).press("s", "s")
        os.utime(next(home.glob("saves/*.solon")), (1, 1))
        leave(player.press("u"))
        assert saved(home) == [["draw"]]


@pytest.mark.parametrize("name", ["saves", "statistics", "settings"])
def test_a_passing_read_error_costs_nothing(home, monkeypatch, name):
    shutil.copytree(FIXTURES / "format-1", home)
    with refusing(monkeypatch, errno.ESTALE, ("rb",), os.sep + name):
        player = Player(home, "zodiac", 1).press("enter", "enter", "d", "ctrl-n", "y")
        player.app.settings.remember("clock", "yes")
        saves.settle(player.app.folder, rules_of("klondike").game)
    leave(player)
    again = Player(home, "klondike")
    assert (len(again.steps), again.app.settings["theme"], results(home, "zodiac")) == (
        3,
        "dos",
        (15, 13, 12),
    )
    assert not (home / "aside").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_folders_are_private_and_a_file_reaches_the_disk_before_its_name(home, monkeypatch):
    calls = []

    def spy(name):
        real = getattr(os, name)
        monkeypatch.setattr(os, name, lambda *given: (calls.append(name), real(*given)))

    spy("fsync"), spy("replace")
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="linux"))
    Player(home, "klondike", 1).press("s")
    assert calls == ["fsync", "replace"]
    assert {path.stat().st_mode & 0o777 for path in (home, home / "saves")} == {0o700}


def test_windows_gets_no_private_mode_and_macos_a_full_sync(tmp_path, monkeypatch):
    calls = []
    with monkeypatch.context() as patch:
        patch.setattr(files, "sys", SimpleNamespace(platform="win32"))
        patch.setattr(os, "mkdir", lambda _, mode: calls.append(mode))
        files.make_folder(str(tmp_path / "new"))
    fcntl = SimpleNamespace(F_FULLFSYNC="full", fcntl=lambda _, command: calls.append(command))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(files, "fcntl", fcntl, raising=False)
    files.write(str(tmp_path / "file"), "text")
    assert calls == [0o777, "full"]


def test_start_up_reads_no_finished_game(home, monkeypatch):
    shutil.copytree(FIXTURES / "format-1", home)
    figures(home)
    monkeypatch.setattr(History, "record", None)
    Player(home, "lucie", 1).expect("Wins: 0  Losses: 0  Quits: 0", "Lifetime wins: 0")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_an_unsaved_game_says_so_for_as_long_as_it_is(home, monkeypatch, code):
    player = Player(home, "klondike", 1).press("s")
    for moves in (4, 7):
        with refusing(monkeypatch, code):
            player.press("s").expect("Cannot save (Why not)").press("s").expect(
                "Not saved: Why not"
            )
        player.press("s").lacks("Not saved")
        assert saved(home) == [["draw"] * moves]
    with refusing(monkeypatch, code):
        player.press("s")
    leave(player)
    assert saved(home) == [["draw"] * 8]


def test_a_game_that_ended_on_a_full_disk_is_counted_once_there_is_room(home, monkeypatch):
    monkeypatch.setattr("solon.ui.kit.screen.RETRY", -1)
    player = Player(home, "klondike", 1).press("s")
    with refusing(monkeypatch):
        player.press("esc", "y", " ").expect("Not saved")
    player.press(TICK).lacks("Not saved")
    assert (results(home), saved(home)) == ((0, 1, 0), [])


def test_a_data_folder_that_is_a_file(home):
    home.write_text("mine")
    player = Player(home, "klondike", 1).press("s").expect("Cannot save").press(" ", "esc", "y")
    player.expect("Losses: 1", "Start another game?")
    assert home.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("saves/lucie-a.solon", "solon 1\ngame: lucie\ndeal: 1\nmoves: A-B", "move 1"),
        ("saves/lucie-a.solon", "\0\x1b[2J", "not a Solon record"),
        ("saves/lucie-a.solon", "", "not a Solon record"),
        ("settings.txt", "rubbish", "line 1: expected 'name: value'"),
        ("statistics/lucie.txt", "solon statistics 2", "'counted' is missing"),
    ],
)
def test_a_damaged_file_is_named_and_kept_aside(home, name, text, cause):
    for _ in range(2):
        (home / name).parent.mkdir(exist_ok=True, parents=True)
        (home / name).write_text(text)
        player = Player(home, "lucie").expect(f"Cannot use {(home / name).relative_to(home)}")
        assert cause in " ".join(player.table._messages)
    assert [path.read_text() for path in (home / "aside").iterdir()] == [text, text]


def test_one_bad_setting_does_not_cost_the_others(home):
    home.mkdir()
    (home / "settings.txt").write_text("solon settings 1\ncolors: 17\ntheme: dos\n")
    Player(home).expect("line 2: colors must be")
    assert Settings(Folder(str(home)), {})["theme"] == "dos"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_as_an_editor_saves_them(home, encoding):
    home.mkdir()
    text = "Mine\r\nSolon Settings 1\r\n\r\n Quick_Moves\t= On # yes!\r\nTHEME:\xa0DOS"
    (home / "settings.txt").write_bytes(text.encode(encoding))
    folder = Folder(str(home))
    settings = Settings(folder, {})
    assert (settings["quick-moves"], settings["theme"], folder.notices) == ("yes", "dos", [])


def test_settings_merge_between_copies_and_flags_are_not_remembered(home):
    first, second = Settings(Folder(str(home)), {"turn": "1"}), Settings(Folder(str(home)), {})
    first.remember("theme", "dos")
    second.remember("ascii", "yes")
    later = Settings(Folder(str(home)), {})
    assert (later["theme"], later["ascii"], later["klondike.turn"]) == ("dos", "yes", "3")


@pytest.mark.skipif(sys.platform == "win32", reason="The other systems' paths are not Windows's.")
@pytest.mark.parametrize(
    ("platform", "variables", "folder"),
    [
        ("linux", {}, "/ann/.local/share/solon"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data/solon"),
        ("linux", {"XDG_DATA_HOME": ""}, "/ann/.local/share/solon"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "/ann/.local/share/solon"),
        ("linux", {"XDG_DATA_HOME": "/data", "SOLON_HOME": "~/cards"}, "/ann/cards"),
        ("darwin", {}, "/ann/Library/Application Support/solon"),
        ("darwin", {"XDG_DATA_HOME": "/data"}, "/ann/Library/Application Support/solon"),
        ("win32", {"LOCALAPPDATA": "D:/Local", "APPDATA": "D:/Roaming"}, "D:/Local/solon"),
    ],
)
def test_the_data_folder_of_each_system(monkeypatch, platform, variables, folder):
    system = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}[platform]
    monkeypatch.setattr("platformdirs.PlatformDirs", system)
    monkeypatch.setattr(os, "environ", {"HOME": "/ann", **variables})
    monkeypatch.setattr(sys, "platform", platform)
    assert data_folder() == folder
    assert os.environ == {"HOME": "/ann", **variables}
