"""Runs every solution of a class on the same cases, one on each core."""

from __future__ import annotations

import contextlib
import ctypes
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path
from typing import TypeVar

from judge.problems.problem import Problem, Test
from judge.progress import clear_progress, show_progress
from judge.running.compilers import CompilationError
from judge.running.program import prepare
from judge.running.runner import Conditions, Runner
from judge.running.verdict import Verdict
from judge.trial import Failure, Trial, recognise
from judge.words import printable, say
from judge.wrong.misreadings import FILES

MOST_OVER_A_LIMIT = 3  # runs, after which the other cases count as failed
FORKING = multiprocessing.get_context("fork")  # the workers inherit the language and the counter

Result = TypeVar("Result")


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


class Steps:
    """How far the workers have come."""

    count = FORKING.RawValue(ctypes.c_longlong)
    lock = FORKING.Lock()

    @classmethod
    def add(cls, steps: int = 1) -> None:
        with cls.lock:
            cls.count.value += steps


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
        mark.verdict, mark.remark = Verdict.NOT_RUN, printable(str(error))


def enrol(
    name: str, folder: Path, problems: Sequence[Problem], given: Conditions
) -> tuple[Mark, Runner | None]:
    mark, runner = Mark(name), None
    with own_row(mark):
        folder.mkdir()
        built = Runner(prepare(name, folder, given.sandbox), given, folder)
        problem = recognise(problems, built)
        mark.game, runner = problem.name if problem else None, built
    Steps.add()
    return mark, runner


def try_all(mark: Mark, trial: Trial, tests: Sequence[Test], seed: int) -> None:
    failures: list[Failure] = []
    for test in tests:
        failure = trial.failure(*test)
        mark.tried += 1
        Steps.add()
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
        mark.remark = failures[0].result.reply


def examine(mark: Mark, runner: Runner | None, problem: Problem, tests: Sequence[Test], seed: int) -> Mark:
    mark.game, mark.cases = problem.name, len(tests)
    if runner:
        with own_row(mark):
            try_all(mark, Trial(problem, runner), tests, seed)
    Steps.add(mark.cases - mark.tried)
    return mark


def collect(results: Sequence[AsyncResult[Result]], steps: int, code: str) -> Iterator[Result]:
    """In order, with a bar while one is awaited."""
    try:
        for result in results:
            while not result.ready():
                text = say(code, done=sum(one.ready() for one in results), count=len(results))
                show_progress(Steps.count.value, steps, text)
                result.wait(0.2)
            clear_progress()
            yield result.get()
        Steps.count.value = 0
    finally:
        clear_progress()


def open_pool(solutions: int) -> Pool:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Ctrl-C reaches the workers too, but it is for the judge to end them.
    return FORKING.Pool(min(cores, solutions), signal.signal, (signal.SIGINT, lambda *_: None))


def mark_all(
    names: Sequence[str],
    problems: Sequence[Problem],
    given: Conditions,
    folder: Path,
    seed: int,
    count: int | None,
    tell: Callable[[Mark], None],
) -> None:
    with open_pool(len(names)) as pool:
        building = [
            pool.apply_async(enrol, (name, folder / str(number), problems, given))
            for number, name in enumerate(names)
        ]
        entries = list(collect(building, len(names), "building"))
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
        work = [(mark, runner, *papers[mark.game or usual], seed) for mark, runner in entries]
        marking = [pool.apply_async(examine, arguments) for arguments in work]
        for mark in collect(marking, sum(len(tests) for *_, tests, _ in work), "marking"):
            tell(mark)
