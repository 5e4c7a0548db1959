"""The command line, as a script sees it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import solon.old as solon
from old_player import Player
from old_positions import ROOT, every_game, winning
from solon.old.cli import main
from solon.old.games import find_game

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
        52 * find_game(game).DECKS,
        [],
    )


def test_solve_goes_on_from_the_end_of_a_record(run):
    Path("game.txt").write_text(RECORD)
    assert run("solve game.txt --seconds 600").split("moves:\n")[1].startswith("A-up ")
    Path("game.txt").write_text(RECORD + "shuffle shuffle")
    found = json.loads(run("solve game.txt --json --seconds 600"))
    assert (found["verdict"], found["moves"], list(found)[2:]) == ("lost", [], ["seconds"])


def test_stats(run, home):
    Player(home, "lucie", 1).press("esc", "y", "y", "w", "esc", "esc", "y")
    found = json.loads(run("stats --json"))
    assert list(found) == ["intelligence", "zodiac", "klondike", "lucie"]
    one_quit = {"wins": 0, "losses": 0, "quits": 1, "win_rate": 0}
    assert found["lucie"] == one_quit | {
        **{"quits": 2, "streak": 0, "best_streak": 0, "fewest_moves": None},
        **{"unassisted": one_quit, "assisted": one_quit},
    }
    assert "assisted" in run("stats")


def test_help_as_plain_text(run):
    assert run("help lbl") == (ROOT / "help" / "LBL.HLP").read_text()
    assert run("help").startswith("SOLON")
    assert "--min-draw 0|20|25|30" in run("--help")
    assert run("--version").strip() == f"solon {solon.__version__}"


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("spider", 2, "unknown game 'spider'"),
        ("help spider", 2, "unknown game 'spider'"),
        ("lucie --deal 0", 2, "from 1 to 999,999,999"),
        ("lucie --deal -5", 2, "from 1 to 999,999,999"),
        ("lucie --deal", 2, "--deal needs a value"),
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
def test_an_error_is_one_line(run, line, status, cause):
    Path("big.txt").write_text(RECORD + " " * 1_000_000)
    Path("bad.txt").write_text(RECORD + "A-B")
    assert cause in run(line, status)


def test_standard_input():
    assert (
        json.loads(python("-m", "solon", "replay", "-", "--json", given=RECORD).stdout)["home"] == 1
    )
    refused = python("-m", "solon", "replay", "-", given=RECORD + " " * 1_000_000)
    assert (refused.returncode, "standard input: the file is larger" in refused.stderr) == (1, True)


def test_printing_imports_no_curses_and_playing_no_solver():
    script = (
        "import sys; from solon.old.cli import main\n"
        "for line in ('deal lucie --deal 1', 'stats', 'help', 'replay -'): main(line.split())\n"
        "import solon.old.ui.start, solon.old.ui.menu\n"
        "print([name for name in sys.modules if 'curses' in name or 'solver' in name])"
    )
    assert python("-c", script, given=RECORD).stdout.splitlines()[-1] == "[]"
