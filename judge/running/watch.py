"""Watches the processes of a running solution, and ends every one of them."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

import psutil

MIB = 1 << 20
RUNAWAY_MIB = 512  # beyond the limit. Up to there a program may finish, so that its real need is known.
POLL_SECONDS = 0.05
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Limits:
    seconds: float
    mib: int


@functools.cache
def adopt_orphans(_pid: int) -> None:
    """A process whose parent has ended then stays among our descendants. A fork does not inherit this."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def solution_processes() -> list[psutil.Process]:
    """Each of our processes runs one solution at a time, which has left our session for good."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(OSError):
            if os.getsid(process.pid) != os.getsid(0):
                found.append(process)
    return found


def kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            process.kill()


def sweep(group: int) -> None:
    """End what a solution has left running."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    with contextlib.suppress(ChildProcessError):
        os.waitpid(-1, os.WNOHANG)  # raises in the usual case, with no child at all, and so spares the search
        while left := solution_processes():
            kill(left)
            psutil.wait_procs(left, POLL_SECONDS)


def wants_to_run(process: psutil.Process) -> bool:
    busy = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    threads = [psutil.Process(thread.id) for thread in process.threads()] if psutil.LINUX else [process]
    return any(thread.status() in busy for thread in threads)


class Watch(threading.Thread):
    """Time counts while a program computes or sleeps, but not while it waits for a core on a busy machine."""

    def __init__(self, limits: Limits, flooded: Callable[[], bool]) -> None:
        super().__init__(daemon=True)
        self.limits, self.flooded = limits, flooded
        self.ended = threading.Event()
        self.started = time.monotonic()
        self.cpu = self.asleep = self.mib = 0.0

    def seconds(self) -> float:
        wall = time.monotonic() - self.started
        # However busy the machine, a program must end some time.
        return wall if wall > 10 * self.limits.seconds + 10 else min(wall, self.cpu + self.asleep)

    def sample(self, processes: list[psutil.Process], elapsed: float) -> None:
        cpu, sizes, busy = 0.0, [0.0], False
        for process in processes:
            try:
                cpu += sum(process.cpu_times()[:4])
                sizes.append(process.memory_info().rss / MIB)
                busy = busy or wants_to_run(process)
            except (psutil.Error, OSError):
                busy = True  # it has just ended
        # The largest process counts, so that a wrapper script costs nothing; but many together may run away.
        runaway = sum(sizes) > self.limits.mib + RUNAWAY_MIB
        self.cpu, self.mib = max(self.cpu, cpu), max(self.mib, sum(sizes) if runaway else max(sizes))
        self.asleep += 0 if busy else elapsed

    def run(self) -> None:
        before = self.started
        while not self.ended.wait(POLL_SECONDS):
            processes, now = solution_processes(), time.monotonic()
            self.sample(processes, now - before)
            before = now
            if (
                self.seconds() > self.limits.seconds
                or self.mib > self.limits.mib + RUNAWAY_MIB
                or self.flooded()
            ):
                kill(processes)
