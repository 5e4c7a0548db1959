"""The command line, as a script sees it."""

import errno
import json
import os
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

import solon
from player import Player
from positions import NAMES, ROOT, every_game, rules_of, winning
from solon.cli import main
from solon.cli.progress import rate
from solon.games import catalogue

RECORD = "solon 1\ngame: lucie\ndeal: 1\nmoves: A-up\n"


@pytest.fixture
def run(capfd):
    def run(line, status=0):
        assert main(line.split()) == status
        out, err = capfd.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else out

    return run


def python(*arguments, given=""):
    env = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, input=given, env=env, capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize(
    ("name", "piles", "extras"),
    [
        ("Intell", [*"ABCDEFGHIJKLMNOPQR", "stock"], ["shuffles_left"]),
        ("LBL", [*"ABCDEFGHIJKLMNOPQR"], ["shuffles_left", "lift_used"]),
        ("klondike", [*"ABCDEFGH", "stock"], ["hidden", "passes_left"]),
        ("ddsol", [*"A23456789TJQK", "draw"], ["play_pile"]),
    ],
)
def test_deal_as_json(run, name, piles, extras):
    found, deal = json.loads(run(f"deal {name} --deal=1 --json")), solon.deal(name, 1)
    assert set(found) == {
        "game",
        "deal",
        "status",
        "home",
        "piles",
        "legal",
        "options",
        "foundations",
        *extras,
    }
    assert found["piles"] == {pile: list(deal.piles[pile]) for pile in piles}
    assert (found["game"], found["status"], found["legal"]) == (
        deal.game,
        "playing",
        deal.legal_moves(),
    )


def test_deal_as_text(run):
    assert "G: [9C 6H 5D KC 8S AC] 4C" in run("deal klondike --deal 1")


def test_a_deal_that_falls_short_says_so(capfd):
    assert main(["deal", "zodiac", "--deal", "1", "--min-draw", "30"]) == 0
    assert "24 cards in the Draw pile, under the minimum of 30" in capfd.readouterr().err


@every_game
def test_what_solve_prints_replays_to_a_win(run, game):
    Path("won.txt").write_text(run(f"solve {game} --deal {winning(game)[0]} --seconds 600"))
    found = json.loads(run("replay won.txt --json"))
    assert (found["status"], found["home"], found["legal"]) == (
        "won",
        rules_of(game).goal,
        [],
    )


def test_solve_goes_on_from_the_end_of_a_record(run):
    Path("game.txt").write_text(RECORD)
    assert run("solve game.txt --seconds 600").split("moves:\n")[1].startswith("A-up ")
    Path("game.txt").write_text(RECORD + "shuffle shuffle")
    found = json.loads(run("solve game.txt --json --seconds 600"))
    assert (found["verdict"], found["moves"], list(found)[2:]) == ("lost", [], ["seconds"])


def test_stats(run, home):
    Player(home, "lucie", 1).play("A-up").press("ctrl-r", "y", "w", "enter", "esc", "y")
    found = json.loads(run("stats --json"))
    assert list(found) == [*NAMES, *catalogue.NAMES]
    one_quit = {"wins": 0, "losses": 0, "quits": 1, "win_rate": 0}
    assert found["lucie"] == one_quit | {
        **dict.fromkeys(("average_moves", "best_seconds", "average_seconds")),
        **{"scores": {}, "rules": {}, "day_streak": 0, "best_day_streak": 0},
        **{"quits": 2, "streak": 0, "best_streak": 0, "fewest_moves": None},
        **{"unassisted": one_quit, "assisted": one_quit},
    }
    assert re.search(r"La Belle Lucie +0 +0 +2 .*\n.*Assisted: 0 of 1 won", run("stats"))
    assert re.search(r"La Belle Lucie +0 +0 +2 ", Player(home).press("s").lacks("Golf").text)
    assert "Golf" not in run("stats")


