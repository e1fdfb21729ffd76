"""Judges one solution, and shows its author the smallest case that it fails, and why."""

from __future__ import annotations

import argparse
import tempfile

from judge.progress import clear_progress, replace_line
from judge.running.verdict import Verdict
from judge.trial import Failure, Trial
from judge.words import advice, say
from judge.wrong.misreadings import FILES

SHOWN_LINES, SHOWN_COLUMNS = 8, 100


def excerpt(case: str) -> str:
    lines = case.splitlines()
    if len(lines) > SHOWN_LINES:
        lines[3:-2] = [say("more_lines", count=len(lines) - 5)]
    return "".join(
        (say("long_deck", start=line[:60], count=len(line)) if len(line) > SHOWN_COLUMNS else line) + "\n"
        for line in lines
    )


def show(title: str, failure: Failure) -> None:
    print(f"\n{title}:\n{excerpt(failure.case)}", end="")
    line = failure.result.line
    if line or (line == 0 and len(failure.answers) > 1):
        print(say("on_line", number=line + 1))
    program = say("label_program")
    print(f"{'faceup:':{len(program)}} {failure.right_answer}\n{program} {failure.result.told}", flush=True)


def show_mistakes(game: str, mistakes: list[str]) -> None:
    print(f"\n{say('your_mistake' if len(mistakes) == 1 else 'your_mistakes')}")
    for mistake in mistakes:
        print(f"  {advice(game, mistake)} [{mistake}]")


def judge(trial: Trial, options: argparse.Namespace) -> int:
    game = trial.problem.name
    failure = trial.first_failure(options.seed, options.count)
    if failure is None:
        print()
        print(
            say("all_passed", verdict=Verdict.ACCEPTED.text, count=trial.passed, game=game, seed=options.seed)
        )
        print(say("most_taken", seconds=f"{trial.most_seconds:.2f}", mib=round(trial.most_mib)))
        return 0
    verdict = failure.result.verdict
    show(
        say("failed_case", verdict=verdict.text, game=game, number=trial.passed + 1, seed=options.seed),
        failure,
    )
    if trial.wants_files(failure):
        show_mistakes(game, [FILES])
        return 1
    small = trial.shrink(failure)
    show(say("shrunk"), small)
    if excerpt(small.case) != small.case:
        with tempfile.NamedTemporaryFile("w", prefix="faceup-case-", suffix=".in", delete=False) as file:
            file.write(small.case)
        print(say("whole_case", file=file.name))
    if explanation := trial.explain(small):
        print(f"\n{explanation}", end="", flush=True)
    replace_line(say("seeking_mistake"))
    try:
        mistakes = trial.mistakes(options.seed, [failure, small])
    finally:
        clear_progress()
    if mistakes:
        show_mistakes(game, mistakes)
    elif verdict == Verdict.WRONG:
        print(f"\n{say('unknown_mistake')}")
    return 1
