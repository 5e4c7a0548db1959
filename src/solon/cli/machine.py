"""How many searches this machine, or this container, can run at once."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

WORKER_MEMORY = 450_000_000
"""The most that a search of the default length has been seen to take."""
WINDOWS_LIMIT = 61
CGROUPS, OWN_CGROUPS = Path("/sys/fs/cgroup"), Path("/proc/self/cgroup")


def workers(asked: int = 0) -> int:
    count = asked or max(min([*_cores(), *(size // WORKER_MEMORY for size in _memory())]), 1)
    return min(count, WINDOWS_LIMIT) if sys.platform == "win32" else count


def _cores() -> Iterator[int]:
    yield len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for group in _groups("cpu"):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError):  # No limit is "max", or -1.
                quota, period = map(int, " ".join((group / n).read_text() for n in names).split())
                if quota > 0:
                    yield ceil(quota / period)


def _memory() -> Iterator[int]:
    """Limits, in bytes."""
    if sys.platform == "win32":
        import ctypes

        kilobytes = ctypes.c_ulonglong()
        if ctypes.windll.kernel32.GetPhysicallyInstalledSystemMemory(ctypes.byref(kilobytes)):
            yield 1024 * kilobytes.value
    else:
        yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for group in _groups("memory"):
        for name in ("memory.max", "memory.limit_in_bytes"):
            with suppress(OSError, ValueError):
                yield int((group / name).read_text())


def _groups(controller: str) -> Iterator[Path]:
    """The folders of this process's control group and those above it, in either version."""
    with suppress(OSError, ValueError):
        for line in OWN_CGROUPS.read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                top, own = CGROUPS / (controllers and controller), Path(path.lstrip("/"))
                yield from (top / group for group in (own, *own.parents))
