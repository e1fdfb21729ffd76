"""Writes an ICPC problem package, in the `legacy` format, which both DOMjudge and Kattis read."""

from __future__ import annotations

import argparse
import hashlib
import json
import re
import uuid
from collections.abc import Sequence
from pathlib import Path

from judge.package.contents import Contents, contents_of
from judge.package.export import write_tests
from judge.package.statement import Statement, read_statement
from judge.problems.problem import Problem, Test
from judge.words import LANGUAGES, Voice, printable, say

RUNTIME_MIB = 192  # other judges count a runtime's own memory, and under Kattis PyPy does not start in 64


def problem_yaml(title: str, contents: Contents, tests: Sequence[Test], options: argparse.Namespace) -> str:
    identity = uuid.UUID(bytes=hashlib.sha256(repr(tests).encode()).digest()[:16], version=4)
    entries = {
        "name": title,
        "uuid": str(identity),
        "source": contents.source,
        "license": "permission",
        "rights_owner": "The faceup authors",
        "validator_flags": "case_sensitive",
        "limits": {"memory": options.memory + RUNTIME_MIB},
    }
    return "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in entries.items())


def plain_statement(statement: Statement, samples: Sequence[Test]) -> str:
    shown = "\n".join(f"{case}→ {' '.join(answers)}\n" for case, answers in samples)
    return f"{statement.plain()}\n{statement.examples_heading}\n\n{shown}"


def write_package(problem: Problem, folder: Path, options: argparse.Namespace) -> str:
    """Returns what to tell the user."""
    if any(folder.glob("*")):
        raise ValueError(say("folder_not_empty", folder=folder))
    secret = list(dict(problem.tests(options.seed, options.count or problem.short_count)).items())
    contents = contents_of(problem, secret)
    statements = {
        language: read_statement(problem.name, language, contents.slots(language)) for language in LANGUAGES
    }
    samples = list(problem.answered(contents.samples(statements["en"].examples)))
    secret = [test for test in secret if test not in samples] or secret
    chosen = statements[Voice.language]
    files = {
        "problem.yaml": problem_yaml(statements["en"].title, contents, secret, options),
        "domjudge-problem.ini": f'name = "{chosen.title}"\ntimelimit = {options.timeout:g}\n',
        ".timelimit": f"{options.timeout:g}\n",
        "problem_statement/problem.txt": plain_statement(chosen, samples),  # DOMjudge shows no LaTeX
        **{f"problem_statement/problem.{language}.tex": one.tex() for language, one in statements.items()},
        **contents.files,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    for group, tests in (("sample", samples), ("secret", secret)):
        write_tests(tests, len(tests), folder / "data" / group, ".ans")
    told = say(
        "packaged", count=len(secret), game=problem.name, seed=options.seed, folder=printable(str(folder))
    )
    return told if re.fullmatch("[a-z0-9]+", folder.resolve().name) else f"{told}\n{say('package_name')}"
