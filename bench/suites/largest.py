"""Twelve cards against twelve. A deal is given up after 10 B."""

from __future__ import annotations

from collections.abc import Iterator

from bench.measure import DEALS, Bench
from bench.solving import PATIENCE
from bench.table import Row, figure

ALLOWANCE = 1.5  # in B


def run(bench: Bench) -> Iterator[Row]:
    ours = bench.judge(DEALS / "12v12.in", time_limit=PATIENCE * bench.unit)
    answers, cost = ours.out.split(), ours.cpu / bench.unit
    unknown = answers.count("UNKNOWN")
    result = f"{len(answers) - unknown} of {len(answers)} in {figure(cost)} B"
    yield Row("`12v12`", ours, result, f"all, ≤ {ALLOWANCE}", unknown == 0 and cost <= ALLOWANCE)
