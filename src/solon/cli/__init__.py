"""The command line. This file imports little, so that Ctrl-C is caught from the first moment."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _guarded(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return 130


def _guarded(arguments: list[str]) -> int:
    import errno
    import gc
    import io

    gc.set_threshold(100_000)  # The default would collect during start-up and most paints.
    from solon.cli import dispatch
    from solon.cli.errors import UsageError
    from solon.engine.text import BadFile

    try:
        if not sys.stdout:
            raise OSError("standard output is closed")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # Its encoding may lack what was typed.
        dispatch.run(arguments)
        sys.stdout.flush()
    except UsageError as error:
        return _fail(error, 2)
    except BadFile as error:
        return _fail(error, 1)
    except OSError as error:
        # On Windows, writing to a pipe that has been closed can be EINVAL.
        closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        if error.errno not in closed or error.filename:
            return _fail(error.strerror or error, 1)
        _drop_output()
    except MemoryError:
        return _fail("out of memory", 1)
    return 0


def _fail(error: object, status: int) -> int:
    from solon.cli.errors import warn

    warn(error)
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        _drop_output()
    return status


def _drop_output() -> None:
    """Or Python would try again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
