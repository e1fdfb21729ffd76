"""Twelve cards against twelve."""

from __future__ import annotations

from collections.abc import Iterator

from bench.measure import DEALS, Bench
from bench.solving import PATIENCE
from bench.table import Row, figure

ALLOWANCE = 22.5  # seconds of the usual core


def run(bench: Bench) -> Iterator[Row]:
    ours = bench.judge(DEALS / "12v12.in", time_limit=bench.budget(PATIENCE))
    answers, budget = ours.out.split(), bench.budget(ALLOWANCE)
    unknown = answers.count("UNKNOWN")
    result = f"{len(answers) - unknown} of {len(answers)} in {figure(ours.cpu)} s"
    yield Row("`12v12`", ours, result, f"all, ≤ {figure(budget)}", unknown == 0 and ours.cpu <= budget)
