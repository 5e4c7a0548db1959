import gc
import io
import sys

import pytest
from hypothesis import settings

from coaching import EFFORT
from player import RUNNING
from solon.cli import main
from solon.coach.advice import Coach
from solon.coach.planner import Planner
from solon.coach.players.zodiac import ZodiacPlanner

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=4)
settings.load_profile("seeded")

# These need a pseudo-terminal. On Windows, scripts/windows_game.py plays on a real console.
collect_ignore_glob = ["*/test_pty_*.py"] if sys.platform == "win32" else []


def pytest_collection_finish():
    """Or the collector would walk all of pytest's objects many times in each search."""
    gc.collect()
    gc.set_threshold(100_000, 50, 1_000_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder and a current directory of its own."""
    monkeypatch.setenv("SOLON_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    yield tmp_path / "home"
    monkeypatch.undo()
    while RUNNING:
        RUNNING.pop().close()


@pytest.fixture
def quick_coach(monkeypatch):
    """For a test of what is done with the coach's answers, and not of how good they are."""
    monkeypatch.setattr(Coach.__init__, "__defaults__", (EFFORT,))
    for planner in (Planner, ZodiacPlanner):
        monkeypatch.setattr(planner, "WORLDS", 2)


@pytest.fixture
def talk(monkeypatch, capfd):
    """Runs a command with lines of input, and returns what it has said."""

    def talk(line, *commands):
        typed = "".join(f"{command}\n" for command in commands).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        assert main(line.split()) == 0
        out, err = capfd.readouterr()
        assert not err and out.isascii() and "\x1b" not in out
        return out

    return talk
