"""What release 1.1.0 (commit f945f93) promised. The folder `1.1` never changes.

That release wrote `1.1/home` while it was played, and gave the answers in the files beside it. What
the coach advises and which deals have a level may change, so of those only the keys and the types
are held, and that the moves are legal. Only public names are used here, so no rebuilding of the
inside is a reason to edit this.
"""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
from copy import deepcopy
from datetime import date
from pathlib import Path

import pytest

import solon
from solon.cli import main

RELEASE = Path(__file__).parent / "1.1"


def rows(name):
    return [json.loads(line) for line in (RELEASE / f"{name}.jsonl").read_text().splitlines()]


def each(name, key):
    return pytest.mark.parametrize("row", rows(name), ids=lambda row: row[key] or "solon")


ANSWERS = {row["line"]: row.get("json") for row in rows("commands")}
STATISTICS = ANSWERS["stats --json"]
GIVEN_UP = {"klondike": ["turn 1, passes limited", "turn 3"], "spider": ["suits 2", "suits 4"]}
every_game = pytest.mark.parametrize("game", STATISTICS)

NUMBER, TEXT_OR_NULL = (int, float), (str, type(None))
SOLVE = {"verdict": (str,), "moves": (list,), "seconds": NUMBER}
HINT = {"move": TEXT_OR_NULL, "moves": (list,), "reason": (str,), "chance": NUMBER}
COACH = {"won": (bool,), "moves": (list,), "home": (int,), "seconds": NUMBER}
REVIEW = {"winnable": (str,), "chances": (list,), "moments": (list,)}
MOMENT = {"number": (int,), "move": (str,), "kind": (str,), "better": TEXT_OR_NULL}
MOMENT |= {"reason": (str,)}
VERDICTS = ("won", "lost", "unknown")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """The release's files, after the upgrade step in CHANGELOG.md for a pack with no moves."""
    folder = shutil.copytree(RELEASE, tmp_path_factory.mktemp("release") / "1.1")
    pack = folder / "records" / "pack.txt"
    pack.write_text(pack.read_text().replace("cards:", "dealt: down\ncards:"))
    return folder


@pytest.fixture(autouse=True)
def folder(copy, tmp_path, monkeypatch):
    """An empty data folder, with the release's files in the current directory."""
    monkeypatch.chdir(copy)
    monkeypatch.setenv("SOLON_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TERM", "xterm")
    return tmp_path / "data"


@pytest.fixture
def stored(folder):
    return shutil.copytree(RELEASE / "home", folder)


@pytest.fixture
def run(capfd, monkeypatch):
    """Runs a command that has to succeed, and gives what it printed."""

    def printed(line, *paths, typed=(), quiet=False):
        data = "".join(f"{text}\n" for text in typed).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main([*line.split(), *map(str, paths)])
        out, err = capfd.readouterr()
        assert status == 0 and not (quiet and err), err
        return out

    return printed


def assert_holds(found, promised, key=""):
    """Objects may have gained keys, and the legal moves come in any order."""
    if isinstance(promised, dict) and key not in ("piles", "options"):
        for name, value in promised.items():
            assert_holds(found[name], value, name)
    elif key == "legal":
        assert sorted(found) == sorted(promised)
    else:
        assert (found, type(found)) == (promised, type(promised)), key


def corrected(stats):
    """What 1.1.0 printed, but for a Golf win with a card in the stock, which it scored as 0.

    And a game that was given up has no best score.
    """
    stats = deepcopy(stats)
    for row in (stats["golf"], stats["golf"]["rules"]["wrap yes"]):
        row["scores"]["golf"] = {"best": -1, "total": row["scores"]["golf"]["total"] - 1}
    for game, variants in GIVEN_UP.items():
        for variant in variants:
            for score in stats[game]["rules"][variant]["scores"].values():
                score["best"] = None
    return stats


def assert_types(found, types):
    for key, allowed in types.items():
        assert type(found[key]) in allowed, key


