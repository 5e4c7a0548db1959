"""How far a long command has got, and how sure its rate is."""

import sys
from math import sqrt


def rate(count: int, total: int) -> str:
    """A share with its 95% interval, by Wilson's formula."""
    share, z = count / total, 1.96
    middle = (share + z * z / (2 * total)) / (1 + z * z / total)
    half = z * sqrt(share * (1 - share) / total + z * z / (4 * total**2)) / (1 + z * z / total)
    return f"{share:.1%} (95% interval {max(middle - half, 0):.1%} to {middle + half:.1%})"


def show_progress(done: int, total: int) -> None:
    """Draw a bar on standard error, if that is a terminal. With no total, rub it out."""
    if sys.stderr and sys.stderr.isatty():
        bar = f"[{'#' * (30 * done // total):.<30}] {done} of {total}" if total else ""
        print(f"\r{bar:56}\r", end="", file=sys.stderr, flush=True)
