import sys

import pytest
from hypothesis import settings

from player import RUNNING

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=4)
settings.load_profile("seeded")

# These need a pseudo-terminal. On Windows, scripts/windows_game.py plays on a real console.
collect_ignore_glob = ["*/test_pty_*.py"] if sys.platform == "win32" else []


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
