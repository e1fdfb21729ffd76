"""The levels' scores against the release and each other, and their cost through `durak bot`.

FACEUP_SPARRING is the command of an outside opponent, and FACEUP_DEALS sets the length of every match.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

from bench.matches import bot, cost, deals, play
from bench.measure import RELEASE, Bench
from bench.table import Row

ON_REQUEST = True

DEALS = {1: 2000, 2: 2000, 3: 2000, 4: 2000, 5: 1000}  # by level
AGAINST_SPARRING = {4: 0.55, 5: 0.60}
AGAINST_RELEASE = 0.55
STEP_OF_LADDER = (0.62, 0.75)


def scores(
    bench: Bench, level: int, opponent: str, name: str, target: tuple[float, float], *options: str
) -> Row:
    run, result = play(bench, str(level), opponent, f"--deals={deals(DEALS[level])}", *options)
    score = result["score"]
    work = " ".join([f"level {level} against {name}", *(f"`{option}`" for option in options)])
    text = f"{score:.1%} ± {100 * result['margin']:.1f} in {result['games']:,} games"
    least, most = target
    bounds = f"≥ {least:.0%}" if most == 1 else f"{least:.0%} to {most:.0%}"
    return Row(work, run, text, bounds, least <= score <= most)


def run(bench: Bench) -> Iterator[Row]:
    for level, rules in ((4, "classic"), (4, "transfer"), (5, "classic")):
        released = bot(bench.release, level)
        yield scores(bench, level, released, f"that of {RELEASE}", (AGAINST_RELEASE, 1), f"--rules={rules}")
    sparring = os.environ.get("FACEUP_SPARRING")
    for level, target in AGAINST_SPARRING.items():
        if sparring:
            yield scores(bench, level, sparring, "sparring", (target, 1))
        else:
            yield Row(f"level {level} against sparring", None, "skipped: FACEUP_SPARRING is not set")
        yield from cost(bench, level, 2)
    for option, target in (
        ("--rules=classic", 0.80),
        ("--rules=transfer", 0.80),
        ("--pack=24", 0.70),
        ("--pack=52", 0.70),
    ):
        yield scores(bench, 4, "cheapest", "`cheapest`", (target, 1), option)
    yield scores(bench, 1, "cheapest", "`cheapest`", (0, 0.50))
    for level in (2, 3, 4, 5):
        yield scores(
            bench, level, str(level - 1), f"level {level - 1}", STEP_OF_LADDER if level < 5 else (0.56, 1)
        )
