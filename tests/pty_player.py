"""The real program, in a pseudo-terminal, with its screen read by an emulator."""

import os
import re
import signal
import sys
import time
from pathlib import Path

import pexpect
import pyte

SOURCE = str(Path(__file__).parent.parent / "src")
SEQUENCES = {
    **{"enter": "\r", "esc": "\x1b", "tab": "\t", "backspace": "\x7f", "shift-tab": "\x1b[Z"},
    **{"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "home": "\x1b[H"},
    **{"end": "\x1b[F", "page-up": "\x1b[5~", "page-down": "\x1b[6~", "f1": "\x1bOP"},
    **{"f10": "\x1b[21~", "ctrl-c": "\x03", "ctrl-l": "\x0c", "ctrl-r": "\x12", "ctrl-z": "\x1a"},
    **{"ctrl-n": "\x0e", "ctrl-o": "\x0f"},
}
BUTTONS = {"click": "0M", "release": "0m", "right-click": "2M", "wheel-down": "65M", "drag": "32M"}


class Screen(pyte.Screen):
    """Adds the sequences that ncurses sends to an xterm and pyte lacks."""

    def draw(self, data):
        super().draw(data)
        self.last = data[-1:]

    def repeat(self, count=1):
        self.draw(self.last * count)

    def scroll(self, count, edge, step):
        row, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = row

    def scroll_up(self, count=1):
        self.scroll(count, 1, self.index)

    def scroll_down(self, count=1):
        self.scroll(count, 0, self.reverse_index)

    def erase_in_display(self, how=0, *args, **kwargs):
        # pyte gives the background colour only to cells that have been written before.
        for row in range(self.lines):
            for column in range(self.columns):
                self.buffer[row][column] = self.buffer[row][column]
        super().erase_in_display(how, *args, **kwargs)


class Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


def environment(home, **changes):
    kept = {k: v for k, v in os.environ.items() if not re.match("LC_|LANG|NO_COLOR", k)}
    utf8 = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    own = {"TERM": "xterm-256color", "LANG": utf8, "SOLON_HOME": str(home), "PYTHONPATH": SOURCE}
    return kept | own | changes


class PtyPlayer:
    def __init__(self, home, *arguments, size=(80, 24), command=None, cwd=None, **env):
        self.screen = Screen(*size)
        self.screen.write_process_input = lambda answer: self.child.send(answer)
        self.stream = Stream(self.screen)
        self.output = b""
        program, *words = command or [sys.executable, "-m", "solon", *map(str, arguments)]
        self.child = pexpect.spawn(
            program,
            words,
            env=environment(home, **env),
            dimensions=size[::-1],
            cwd=cwd,
            # Tests that were started in the background would pass on a deaf ear for Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0.01

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def pump(self, seconds):
        """Take in what arrives within the time. False if nothing does."""
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.output += data
        self.stream.feed(data)
        return True

    def settle(self, seconds=0.1):
        while self.pump(seconds):
            pass

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, self.text
            self.pump(0.02)

    def expect(self, text):
        self.until(lambda: text in self.text)

    def feed(self, given):
        if given == "esc":
            self.settle(0.05)
        if isinstance(given, str):
            self.child.send(SEQUENCES.get(given, given).encode())
            if given == "esc":  # With a key hard on its heels, it would be Alt.
                self.pump(0.5)
        else:
            button = BUTTONS[given.action]
            self.child.send(f"\x1b[<{button[:-1]};{given.x + 1};{given.y + 1}{button[-1]}")
        self.pump(0)

    def press(self, *keys):
        for key in keys:
            self.feed(key)

    def resize(self, width, height):
        self.settle(0.02)
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def exit_status(self):
        self.until(lambda: not self.child.isalive())
        self.settle(0.02)
        return self.child.exitstatus
