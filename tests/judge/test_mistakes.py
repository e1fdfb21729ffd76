"""The judge's default cases catch and name every wrong solution that is kept, and pass the right ones."""

import functools
import itertools
import random
import re
import subprocess
import sys
from subprocess import PIPE

import pytest
from harness import FACEUP, ROOT, faceup

from judge.package.statement import STATEMENTS
from judge.problems.blackjack import Blackjack, tight
from judge.problems.deal import Deal
from judge.problems.durak import Durak
from judge.problems.problem import stored
from judge.running.program import Program
from judge.running.runner import Conditions, Runner
from judge.running.verdict import Verdict
from judge.running.watch import Limits
from judge.trial import Trial
from judge.words import LANGUAGES, TEXTS, Voice, advice, texts
from judge.wrong import search
from judge.wrong.blackjack import IN_FILE, IN_PLAY, IN_VARIANT, Solution

WRONG_DURAK = FACEUP.with_name("wrong_durak")
WRONG_BLACKJACK = [sys.executable, "-S", str(ROOT / "judge/wrong/blackjack.py")]
# These try too few moves, but no search has found a deal of the contest's size on which that matters.
NEVER_SEEN_WRONG = {
    "add-keep-one-at-most",
    "add-three",
    "add-trumps-last",
    "add-two-or-all",
    "throw-ends-of-suit",
    "add-one-or-cheapest-first",
    "cover-four-cheapest",
    "throw-four-cheapest",
}
# No search has found a case on which the first of each pair answers otherwise than the second.
NEVER_TOLD_APART = {
    "add-trumps-to-go-out": "add-no-trumps",
    "dealer-hand-kept": "dealer-from-fifth-card",
    "throw-and-add-attack-ranks": "cover-ranks-unused",
    "throw-and-add-before-second-cover": "throw-before-second-cover",
    "throw-and-add-before-third-cover": "throw-before-third-cover",
    "throw-and-add-led-rank": "cover-ranks-unused",
    "throw-and-add-not-at-last-card": "throw-not-at-last-card",
    "throw-and-add-not-last-card": "throw-not-last-card",
    "throw-led-rank": "throw-attack-ranks",
}


def wrong_durak(*arguments, stdin=""):
    return subprocess.check_output([WRONG_DURAK, *map(str, arguments)], input=stdin, text=True).splitlines()


def remembering(problem):
    """The default cases are the same for each solution, so they are made once."""
    tests = list(problem.tests(1, None))
    problem.tests = lambda seed, count: tests
    return problem


@pytest.fixture(scope="module")
def durak():
    return remembering(Durak(FACEUP))


@pytest.fixture(scope="module")
def blackjack():
    return remembering(Blackjack(FACEUP))


def first_failure(problem, command, folder):
    trial = Trial(problem, Runner(Program(command), Conditions(Limits(6, 64)), folder))
    return trial, trial.first_failure(1)


def durak_diagnosis(durak, mistake, seed=1):
    """One process gives all the answers, which saves starting one for each case."""
    with subprocess.Popen([WRONG_DURAK, mistake], stdin=PIPE, stdout=PIPE, text=True, bufsize=1) as solution:

        @functools.cache
        def witness(case):
            solution.stdin.write(case)
            return solution.stdout.readline()

        opening = Durak.tests(durak, seed, len(durak.hard))
        failed = next((case for case, answers in opening if witness(case).split() != answers), None)
        assert failed, "it is not caught"
        return "+".join(durak.mistakes(witness, seed, [failed]))


@pytest.mark.parametrize(
    ("seed", "mistake"), list(enumerate(sorted(set(wrong_durak("list")) - NEVER_SEEN_WRONG)))
)
def test_a_wrong_durak_solution_is_caught_and_named(durak, seed, mistake):
    assert durak_diagnosis(durak, mistake, seed) == NEVER_TOLD_APART.get(mistake, mistake)


@pytest.mark.parametrize(
    "pair", ["lead-cheapest+cover-always", "both-out-defender+add-all", "no-room-limit+cover-ranks-unused"]
)
def test_two_durak_mistakes_are_named_together(durak, pair):
    assert set(durak_diagnosis(durak, pair).split("+")) == set(pair.split("+"))


