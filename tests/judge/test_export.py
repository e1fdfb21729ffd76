"""Fresh cases, other rules, and the packages that hold them."""

import itertools
import random
import subprocess
import sys

import pytest
from harness import FACEUP, ROOT, faceup
from judging import judge, marks, wrong_blackjack

from judge.package.statement import STATEMENTS, read_statement
from judge.problems.durak import Durak
from judge.words import LANGUAGES


def test_export(tmp_path):
    assert judge("--export", tmp_path, "--count=12").returncode == 0
    for game in ("durak", "blackjack"):
        names = [f"{number:02}.{suffix}" for number in range(1, 13) for suffix in ("in", "out")]
        assert sorted(file.name for file in (tmp_path / game).iterdir()) == names
        for case in (tmp_path / game).glob("*.in"):
            assert faceup(game, "judge", case).out == case.with_suffix(".out").read_text()
    again = judge("--export", tmp_path / "durak", "--game=blackjack")
    assert (again.returncode, again.stdout) == (2, "")
    assert "already" in again.stderr


@pytest.mark.parametrize("game", ["durak", "blackjack"])
def test_two_seeds_share_hardly_a_case(tmp_path, game):
    def exported(seed):
        judge("--export", tmp_path / seed, "--game", game, "--count=50", "--seed", seed)
        return {case.read_text() for case in (tmp_path / seed).glob("*.in")}

    one, other = exported("1"), exported("2")
    assert len(one) == len(other) == 50
    assert len(one & other) <= 1


@pytest.mark.parametrize("cards", [4, 6, 7])
def test_a_few_cases_have_deals_of_full_size(cards):
    cases = itertools.islice(Durak(FACEUP, cards).cases(random.Random(1)), 10)
    assert sum(case.startswith(f"{cards} {cards}") for case in cases) >= 2


@pytest.mark.parametrize(
    ("rules", "solved", "mistake"),
    [
        ("--rules=transfer", "", "original-rules"),
        ("--rules=transfer", "--rules=classic", "no-transfers"),
        ("--both-out=draw", "", "both-out-attacker"),
        ("--limit=5", "", "no-round-limit"),
        ("--rules=contest", "--rules=classic", "both-out-draw"),
    ],
)
def test_a_solution_of_other_rules_fails_within_a_few_cases(rules, solved, mistake):
    right, wrong = marks(
        f"{FACEUP} durak judge {rules} -", f"{FACEUP} durak judge {solved}", rules, "--count=8"
    ).values()
    assert (right["verdict"], wrong["verdict"], wrong["mistake"]) == ("Accepted", "Wrong answer", mistake)


def test_the_original_dealer_fails_where_he_must_hit_a_soft_17():
    rows = marks(
        wrong_blackjack("dealer-hits-soft-17"), wrong_blackjack("right"), "--hit-soft-17", "--count=3"
    )
    assert [row["mistake"] for row in rows.values()] == [None, "dealer-stands-on-soft-17"]
    assert [row["verdict"] for row in rows.values()] == ["Accepted", "Wrong answer"]


def validates(package, data):
    command = [sys.executable, "-S", package / "input_validators/validate.py"]
    status = subprocess.run(command, input=data, capture_output=True, check=False).returncode
    assert status in (42, 43)
    return status == 42


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (["--game=durak"], "attacker of that round wins"),
        (["--rules=transfer", "--limit=4"], "no more than 4 attacking cards"),
        (["--game=blackjack"], "He stands on any total of 17"),
        (["--hit-soft-17"], "He also draws on a soft 17"),
    ],
)
def test_a_package_agrees_with_itself(tmp_path, rules, words):
    package = tmp_path / "fresh"
    assert judge("--package", package, "--count=6", *rules).returncode == 0
    statements = {path.name: path.read_text(encoding="utf-8") for path in package.glob("problem_statement/*")}
    assert set(statements) == {"problem.txt", *(f"problem.{language}.tex" for language in LANGUAGES)}
    assert words in statements["problem.en.tex"]
    assert not any(mark in text for text in statements.values() for mark in ("<!--", "`", "**", "## "))
    assert ("DRAW" in statements["problem.az.tex"]) == ("--rules=transfer" in rules)
    assert list(package.glob("data/sample/*.ans"))
    for case in package.glob("data/*/*.in"):
        assert validates(package, case.read_bytes())
    good = (package / "data/sample/1.in").read_bytes()
    for bad in (
        b"",
        good[:-1],
        good + b"\n",
        good.replace(b"\n", b"\r\n"),
        good[1:],
        b"1 1 H\n6S\n6S\n",
        b"2222\nJOKER\n",
    ):
        assert not validates(package, bad)
    rows = marks(package / "submissions", "--count=6", *rules).values()
    verdicts = {(row["program"].split("/")[-2], row["verdict"]) for row in rows}
    assert verdicts == {("accepted", "Accepted"), ("wrong_answer", "Wrong answer")}
    assert "already" in judge("--package", package, *rules).stderr


@pytest.mark.parametrize(
    "rules", [["--rules=transfer"], ["--rules=transfer", "--limit=2", "--both-out=attacker"]]
)
def test_the_packaged_solution_is_right_under_other_rules(tmp_path, rules):
    judge("--package", tmp_path, "--count=1", *rules)
    subprocess.run(
        ["c++", "-std=c++11", "-O2", "submissions/accepted/any_rules.cpp"], cwd=tmp_path, check=True
    )
    deals = "".join(itertools.islice(Durak(FACEUP).cases(random.Random(3)), 600))
    replies = subprocess.check_output(tmp_path / "a.out", input=deals, text=True)
    assert replies == faceup("durak", "judge", *rules, stdin=deals).out


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["durak", "blackjack"])
def test_the_examples_of_a_statement_are_right(game, language):
    page = (STATEMENTS / f"{game}.{language}.md").read_text(encoding="utf-8")
    examples = read_statement(game, language, {}).examples
    assert examples == read_statement(game, "en", {}).examples != []
    for example in examples:
        assert f"{example}```\n\n```text\n{faceup(game, 'judge', stdin=example).out}```" in page
    assert (ROOT / f"contest/{game}.cpp").name in page
