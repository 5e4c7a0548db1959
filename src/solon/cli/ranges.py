"""Runs something on a range of deals, on every core."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from multiprocessing.pool import AsyncResult, Pool
from typing import TypeVar

T = TypeVar("T")


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def results(task: Callable[[int], T], deals: Iterable[int], jobs: int = 0) -> Iterator[Iterator[T]]:
    """The task's result for each deal, in order. No worker outlasts the `with` block."""
    jobs = jobs or cores()
    if jobs == 1:
        yield map(task, deals)
        return
    # A kill would otherwise end this process alone.
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        with multiprocessing.Pool(jobs, _start_worker) as pool:
            yield _in_order(pool, task, deals, 64 * jobs)
    finally:
        signal.signal(signal.SIGTERM, usual)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches them all, and is the parent's.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _in_order(
    pool: Pool, task: Callable[[int], T], deals: Iterable[int], ahead: int
) -> Iterator[T]:
    """`Pool.imap` would queue a billion deals at once."""
    waiting: deque[AsyncResult[T]] = deque()
    numbers = iter(deals)
    while True:
        waiting += (pool.apply_async(task, (n,)) for n in islice(numbers, ahead - len(waiting)))
        if not waiting:
            return
        while not waiting[0].ready():
            waiting[0].wait(0.2)  # On Windows, a wait without end is deaf to Ctrl-C.
        yield waiting.popleft().get()