def test_help_as_plain_text(run):
    assert run("help lbl") == (ROOT / "help" / "LBL.HLP").read_text()
    assert run("help").startswith("SOLON")
    assert "--min-draw 0|20|25|30" in run("--help")
    assert run("--version").strip() == f"solon {solon.__version__}"


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("bridge", 2, "unknown game 'bridge'"),
        ("help bridge", 2, "unknown game 'bridge'"),
        ("deal lucie --suits 2 --deal 1", 2, "--suits goes with spider"),
        ("lucie --daily 2026-02-30", 2, "'2026-02-30' is not one"),
        ("klondike --daily --passes limited", 2, "--passes does not go with a daily deal"),
        ("deal spider --suits 2 --level easy", 2, "Spider (Two suits) has no easy deals"),
        ("deal klondike --take-back yes --level hard", 2, "(Turn three, Take back) has no levels"),
        ("solve golf --deal 9-1", 2, "goes upwards"),
        ("deal golf --deal 1-9", 2, "from 1 to 999,999,999"),
        ("solve golf --deal 1 --jobs 2", 2, "goes with a range"),
        ("review empty.txt", 1, "no move to review"),
        ("golf empty.txt", 1, "a game of La Belle Lucie, not of Golf"),
        ("lucie --deal 0", 2, "from 1 to 999,999,999"),
        ("lucie --deal -5", 2, "from 1 to 999,999,999"),
        ("lucie --deal", 2, "--deal needs a value"),
        ("solve lucie --seconds --json", 2, "--seconds needs a value"),
        ("solve", 2, "solve needs a game or a file"),
        ("lucie --turn 1", 2, "--turn goes with klondike"),
        ("lucie --deal 1 --winnable", 2, "cannot be used together"),
        ("lucie --json", 2, "--json does not go"),
        ("lucie --jokers", 2, "unknown flag --jokers"),
        ("--deal 1", 2, "needs a game"),
        ("--colors 17", 2, "colors must be"),
        ("deal lucie", 2, "needs --deal N"),
        ("replay", 2, "needs a file"),
        ("stats lucie", 2, "unexpected argument"),
        ("solve lucie --deal 1 --seconds nan", 2, "--seconds takes a number"),
        ("replay missing.txt", 1, "missing.txt: No such file"),
        ("help missing.hlp", 1, "MISSING.HLP is not in current directory"),
        ("replay \x1b[2J", 1, "?[2J: "),
        ("replay big.txt", 1, "1 MB"),
        ("help big.txt", 1, "1 MB"),
        ("replay bad.txt", 1, "bad.txt: line 5, move 2 (A-B): Move cards in suit"),
        ("lucie", 1, "needs a terminal"),
        ("", 1, "needs a terminal"),
    ],
)
def test_an_error_is_one_line(run, monkeypatch, line, status, cause):
    monkeypatch.setenv("FORCE_COLOR", "1")  # From Python 3.14 on, argparse heeds this.
    Path("big.txt").write_text(RECORD + " " * 1_000_000)
    Path("empty.txt").write_text(RECORD.replace("A-up", ""))
    Path("bad.txt").write_text(RECORD + "A-B")
    assert cause in (error := run(line, status)) and not error.startswith("solon: solon")


def test_standard_input():
    assert (
        json.loads(python("-m", "solon", "replay", "-", "--json", given=RECORD).stdout)["home"] == 1
    )
    refused = python("-m", "solon", "replay", "-", given=RECORD + " " * 1_000_000)
    assert (refused.returncode, "standard input: the file is larger" in refused.stderr) == (1, True)


def test_printing_imports_no_curses_and_playing_no_solver():
    script = (
        "import re, sys; from solon.cli import main\n"
        "for line in ('deal lucie --deal 1', 'stats', 'help', 'replay -'): main(line.split())\n"
        "import solon.ui.terminal.start, solon.ui.screens.menu\n"
        "print([n for n in sys.modules if re.search('curses|solver|coach|learn|task', n)])"
    )
    assert python("-c", script, given=RECORD).stdout.splitlines()[-1] == "[]"


