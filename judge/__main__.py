"""scripts/judge: reads the command line, and hands over to a student's run, a teacher's, or an export."""

from __future__ import annotations

import argparse
import contextlib
import random
import sys
from collections.abc import Sequence
from pathlib import Path

from judge.options import add_options, open_trial, problems
from judge.package.export import export
from judge.package.icpc import write_package
from judge.problems.problem import ROOT, Problem
from judge.running.compilers import CompilationError
from judge.running.verdict import Verdict
from judge.student import judge
from judge.teacher import is_class, mark_class
from judge.words import LANGUAGES, Voice, locale_language, printable, say


def choose_language() -> None:
    """Before the other options, whose help is in it."""
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    Voice.language = locale_language()
    with contextlib.suppress(argparse.ArgumentError):  # the whole parser complains
        Voice.language = parser.parse_known_args()[0].lang or Voice.language


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/judge", description=say("help_summary"), epilog=say("help_status"), add_help=False
    )
    add = parser.add_argument_group(say("help_general")).add_argument
    add("programs", nargs="*", metavar="PROGRAM|FOLDER", help=say("help_programs"))
    add("-h", "--help", action="help", help=say("help_help"))
    add("--json", action="store_true", help=say("help_json"))
    add("--csv", type=Path, metavar="FILE", help=say("help_csv"))
    add("--export", type=Path, metavar="DIR", help=say("help_export"))
    add("--package", type=Path, metavar="DIR", help=say("help_package"))
    add("--seed", type=int, default=random.randrange(10**6), metavar="N", help=say("help_seed"))
    add("--lang", choices=LANGUAGES, help=say("help_lang"))
    add("--faceup", type=Path, default=ROOT / "build/release/faceup", metavar="FILE", help=say("help_faceup"))
    add_options(parser)
    options, unknown = parser.parse_known_intermixed_args()
    if unknown:
        parser.error(say("unknown_option", option=printable(unknown[0])))
    if not options.programs and (options.json or options.csv or not (options.export or options.package)):
        parser.error(say("nothing_to_do"))
    return options


def write_cases(chosen: Sequence[Problem], options: argparse.Namespace) -> None:
    for target, write in ((options.export, export), (options.package, write_package)):
        for problem in chosen if target else ():
            told = write(problem, target if len(chosen) == 1 else target / problem.name, options)
            print(told, file=sys.stderr if options.json else sys.stdout, flush=True)


def run(options: argparse.Namespace) -> int:
    if len(options.programs) == 1 and not (is_class(options.programs) or options.json or options.csv):
        with open_trial(options.programs[0], options, sys.stdout) as trial:
            write_cases([trial.problem], options)
            return judge(trial, options)
    write_cases(problems(options), options)
    return mark_class(options) if options.programs else 0


def main() -> int:
    choose_language()
    options = parse_arguments()
    try:
        return run(options)
    except CompilationError as error:
        print(f"{Verdict.COMPILATION.text}\n{error}")
    except (OSError, ValueError) as error:
        place = f"{options.programs[0]}: " if len(options.programs) == 1 else ""
        print(f"judge: {printable(f'{place}{error}')}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


if __name__ == "__main__":
    sys.exit(main())
