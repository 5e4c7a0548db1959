"""Long work is a generator that yields every few milliseconds, so its caller keeps control."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


def finished(work: Generator[object, None, T]) -> T:
    """Do some work with no pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
