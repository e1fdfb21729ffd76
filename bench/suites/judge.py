"""`durak judge` against the baseline, and a contest deal as a process of its own."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from bench.deals import one_a_line
from bench.measure import DEALS, ROOT, Bench, check_answers, known_answers, measure
from bench.table import Row, at_least, figure

# How many times faster than the baseline each set should be.
SPEED_UPS = {"played": 300, "8v8": 160, "6v6": 6}


def one_deal_a_process(bench: Bench, name: str, command: list[str | Path]) -> Row:
    deals, single = DEALS / "6v6.in", bench.work / "deal.in"
    runs = []
    for deal in one_a_line(deals.read_text()):
        single.write_text(deal)
        runs.append(measure(command, single))
    check_answers(name, [run.out.strip() for run in runs], known_answers(deals))
    cpu, peak = max(run.cpu for run in runs), max(run.peak_mib for run in runs)
    result = f"at worst {figure(1000 * cpu)} ms and {peak:.1f} MiB"
    return Row(f"each `6v6` deal alone, {name}", None, result, "1 s, 16 MB", cpu < 1 and peak * 2**20 < 16e6)


def run(bench: Bench) -> Iterator[Row]:
    for name, target in SPEED_UPS.items():
        deals = DEALS / f"{name}.in"
        baseline, ours = bench.baseline(deals), bench.judge(deals)
        yield at_least(f"`{name}`", ours, baseline.cpu / ours.cpu, target, "× the baseline's speed")
    yield one_deal_a_process(bench, "`faceup`", [bench.faceup, "durak", "judge"])
    yield one_deal_a_process(
        bench, "`contest/durak.cpp`", [bench.compile(ROOT / "contest/durak.cpp", "c++11")]
    )
