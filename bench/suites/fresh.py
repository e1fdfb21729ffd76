"""The Durak sets dealt anew from five seeds; each row is the median seed."""

from __future__ import annotations

import random
from collections.abc import Iterator
from pathlib import Path

from bench.deals import Deal, contest_text, dealt, disguised, one_a_line, played
from bench.measure import DEALS, ROOT, Bench, Run, check_answers, measure, measure_steadily
from bench.suites.judge import SPEED_UPS
from bench.suites.large import ALLOWANCES
from bench.table import Row, at_least, at_most

ON_REQUEST = True  # the baseline alone takes minutes here
BASELINE_PATIENCE = 30  # for one set, in seconds of the usual core


def fresh_sets(bench: Bench, name: str) -> Iterator[Path]:
    """Sets with as many deals as the fixed one, and but for `played` with the same hand sizes."""
    sizes = [deal.split()[:2] for deal in one_a_line((DEALS / f"{name}.in").read_text())]
    for seed in range(bench.seed, bench.seed + 5):
        rng = random.Random(seed)
        deals: list[Deal] = [
            played(rng) if name == "played" else dealt(int(a), int(b), rng) for a, b in sizes
        ]
        path = bench.work / f"{name}-{seed}.in"
        path.write_text("".join(map(contest_text, deals)))
        yield path


def second_opinion(bench: Bench, deals: Path) -> list[str]:
    """Where the baseline has no answer: another search, with other suits, order, threads and table size."""
    path = bench.work / "disguised.in"
    path.write_text(disguised(one_a_line(deals.read_text())))
    return measure([bench.faceup, "durak", "judge", "--memory=1500"], path).out.split()[::-1]


def speed_up(bench: Bench, deals: Path) -> tuple[Run, float]:
    """One deal can take the baseline hours. It is stopped, and the ratio is then too low."""
    program = bench.compile(ROOT / "bench/baseline.cpp", "c++20")
    baseline = measure_steadily(["timeout", f"{bench.budget(BASELINE_PATIENCE)}", program], deals, (0, 124))
    ours = bench.judge(deals)
    answers, expected = ours.out.split(), baseline.out.split()
    check_answers(
        deals.name, answers, expected if len(expected) == len(answers) else second_opinion(bench, deals)
    )
    return ours, baseline.cpu / ours.cpu


def median(results: list[tuple[Run, float]]) -> tuple[Run, float]:
    return sorted(results, key=lambda result: result[1])[len(results) // 2]


def run(bench: Bench) -> Iterator[Row]:
    for name, target in SPEED_UPS.items():
        results = [speed_up(bench, deals) for deals in fresh_sets(bench, name)]
        yield at_least(f"`{name}`", *median(results), target, "× the baseline's speed")
    for name, allowance in ALLOWANCES.items():
        results = []
        for deals in fresh_sets(bench, name):
            ours = bench.judge(deals)
            check_answers(deals.name, ours.out.split(), second_opinion(bench, deals))
            results.append((ours, ours.cpu))
        yield at_most(f"`{name}`", *median(results), bench.budget(allowance), " s")