def test_the_way_into_a_game_imports_little():
    script = (
        "import sys; from solon.cli import main; before = set(sys.modules)\n"
        "for line in ('', 'klondike', 'klondike --turn 1 --deal 1'): main(line.split())\n"
        "import solon.ui.layouts.klondike, solon.ui.terminal.escapes\n"
        "heavy = {'json', 'dataclasses', 'solon.games.zodiac', 'solon.boards.records'}\n"
        "heavy |= {'platformdirs', 'textwrap'}\n"
        "print(heavy & (sys.modules.keys() - before))"
    )
    assert python("-c", script).stdout.strip() == "set()"


@pytest.mark.parametrize(
    ("line", "read"),
    [("", []), ("golf --daily", []), ("canfield --turn 1", ["canfield"]), ("fan", ["fan"])],
)
def test_a_start_reads_no_other_games_file(monkeypatch, line, read):
    asked, shipped = set(), catalogue.shipped
    monkeypatch.setattr(catalogue, "shipped", lambda name: asked.add(name) or shipped(name))
    monkeypatch.setattr("solon.cli.play.on_screen", lambda *_: None)
    assert main(line.split()) == 0
    assert asked == set(read)


def test_an_empty_game_is_not_blamed_on_a_file(capfd):
    assert main(["deal", "", "--deal", "1"]) == 2
    assert "unknown game ''" in capfd.readouterr().err


def test_the_version_and_a_commands_usage(run):
    assert run("-V") == run("--version")
    assert "--seconds" in run("help solve") == run("solve --help")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize("line", ["help >&-", "stats >/dev/full", "--help >/dev/full"])
def test_output_that_cannot_be_written(line):
    shell = f'"{sys.executable}" -m solon {line}'
    done = python("-c", f"import os; os.execvp('sh', ['sh', '-c', {shell!r}])")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize(
    ("platform", "code", "status"),
    [("linux", errno.EPIPE, 0), ("linux", errno.EINVAL, 1), ("win32", errno.EINVAL, 0)],
)
def test_a_closed_pipe_is_no_error(platform, code, status):
    script = (
        "import sys, types; from solon import cli; from solon.cli import commands\n"
        f"def stats(_): raise OSError({code}, 'Why not')\n"
        f"cli.sys = types.SimpleNamespace(**vars(sys) | {{'platform': {platform!r}}})\n"
        "commands.stats = stats; sys.exit(cli.main(['stats']))"
    )
    done = python("-c", script)
    assert (done.returncode, done.stderr) == (status, "solon: Why not\n" * status)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
