"""The sets with a stock dealt anew from five seeds; each row is the median seed."""

from __future__ import annotations

import random
from collections.abc import Iterator

from bench.deals import disguised, played_until, position_text
from bench.measure import DEALS, Bench, check_answers
from bench.solving import solve
from bench.suites.fresh import median
from bench.suites.stock import ALLOWANCES
from bench.table import Row, at_most

ON_REQUEST = True


def run(bench: Bench) -> Iterator[Row]:
    path = bench.work / "stock.in"
    for left, allowance in ALLOWANCES.items():
        count = len((DEALS / f"stock{left}.in").read_text().splitlines())
        results = []
        for seed in range(bench.seed, bench.seed + 5):
            rng = random.Random(seed)
            text = "".join(position_text(*played_until(left, rng)) for _ in range(count))
            path.write_text(text)
            ours = solve(bench, path)
            path.write_text(disguised(text.splitlines()))
            second_opinion = solve(bench, path, "--memory=1500", timed=False)
            check_answers(f"stock{left}, seed {seed}", ours.winners, second_opinion.winners[::-1])
            results.append((ours.run, ours.run.cpu))
        yield at_most(f"`stock{left}`", *median(results), bench.budget(allowance), " s")
