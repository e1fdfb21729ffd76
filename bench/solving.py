"""Runs `durak solve` on a file of positions or deals."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bench.deals import lines_of
from bench.measure import DEALS, Bench, Run, check_answers, known_answers, measure, measure_steadily
from bench.table import Row, at_least

PATIENCE = 150  # the seconds of the usual core after which one deal is given up
CONTEST_WINNERS = {"FIRST": "ATTACKER", "SECOND": "DEFENDER"}


@dataclass(frozen=True)
class Solved:
    run: Run  # with the nodes on standard error, as `judge --stats` has them
    winners: list[str]  # in capitals, as `check_answers` knows them
    nodes: int


def solve(bench: Bench, positions: Path, *options: str, timed: bool = True) -> Solved:
    """On one thread and in 2 GiB, unless `options` give other bounds."""
    bounds = [] if any("--memory" in option for option in options) else ["--threads=1", "--memory=2048"]
    command = [str(bench.faceup), "durak", "solve", "--json", *bounds, *options, "--file=-"]
    run = (measure_steadily if timed else measure)(command, positions, (0, 3))
    replies = [json.loads(line) for line in run.out.splitlines()]
    nodes = sum(reply["nodes"] for reply in replies)
    winners = [reply["winner"].upper() for reply in replies]
    return Solved(replace(run, err=f"nodes: {nodes}\n"), winners, nodes)


def known_winners(positions: Path) -> list[str]:
    return [CONTEST_WINNERS.get(answer, answer.upper()) for answer in known_answers(positions)]


def solve_and_check(bench: Bench, positions: Path) -> Solved:
    solved = solve(bench, positions)
    check_answers(positions.name, solved.winners, known_winners(positions))
    return solved


def one_by_one(
    bench: Bench, name: str, target: int, memory: int, disguise: Callable[[list[str]], str] = "".join
) -> Iterator[Row]:
    """A row for each deal of a set, solved in a process of its own, and one for how many were."""
    deals, single = DEALS / f"{name}.in", bench.work / "deal.in"
    lines = lines_of(deals.read_text())
    limits = ["--threads=1", f"--memory={memory}", f"--time-limit={bench.budget(PATIENCE)}"]
    count = 0
    for number, (deal, known) in enumerate(zip(lines, known_winners(deals)), 1):
        single.write_text(disguise([deal]))
        solved = solve(bench, single, *limits, timed=False)
        check_answers(deal, solved.winners, [known])
        count += solved.winners != ["UNKNOWN"]
        yield Row(f"`{name}`, deal {number}", solved.run, solved.winners[0].lower())
    yield at_least(f"`{name}`", None, count, target, f" of {len(lines)} solved")
