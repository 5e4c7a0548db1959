"""Times this checkout against another, in turn: replay, solver, hint and keys. Linux only.

git worktree add /tmp/before COMMIT && python benchmarks/compare.py /tmp/before [GAME ...]
"""

import random
import subprocess
import sys
import tempfile
from itertools import count, islice
from pathlib import Path
from statistics import median

import speed

import solon

GAMES = ("klondike", "freecell", "spider", "yukon")
ROUNDS = 7
DEALS, MOVES = 5, 10_000

# Only documented names, which both checkouts have. It prints the processor's seconds for each part.
WORK = """
import contextlib, io, sys, time
import solon
from solon.cli import main

game, path, *numbers = sys.argv[1:]
openings = [solon.deal(game, int(number)) for number in numbers]

def replay():
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(["replay", path]) == 0

def solver():
    for opening in openings:
        solon.solve(opening, 60)

def hint():
    for opening in openings[:3]:
        made = []
        for _ in range(10):
            made += solon.hint(opening, made).moves

for part in (replay, solver, hint):
    times = []
    for _ in range(3):
        started = time.process_time()
        part()
        times.append(time.process_time() - started)
    print(min(times))
"""


def quickly_won(game):
    numbers = (n for n in count(1) if solon.solve(solon.deal(game, n), 1).verdict == "won")
    return list(map(str, islice(numbers, DEALS)))


def random_moves(game, number):
    """None is to the foundation, so they may go on for long."""
    position, dice = solon.deal(game, number), random.Random(1)
    while legal := sorted(move for move in position.legal_moves() if "up" not in move):
        yield (move := dice.choice(legal))
        position = position.play(move)


def long_record(game):
    walks = ((n, list(islice(random_moves(game, n), MOVES))) for n in count(1))
    number, moves = next(walk for walk in walks if len(walk[1]) == MOVES)
    return f"solon 1\ngame: {game}\ndeal: {number}\nmoves: {' '.join(moves)}"


def measured(checkout, game, deals, scratch):
    python = ["/usr/bin/env", f"PYTHONPATH={checkout / 'src'}", sys.executable]
    command = [*python, "-c", WORK, game, str(scratch / "record.txt"), *deals]
    seconds = subprocess.run(command, capture_output=True, check=True).stdout.split()
    moves = islice(speed.play(scratch, game, [*python, "-m", "solon"]), 100)
    return [*map(float, seconds), median(ms for _, answers, _ in moves for ms, _ in answers)]


def main():
    checkouts = Path(sys.argv[1]).resolve(), Path(__file__).resolve().parent.parent
    for game in sys.argv[2:] or GAMES:
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "record.txt").write_text(long_record(game))
            given = game, quickly_won(game), Path(scratch)
            rounds = [[measured(c, *given) for c in checkouts] for _ in range(ROUNDS)]
        ratios = [[new / old for old, new in zip(*pair, strict=True)] for pair in rounds]
        parts = zip(("replay", "solver", "hint", "keys"), zip(*ratios, strict=True), strict=True)
        print(
            f"{game:9}", "  ".join(f"{name} {median(own):.2f}x" for name, own in parts), flush=True
        )


if __name__ == "__main__":
    main()
