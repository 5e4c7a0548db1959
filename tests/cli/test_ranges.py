"""The workers of a range: how many, and what happens when a process dies."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from positions import ROOT
from solon.cli import machine

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def stat(pid):
    """A process's state and parent."""
    try:
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return "Z", 0
    return state, int(parent)


@pytest.fixture
def running():
    """A range that has printed its first line, and its workers, which must not outlive it."""
    line = "-m solon solve lucie --deal 1-999999 --jobs 2"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    env = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    with subprocess.Popen([sys.executable, *line.split()], env=env, **pipes) as parent:
        assert parent.stdout.readline().startswith("1 ")
        workers = [int(n) for n in os.listdir("/proc") if n.isdigit() and stat(n)[1] == parent.pid]
        assert len(workers) == 2
        yield parent, workers
        parent.kill()
    deadline = time.monotonic() + 20
    while alive := [pid for pid in workers if stat(pid)[0] != "Z"]:
        if time.monotonic() > deadline:
            pytest.fail(f"left running: {[os.kill(pid, signal.SIGKILL) or pid for pid in alive]}")
        time.sleep(0.01)


@on_linux
def test_a_killed_worker_is_reported(running):
    parent, workers = running
    os.kill(workers[0], signal.SIGKILL)
    error = parent.communicate(timeout=20)[1]
    assert (parent.returncode, error.count("\n")) == (1, 1) and "a worker was killed" in error


@on_linux
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_workers_leave_in_silence_with_a_killed_parent(running, name):
    parent, _ = running
    parent.send_signal(getattr(signal, name))
    assert "Traceback" not in parent.communicate(timeout=20)[1]


@pytest.mark.parametrize(
    ("own", "limits", "count"),
    [
        ("0::/", {}, 64),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 64),
        ("0::/a/b", {"a/b/cpu.max": "max 100000", "a/cpu.max": "250000 100000"}, 3),
        ("0::/not/mounted", {"memory.max": "2000000000"}, 4),
        ("0::/", {"memory.max": "100000000"}, 1),
        ("4:cpu,cpuacct:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 64),
        ("4:cpu,cpuacct:/", {"cpu/cpu.cfs_quota_us": "200", "cpu/cpu.cfs_period_us": "100"}, 2),
        ("3:memory:/a", {"memory/a/memory.limit_in_bytes": "1000000000"}, 2),
    ],
)
def test_the_default_heeds_a_containers_limits(tmp_path, monkeypatch, own, limits, count):
    for name, text in {"own": own, **limits}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    sizes = {"SC_PHYS_PAGES": 10**9, "SC_PAGE_SIZE": 4096}
    monkeypatch.setattr(machine, "os", SimpleNamespace(cpu_count=lambda: 64, sysconf=sizes.get))
    monkeypatch.setattr(machine, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(machine, "CGROUPS", tmp_path)
    monkeypatch.setattr(machine, "OWN_CGROUPS", tmp_path / "own")
    assert (machine.workers(), machine.workers(99)) == (count, 99)
    sizes["SC_PHYS_PAGES"] = 250_000
    assert machine.workers() == min(count, 2)


def test_windows_allows_61(monkeypatch):
    assert machine.workers() >= 1
    monkeypatch.setattr(machine, "sys", SimpleNamespace(platform="win32"))
    assert machine.workers(99) == 61
