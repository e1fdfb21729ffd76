"""`durak review` of whole games, each in a process of its own."""

from __future__ import annotations

import json
import statistics
from collections.abc import Iterator

from bench.matches import play
from bench.measure import Bench, BenchError, measure
from bench.table import Row, at_least, within

DEALS = 3
MOST_FOR_A_GAME = 4.5  # seconds of the usual core


def run(bench: Bench) -> Iterator[Row]:
    command = [str(bench.faceup), "durak", "review", "--json"]
    gains = []
    # A weak player picks up much, which makes for long games and hard endings.
    for rules, players in (("classic", "54"), ("classic", "41"), ("transfer", "31")):
        folder = bench.work / f"review-{rules}-{players}"
        play(bench, players[0], players[1], f"--rules={rules}", f"--deals={DEALS}", f"--save={folder}")
        runs = [measure([*command, "--threads=1", game]) for game in folder.iterdir()]
        slowest = max(runs, key=lambda each: each.cpu)
        choices = len(json.loads(slowest.out)["decisions"])
        work = f"slowest of {len(runs)} `{rules}` games, levels {' and '.join(players)}, {choices} choices"
        yield within(work, slowest, bench.budget(MOST_FOR_A_GAME))
        for game in folder.iterdir():
            one, two = (measure([*command, f"--threads={threads}", game]) for threads in (1, 2))
            if one.out != two.out:
                raise BenchError(f"{game.name}: two threads gave another review")
            gains.append(one.wall / two.wall)
    work = f"one review on two threads, the median of {len(gains)} games"
    yield at_least(work, None, statistics.median(gains), 1.6, "× one thread's speed, by the clock")
