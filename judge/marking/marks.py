"""Runs every solution of a class on the same cases, one on each core."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from judge.marking.workers import Step, side_by_side
from judge.problems.problem import Problem, Test
from judge.running.compilers import CompilationError
from judge.running.program import prepare
from judge.running.runner import Conditions, Runner
from judge.running.verdict import Verdict
from judge.trial import Failure, Trial, recognise
from judge.words import printable, say
from judge.wrong.misreadings import FILES

MOST_OVER_A_LIMIT = 3  # runs, after which the other cases count as failed


@dataclass
class Mark:
    program: str
    verdict: Verdict = Verdict.ACCEPTED  # that of the first case which it fails
    game: str | None = None
    passed: int = 0
    tried: int = 0
    cases: int = 0
    mistakes: list[str] = field(default_factory=list)
    remark: str = ""  # why it could not be run, or how it crashed


@contextlib.contextmanager
def own_row(mark: Mark) -> Iterator[None]:
    """What goes wrong with one solution goes no further than its mark."""
    try:
        yield
    except CompilationError as error:
        lines = str(error).splitlines()
        mark.verdict = Verdict.COMPILATION
        mark.remark = next(
            (line for line in lines[1:] if "error" in line.lower() or "Fatal" in line), lines[-1]
        )
    except (OSError, ValueError) as error:
        mark.remark = printable(str(error))
        if mark.verdict == Verdict.ACCEPTED:  # one that has failed a case keeps its verdict
            mark.verdict = Verdict.NOT_RUN


def enrol(
    name: str, folder: Path, problems: Sequence[Problem], given: Conditions, _: Step
) -> tuple[Mark, Runner | None]:
    mark, runner = Mark(name), None
    with own_row(mark):
        folder.mkdir()
        built = Runner(prepare(name, folder, given.sandbox), given, folder)
        problem = recognise(problems, built)
        mark.game, runner = problem.name if problem else None, built
    return mark, runner


def try_all(mark: Mark, trial: Trial, tests: Sequence[Test], seed: int, step: Step) -> None:
    failures: list[Failure] = []
    for test in tests:
        failure = trial.failure(*test)
        mark.tried += 1
        step()
        if failure is None:
            mark.passed += 1
            continue
        failures.append(failure)
        if len(failures) == 1:
            mark.verdict = failure.result.verdict
            if trial.wants_files(failure):
                mark.mistakes = [FILES]
                return
        if sum(one.result.verdict.over_a_limit for one in failures) == MOST_OVER_A_LIMIT:
            return
    if failures:
        mark.mistakes = trial.mistakes(seed, failures)
    if mark.verdict == Verdict.CRASH:
        mark.remark = failures[0].result.told


def examine(mark: Mark, trial: Trial | None, tests: Sequence[Test], seed: int, step: Step) -> Mark:
    if trial:
        with own_row(mark):
            try_all(mark, trial, tests, seed, step)
    return mark


def mark_all(
    names: Sequence[str],
    problems: Sequence[Problem],
    given: Conditions,
    folder: Path,
    seed: int,
    count: int | None,
) -> Generator[Mark, None, None]:
    building = [
        partial(enrol, name, folder / str(number), problems, given) for number, name in enumerate(names)
    ]
    entries = list(side_by_side(building, [1] * len(names), "building"))
    # One that shows no game of its own is taken to solve that of most others.
    games = Counter(mark.game for mark, _ in entries if mark.game)
    if not games and any(runner for _, runner in entries):
        raise ValueError(say("game_of_class_unknown"))
    usual = games.most_common(1)[0][0] if games else problems[0].name
    papers = {
        one.name: (
            one,
            list(one.tests(seed, count or (one.default_count if given.alone else one.short_count))),
        )
        for one in problems
        if one.name in (usual, *games)
    }
    marking = []
    for mark, runner in entries:
        problem, tests = papers[mark.game or usual]
        mark.game, mark.cases = problem.name, len(tests)
        marking.append(partial(examine, mark, Trial(problem, runner) if runner else None, tests, seed))
    yield from side_by_side(marking, [mark.cases for mark, _ in entries], "marking")
