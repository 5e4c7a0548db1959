"""The real program, in a pseudo-terminal, with its screen read by an emulator."""

import os
import re
import signal
import sys
import time
from pathlib import Path

import pexpect

from terminals import Screen, Stream, sent_for

SOURCE = str(Path(__file__).parent.parent / "src")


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
        self.child.send(sent_for(given).encode())
        if given == "esc":  # With a key hard on its heels, it would be Alt.
            self.pump(0.5)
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
