"""Writes cases as numbered files."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path

from judge.problems.problem import Problem, Test
from judge.words import printable, say


def write_tests(tests: Iterable[Test], count: int, folder: Path, answer_suffix: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, (case, answers) in enumerate(tests, start=1):
        name = f"{number:0{len(str(count))}}"
        (folder / f"{name}.in").write_text(case)
        (folder / f"{name}{answer_suffix}").write_text("".join(f"{answer}\n" for answer in answers))


def export(problem: Problem, folder: Path, options: argparse.Namespace) -> str:
    """Returns what to tell the user."""
    if any(file.suffix in (".in", ".out") and file.stem.isdigit() for file in folder.glob("*")):
        raise ValueError(say("cases_exist", folder=folder))
    count = options.count or problem.default_count
    write_tests(problem.tests(options.seed, count), count, folder, ".out")
    return say("exported", count=count, game=problem.name, seed=options.seed, folder=printable(str(folder)))
