"""Times the installed `solon` through a pseudo-terminal, beside a bare curses program.

Run it with the Python that Solon is installed in. Linux only, since it reads /proc.
Name some of its parts, such as start_up or keys, to run only those.
"""

import fcntl
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
import timeit
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median, quantiles

from solon.cli import commands
from solon.engine import lookahead
from solon.engine.move import DRAW
from solon.engine.record import Notes, Record
from solon.engine.seen import Sight
from solon.games import FIRST_TEN
from solon.storage import lessons
from solon.storage.folder import Folder
from solon.storage.history import History

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from player import keys_for
from positions import rules_of, solved

SOLON = [str(Path(sys.executable).with_name("solon"))]
BARE = [
    sys.executable,
    "-c",
    "import curses\n"
    "def main(window):\n"
    "    window.addstr('ready')\n"
    "    while True: window.addstr(1, 0, window.getkey())\n"
    "curses.wrapper(main)",
]
SEQUENCES = {"enter": "\r", "right": "\x1b[C", "left": "\x1b[D"}
LETTERS = cycle("ab")
STARTS = 40
WINS = 3
HARD_DEALS = {"yukon": 1019, "klondike": 5098}


class Program:
    """A program on an 80x24 terminal, from its start until `marker` has been painted."""

    def __init__(self, command, data, marker, variable="XDG_DATA_HOME"):
        env = {"TERM": "xterm-256color", "LANG": "C.UTF-8", variable: str(data)}
        self.terminal, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        actions = [(os.POSIX_SPAWN_DUP2, far_end, number) for number in range(3)]
        started, seen = time.perf_counter(), b""
        self.pid = os.posix_spawn(command[0], command, env, file_actions=actions)
        os.close(far_end)
        while marker not in seen:
            seen += os.read(self.terminal, 65536)
        self.start_ms = (self.drain()[0] - started) * 1000

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.kill(self.pid, 9)
        os.waitpid(self.pid, 0)
        os.close(self.terminal)

    def drain(self):
        """When the last byte came before the program fell quiet, and how many bytes there were."""
        last, size = time.perf_counter(), 0
        while select.select([self.terminal], [], [], 0.005)[0]:
            size += len(os.read(self.terminal, 65536))
            last = time.perf_counter()
        return last, size

    def press(self, key):
        """Milliseconds to the last byte of the answer, and its size."""
        started = time.perf_counter()
        os.write(self.terminal, SEQUENCES.get(key, key).encode())
        if not select.select([self.terminal], [], [], 5)[0]:
            raise SystemExit(f"no answer to the key {key!r}")
        last, size = self.drain()
        return (last - started) * 1000, size

    def status(self, name):
        lines = Path(f"/proc/{self.pid}/status").read_text().splitlines()
        return sum(int(line.split()[1]) for line in lines if line.split(":")[0].endswith(name))


def start_ms(*given):
    with Program(*given) as program:
        return program.start_ms


def with_history(data, games):
    """Fill a data folder with finished games."""
    folder, rules = Folder(str(data / "solon")), rules_of("intelligence")
    finished = Path(folder.path("finished", rules.game.name))
    finished.mkdir(parents=True)
    for number in range(1, games + 1):
        text = Record(rules, number, notes=Notes(result="quit")).text()
        (finished / f"{number:06}.solon").write_text(text)
    started, history = time.perf_counter(), History(folder, rules.game)
    list(history.catch_up())
    assert history.sums.overall["quits"] == games
    print(f"Adding up {games:,} finished games: {time.perf_counter() - started:.1f} s")


def start_up(scratch):
    with_history(scratch / "veteran", 10_000)
    runs = {"bare curses": (BARE, scratch, b"ready")}
    libraries = "import argparse, platformdirs, textwrap, typing\n"
    runs["bare curses and Solon's libraries"] = (
        [*BARE[:2], libraries + BARE[2]],
        scratch,
        b"ready",
    )
    for game in FIRST_TEN:
        runs[game.name] = ([*SOLON, game.name, "--deal", "1"], scratch, b"Wins")
    runs["forty-thieves"] = ([*SOLON, "forty-thieves", "--deal", "1"], scratch, b"Wins")
    runs["klondike --turn 1"] = ([*SOLON, "klondike", "--turn", "1"], scratch, b"Wins")
    runs["klondike --daily"] = ([*SOLON, "klondike", "--daily"], scratch, b"Wins")
    runs["--daily"] = ([*SOLON, "--daily"], scratch, b"Wins")
    runs["intelligence, with SOLON_HOME"] = (*runs["intelligence"], "SOLON_HOME")
    runs["the menu"] = (SOLON, scratch, b"Deal number")
    runs["intelligence, 10,000 games on record"] = (
        runs["intelligence"][0],
        scratch / "veteran",
        b"Wins",
    )
    rounds = [[start_ms(*run) for run in runs.values()] for _ in range(STARTS)]
    times = [median(column) for column in zip(*rounds, strict=True)]
    print(f"Start to cards, median of {STARTS}")
    for name, ms in zip(runs, times, strict=True):
        print(f"  {name:38}{ms:6.1f} ms  {ms / times[0]:.2f}x")


def play(scratch, game, solon=SOLON):
    """Follow the solver's wins up to the finish or a lift. Yields each move's answers."""
    lines = ((deal, solved(rules_of(game).opening(deal)).moves) for deal in count(1))
    for deal, moves in islice(((deal, moves) for deal, moves in lines if moves), WINS):
        sight = Sight.of(rules_of(game).opening(deal))
        data = Path(tempfile.mkdtemp(dir=scratch))
        (data / "solon").mkdir()
        (data / "solon" / "settings.txt").write_text("ask-shuffle: no\nautoplay: no\n")
        with Program([*solon, game, "--deal", str(deal)], data, b"Wins") as program:
            for move in moves:
                keys, sight = keys_for(sight.position, move), sight.play(move)
                if move.verb == "lift" or sight.position.won or lookahead.finish(sight):
                    break
                yield move, [program.press(key) for key in keys], program


