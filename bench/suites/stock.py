"""Positions from games with 2, 4 and 8 cards left in the stock, under `classic` rules."""

from __future__ import annotations

from collections.abc import Iterator

from bench.measure import DEALS, Bench
from bench.solving import solve_and_check
from bench.table import Row, within

# By the cards in the stock, the time that each set may take, in seconds of the usual core.
ALLOWANCES = {2: 0.45, 4: 4.5, 8: 15}


def run(bench: Bench) -> Iterator[Row]:
    for left, allowance in ALLOWANCES.items():
        ours = solve_and_check(bench, DEALS / f"stock{left}.in").run
        yield within(f"`stock{left}`", ours, bench.budget(allowance))
