"""Proves and verifies every `played` and `8v8` deal, each in a process of its own."""

from __future__ import annotations

import json
import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass

from bench.deals import lines_of
from bench.measure import DEALS, Bench, Run, check_answers, measure
from bench.solving import known_winners
from bench.table import Row, within

ON_REQUEST = True
SECONDS_A_DEAL = 600


@dataclass(frozen=True)
class Checked:
    proving: Run
    verifying: Run
    positions: int
    size: int  # in bytes


def check_deal(bench: Bench, deal: str, answer: str, seconds: float, gib: int) -> Checked | str:
    """A deal that is not proved gives the reason."""
    path = bench.work / "deal.proof"
    path.unlink(missing_ok=True)
    limits = ["--threads=1", f"--memory={1024 * gib}", f"--time-limit={seconds}"]
    proving = measure([bench.faceup, "durak", "prove", deal, "-o", path, *limits], statuses=(0, 3))
    if not path.exists():
        return f"outgrew {gib} GiB" if "--memory" in proving.err else f"took over {seconds:g} s"
    verifying = measure([bench.faceup, "durak", "verify", "--lang=en", path])
    said = dict(re.findall(r"^(.*?): (.*)$", verifying.out, re.MULTILINE))
    check_answers(deal, [said["Winner"].upper()], [answer])
    return Checked(proving, verifying, int(said["Positions in the proof"]), path.stat().st_size)


def nodes_to_solve(bench: Bench, deal: str) -> int:
    """Or about a million, if it takes more."""
    command = [str(bench.faceup), "durak", "solve", "--json", "--threads=1", "--node-limit=1000000", deal]
    return int(json.loads(measure(command, statuses=(0, 3)).out)["nodes"])


def together(runs: list[Run]) -> Run:
    cpu, wall = sum(run.cpu for run in runs), sum(run.wall for run in runs)
    return Run(cpu, wall, max(run.peak_mib for run in runs), "", "")


def spread(values: list[int]) -> str:
    return f"median {statistics.median(values):,.0f}, largest {max(values):,}, in all {sum(values):,}"


def check_set(
    bench: Bench, name: str, target: float | None = None, gib: int = 1, easiest: int | None = None
) -> Iterator[Row]:
    deals = DEALS / f"{name}.in"
    done = []
    cases = list(enumerate(zip(lines_of(deals.read_text()), known_winners(deals)), start=1))
    if easiest:
        cases = sorted(cases, key=lambda case: nodes_to_solve(bench, case[1][0]))[:easiest]
    for number, (deal, answer) in cases:
        result = check_deal(bench, deal, answer, SECONDS_A_DEAL, gib)
        if isinstance(result, str):
            yield Row(f"`{name}`, deal {number}", None, f"not proved: {result}")
        else:
            done.append(result)
    if not done:
        return
    proving, verifying = together([one.proving for one in done]), together([one.verifying for one in done])
    yield Row(
        f"`{name}`: proving {len(done):,}", proving, f"positions: {spread([one.positions for one in done])}"
    )
    yield Row(f"`{name}`: verifying them", verifying, f"bytes: {spread([one.size for one in done])}")
    if target:
        both = together([proving, verifying])
        yield within(f"`{name}`: both", both, bench.budget(target))


def run(bench: Bench) -> Iterator[Row]:
    yield from check_set(bench, "played")
    yield from check_set(bench, "8v8", target=15)
