"""Names of finished games' files, as a statistics file lists them: "1-39 41-41 x5d41402abc4b"."""

from bisect import bisect
from collections.abc import Iterable

from solon.engine.text import whole_number

DIGITS = 6
_MOST_DIGITS = 12


def numbered(number: int) -> str:
    return f"{number:0{DIGITS}}.solon"


def number_of(name: str) -> int:
    """That a name starts with, as Solon or a sync's conflicted copy has it. 0 if it has none."""
    digits = name[: len(name) - len(name.lstrip("0123456789"))]
    return int(digits) if len(digits) == DIGITS else 0


def _key(name: str) -> int | str:
    stem = name.removesuffix(".solon")
    is_number = stem.isascii() and stem.isdigit() and len(stem) <= _MOST_DIGITS
    if is_number and name == numbered(int(stem)):
        return int(stem)
    from hashlib import sha256  # Slow to load, and seldom needed.

    return "x" + sha256(name.encode(errors="replace")).hexdigest()[:12]


class FileSet:
    """A range is never written out, so its length costs nothing."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        """Raises ValueError."""
        self._edges: list[int] = []
        """In turn, the first number of a range and the first after it."""
        self._others: set[str] = set()
        ranges = []
        for word in words:
            if word.startswith("x"):
                self._others.add(word)
            else:
                first, _, last = word.partition("-")
                ranges.append((whole_number(first), whole_number(last or first) + 1))
        for start, stop in sorted(ranges):
            self._cover(start, stop)

    def _cover(self, start: int, stop: int) -> None:
        if start < stop:
            low, high = bisect(self._edges, start - 1), bisect(self._edges, stop)
            self._edges[low:high] = [start][low % 2 :] + [stop][high % 2 :]

    def __bool__(self) -> bool:
        return bool(self._edges or self._others)

    def __contains__(self, name: str) -> bool:
        key = _key(name)
        return key in self._others if isinstance(key, str) else bisect(self._edges, key) % 2 == 1

    def __str__(self) -> str:
        ranges = zip(self._edges[::2], self._edges[1::2], strict=True)
        return " ".join([*(f"{start}-{stop - 1}" for start, stop in ranges), *sorted(self._others)])

    def add(self, name: str) -> None:
        if isinstance(key := _key(name), str):
            self._others.add(key)
        else:
            self._cover(key, key + 1)

    def next_number(self) -> int:
        """The one after the last, but for numbers that are too long to be Solon's own."""
        below = bisect(self._edges, 10**DIGITS - 1)
        return max(self._edges[below - 1 + below % 2], 1) if below else 1