def played(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def piles_of(position):
    return {name: list(pile) for name, pile in position.piles.items()}


def waiting(game):
    """A stored save: its path, its opening position, and its moves."""
    (path,) = Path("home", "saves").glob(f"{game}-*.solon")
    about = ANSWERS[f"replay {path.as_posix()} --json"]
    options = {name.replace("-", "_"): value for name, value in about["options"].items()}
    lines = path.read_text().partition("moves:")[2].splitlines()
    moves = [move for line in lines if ":" not in line for move in line.replace("+", " ").split()]
    return path, solon.deal(game, about["deal"], **options), moves


def files_of(folder):
    paths = [*folder.rglob("*.solon"), *folder.glob("settings.txt")]
    return {path: path.read_bytes() for path in paths}


# Commands and flags.


@each("commands", "line")
def test_commands(row, copy, capfd, monkeypatch):
    monkeypatch.setenv("SOLON_HOME", str(copy / "home"))  # Its options must not reach these.
    assert main(row["line"].split()) == row["status"]
    out, err = capfd.readouterr()
    if row["status"]:
        assert (out, err.count("\n")) == ("", 1)
    elif "json" in row:
        promised = corrected(STATISTICS) if row["line"] == "stats --json" else row["json"]
        assert_holds(json.loads(out), promised)
    else:
        assert out


@each("flags", "command")
def test_a_command_keeps_its_flags(row, run):
    assert set(row["flags"]) <= set(re.findall(r"--[a-z-]+", run(f"{row['command']} --help")))


@each("begun", "line")
def test_a_game_begins_as_its_flags_or_the_stored_options_say(row, folder, run, request):
    if row["stored"]:
        request.getfixturevalue("stored")
    before = files_of(folder)
    run(row["line"], typed=row["typed"])
    (save,) = set(folder.rglob("*.solon")) - set(before)
    assert_holds(json.loads(run("replay --json", save)), row["json"])


def test_a_pack_with_two_readings_names_the_upgrade_step(capfd):
    assert main(["replay", str(RELEASE / "records" / "pack.txt")]) == 1
    assert "dealt: down" in capfd.readouterr().err


def test_plain_play_with_no_game_named(run):
    run("--plain", typed=["golf", "draw", "end", "y"])
    assert json.loads(run("stats --json"))["golf"]["losses"] == 1


@each("deals", "game")
def test_the_first_hundred_deals(row):
    deals = (solon.deal(row["game"], number, **row["options"]) for number in range(1, 101))
    piles = json.dumps([sorted(position.piles.items()) for position in deals])
    assert hashlib.sha256(piles.encode()).hexdigest() == row["sha256"]


def test_the_daily_deal_with_no_date_is_that_of_today(run):
    days = [date.today()]
    found = run("deal golf --daily --json")
    days.append(date.today())  # Midnight may have come.
    assert found in [run(f"deal golf --daily {day} --json") for day in days]


@pytest.mark.parametrize("line", (RELEASE / "levels.txt").read_text().splitlines())
def test_a_deal_of_a_level(line, run):
    game, *words = line.partition(" --level")[0].split()
    options = {f[2:].replace("-", "_"): v for f, v in zip(words[::2], words[1::2], strict=True)}
    found = json.loads(run(f"deal {line} --json"))
    promised = ANSWERS[f"deal {game} --deal 1 --json"]
    assert promised.keys() <= found.keys() and type(found["deal"]) is int
    position = solon.deal(game, found["deal"], **options)
    assert (found["piles"], found["options"]) == (piles_of(position), position.options)


@pytest.mark.parametrize("flag", ["--level medium", "--winnable"])
def test_playing_a_deal_that_is_chosen_by_solon(flag, run):
    run(f"pyramid {flag} --plain", typed=["draw", "end", "y"])
    assert json.loads(run("stats --json"))["pyramid"]["losses"] == 1


# The solver and the coach.


@every_game
def test_solve_hint_and_coach_on_a_file(game, run):
    path, opening, moves = waiting(game)
    position = played(opening, moves)

    found = json.loads(run("solve --seconds 600 --json", path))
    assert_types(found, SOLVE)
    assert found["verdict"] == "won" and played(position, found["moves"]).won

    found = json.loads(run("hint --json", path))
    assert_types(found, HINT)
    assert found["move"] == found["moves"][0] and 0 <= found["chance"] <= 1
    played(position, found["moves"])

    found = json.loads(run("coach --json", path))
    assert_types(found, COACH)
    end = played(position, found["moves"])
    assert (found["won"], found["home"]) == (end.won, end.home)


def test_a_lost_game_has_no_win_and_a_won_game_no_hint(run):
    found = json.loads(run("solve records/blunder.txt --seconds 600 --json"))
    assert_holds(found, {"verdict": "lost", "moves": []})
    found = json.loads(run("hint home/finished/golf/000001.solon --json"))
    assert_types(found, HINT)
    assert_holds(found, {"move": None, "moves": []})


@pytest.mark.parametrize("command", ["solve --seconds 600", "coach"])
def test_a_game_is_printed_as_a_record(command, tmp_path, run):
    record = tmp_path / "record.txt"
    record.write_text(run(f"{command} golf --deal 2 --wrap yes"))
    found = json.loads(run("replay --json", record))
    assert_holds(found, {"game": "golf", "deal": 2, "options": {"wrap": "yes"}})
    assert found["home"] > 0


@pytest.mark.parametrize(("command", "types"), [("solve", SOLVE), ("coach", COACH)])
def test_a_range(command, types, run):
    lines = run(f"{command} pyramid --deal 1-2 --jobs 2 --json").splitlines()
    answers = list(map(json.loads, lines))
    assert [found["deal"] for found in answers] == [1, 2]
    for found in answers:
        assert_types(found, types | {"deal": (int,)})
        end = played(solon.deal("pyramid", found["deal"]), found["moves"])
        assert end.won == (found["verdict"] == "won" if command == "solve" else found["won"])


def test_a_review(run):
    """The record's only move passes over a long chain and leaves no win, so it is a moment."""
    found = json.loads(run("review records/blunder.txt --json"))
    assert_types(found, REVIEW)
    assert found["winnable"] in VERDICTS
    before, after = found["chances"]
    assert 0 <= before <= 1 and 0 <= after <= 1
    (moment,) = found["moments"]
    assert_types(moment, MOMENT)
    assert (moment["number"], moment["move"]) == (1, "draw")
    assert moment["kind"] in ("mistake", "luck")
    assert moment["better"] in (None, *solon.deal("golf", 567).legal_moves())
    assert run("review records/blunder.txt")


def test_a_record_from_standard_input():
    found = subprocess.check_output(
        [sys.executable, "-m", "solon", "replay", "-", "--json"],
        input=Path("records/golf.txt").read_bytes(),
        env=os.environ | {"PYTHONPATH": str(Path(solon.__file__).parent.parent)},
    )
    assert_holds(json.loads(found), ANSWERS["replay records/golf.txt --json"])


# Python.


def test_python_names():
    names = {"IllegalMove", "Position", "UnreadableMove", "deal", "hint", "solve"}
    assert names <= set(solon.__all__)
    position = solon.deal(game="klondike", number=7, turn=1, passes="limited", take_back="yes")
    assert position.options == {"turn": "1", "passes": "limited", "take-back": "yes"}
    assert solon.deal("spider", 7, suits=2).options == {"suits": "2"}
    assert solon.deal("golf", 7, wrap="yes").options == {"wrap": "yes"}


@every_game
def test_a_position_from_python(game):
    path, opening, moves = waiting(game)
    position, promised = played(opening, moves), ANSWERS[f"replay {path.as_posix()} --json"]
    assert isinstance(position, solon.Position)
    assert (position.game, position.deal, position.won) == (game, promised["deal"], False)
    assert (position.options, position.home) == (promised["options"], promised["home"])
    assert piles_of(position) == promised["piles"]
    assert sorted(position.legal_moves()) == sorted(promised["legal"])


def test_a_hint_from_python():
    opening = solon.deal("golf", 1)
    for found, moves in (
        (solon.hint(opening), []),
        (solon.hint(opening=opening, moves=["TD", "JS"]), ["TD", "JS"]),
        (solon.hint(opening, iter(["TD", "JS"])), ["TD", "JS"]),
        (solon.hint(opening, "TD JS"), ["TD", "JS"]),
    ):
        assert_types({key: getattr(found, key) for key in HINT}, HINT)
        assert found.move == found.moves[0] and 0 <= found.chance <= 1
        played(opening, [*moves, *found.moves])
    for move, error in (("AS", solon.IllegalMove), ("A-up", solon.UnreadableMove)):
        with pytest.raises(error):
            solon.hint(opening, [move])


# What players stored.


@pytest.mark.parametrize("lost", ["", "statistics", "finished"])
def test_the_figures_are_in_the_statistics_and_in_the_finished_games(lost, stored, run):
    if lost:
        shutil.rmtree(stored / lost)
    before = files_of(stored)
    promised = STATISTICS if lost == "finished" else corrected(STATISTICS)
    assert_holds(json.loads(run("stats --json", quiet=True)), promised)
    assert files_of(stored) == before
    assert not (stored / "aside").exists()


def test_every_save_resumes_and_its_win_is_added_to_the_figures(stored, run):
    """The figures show that each kept its moves, its time, its options and whether it had help."""
    settings = (stored / "settings.txt").read_bytes()
    for row in rows("resumed"):
        run(f"{row['game']} --plain", typed=row["typed"], quiet=True)
    found = json.loads(run("stats --json", quiet=True))
    promised = corrected({row["game"]: row["stats"] for row in rows("resumed")})
    # The waiting Klondike has unlimited passes, which 1.1.0 wrongly let into the Vegas balance.
    promised["klondike"]["scores"] = STATISTICS["klondike"]["scores"]
    promised["klondike"]["rules"]["turn 1, take-back yes"]["scores"] = {}
    assert_holds(found, promised)
    assert (stored / "settings.txt").read_bytes() == settings
    assert not (stored / "aside").exists()

    for game in STATISTICS:
        paths = [f"statistics/{game}.txt", waiting(game)[0].relative_to("home")]
        before = " ".join((RELEASE / "home" / path).read_text() for path in paths)
        after = (stored / "statistics" / f"{game}.txt").read_text()
        assert [day for day in re.findall(r"\d{4}-\d\d-\d\d", before) if day not in after] == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ("klondike", ["Deal 50 ", "Vegas: not scored"]),
        ("tripeaks", ["Daily 2026-11-21"]),
    ],
)
def test_a_save_resumes_on_the_table_with_the_stored_settings(stored, game, shown):
    from pty_player import PtyPlayer

    with PtyPlayer(stored, game, cwd=os.curdir) as real:
        for text in shown:
            real.expect(text)
        real.until(lambda: re.search(r"\b0:\d\d", real.text))  # The stored `clock: yes`.
        assert real.output.isascii()  # The stored `ascii: yes`.
        assert "Cannot" not in real.text
