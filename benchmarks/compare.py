"""Times this checkout against another, in turn: replay, solver, hint and keys. Linux only.

git worktree add /tmp/before COMMIT && python benchmarks/compare.py /tmp/before [GAME ...]
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import speed

GAMES = ("klondike", "freecell", "spider", "yukon")
ROUNDS = 7

# Only documented names, which both checkouts have. It prints the processor's seconds for each part.
WORK = """
import contextlib, io, random, sys, time
import solon
from solon.cli import main

game, path = sys.argv[1:]
openings = [solon.deal(game, number) for number in range(1, 9)]
position, moves, dice = openings[0], [], random.Random(1)
while len(moves) < 10_000:
    legal = sorted(position.legal_moves())
    dice.shuffle(legal)
    move = next((m for m in legal if position.play(m).legal_moves() and "up" not in m), None)
    if not move:
        break
    position = position.play(move)
    moves.append(move)
with open(path, "w") as file:
    file.write(f"solon 1\\ngame: {game}\\ndeal: 1\\nmoves: {' '.join(moves)}")

def replay():
    with contextlib.redirect_stdout(io.StringIO()):
        for _ in range(30_000 // len(moves)):
            main(["replay", path])

def solver():
    for opening in openings:
        solon.solve(opening, 60)

def hint():
    for opening in openings:
        made = []
        for _ in range(10):
            made += solon.hint(opening, made).moves

for part in (replay, solver, hint):
    started = time.process_time()
    part()
    print(time.process_time() - started)
"""


def measured(checkout, game, scratch):
    python = ["/usr/bin/env", f"PYTHONPATH={checkout / 'src'}", sys.executable]
    command = [*python, "-c", WORK, game, str(scratch / "record.txt")]
    seconds = subprocess.run(command, capture_output=True, check=True).stdout.split()
    moves = speed.play(scratch, game, [*python, "-m", "solon"])
    return [*map(float, seconds), median(ms for _, answers, _ in moves for ms, _ in answers)]


def main():
    checkouts = Path(sys.argv[1]).resolve(), Path(__file__).resolve().parent.parent
    for game in sys.argv[2:] or GAMES:
        with tempfile.TemporaryDirectory() as scratch:
            rounds = [[measured(c, game, Path(scratch)) for c in checkouts] for _ in range(ROUNDS)]
        ratios = [[new / old for old, new in zip(*pair, strict=True)] for pair in rounds]
        parts = zip(("replay", "solver", "hint", "keys"), zip(*ratios, strict=True), strict=True)
        print(
            f"{game:9}", "  ".join(f"{name} {median(own):.2f}x" for name, own in parts), flush=True
        )


if __name__ == "__main__":
    main()
