"""`durak solve` on the `played` deals against `judge`, and on a stream of small positions."""

from __future__ import annotations

import json
from collections.abc import Iterator

from bench.deals import disguised, one_a_line
from bench.measure import DEALS, Bench, BenchError, Run, check_answers, measure, measure_steadily
from bench.table import Row, at_most, within

# How many times the time of `judge` each set of options may take.
ALLOWANCES = {"--rules classic": 3, "--rules classic --moves": 10, "--rules transfer": 20}
SMALL_POSITIONS = 100_000


def values(solved: Run) -> list[str]:
    """Each position's winner, and those of its moves in an order that the suits do not change."""
    answers = [json.loads(line) for line in solved.out.splitlines()]
    return [f"{one['winner']} {sorted(move['winner'] for move in one.get('moves', []))}" for one in answers]


def solve_all(bench: Bench, lines: list[str], options: str = "") -> Run:
    """The baseline knows no other rules, so a second search checks the values. An unknown one is an error."""
    path = bench.work / "positions.txt"
    command = [str(bench.faceup), "durak", "solve", "--json", "--memory=2048", *options.split()]
    path.write_text("\n".join(lines))
    solved = measure_steadily([*command, "--threads=1"], path)
    path.write_text(disguised(lines))
    check_answers(f"solve {options}", values(solved), values(measure(command, path))[::-1])
    if len(solved.out.splitlines()) != len(lines):
        raise BenchError(f"solve {options}: expected {len(lines)} answers")
    return solved


def run(bench: Bench) -> Iterator[Row]:
    played = DEALS / "played.in"
    judged = bench.judge(played)
    for options, allowance in ALLOWANCES.items():
        solved = solve_all(bench, one_a_line(played.read_text()), options)
        work = f"`played`, `solve {options}`"
        yield at_most(work, solved, solved.cpu / judged.cpu, allowance, "× the time of `judge`")
        if "--moves" in options:
            yield within(work, solved, bench.budget(0.3))

    deal = ["durak", "deal", "--cards=3,3", f"--count={SMALL_POSITIONS}", f"--seed={bench.seed}"]
    solved = solve_all(bench, measure([bench.faceup, *deal]).out.splitlines())
    work = f"{SMALL_POSITIONS:,} positions of 3 against 3, `solve --file --json`"
    yield within(work, solved, bench.budget(1.5))
