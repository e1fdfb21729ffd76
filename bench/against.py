"""scripts/bench --against: the judge under its first name.

Scripts read its standard output, so that keeps its form, and all else goes to standard error.
"""

from __future__ import annotations

import argparse
import sys

from judge import options as shared
from judge.running.compilers import CompilationError
from judge.running.verdict import Verdict, shown
from judge.trial import Failure

DEFAULT_COUNT = 1000


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--against", metavar="PROGRAM", help="as scripts/judge: a source file, a program, or a command"
    )
    shared.add_options(parser, DEFAULT_COUNT)


def report(title: str, failure: Failure) -> None:
    result = failure.result
    reply = result.reply
    if result.last_lines:
        reply += f", with {shown(result.last_lines[-1])} on standard error"
    if result.line is None:
        reply += f" ({result.verdict.value})"
    print(f"{title}:\n{failure.case}faceup:  {failure.right_answer}\nprogram: {reply}\n", flush=True)


def compare(options: argparse.Namespace) -> int:
    with shared.open_trial(options.against, options, sys.stderr) as trial:
        failure = trial.first_failure(options.seed, options.count)
        if failure is None:
            print(f"They agree on all {trial.passed} {trial.problem.name} cases of seed {options.seed}.")
            return 0
        print(failure.result.verdict.value, file=sys.stderr)
        report(f"They differ on case {trial.passed + 1} of seed {options.seed}", failure)
        small = trial.shrink(failure)
        report("Shrunk", small)
        print(trial.explain(small), end="", file=sys.stderr)
        return 1


def run(options: argparse.Namespace) -> int:
    """Return 0 if the program agrees with faceup, 1 if it does not, and 2 if it cannot be compared."""
    try:
        return compare(options)
    except CompilationError as error:
        print(f"--against {options.against!r}: {Verdict.COMPILATION.value}\n{error}", file=sys.stderr)
        return 2
    except (OSError, ValueError) as error:
        print(f"--against {options.against!r}: {error}", file=sys.stderr)
        return 2
