"""Finds the kept mistake, or the two, that give all the answers of someone's solution."""

from __future__ import annotations

import fcntl
import functools
import hashlib
import itertools
import os
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

from judge.words import say
from judge.wrong.blackjack import IN_FILE, IN_PLAY, IN_VARIANT, Solution

SOURCES = Path(__file__).resolve().parent
BUILD = SOURCES.parent.parent / "build/judge"


@functools.cache
def wrong_durak() -> Path:
    """Compiled when it is first wanted, since most runs of faceup never want it."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(SOURCES.glob("*.?pp")))).hexdigest()
    program = BUILD / f"wrong_durak-{digest[:12]}"
    if not program.exists():
        BUILD.mkdir(parents=True, exist_ok=True)
        with (BUILD / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not program.exists():
                draft = BUILD / "draft"
                command = [os.environ.get("CXX", "c++"), "-std=c++20", "-O2", "-o", str(draft)]
                if subprocess.run([*command, SOURCES / "durak.cpp"], check=False).returncode != 0:
                    raise ValueError(say("wrong_solutions_not_built"))
                draft.replace(program)
    return program


def fit_durak(replies: Mapping[str, str]) -> list[str]:
    """From each deal's answer."""
    text = "".join(f"{case}{reply}\n" for case, reply in replies.items())
    names = subprocess.check_output([wrong_durak(), "fit"], input=text, text=True).strip()
    return names.split("+") if names else []


class Transcript:
    """What a solution of blackjack printed on one case."""

    def __init__(self, case: str, output: str, hit_soft_17: bool) -> None:
        self.decks, self.answers = case.split(), output.split()
        self.on_one_line = len(self.answers) > 1 and "\n" not in output.strip()
        self.right = list(Solution("right", hit_soft_17).answers(self.decks))

    @property
    def is_wrong(self) -> bool:
        return self.on_one_line or self.answers != self.right

    def is_given_by(self, solution: Solution, exactly: bool) -> bool:
        """Unless `exactly`, only up to the first deck that the mistake would run out of."""
        if len(self.answers) > 1 and self.on_one_line != solution.has("one-line"):
            return False
        given = solution.answers(self.decks)
        for number, (theirs, ours) in enumerate(itertools.zip_longest(self.answers, given)):
            if not exactly and solution.overran and number < len(self.right):
                return True
            if not exactly and theirs is None:  # a crash further on may have lost what it had yet to print
                return any(solution.overran for _ in given)
            any_will_do = solution.has("answers-joker") and number == len(self.right) and theirs and ours
            if theirs != ours and not any_will_do:
                return False
        return True


def fit_blackjack(outputs: Mapping[str, str | None], hit_soft_17: bool) -> list[str]:
    """From each case's output. No solution may run out of cards on the first."""
    transcripts = [Transcript(case, out, hit_soft_17) for case, out in outputs.items() if out is not None]
    if len(transcripts) < len(outputs) or not any(transcript.is_wrong for transcript in transcripts):
        return []
    names = [
        IN_VARIANT if hit_soft_17 and name == "dealer-hits-soft-17" else name for name in IN_PLAY + IN_FILE
    ]

    def fitting(count: int, exactly: bool) -> Iterator[list[str]]:
        for chosen in itertools.combinations(names, count):
            solution = Solution("+".join(chosen), hit_soft_17)
            missed = next((one for one in transcripts if not one.is_given_by(solution, exactly)), None)
            if missed is None:
                yield list(chosen)
            else:  # what rules out one mistake will likely rule out the next
                transcripts.sort(key=lambda transcript: transcript is not missed)

    # Leniency is for mistakes that were seen where the cards sufficed, not for all that are possible.
    plain = transcripts[0]
    # Some pairs of mistakes always give one answer, but who does that has made neither.
    counts = (1, 2) if len(set(plain.answers)) > 1 else (1,)
    attempts = [
        (count, exactly) for count in counts for exactly in (True, False) if exactly or plain.is_wrong
    ]
    return next(itertools.chain.from_iterable(itertools.starmap(fitting, attempts)), [])
