"""Runs something on a range of deals, in several processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import chain, islice
from typing import TypeVar

from solon.cli import machine

T = TypeVar("T")

AHEAD = 64
"""Deals queued for each worker, so that one slow deal keeps no other worker waiting."""


@contextmanager
def results(task: Callable[[int], T], deals: Iterable[int], jobs: int = 0) -> Iterator[Iterator[T]]:
    """The task's result for each deal, in order. No worker outlasts the `with` block.

    Raises OSError if a worker is killed.
    """
    deals = iter(deals)
    first = list(islice(deals, machine.workers(jobs)))
    if len(first) < 2:
        yield map(task, chain(first, deals))
        return
    # Any other way of starting them has a helper process that complains if this one is killed.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    pool = ProcessPoolExecutor(len(first), context, _start_worker)
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        yield _in_order(pool, task, chain(first, deals), AHEAD * len(first))
    finally:
        for worker in multiprocessing.active_children():  # Or each would first finish its deal.
            worker.kill()
        pool.shutdown()
        signal.signal(signal.SIGTERM, usual)


def _start_worker() -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches them all, and is the parent's.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _in_order(
    pool: Executor, task: Callable[[int], T], deals: Iterator[int], ahead: int
) -> Iterator[T]:
    """`Executor.map` would queue a billion deals at once."""
    waiting: deque[Future[T]] = deque()
    try:
        while True:
            waiting += [pool.submit(task, deal) for deal in islice(deals, ahead - len(waiting))]
            if not waiting:
                return
            while not waiting[0].done():
                wait([waiting[0]], 0.2)  # On Windows, a wait without end is deaf to Ctrl-C.
            yield waiting.popleft().result()
    except BrokenExecutor:
        cause = "a worker was killed, perhaps for lack of memory"
        raise OSError(f"{cause}; run the deals that are left with fewer --jobs") from None
