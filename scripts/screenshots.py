"""Regenerates the pictures in docs/ from the real program.

With a folder as its argument, it renders every screen, or those that are named after it, at five
sizes and in every palette there instead. Needs the `dev` extra and the DejaVu Sans Mono font.
"""

import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "tests")]

from picture import picture  # noqa: E402

from positions import rules_of, winning  # noqa: E402
from pty_player import PtyPlayer  # noqa: E402
from solon.engine.record import Notes, Record  # noqa: E402
from solon.storage.folder import Folder  # noqa: E402
from solon.storage.saves import Save  # noqa: E402

# The game and its options, how many moves of a win have been played, and the keys to press then.
SCREENS = {
    "menu": (None, {}, 0, []),
    "intelligence": ("intelligence", {}, 14, ["e", "enter"]),
    "zodiac": ("zodiac", {}, 45, []),
    "klondike": ("klondike", {}, 60, ["w"]),
    "lucie": ("lucie", {}, 5, ["f10", "7"]),
    "freecell": ("freecell", {}, 22, ["c"]),
    "spider": ("spider", {"suits": 4}, 112, ["b"]),
    "yukon": ("yukon", {}, 12, ["e"]),
    "pyramid": ("pyramid", {}, 12, ["w"]),
    "tripeaks": ("tripeaks", {}, 9, []),
    "golf": ("golf", {}, 9, []),
    "help": ("intelligence", {}, 0, ["f1"]),
    "options": (None, {}, 0, ["o"]),
    "statistics": ("klondike", {}, 9, ["ctrl-n", "y", "z", "s"]),
    "daily": (None, {}, 0, ["d"]),
    "loss": ("golf", {}, 30, ["esc", "y"]),
    "review": ("golf", {}, 9, [*"s" * 10, "esc", "y", "v", "wait"]),
    "moment": ("golf", {}, 9, [*"s" * 10, "esc", "y", "v", "wait", "1"]),
    "moves": ("intelligence", {}, 14, ["w", "wait", "w", "wait", "down"]),
    "plan": ("zodiac", {}, 48, ["w", "wait", "w", "wait", "end"]),
    "win": ("intelligence", {}, -1, ["y", " ", "wait"]),
}
PALETTES = {"256": "", "dos": "theme: dos", "8": "colors: 8", "mono": "colors: 0"}


def watch(real, seconds):
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        real.pump(0.05)


def shoot(path, screen, size, palette="256"):
    game, options, played, keys = SCREENS[screen]
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.txt").write_text(PALETTES[palette])
        if game:
            (number, moves), rules = winning(game, **options), rules_of(game, **options)
            save, steps = Save(Folder(home), rules.game), [(move,) for move in moves[:played]]
            save.keep(Record(rules, number, steps, notes=Notes(played=True, time=2 * len(steps))))
            save.release()
        with PtyPlayer(home, *filter(None, [game]), size=size) as real:
            real.expect("Help")
            for key in keys:
                watch(real, 4) if key == "wait" else real.press(key)
            watch(real, 0.6)
            picture(real.screen).quantize(128).save(path, optimize=True)


def main():
    if len(sys.argv) == 1:
        shoot(ROOT / "docs" / "klondike.png", "klondike", (120, 40))
        shoot(ROOT / "docs" / "pyramid.png", "pyramid", (80, 24))
        shoot(ROOT / "docs" / "intelligence.png", "intelligence", (80, 24), "dos")
        shoot(ROOT / "docs" / "phone.png", "freecell", (40, 24))
        return
    for screen in sys.argv[2:] or SCREENS:
        for width, height in ((40, 24), (60, 45), (120, 15), (80, 24), (200, 55)):
            for palette in PALETTES:
                path = Path(sys.argv[1], f"{screen}-{width}x{height}-{palette}.png")
                shoot(path, screen, (width, height), palette)


if __name__ == "__main__":
    main()
