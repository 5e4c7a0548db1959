"""Nothing that a player has stored is lost."""

import errno
import shutil
import subprocess
import sys

import pytest

import solon.old as solon
from old_player import Player
from old_positions import FIXTURES, ROOT, winning
from solon.old.games import find_game
from solon.old.record import Record, parse
from solon.old.storage import files, saves
from solon.old.storage.folder import Folder, default_path
from solon.old.storage.history import History
from solon.old.storage.settings import OPTIONS, Settings

LUCIE, KLONDIKE = find_game("lucie"), find_game("klondike")


def figures(home, game=LUCIE):
    folder = Folder(str(home))
    saves.settle(folder, game)
    return History(folder, game).figures()


def leave(player):
    """As if the process had ended, which lets go of its lock."""
    save = player.table.save
    player.press("ctrl-c")
    save.release()


def saved(home):
    return sorted(parse(path.read_text()).steps for path in home.glob("saves/*.solon"))


def test_what_format_1_stored_still_opens(home):
    shutil.copytree(FIXTURES / "format-1", home)
    folder = Folder(str(home))
    ((session, save),) = saves.unfinished(folder, KLONDIKE)
    save.release()
    assert (session.steps, session.assisted) == (["D-up", "draw", "draw+draw"], True)
    assert session.position.options == {"turn": "1", "passes": "limited"}
    assert figures(home, find_game("zodiac")) == ((9, 8, 7), (6, 5, 4), 2, 3, 141, 39)
    assert History(folder, LUCIE).record(2)[1:5] == (
        ["shuffle"] * 2,
        True,
        "loss",
        "2026-12-25 10:05",
    )
    settings = Settings(folder, {})
    assert all(settings[name] != option.values[0] for name, option in OPTIONS.items())
    assert not folder.notices


def test_a_game_resumes_with_its_undo_history(home):
    leave(Player(home, "klondike", 1).press("d", "enter", "enter", *"s" * 150, "u"))
    player = Player(home).expect("resume").press("k")
    assert player.table.session.steps == ["D-up", *["draw"] * 149]
    assert player.press(*"u" * 150).position == solon.deal("klondike", 1)
    assert saved(home) == []


def test_a_game_with_no_move_is_not_kept(home):
    assert "resume" not in Player(home, "lucie", 1).press("z").text
    assert not list(home.glob("saves/*"))


@pytest.mark.parametrize("request_", [{"deal": 2}, {"turn": 1}, {"winnable": "yes"}])
def test_asking_for_another_game_asks_first(home, request_):
    leave(Player(home, "klondike", 1).press("s"))
    player = Player(home, "klondike", **request_).expect("End this unfinished game").press("n")
    leave(player.expect("Deal 1 ", "Cards in stock: 21"))
    Player(home, "klondike", **request_).press("y").expect("Losses: 1", "Cards in stock: 24")
    assert figures(home, KLONDIKE).overall == (0, 1, 0)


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
    assert (saved(home), figures(home, KLONDIKE).overall) == ([], (0, 2, 0))


def test_many_processes_finishing_at_once_count_once_each(home):
    script = (
        f"import sys; sys.path.insert(0, {str(ROOT / 'src')!r}); import solon.old as solon\n"
        "from solon.old.record import Record; from solon.old.storage import folder, saves\n"
        "deal, data = solon.deal('lucie', 1), folder.Folder()\n"
        "for _ in range(25):\n"
        "    saves.Save(data, type(deal)).finish(Record(deal), 'quit')\n"
        "    saves.settle(data, type(deal))\n"
    )
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    for process in [subprocess.Popen([sys.executable, "-c", script], **quiet) for _ in range(4)]:
        assert process.wait() == 0
    assert figures(home).overall == (0, 0, 100)


