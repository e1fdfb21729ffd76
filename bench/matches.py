"""Plays matches for the suites that measure the player."""

from __future__ import annotations

import json
import os
from typing import Any

from bench.measure import Bench, BenchError, Run, measure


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
