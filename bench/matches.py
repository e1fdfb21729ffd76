"""Plays matches for the suites that measure the player."""

from __future__ import annotations

import json
import os
import re
import shlex
import sys
from collections.abc import Iterator
from typing import Any

from bench.measure import ROOT, Bench, BenchError, Run, measure
from bench.table import Row, at_most

COST = {4: 1.5, 5: 30}  # milliseconds of the usual core, for a choice
COST_GAMES = 100
MEMORY_MIB = 128


def deals(usual: int) -> int:
    """FACEUP_DEALS sets the length of every match."""
    given = os.environ.get("FACEUP_DEALS", str(usual))
    if not given.isdecimal() or int(given) < 2:
        raise BenchError(f"FACEUP_DEALS is {given!r}: expected a number from 2")
    return int(given)


def first_seed(bench: Bench) -> int:
    """Far from the seeds that people try. The outside referee counts up, so also far from the next run's."""
    return (10**6 + bench.seed) * 10**6


def with_faceup(bench: Bench, *command: str) -> list[str]:
    """An opponent may look for the solver in FACEUP."""
    return ["env", f"FACEUP={bench.faceup}", *command]


def play(bench: Bench, player: str, opponent: str, *options: str) -> tuple[Run, dict[str, Any]]:
    command = [
        str(bench.faceup),
        "durak",
        "match",
        "--json",
        f"--seed={first_seed(bench)}",
        "--time-limit=120",
    ]
    run = measure(with_faceup(bench, *command, *options, player, opponent))
    result: dict[str, Any] = json.loads(run.out)
    return run, result


def bot(build: Bench, level: int) -> str:
    return shlex.join([str(build.faceup), "durak", "bot", f"--level={level}"])


def cost(bench: Bench, level: int, players: int) -> Iterator[Row]:
    """Under the outside referee, so that reading the requests counts too."""
    referee = [sys.executable, str(ROOT / "tests/referee.py"), bot(bench, level), bot(bench, 3)]
    count = COST_GAMES // players
    options = [f"--players={players}", f"--deals={min(deals(count), count)}", f"--seed={first_seed(bench)}"]
    run = measure(with_faceup(bench, *referee, *options))
    milliseconds = float(re.findall(r"a choice: (\S+)", run.out)[0])
    work = f"level {level} at {players}"
    yield at_most(f"{work}, CPU for a choice", None, milliseconds, bench.budget(COST[level]), " ms")
    yield at_most(f"{work}, the largest process of that match", None, run.peak_mib, MEMORY_MIB, " MiB")