@pytest.mark.parametrize("renames", range(4))
def test_a_win_counts_once_wherever_the_process_dies(home, monkeypatch, renames):
    number, moves = winning("lucie")
    record, save = Record(solon.deal("lucie", number), moves), saves.Save(Folder(str(home)), LUCIE)
    save.keep(record)
    rename, lives = files.rename, iter(range(renames))

    def dying(source, target):
        if next(lives, None) is None:
            raise SystemExit
        rename(source, target)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(files, "rename", dying)
        save.finish(record, "win")
        raise SystemExit
    save.release()
    assert figures(home) == figures(home) == ((1, 0, 0), (0, 0, 0), 1, 1, len(moves), 1)


def test_streaks_and_fewest_moves_leave_assisted_games_out(home):
    games = [
        ("win", 9, 0),
        ("win", 7, 0),
        ("loss", 1, 1),
        ("win", 2, 1),
        ("quit", 1, 0),
        ("win", 8, 0),
    ]
    for outcome, moves, assisted in games:
        record = Record(solon.deal("lucie", 1), ["A-up"] * moves, assisted)
        saves.Save(Folder(str(home)), LUCIE).finish(record, outcome)
    expected = ((3, 0, 1), (1, 1, 0), 1, 2, 7, 6)
    assert figures(home) == expected
    (home / "statistics" / "lucie.txt").write_text("solon statistics 1\nwins: many")
    assert figures(home) == expected
    assert "many" in (home / "aside" / "statistics-lucie.txt").read_text()


def test_start_up_reads_no_finished_game(home, monkeypatch):
    shutil.copytree(FIXTURES / "format-1", home)
    monkeypatch.setattr(History, "record", None)
    monkeypatch.setattr(History, "numbers", None)
    Player(home, "lucie", 1).expect("Wins: 0  Losses: 0  Quits: 0", "Lifetime wins: 0")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_with_one_notice_when_nothing_can_be_written(home, monkeypatch, code):
    player = Player(home, "klondike", 1).press("s")

    def refuse(*_, **__):
        raise OSError(code, "Why not")

    with monkeypatch.context() as patch:
        patch.setattr(files, "open", refuse, raising=False)
        player.press("s").expect("Cannot save (Why not)").press(" ", "s", "z", "k")
        assert "Cannot" not in player.expect("Cards in stock: 15").text
    assert saved(home) == [["draw"]]
    player.press("s")
    assert saved(home) == [["draw"] * 4]


def test_a_data_folder_that_is_a_file(home):
    home.write_text("mine")
    player = Player(home, "klondike", 1).press("s").expect("Cannot save").press(" ", "esc", "y")
    player.expect("Losses: 1", "Start another game?")
    assert home.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("saves/lucie-a.solon", "solon 1\ngame: lucie\ndeal: 1\nmoves: A-B", "move 1"),
        ("saves/lucie-a.solon", "solon 2\nwho knows", "format version 2"),
        ("saves/lucie-a.solon", "\0\x1b[2J", "not a Solon record"),
        ("saves/lucie-a.solon", "", "not a Solon record"),
        ("settings.txt", "solon settings 2\ntheme: dos", "format version 2"),
        ("statistics/lucie.txt", "solon statistics 2", "format version 2"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_kept_aside(home, name, text, cause):
    for _ in range(2):
        (home / name).parent.mkdir(exist_ok=True, parents=True)
        (home / name).write_text(text)
        player = Player(home, "lucie").expect(f"Cannot use {(home / name).relative_to(home)}")
        assert cause in " ".join(player.table.messages)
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
    assert (later["theme"], later["ascii"], later["turn"]) == ("dos", "yes", "3")


@pytest.mark.parametrize(
    ("platform", "ending"),
    [
        ("linux", ".local/share/solon"),
        ("darwin", "Library/Application Support/solon"),
        ("win32", "Local/solon"),
    ],
)
def test_the_usual_data_folder(monkeypatch, platform, ending):
    for name in ("SOLON_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LOCALAPPDATA", "Local")
    monkeypatch.setattr(sys, "platform", platform)
    assert default_path().replace("\\", "/").endswith(ending)
