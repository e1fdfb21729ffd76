"""Tries a program on case after case, shrinks one that it fails, and names its mistake."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from judge.problems.problem import Problem
from judge.progress import clear_progress, show_progress
from judge.running.runner import Runner
from judge.running.verdict import Result, Verdict, assess
from judge.words import say

SHRINK_SECONDS = 20


@dataclass(frozen=True)
class Failure:
    case: str
    answers: list[str]
    result: Result

    @property
    def right_answer(self) -> str:
        """The one that the program missed."""
        line = self.result.line
        if line is None:
            return " ".join(self.answers[:10]) + " ..." * (len(self.answers) > 10)
        return self.answers[line] if line < len(self.answers) else say("nothing")


def has_answer(problem: Problem, output: bytes) -> bool:
    text = output[:4096].decode(errors="replace")
    return bool(re.search(rf"\b({'|'.join(problem.words)})\b", text, re.IGNORECASE))


def recognise(problems: Sequence[Problem], runner: Runner) -> Problem | None:
    """By the source's text, by the answer to a sample, or else by the text in the command's files."""

    def named_in(text: str) -> Problem | None:
        named = [problem for problem in problems if problem.sign in text]
        return named[0] if len(named) == 1 else None

    if len(problems) == 1:
        return problems[0]
    answered = (
        one for one in problems if has_answer(one, runner.run(one.example, through_files=True).output)
    )
    return named_in(runner.program.source) or next(answered, None) or named_in(runner.program.text())


class Trial:
    def __init__(self, problem: Problem, runner: Runner) -> None:
        self.problem, self.runner = problem, runner
        self.passed = 0
        self.outputs: dict[str, str | None] = {}  # of each case that was run, as a Witness gives them
        self.most_seconds = self.most_mib = 0.0

    @staticmethod
    def kept(case: str, output: bytes) -> str:
        """No output that a known mistake gives is much longer than its input."""
        return output[: 2 * len(case) + 100].decode("latin-1")

    def failure(self, case: str, answers: list[str]) -> Failure | None:
        run = self.runner.run(case)
        self.most_seconds, self.most_mib = max(self.most_seconds, run.seconds), max(self.most_mib, run.mib)
        result = assess(run, answers, self.runner.limits, self.runner.runtime_mib)
        self.outputs[case] = None if result.verdict.over_a_limit else self.kept(case, run.output)
        return None if result.verdict == Verdict.ACCEPTED else Failure(case, answers, result)

    def first_failure(self, seed: int, count: int | None = None) -> Failure | None:
        """If there is one, it is case number `passed` + 1."""
        total = count or self.problem.default_count
        try:
            for case, answers in self.problem.tests(seed, count):
                show_progress(self.passed, total, say("case_of", number=self.passed + 1, count=total))
                if failure := self.failure(case, answers):
                    return failure
                self.passed += 1
            return None
        finally:
            clear_progress()

    def shrink(self, failure: Failure) -> Failure:
        """Take smaller cases for as long as one gets the same verdict, and time remains."""
        deadline = time.monotonic() + SHRINK_SECONDS

        def untried(cases: Iterable[str]) -> Iterator[str]:
            return (case for case in cases if case not in self.outputs)

        while True:
            for case, answers in self.problem.answered(untried(self.problem.smaller(failure.case))):
                if time.monotonic() > deadline:
                    return failure
                found = self.failure(case, answers)
                if found and found.result.verdict == failure.result.verdict:
                    failure = found
                    break
            else:
                return failure

    def explain(self, failure: Failure) -> str:
        """The right play of a case that the program answered; nothing if it did not answer."""
        line = failure.result.line
        if line is None:
            return ""
        if failure.result.verdict == Verdict.PRESENTATION:
            *others, last = self.problem.words
            return say("form_of_answers", words=", ".join(others), last=last) + "\n"
        play = f"{say('right_play')}\n{self.problem.right_play(failure.case, line)}"
        alone = self.problem.alone(failure.case, line)
        if alone and self.failure(alone, [failure.answers[line]]) is None:
            play += f"\n{say('right_alone')}\n"
        return play

    def wants_files(self, failure: Failure) -> bool:
        """Whether it fails for want of input.txt, or because its answer went to output.txt."""
        if self.runner.conditions.files or not re.search(r"(?i)(in|out)put\.txt", self.runner.program.text()):
            return False
        output = self.runner.run(failure.case, through_files=True).output
        return (
            has_answer(self.problem, output) and self.kept(failure.case, output) != self.outputs[failure.case]
        )

    def mistakes(self, seed: int, failures: Sequence[Failure]) -> list[str]:
        """Names from wrong/, if they account for all that the program answers."""

        def witness(case: str) -> str | None:
            if case not in self.outputs:
                self.failure(case, [])
            return self.outputs[case]

        if failures[0].result.verdict.over_a_limit:
            return []
        return self.problem.mistakes(witness, seed, [failure.case for failure in failures])
