"""FreeCell against Freecell Solver, where that is installed."""

import shutil
import subprocess

import pytest

from positions import deal, session_of

pytestmark = pytest.mark.skipif(
    not (shutil.which("fc-solve") and shutil.which("make-microsoft-freecell-board")),
    reason="Freecell Solver is not installed",
)


def run(*command, given=None):
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("number", [1, 2, 617, 31999, 1_000_000, 999_999_999])
def test_its_boards_are_ours_and_its_solutions_win(number):
    board = run("make-microsoft-freecell-board", "-t", str(number))
    assert session_of(board).position.piles == deal("freecell", number).piles
    solution = run("fc-solve", "-m", "-snx", given=board)
    assert session_of(f"solon 1\ngame: freecell\ndeal: {number}\nmoves:\n{solution}").position.won