@pytest.mark.parametrize(
    "mistake", [*IN_PLAY, *IN_FILE, "ace-fixed+tie-loses", "dealer-hits-soft-17+stops-at-j"]
)
def test_a_wrong_blackjack_solution_is_caught_and_named(blackjack, mistake, tmp_path):
    trial, failure = first_failure(blackjack, [*WRONG_BLACKJACK, mistake], tmp_path)
    assert failure.result.verdict == (
        Verdict.PRESENTATION if mistake in ("capitals", "one-line") else Verdict.WRONG
    )
    assert "+".join(trial.mistakes(1, [failure])) == NEVER_TOLD_APART.get(mistake, mistake)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_mistake_has_advice_of_its_own(language, monkeypatch):
    monkeypatch.setattr(Voice, "language", language)
    for game, names in (("durak", wrong_durak("list")), ("blackjack", [*IN_PLAY, *IN_FILE, IN_VARIANT])):
        assert len({advice(game, name) for name in names}) == len(names)
    for area in (path.stem for path in TEXTS.glob("en/*.json")):
        slots = [
            {code: set(re.findall("{.*?}", text)) for code, text in texts(area, one).items()}
            for one in ("en", language)
        ]
        assert slots[0] == slots[1]


def test_without_a_mistake_the_same_solutions_are_right(durak, blackjack):
    cases, answers = zip(*durak.tests(1, None))
    assert wrong_durak("right", stdin="".join(cases)) == [answer for (answer,) in answers]
    right = Solution("right")
    for case, answers in blackjack.tests(1, None)[:4]:
        assert ["Yes" if right.wins(deck) else "No" for deck in case.split()[:-1]] == answers


def test_durak_cases_are_the_contests_and_mostly_full(durak):
    cases = [case for case, _ in durak.tests(1, None)]
    assert len(durak.hard) < len(cases) / 2
    for case in cases:
        assert re.fullmatch(r"[1-6] [1-6] [SCDH]\n(?:(?:[6-9TJQKA][SCDH] )*[6-9TJQKA][SCDH]\n){2}", case)
        assert len(set(Deal.read(case).cards)) == int(case[0]) + int(case[2])
    assert sum(case.startswith("6 6") for case in cases) > len(cases) / 2


def test_a_tight_deck_has_just_the_cards_for_every_play():
    def finished(deck):
        plays = faceup("blackjack", "solve", "--json", deck).objects
        plays = plays[0].get("plays", []) if plays else []
        return bool(plays) and plays[-1]["player"] > 21 and all(play["dealer"] is not None for play in plays)

    for deck in map(tight, random.Random(1).sample(stored("blackjack"), 30)):
        assert finished(deck)
        assert not finished(deck[:-1])


def test_the_searches_are_seeded_and_find_what_they_say():
    found = wrong_durak("search", 5, 4, 2, "cover-always", "lead-cheapest")
    assert found == wrong_durak("search", 5, 4, 2, "cover-always", "lead-cheapest") != []
    for deal, mistake in (line.split("\t") for line in found):
        assert wrong_durak(mistake, stdin=deal) != faceup("durak", "judge", stdin=deal).lines
    decks = search.blackjack_cases(5, 0.002)
    assert decks == search.blackjack_cases(5, 0.002)
    named = [(deck, mistake) for deck, mistake in decks.items() if mistake in IN_PLAY]
    assert named
    assert all(Solution(mistake).wins(deck) != Solution("right").wins(deck) for deck, mistake in named)


def examples(answers):
    """The rows of the statements' tables: the example, the right answer and the wrong solution."""
    page = "".join(path.read_text(encoding="utf-8") for path in STATEMENTS.glob("*.md"))
    rows = re.findall(rf"^\|.*\| `([^`]+)` \| `({answers})` \| `([\w-]+)` \|$", page, re.MULTILINE)
    assert len(rows) > 5
    return sorted(set(rows))


@pytest.mark.parametrize(("deal", "answer", "mistake"), examples("FIRST|SECOND"))
def test_a_durak_example_in_the_docs_is_a_smallest(deal, answer, mistake):
    assert faceup("durak", "judge", stdin=deal).lines == [answer] != wrong_durak(mistake, stdin=deal)
    assert wrong_durak("smallest", mistake, len(Deal.read(deal).cards) - 1) == []


@pytest.fixture(scope="module")
def five_card_decks():
    """With their answers. No shorter deck lets every play be finished, since the player can always draw."""
    decks = map("".join, itertools.product("A23456789T", repeat=5))
    return {deck: Solution("right").wins(deck) for deck in decks if tight(deck) == deck}


@pytest.mark.parametrize(("decks", "answer", "mistake"), examples("Yes|No"))
def test_a_blackjack_example_in_the_docs_is_a_smallest(five_card_decks, decks, answer, mistake):
    *before, deck = decks.split()
    stdin = "\n".join([*before, deck, "JOKER"])
    assert faceup("blackjack", "judge", stdin=stdin).lines[-1] == answer
    replies = subprocess.check_output([*WRONG_BLACKJACK, mistake], input=stdin, text=True).split()
    assert replies[len(before) : len(before) + 1] != [answer]
    assert len(tight(deck)) <= len(deck) <= 6
    if len(deck) == 6:
        wrong = Solution(mistake)
        assert all(wrong.wins(short) == wins for short, wins in five_card_decks.items())
