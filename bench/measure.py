"""Runs programs and measures them."""

from __future__ import annotations

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DEALS = ROOT / "bench/deals"
RELEASE = "1680386"
# Budgets hold on a core where the release judges 10v10.in in so many seconds.
USUAL_SECONDS = 1.5


class BenchError(Exception):
    """A wrong answer, or a program that failed. No figure counts after that."""


@dataclass(frozen=True)
class Run:
    cpu: float  # seconds of the whole process, user and system
    wall: float
    peak_mib: float
    out: str
    err: str


def measure(
    command: Sequence[str | Path], stdin: Path | None = None, statuses: Collection[int] = (0,)
) -> Run:
    """Run a command once. Its output goes to a file, so that no reader shares the cores with it."""
    with tempfile.TemporaryDirectory() as folder:
        out, err, peak = (Path(folder, name) for name in ("out", "err", "peak"))
        # A child of Python would report Python's own memory as its peak; a child of GNU time does not.
        timed: list[str | Path] = [shutil.which("gtime") or "time", "-q", "-f", "%M", "-o", peak, *command]
        with open(stdin or os.devnull, "rb") as source, out.open("wb") as answers, err.open("wb") as messages:
            before, start = children_cpu(), time.perf_counter()
            status = subprocess.run(
                timed, stdin=source, stdout=answers, stderr=messages, check=False
            ).returncode
            cpu, wall = children_cpu() - before, time.perf_counter() - start
        if status not in statuses:
            raise BenchError(f"{' '.join(map(str, command))} ended with status {status}: {err.read_text()}")
        return Run(cpu, wall, int(peak.read_text()) / 1024, out.read_text(), err.read_text())


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_steadily(
    command: Sequence[str | Path], stdin: Path | None = None, statuses: Collection[int] = (0,)
) -> Run:
    """The median of five runs by CPU time, or the only run if that takes over two seconds."""
    runs = [measure(command, stdin, statuses)]
    if runs[0].cpu < 2:
        runs += [measure(command, stdin, statuses) for _ in range(4)]
    return sorted(runs, key=lambda run: run.cpu)[len(runs) // 2]


def check_answers(what: str, got: Sequence[str], expected: Sequence[str]) -> None:
    """UNKNOWN on either side agrees with anything: count those separately."""
    if len(got) != len(expected):
        raise BenchError(f"{what}: {len(got)} answers, expected {len(expected)}")
    for number, (answer, right) in enumerate(zip(got, expected), start=1):
        if answer != right and "UNKNOWN" not in (answer, right):
            raise BenchError(f"{what}: answer {number} is {answer}, expected {right}")


def known_answers(deals: Path) -> list[str]:
    return deals.with_suffix(".out").read_text().split()


class Bench:
    """What the suites of one run share. Nothing is measured twice."""

    def __init__(self, faceup: Path, work: Path, seed: int, root: Path = ROOT) -> None:
        self.faceup = faceup
        self.root = root  # its source
        self.work = work  # a scratch folder, removed at the end
        self.seed = seed  # for fresh inputs
        self._baselines: dict[Path, Run] = {}
        self._judged: dict[tuple[Path, int], Run] = {}

    def compile(self, source: Path, standard: str) -> Path:
        program = self.work / source.stem
        if not program.exists():
            measure([shutil.which("g++") or "c++", f"-std={standard}", "-O2", source, "-o", program])
        return program

    def baseline(self, deals: Path) -> Run:
        """bench/baseline.cpp on a file of deals."""
        if deals not in self._baselines:
            print(f"running the baseline on {deals.name}", file=sys.stderr)
            run = measure_steadily([self.compile(ROOT / "bench/baseline.cpp", "c++20")], deals)
            self._baselines[deals] = checked(run, deals)
        return self._baselines[deals]

    @cached_property
    def release(self) -> Bench:
        """The same for the release that speed is compared with, which is built from the history."""
        root = ROOT / "build" / RELEASE
        if not (root / "CMakeLists.txt").exists():
            print(f"building {RELEASE}", file=sys.stderr)
            root.mkdir(parents=True, exist_ok=True)
            measure(["git", "-C", ROOT, "archive", "-o", self.work / "release.tar", RELEASE])
            measure(["tar", "-xf", self.work / "release.tar", "-C", root])
        measure([root / "scripts/run", "--version"])
        return Bench(root / "build/release/faceup", self.work, self.seed, root)

    def budget(self, seconds: float) -> float:
        """So many seconds of the usual core, on this one."""
        return seconds * self.release.judge(DEALS / "10v10.in").cpu / USUAL_SECONDS

    def judge(self, deals: Path, memory: int = 2048, time_limit: float | None = None) -> Run:
        """`faceup durak judge` on one thread, with its nodes on standard error."""
        if (deals, memory) not in self._judged:
            command = [str(self.faceup), "durak", "judge", "--stats", "--threads=1", f"--memory={memory}"]
            if time_limit:
                command.append(f"--time-limit={time_limit}")
            run = measure_steadily(command, deals, (0, 3) if time_limit else (0,))
            self._judged[deals, memory] = checked(run, deals)
        return self._judged[deals, memory]


def checked(run: Run, deals: Path) -> Run:
    if deals.parent == DEALS:
        check_answers(deals.name, run.out.split(), known_answers(deals))
    return run
