"""What a package holds that depends on its game and its rules."""

from __future__ import annotations

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from judge.problems.blackjack import MOST_DECKS, Blackjack, text
from judge.problems.deal import Deal
from judge.problems.durak import CONTEST_HAND, Durak
from judge.problems.problem import ROOT, Problem, Test
from judge.words import say, texts
from judge.wrong.blackjack import IN_VARIANT, Solution
from judge.wrong.misreadings import Rules, misread

PROGRAMS = Path(__file__).resolve().parent / "programs"
VALIDATOR = "input_validators/validate.py"
USUAL_IN_BLACKJACK = ("tie-loses", "ace-fixed", "draw-to-highest", "deal-in-pairs", "stops-at-j")


def program(path: Path, **constants: object) -> str:
    """The source, with other values for its constants."""
    source = path.read_text(encoding="utf-8")
    for name, value in constants.items():
        written = str(value) if path.suffix == ".py" else str(value).lower()
        source = re.sub(rf"\b{name} = \w+", f"{name} = {written}", source, count=1)
    return source


class Contents(ABC):
    source: str  # where the problem was first set
    files: dict[str, str]  # the validator and the submissions

    @abstractmethod
    def slots(self, language: str) -> dict[str, str]:
        """The parts of the statement that differ from the contest's."""

    @abstractmethod
    def samples(self, examples: Sequence[str]) -> list[str]:
        """The statement's examples, as far as they are valid here."""


class DurakContents(Contents):
    source = "faceup, after NEERC 2006"

    def __init__(self, problem: Durak, tests: Sequence[Test]) -> None:
        if problem.most_cards > CONTEST_HAND:
            raise ValueError(say("package_too_large", cards=CONTEST_HAND))
        self.problem, rules = problem, problem.rules
        self.files = {
            VALIDATOR: program(PROGRAMS / "validate_durak.py", MOST_CARDS=problem.most_cards),
            "submissions/accepted/any_rules.cpp": self.solution(rules),
        }
        if rules == Rules():
            self.files["submissions/accepted/durak.cpp"] = program(ROOT / "contest/durak.cpp")
        cases, right = [case for case, _ in tests], [answer for _, (answer,) in tests]
        for name, other in (*misread(rules), ("three-a-round", rules._replace(limit=3))):
            if problem.answers_under(other, cases) != right:
                self.files[f"submissions/wrong_answer/{name}.cpp"] = self.solution(other)

    @staticmethod
    def solution(rules: Rules) -> str:
        limit, draws = rules.limit or 2 * CONTEST_HAND, rules.both_out == "draw"
        return program(
            PROGRAMS / "any_rules.cpp", kLimit=limit, kBothOutDraws=draws, kTransfers=rules.transfers
        )

    def slots(self, language: str) -> dict[str, str]:
        rules, words = self.problem.rules, texts("statements", language)
        changed = {
            "limit": rules.limit is not None,
            "both_out": rules.both_out == "draw",
            "transfers": rules.transfers,
            "draw": "DRAW" in self.problem.words,
        }
        slots = {name: words[name].format(limit=rules.limit) for name in changed if changed[name]}
        return {**slots, "cards": str(self.problem.most_cards)}

    def samples(self, examples: Sequence[str]) -> list[str]:
        # One more for each changed rule, so that the samples show it.
        deals = [*map(Deal.read, examples), *self.problem.telling(random.Random(0), each=1)]
        return list(
            dict.fromkeys(deal.text() for deal in deals if deal.largest_hand <= self.problem.most_cards)
        )


class BlackjackContents(Contents):
    source = "faceup, after ACM Southeast USA 2008"

    def __init__(self, problem: Blackjack, tests: Sequence[Test]) -> None:
        self.problem, hits = problem, problem.hit_soft_17
        self.files = {
            VALIDATOR: program(
                PROGRAMS / "validate_blackjack.py",
                LONGEST_DECK=problem.longest,
                MOST_DECKS=MOST_DECKS,
                HIT_SOFT_17=hits,
            ),
            "submissions/accepted/no_win.py": program(PROGRAMS / "no_win.py", HIT_SOFT_17=hits),
        }
        folder = "wrong_answer" if hits else "accepted"
        self.files[f"submissions/{folder}/blackjack.cpp"] = program(ROOT / "contest/blackjack.cpp")
        solver = program(ROOT / "judge/wrong/blackjack.py").partition('if __name__ == "__main__":')[0]
        for name in (*USUAL_IN_BLACKJACK, IN_VARIANT if hits else "dealer-hits-soft-17"):
            if any(list(Solution(name, hits).answers(case.split())) != right for case, right in tests):
                main = f'Solution("{name}", hit_soft_17={hits}).solve(sys.stdin.read().split())\n'
                self.files[f"submissions/wrong_answer/{name}.py"] = solver + main

    def slots(self, language: str) -> dict[str, str]:
        rule = {"soft_17": texts("statements", language)["soft_17"]} if self.problem.hit_soft_17 else {}
        return {**rule, "longest": str(self.problem.longest)}

    def samples(self, examples: Sequence[str]) -> list[str]:
        return [text(map(self.problem.tight, example.split()[:-1])) for example in examples]


def contents_of(problem: Problem, tests: Sequence[Test]) -> Contents:
    if isinstance(problem, Durak):
        return DurakContents(problem, tests)
    assert isinstance(problem, Blackjack)
    return BlackjackContents(problem, tests)