def keys(scratch):
    print(f"Key to screen and bytes per card move, over each game's first {WINS} wins")
    with Program(BARE, scratch, b"ready") as bare:
        for game in FIRST_TEN:
            every, saving, sizes, plain, peak = [], [], [], [], 0
            for move, answers, program in play(scratch, game.name):
                every += [ms for ms, _ in answers]
                saving.append(answers[-1][0])
                sizes += [sum(size for _, size in answers)] * (not move.verb)
                peak = max(peak, program.status("VmHWM"))
                plain.append(bare.press(next(LETTERS))[0])  # In turn, to meet the same noise.
            print(
                f"  {game.name:14} bare {median(plain):.2f} ms, "
                f"any key {median(every):.2f} ({median(every) / median(plain):.1f}x), "
                f"key that saves {median(saving):.2f} ({median(saving) / median(plain):.1f}x, "
                f"99%: {quantiles(saving, n=100)[-1]:.1f}), "
                f"{median(sizes):.0f} bytes, peak {peak / 1024:.1f} MiB"
            )
        print(f"  {'bare curses':14} peak {bare.status('VmHWM') / 1024:.1f} MiB")


def long_game(scratch):
    """A new game and a long one take keys in turn, so that both meet the same noise."""
    command = [*SOLON, "klondike", "--deal", "1"]
    with (
        Program(command, scratch / "a", b"Wins") as new,
        Program(command, scratch / "b", b"Wins") as old,
    ):
        for _ in range(2000):
            old.press("s")
        pairs = [(new.press("s")[0], old.press("s")[0]) for _ in range(200)]
        early, late = map(median, zip(*pairs, strict=True))
        print("Klondike draws, median of 200")
        print(f"  from move 1 {early:.2f} ms, from move 2,001 {late:.2f} ms")
        print(f"  peak {old.status('VmHWM') / 1024:.1f} MiB")
        time.sleep(0.5)
        before = old.status("ctxt_switches")
        time.sleep(5)
        print(f"  wake-ups in 5 idle seconds: {old.status('ctxt_switches') - before}")


def records(scratch):
    def seconds(moves):
        path = scratch / "record.txt"
        path.write_text(Record(rules_of("klondike"), 1, [(DRAW,)] * moves).text())
        return timeit.timeit(lambda: commands.load(str(path), None, {}), number=1)

    rounds = [(seconds(10_000), seconds(100_000)) for _ in range(7)]
    short, long = map(min, zip(*rounds, strict=True))
    print("Reading and replaying a record, best of 7")
    print(f"  10,000 moves {short:.3f} s, 100,000 moves {long:.3f} s, {long / short:.1f}x")


def bad_files(scratch):
    """Each is near the limit of size, and is refused."""
    texts = {
        "rows of Pyramid": "Pyramid\n" + "AH 2H 3H\n" * 100_000,
        "one long pile": "Pyramid\nFoundations: " + "8H 5H " * 150_000,
        "rows of no game": "AH 2H 3H 4H\n" * 80_000,
        "empty columns": ":\n" * 490_000,
        "comments": "# x\n" * 240_000,
        "JSON": '{"tableau piles": [' + '["AH"],' * 140_000 + "[]]}",
        "a last move": "solon 1\ngame: klondike\ndeal: 1\nmoves: " + "draw " * 99_000 + "A-B",
    }
    print("Refusing a file, from the command to its end, median of 5")
    path = scratch / "bad.txt"
    for name, text in texts.items():
        path.write_text(text)
        run = partial(subprocess.run, [*SOLON, "replay", path], capture_output=True)
        assert run().returncode == 1
        print(f"  {name:18} {median(timeit.repeat(run, number=1, repeat=5)):.2f} s")


def long_lesson(_):
    game, step = rules_of("klondike").game, "step: Draw\nsay: Draw.\ndo: draw\n"
    for steps in (1000, 10_000):
        text = f"solon lesson 1\n{step}deal: 1\n{step * (steps - 1)}"
        seconds = timeit.timeit(partial(lessons.parse, text, game, plain=False), number=1)
        print(f"A lesson of {steps:,} steps: {seconds:.2f} s")


def stopping(scratch):
    print("From a key to the screen, in a search that has run for 4.5 s")
    for game, deal in HARD_DEALS.items():
        with Program([*SOLON, game, "--deal", str(deal)], scratch / "hard", b"Wins") as program:
            os.write(program.terminal, b"v")
            time.sleep(4.5)
            if b"Thinking" not in (seen := os.read(program.terminal, 65536)) or b"assisted" in seen:
                raise SystemExit(f"{game} deal {deal} is no longer hard")
            started = time.perf_counter()
            os.write(program.terminal, b" ")
            while b"Thinking" in seen or len(seen) < 70:  # A step of the bar is shorter.
                seen = os.read(program.terminal, 65536)
            print(f"  {game:14} {(time.perf_counter() - started) * 1000:.0f} ms")


def main():
    scratch = Path(tempfile.mkdtemp())
    try:
        for part in (start_up, keys, long_game, records, bad_files, long_lesson, stopping):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(scratch)
    finally:
        shutil.rmtree(scratch)


if __name__ == "__main__":
    main()
