"""The local date, and runs of days. A day is text, as in 2026-12-25."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from datetime import date


def now() -> str:
    """The day, and the time to the minute."""
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(time.time()))


def today() -> str:
    return now().partition(" ")[0]


def read_date(text: str) -> date:
    """Raises ValueError."""
    from datetime import date  # On use, since most starts need no date.

    with suppress(ValueError):
        if text == "today" or re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(today() if text == "today" else text)
    raise ValueError(f"a date is written like 2026-12-25, and {text[:20]!r} is not one")


def until_midnight() -> float:
    """In seconds. A day on which the clocks change is not 24 hours long."""
    year, month, day, *_ = time.localtime(time.time())
    return max(time.mktime((year, month, day + 1, 0, 0, 0, 0, 0, -1)) - time.time(), 1)


def streaks(days: Iterable[str]) -> tuple[int, int]:
    """The run of days that can still go on, and the longest."""
    if not (days := list(days)):
        return 0, 0
    from datetime import date

    numbers = set()
    for day in days:
        with suppress(ValueError):
            numbers.add(date.fromisoformat(day).toordinal())
    runs: dict[int, int] = {}
    for number in sorted(numbers):
        runs[number] = runs.get(number - 1, 0) + 1
    # A player who has flown west may already have won tomorrow's.
    here = date.fromisoformat(today()).toordinal()
    return max(runs.get(here + step, 0) for step in (-1, 0, 1)), max(runs.values(), default=0)
