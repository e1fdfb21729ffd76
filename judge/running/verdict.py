"""What one run is worth."""

from __future__ import annotations

import itertools
import signal
from dataclasses import dataclass
from enum import Enum

from judge.running.process import Run
from judge.running.watch import Limits
from judge.words import printable, say

SHOWN_LINES, SHOWN_CHARACTERS = 10, 200


class Verdict(Enum):
    """The values are what JSON and CSV say, in any language."""

    ACCEPTED = "Accepted"
    WRONG = "Wrong answer"
    PRESENTATION = "Presentation error"
    TIME = "Time limit exceeded"
    MEMORY = "Memory limit exceeded"
    OUTPUT = "Output limit exceeded"
    CRASH = "Runtime error"
    COMPILATION = "Compilation error"
    NOT_RUN = "Not run"

    @property
    def text(self) -> str:
        return say(f"verdict_{self.name.lower()}")

    @property
    def over_a_limit(self) -> bool:
        return self in (Verdict.TIME, Verdict.MEMORY, Verdict.OUTPUT)


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    reply: str = ""  # what the program did instead of answering rightly
    line: int | None = None  # the first that differs, from 0, if the program answered
    last_lines: tuple[str, ...] = ()  # of a crash

    @property
    def told(self) -> str:
        if not self.last_lines:
            return self.reply
        return "\n    ".join([say("with_last_lines", ending=self.reply), *self.last_lines])


def cut(text: str) -> str:
    return text if len(text) <= SHOWN_CHARACTERS else text[:SHOWN_CHARACTERS] + "..."


def shown(text: str) -> str:
    """One word as it is; anything else in quotes, with control characters escaped."""
    return cut(text) if text.isascii() and text.isalpha() else ascii(cut(text))


def last_words(run: Run) -> list[str]:
    # Pascal's runtime complains on standard output.
    lines = (run.errors.strip() or run.output[-4096:].decode(errors="replace").strip()).splitlines()
    # Java names the exception before its stack, and Python after it.
    thrown = [number for number, line in enumerate(lines) if "Exception in thread" in line]
    kept = lines[thrown[0] :][:SHOWN_LINES] if thrown else lines[-SHOWN_LINES:]
    return [printable(cut(line.expandtabs(4))) for line in kept]


def crash(run: Run) -> Result:
    ending = say("ended_with_status", status=run.status)
    if run.status < 0:
        ending = say("ended_by_signal", number=-run.status, name=signal.strsignal(-run.status))
    return Result(Verdict.CRASH, ending, last_lines=tuple(last_words(run)))


def compare(output: bytes, answers: list[str]) -> Result:
    """Space at the ends of a line or of the output is forgiven, as most judges do."""
    text = output.decode(errors="replace")
    lines = [line.strip() for line in text.strip().split("\n")] if text.strip() else []
    for number, (line, answer) in enumerate(itertools.zip_longest(lines, answers)):
        if line != answer:
            only_form = "".join(text.split()).lower() == "".join(answers).lower()
            reply = say("nothing") if line is None else shown(line)
            return Result(Verdict.PRESENTATION if only_form else Verdict.WRONG, reply, number)
    return Result(Verdict.ACCEPTED)


def assess(run: Run, answers: list[str], limits: Limits, runtime_mib: int) -> Result:
    if run.flooded:
        return Result(
            Verdict.OUTPUT, say("endless_output", start=shown(run.output[:40].decode(errors="replace")))
        )
    if run.mib > limits.mib + runtime_mib:
        return Result(Verdict.MEMORY, say("took_memory", mib=round(run.mib), limit=limits.mib))
    # Java ends with status 0 if the error was in a thread of the solution's own.
    if any(sign in run.errors for sign in ("OutOfMemoryError", "MemoryError\n", "std::bad_alloc")):
        return Result(Verdict.MEMORY, say("out_of_memory", limit=limits.mib))
    if run.seconds > limits.seconds:
        return Result(Verdict.TIME, say("no_answer_in_time", seconds=f"{limits.seconds:g}"))
    compared = compare(run.output, answers)
    if run.status != 0 or (compared.verdict != Verdict.ACCEPTED and "Exception in thread" in run.errors):
        return crash(run)
    return compared