@pytest.mark.parametrize("line", ["golf --plain", "stats", "hint game.txt", "--help"])
def test_output_in_an_encoding_that_lacks_a_letter(home, encoding, line):
    Path("game.txt").write_text(RECORD)
    Path("GOLF.HLP").write_text("Golf\n  RULES\nд♠", encoding="utf-8")
    env = {"PYTHONIOENCODING": encoding, "SOLON_HOME": f"{home}д", "PYTHONPATH": str(ROOT / "src")}
    done = subprocess.run(
        [sys.executable, "-m", "solon", *line.split()],
        input="д\nlook д\nrules\n".encode(),
        env=os.environ | env,
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert line != "golf --plain" or re.search(rb"'\?' is not a move(?s:.*)RULES", done.stdout)


def test_stats_says_where_the_data_really_is(run, home, tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    old = tmp_path / "Packages/PythonSoftwareFoundation.Python.3.12_x/LocalCache/Local/solon"
    old.mkdir(parents=True)
    assert run("stats").splitlines()[-2:] == [
        f"Your data is in {home.resolve()}",
        f"Another Python from the Store has kept some in {old}",
    ]
    monkeypatch.setenv("SOLON_HOME", str(old))
    assert "Another" not in run("stats")


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
@pytest.mark.parametrize("command", ["solve", "coach", "help"])
def test_bash_completes_both_games_and_files(command):
    Path("good game.txt").touch()
    script = f'. "$1"; COMP_WORDS=(solon {command} go); COMP_CWORD=2; _shtab_solon'
    script += '; printf "%s\\n" "${COMPREPLY[@]}"'
    completions = ROOT / "share" / "bash-completion" / "completions" / "solon"
    found = subprocess.check_output(["bash", "-c", script, "-", completions], text=True)
    assert sorted(found.splitlines()) == ["golf", "good game.txt"]


def test_a_ctrl_c_during_start_up():
    script = (
        "import sys; from solon.cli import main\n"
        "class Impatient:\n"
        "    def find_spec(*_): raise KeyboardInterrupt\n"
        "sys.meta_path.insert(0, Impatient); sys.exit(main([]))"
    )
    done = python("-c", script)
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.usefixtures("quick_coach")
def test_hint_coach_and_review(run):
    Path("game.txt").write_text(RECORD)
    hint = json.loads(run("hint game.txt --json"))
    own = solon.hint(solon.deal("lucie", 1), ["A-up"])
    assert hint == own._asdict() | {"estimated": True, "principle": own.principle}
    assert run("hint game.txt --ascii").isascii()
    played = json.loads(run("coach game.txt --json"))
    assert (
        list(played) == ["won", "moves", "home", "seconds"] and played["moves"][0] == hint["move"]
    )
    Path("game.txt").write_text(run("coach game.txt"))
    assert json.loads(run("replay game.txt --json"))["home"] == played["home"]
    review = json.loads(run("review game.txt --json"))
    chances, costs, lucks = review["chances"], review["costs"], review["lucks"]
    assert (review["winnable"], len(review["grades"])) == ("won", len(played["moves"]) + 1)
    for before, after, cost, luck in zip(chances[:-1], chances[1:], costs, lucks, strict=True):
        assert abs(before - cost + luck - after) <= 0.02
    said = run("review game.txt")
    assert said.startswith("Your moves gave away ") and f"Accuracy: {review['accuracy']} " in said


def test_analyse(run):
    Path("game.txt").write_text(RECORD)
    rows = json.loads(run("analyse game.txt --json"))["moves"]
    assert rows == json.loads(run("ANALYZE game.txt --json"))["moves"]
    assert rows == [vars(row) for row in solon.analyse(solon.deal("lucie", 1), ["A-up"])]
    assert list(rows[0])[:7] == ["move", "chance", "cost", "error", "grade", "proved", "reason"]
    lines = run("analyse game.txt --ascii").splitlines()
    assert [line.split()[0] for line in lines[1:]] == [row["move"] for row in rows]
    assert "usage: solon analyse" in run("help analyze") and "needs a file" in run("analyse", 2)


def test_a_record_that_is_already_won(run):
    Path("won.txt").write_text(run("solve lucie --deal 1 --seconds 600"))
    assert run("hint won.txt").strip() == "The game is already won."
    assert json.loads(run("hint won.txt --json"))["move"] is None
    assert json.loads(run("analyse won.txt --json")) == {"moves": []}
    assert run("analyse won.txt").strip() == "The game is already won."
    assert "already won" in run("lucie won.txt", 1)


def test_a_range_is_in_order_on_any_number_of_cores(capfd):
    lines = []
    for jobs in ("1", "2"):
        assert main(["coach", "golf", "--deal", "3-8", "--json", "--jobs", jobs]) == 0
        out, err = capfd.readouterr()
        lines.append([json.loads(line) | {"seconds": 0} for line in out.splitlines()])
        assert "of 6 deals" in err
    assert lines[0] == lines[1] and [line["deal"] for line in lines[0]] == [3, 4, 5, 6, 7, 8]
    assert rate(81, 100) == "81.0% (95% interval 72.2% to 87.5%)"


def test_a_dates_deals_never_change(run):
    lists = (ROOT / "src" / "solon" / "pools" / f"{game}-daily.txt" for game in NAMES[:10])
    numbers = [re.findall(r"\d+", path.read_text()) for path in lists]
    assert {len(set(each)) for each in numbers} == {1000}
    assert sha256(str(numbers).encode()).hexdigest()[:16] == "bce2ac2571f2f9df"
    assert json.loads(run("deal tripeaks --daily 2026-12-25 --json"))["deal"] == 101039
