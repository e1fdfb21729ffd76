"""The Python package: the cost of one call, `solve_many`, and the steps of `env.Batch`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.deals import one_a_line
from bench.measure import DEALS, ROOT, Bench, check_answers, known_answers, measure, measure_steadily
from bench.table import Row, at_least, at_most, figure

COUNT = 100_000
MEMORY_MIB = 2048


@dataclass(frozen=True)
class Timing:
    cpu: float
    wall: float
    winners: list[str]


def in_python(positions: Path, threads: int | None) -> Timing:
    """The median of three new processes. Only the calls are timed, and not Python's start."""
    command = [str(ROOT / "scripts/python"), str(ROOT / "bench/python_calls.py"), f"--memory={MEMORY_MIB}"]
    if threads:
        command.append(f"--threads={threads}")
    runs = [Timing(**json.loads(measure(command, positions).out)) for _ in range(3)]
    return sorted(runs, key=lambda run: run.wall)[1]


def solve_command(bench: Bench) -> list[str | Path]:
    return [bench.faceup, "durak", "solve", "--json", f"--memory={MEMORY_MIB}", "--file=-"]


def fresh(bench: Bench, cards: int) -> tuple[Path, list[str]]:
    """New positions, and their winners by the command line."""
    positions = bench.work / f"library-{cards}.txt"
    deal = ["durak", "deal", f"--cards={cards},{cards}", f"--count={COUNT}", f"--seed={bench.seed}"]
    positions.write_text(measure([bench.faceup, *deal]).out)
    answers = measure(solve_command(bench), positions).out.splitlines()
    return positions, [json.loads(answer)["winner"] for answer in answers]


def one_call(bench: Bench) -> Row:
    positions, winners = fresh(bench, 3)
    timing = in_python(positions, None)
    check_answers("solve", timing.winners, winners)
    seconds = timing.cpu / COUNT
    work = "one `solve` of 3 against 3, from text"
    return at_most(work, None, seconds * 1e6, bench.budget(15), " µs")


def against_the_command_line(bench: Bench) -> Row:
    played, positions = DEALS / "played.in", bench.work / "library-played.txt"
    positions.write_text("".join(deal.strip() + "\n" for deal in one_a_line(played.read_text())))
    timing = in_python(positions, 1)
    verdicts = [{"attacker": "FIRST", "defender": "SECOND"}.get(winner, winner) for winner in timing.winners]
    check_answers("solve_many", verdicts, known_answers(played))
    command_line = measure_steadily([*solve_command(bench), "--threads=1"], positions)
    ratio = timing.cpu / command_line.cpu
    return at_most("`played`, `solve_many` on one thread", None, ratio, 1.2, "× the time of `solve --file`")


def two_threads(bench: Bench) -> Row:
    positions, winners = fresh(bench, 6)
    one, two = in_python(positions, 1), in_python(positions, 2)
    for timing in (one, two):
        check_answers("solve_many", timing.winners, winners)
    work = f"{COUNT:,} deals of 6 against 6, `solve_many` on two threads ({figure(two.wall)} s by the clock)"
    return at_least(work, None, one.wall / two.wall, 1.7, "× the speed of one")


def batch_steps(bench: Bench, count: int) -> Row:
    command: list[str | Path] = [ROOT / "scripts/python", ROOT / "bench/batch_steps.py", str(count), "2"]
    median = sorted(float(measure(command).out) for _ in range(3))[1]
    work = f"`env.Batch` of {count:,} games against `cheapest`"
    return at_least(work, None, median / 1000, 450 / bench.budget(1), " thousand steps a second")


def run(bench: Bench) -> Iterator[Row]:
    yield one_call(bench)
    yield against_the_command_line(bench)
    yield two_threads(bench)
    for count in (64, 1024):
        yield batch_steps(bench, count)
