"""What release 1.0.0 (commit 9158e05) promised. This file and the folder `1` never change.

That release wrote `1/home` while it was played, and gave the answers in `1/commands.jsonl`. Only
public names are used here, so no rebuilding of the inside is a reason to edit this.
"""

import copy
import json
import os
import pickle
import shutil
import sys
from pathlib import Path

import pytest

import solon
from solon.cli import main

RELEASE = Path(__file__).parent / "1"
RUNS = [json.loads(line) for line in (RELEASE / "commands.jsonl").read_text().splitlines()]

CORRECTED = {
    "La Belle Lucie       1      0      0  ########## 100%      1     1            83",
    "  assisted           0      0      1  ..........   0%",
}
"""A game's row in `solon stats` left out its assisted games, unlike the screen and the JSON."""


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    shutil.copytree(RELEASE, tmp_path / "release")
    monkeypatch.chdir(tmp_path / "release")
    monkeypatch.setenv("SOLON_HOME", str(tmp_path / "release" / "home"))
    monkeypatch.setenv("TERM", "xterm")
    return tmp_path / "release" / "home"


def assert_holds(found, promised, key=""):
    """Objects may have gained keys, and the legal moves come in any order."""
    if isinstance(promised, dict) and key not in ("piles", "options"):
        for name, value in promised.items():
            assert_holds(found[name], value, name)
    elif key == "legal":
        assert sorted(found) == sorted(promised)
    else:
        assert found == promised, key


@pytest.mark.parametrize("run", RUNS, ids=[run["line"] for run in RUNS])
def test_commands(run, capfd):
    assert main(run["line"].split()) == run["status"]
    out, err = capfd.readouterr()
    if run["status"]:
        assert (out, err.count("\n")) == ("", 1)
    elif "json" in run:
        assert_holds(json.loads(out), run["json"])
    else:
        assert out and set(run.get("text", ())) - CORRECTED <= set(out.splitlines())


def test_a_verdict_as_json_and_as_a_record(capfd):
    assert main(["solve", "lucie", "--deal", "1", "--seconds", "600", "--json"]) == 0
    found = json.loads(capfd.readouterr().out)
    assert (found["verdict"], type(found["seconds"]), type(found["moves"])) == ("won", float, list)
    assert main(["solve", "klondike", "--deal", "1", "--seconds", "600"]) == 0
    headers = "solon 1\ngame: klondike\ndeal: 1\nturn: 3\npasses: unlimited\nmoves:\n"
    assert capfd.readouterr().out.replace("\r", "").startswith(headers)


def test_python_names():
    names = {"IllegalMove", "Position", "UnreadableMove", "deal", "solve"}
    assert names <= set(solon.__all__) and isinstance(solon.__version__, str)
    position = solon.deal(game="Klondike", number=1, turn=3, passes="unlimited")
    assert isinstance(position, solon.Position)
    assert (position.game, position.deal) == ("klondike", 1)
    assert position.options == {"turn": "3", "passes": "unlimited"}
    assert (position.piles["A"], position.home, position.won) == (("JS",), 0, False)
    assert sorted(position.legal_moves()) == ["D-up", "draw"]
    assert position.play(move="D-up").home == 1
    assert len({position, copy.deepcopy(position), pickle.loads(pickle.dumps(position))}) == 1
    assert position == solon.deal("klondike", "1") != position.play("draw")
    for move, error in (("A-up", solon.IllegalMove), ("shuffle", solon.UnreadableMove)):
        with pytest.raises(error):
            position.play(move)
        assert issubclass(error, ValueError)
    with pytest.raises(AttributeError):
        position.deal = 2
    with pytest.raises(TypeError):
        position.piles["A"] = ()
    for arguments in ({"number": 0}, {"number": 1, "turn": 2}, {"number": 1, "jokers": 1}):
        with pytest.raises(ValueError):
            solon.deal("klondike", **arguments)


def test_solving_from_python():
    position = solon.deal("lucie", 1)
    found = solon.solve(position=position, seconds=600)
    for move in found.moves:
        position = position.play(move)
    assert (found.verdict, position.won, found.seconds >= 0) == ("won", True, True)


def test_nothing_stored_is_set_aside_or_lost(stored, capfd):
    def games():
        return {path: path.read_bytes() for path in stored.rglob("*.solon")}

    before = games()
    assert main(["stats"]) == 0
    assert (games(), capfd.readouterr().err) == (before, "")
    assert not (stored / "aside").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ("klondike", ["assisted", "Cards in stock: 21"]),
        ("intelligence", ["Shuffles left: 1"]),
        ("lucie", ["Shuffles left: 2"]),
        ("zodiac", ["23"]),
    ],
)
def test_a_save_resumes_with_the_stored_settings(stored, game, shown):
    from pty_player import PtyPlayer

    with PtyPlayer(stored, game, cwd=os.curdir) as real:
        for text in ("Deal 1 ", "Lifetime wins: 1", *shown):
            real.expect(text)
        assert real.output.isascii()  # The stored `ascii: yes`.
        assert "Cannot" not in real.text
