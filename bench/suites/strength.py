"""The levels' scores, each deal from both seats, and their cost through `durak bot`.

FACEUP_SPARRING is the command of an outside opponent, and FACEUP_DEALS sets the length of every match.
"""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Iterator

from bench.matches import deals, first_seed, play, with_faceup
from bench.measure import ROOT, Bench, measure
from bench.table import Row, at_most

ON_REQUEST = True

DEALS = {1: 2000, 2: 2000, 3: 2000, 4: 2000, 5: 1000}  # by level
AGAINST_SPARRING = {4: 0.55, 5: 0.60}
COST = {4: 1.5, 5: 30}  # milliseconds of the usual core, for a choice
COST_DEALS = 50
MEMORY_MIB = 128


def scores(bench: Bench, level: int, opponent: str, name: str, target: float, *options: str) -> Row:
    """A negative target is an upper bound."""
    run, result = play(bench, str(level), opponent, f"--deals={deals(DEALS[level])}", *options)
    score = result["score"]
    work = " ".join([f"level {level} against {name}", *(f"`{option}`" for option in options)])
    text = f"{score:.1%} ± {100 * result['margin']:.1f} in {result['games']:,} games"
    if target < 0:
        return Row(work, run, text, f"≤ {-target:.0%}", score <= -target)
    return Row(work, run, text, f"≥ {target:.0%}", score >= target)


def cost(bench: Bench, level: int, opponent: str) -> Iterator[Row]:
    """Under the outside referee, so that reading the requests counts too."""
    bot = shlex.join([str(bench.faceup), "durak", "bot", f"--level={level}"])
    options = [f"--deals={min(deals(COST_DEALS), COST_DEALS)}", f"--seed={first_seed(bench)}"]
    run = measure(with_faceup(bench, sys.executable, str(ROOT / "tests/referee.py"), bot, opponent, *options))
    milliseconds = float(re.findall(r"a choice: (\S+)", run.out)[0])
    work = f"level {level}, CPU for a choice"
    yield at_most(work, None, milliseconds, bench.budget(COST[level]), " ms")
    yield at_most(f"level {level}, the largest process of that match", None, run.peak_mib, MEMORY_MIB, " MiB")


def run(bench: Bench) -> Iterator[Row]:
    sparring = os.environ.get("FACEUP_SPARRING")
    for level, target in AGAINST_SPARRING.items():
        if sparring:
            yield scores(bench, level, sparring, "sparring", target)
        else:
            yield Row(f"level {level} against sparring", None, "skipped: FACEUP_SPARRING is not set")
        yield from cost(
            bench, level, sparring or shlex.join([str(bench.faceup), "durak", "bot", "--level=3"])
        )
    yield scores(bench, 4, "cheapest", "`cheapest`", 0.80, "--rules=transfer")
    for pack in (24, 52):
        yield scores(bench, 4, "cheapest", "`cheapest`", 0.70, f"--pack={pack}")
    yield scores(bench, 1, "cheapest", "`cheapest`", -0.50)
    for level in (2, 3, 4, 5):
        yield scores(bench, level, str(level - 1), f"level {level - 1}", 0.56)
