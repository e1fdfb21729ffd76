"""The rows that suites report, printed as Markdown."""

from __future__ import annotations

import re
from dataclasses import dataclass

from bench.measure import Run

HEADER = "| work | CPU s | peak MiB | nodes | result | target | met |\n|---|--:|--:|--:|---|---|---|"


@dataclass(frozen=True)
class Row:
    work: str
    run: Run | None  # gives the columns for time, memory and nodes
    result: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        cost = ["", "", ""]
        if self.run:
            nodes = re.search(r"^nodes: (\d+)$", self.run.err, re.MULTILINE)
            cost = [figure(self.run.cpu), f"{self.run.peak_mib:.1f}", f"{int(nodes[1]):,}" if nodes else ""]
        met = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {' | '.join([self.work, *cost, self.result, self.target, met])} |"


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def at_least(work: str, run: Run | None, value: float, target: float, unit: str) -> Row:
    """`unit` follows the figure as it is, as in "× faster" or " MiB"."""
    return Row(work, run, f"{figure(value)}{unit}", f"≥ {target:g}", value >= target)


def at_most(work: str, run: Run | None, value: float, target: float, unit: str) -> Row:
    return Row(work, run, f"{figure(value)}{unit}", f"≤ {figure(target)}", value <= target)


def within(work: str, run: Run, seconds: float) -> Row:
    return at_most(work, run, run.cpu, seconds, " s")
