"""What the commands say on standard error."""

import sys
from contextlib import suppress

from solon.engine.text import printable


class UsageError(Exception):
    pass


def warn(text: object) -> None:
    if sys.stderr:
        with suppress(OSError):
            print(printable(f"solon: {text}"), file=sys.stderr, flush=True)
