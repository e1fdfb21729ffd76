"""What the judge needs to know of a problem. A case is the text of one input file."""

from __future__ import annotations

import itertools
import random
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Optional

from judge.words import Voice, say

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "judge/cases"

Test = tuple[str, list[str]]  # a case, and the lines of its right output
Witness = Callable[[str], Optional[str]]  # what a solution prints on a case; None if it runs over a limit


def stored(name: str) -> list[str]:
    """The entries of a file in cases/, without the comments."""
    lines = (line.partition("#")[0].strip() for line in (CASES / f"{name}.txt").read_text().splitlines())
    return [line for line in lines if line]


class Problem(ABC):
    name: str  # also faceup's command
    words: tuple[str, ...]  # the answers
    sign: str  # a word that any solution's text has, and no solution of the other problem
    example: str
    default_count: int
    short_count: int  # for a class, and for other judges, where a case costs far more
    rule_arguments: Sequence[str] = ()  # for faceup
    batch = 1  # how many cases faceup is given at once

    def __init__(self, faceup: Path) -> None:
        self.faceup = faceup

    @abstractmethod
    def cases(self, rng: random.Random) -> Iterator[str]:
        """Without end, the hard ones first."""

    @abstractmethod
    def smaller(self, case: str) -> Iterator[str]:
        """Cases that are shorter or simpler, and that the contest could give, the boldest first."""

    @abstractmethod
    def right_play(self, case: str, line: int) -> str:
        """Why the answer on this line of the output, from 0, is what it is."""

    @abstractmethod
    def mistakes(self, witness: Witness, seed: int, failed: Sequence[str]) -> list[str]:
        """The one or two of wrong/ that give all of a solution's answers, also where it `failed`."""

    def alone(self, case: str, line: int) -> str | None:
        """A case with only the part that this line answers, if the case has other parts."""
        return None

    def ask(self, arguments: list[str], text: str = "", statuses: tuple[int, ...] = (0,)) -> str:
        command = [str(self.faceup), self.name, *arguments, f"--lang={Voice.language}"]
        done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)
        if done.returncode not in statuses:
            raise ValueError(say("faceup_failed", status=done.returncode, errors=done.stderr.strip()))
        return done.stdout

    def answered(self, cases: Iterable[str]) -> Iterator[Test]:
        rest = iter(cases)
        while batch := list(itertools.islice(rest, self.batch)):
            answers = self.ask(["judge", *self.rule_arguments], "".join(batch)).split()
            each = len(answers) // len(batch)
            for number, case in enumerate(batch):
                yield case, answers[number * each : (number + 1) * each]

    def tests(self, seed: int, count: int | None) -> Iterator[Test]:
        return self.answered(itertools.islice(self.cases(random.Random(seed)), count or self.default_count))
