"""Regenerates the pictures in docs/ from the real program.

With a folder as its argument, it renders every screen at three sizes and in every palette there
instead. Needs the `dev` extra and the DejaVu Sans Mono font.
"""

import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path[:0] = [str(ROOT / "src"), str(ROOT / "tests")]

from picture import picture  # noqa: E402

import solon  # noqa: E402
from old_positions import winning  # noqa: E402
from pty_player import PtyPlayer  # noqa: E402
from solon.old.record import Record  # noqa: E402
from solon.old.storage.folder import Folder  # noqa: E402
from solon.old.storage.saves import Save  # noqa: E402

# The game, how many moves of a win have been played, and the keys to press then.
SCREENS = {
    "menu": (None, 0, []),
    "intelligence": ("intelligence", 14, ["e", "enter"]),
    "zodiac": ("zodiac", 45, []),
    "klondike": ("klondike", 70, ["w"]),
    "lucie": ("lucie", 5, []),
    "find": ("intelligence", 14, ["f10", "7"]),
    "help": ("intelligence", 0, ["f1"]),
    "options": (None, 0, ["o"]),
    "statistics": (None, 0, ["s"]),
    "win": ("intelligence", -1, ["x"]),
}
PALETTES = {"256": "", "8": "colors: 8", "mono": "colors: 0", "dos": "theme: dos"}


def shoot(path, screen, size, palette="256"):
    game, played, keys = SCREENS[screen]
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.txt").write_text(PALETTES[palette])
        if game:
            number, moves = winning(game)
            opening = solon.deal(game, number)
            save = Save(Folder(home), type(opening))
            save.keep(Record(opening, moves[:played]))
            save.release()
        with PtyPlayer(home, *filter(None, [game]), size=size) as real:
            real.expect("Help")
            real.press(*keys)
            until = time.monotonic() + (3.2 if screen == "win" else 0.7)
            while time.monotonic() < until:
                real.pump(0.05)
            picture(real.screen).quantize(128).save(path, optimize=True)


def main():
    if len(sys.argv) == 1:
        shoot(ROOT / "docs" / "klondike.png", "klondike", (120, 36))
        shoot(ROOT / "docs" / "zodiac.png", "zodiac", (80, 24))
        shoot(ROOT / "docs" / "intelligence.png", "intelligence", (80, 24), "dos")
        return
    for screen in SCREENS:
        for width, height in ((80, 24), (120, 40), (200, 60)):
            for palette in PALETTES:
                path = Path(sys.argv[1], f"{screen}-{width}x{height}-{palette}.png")
                shoot(path, screen, (width, height), palette)


if __name__ == "__main__":
    main()
