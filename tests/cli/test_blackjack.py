"""The four blackjack commands, and contest/blackjack.cpp."""

import random
import subprocess

import pytest
from harness import ROOT, faceup, running

SHOE = "8T87T3TA9K9"


def solve(deck):
    result = faceup("blackjack", "solve", "--json", deck)
    assert (result.status, result.err) == (0, "")
    return result.objects[0]


def rows(deck):
    return [(play["draws"], play["player"], play["dealer"], play["win"]) for play in solve(deck)["plays"]]


def test_judge_stops_at_the_joker():
    result = faceup("blackjack", "judge", stdin="Q649T\nT34K35\nJOKER\nnot read\n")
    assert (result.status, result.lines, result.err) == (0, ["Yes", "No"], "")


def test_judge_answers_while_its_input_is_open():
    with running("blackjack", "judge") as process:
        process.send("Q649T\n")
        assert process.read_line() == "Yes"
        process.send("joker\n")
        assert process.result().status == 0


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("T34X35", ['"X"', "expected"]),
        ("T34", ['"T34"', "short"]),
        ("2222", ['"2222"', "short"]),
        ("10п 3 4 К", ['"п"']),
    ],
)
def test_judge_stops_at_a_bad_deck(tmp_path, line, words):
    path = tmp_path / "decks.txt"
    path.write_text(f"Q649T\n\n{line}\nQ649T\n", encoding="utf-8")
    result = faceup("blackjack", "judge", path)
    assert (result.status, result.lines) == (2, ["Yes"])
    assert all(word in result.err for word in ["decks.txt, line 3", *words])


@pytest.mark.parametrize(
    "deck",
    [
        "t34ka5t",
        "10 3 4 K A 5 10",
        "10♠,3♦️;♥4\tК\u00a0Т 5 10  # a comment",
        "TS 3H 4d Kc AS 5h ht",
        "10 3 4 к т 510",
    ],
)
def test_decks_read_as_people_write_them(deck):
    assert solve(deck) == solve("T34KA5T")
    assert faceup("blackjack", "shoe", deck).out == faceup("blackjack", "shoe", "T34KA5T").out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("command", [["judge"], ["shoe", "--json", "--file", "-"]])
def test_files_read_as_editors_save_them(command, encoding):
    saved = faceup("blackjack", *command, stdin="Q649T\r\n\r\n# two\rT34K35\x1a".encode(encoding))
    assert saved == faceup("blackjack", *command, stdin="Q649T\nT34K35\nJOKER\n")
    assert (saved.status, len(saved.lines)) == (0, 2)


def test_solve_lists_every_play_up_to_the_bust():
    assert rows("Q649T") == [(0, 14, 25, True), (1, 24, 15, False)]
    assert rows("T34K35") == [(0, 14, 21, False), (1, 17, 18, False), (2, 22, 13, False)]


def test_solve_leaves_open_what_the_deck_cannot_finish():
    assert rows("A2K3") == [(0, 21, None, True)]
    assert rows("5263T") == [(0, 11, None, None), (1, 21, None, True)]


@pytest.mark.parametrize(
    ("deck", "verdict"),
    [
        ("Q649T", "The player wins, but only by standing."),
        ("T34K35", "The player cannot win: every number of draws loses."),
        ("TT574T", "The player wins, but only by drawing 1 card."),
        ("TT77AAAT", "The player wins by standing, or by drawing 1, 2 or 3 cards."),
        ("5263T", "The player wins by drawing 1 card."),
    ],
)
def test_solve_ends_with_the_verdict(deck, verdict):
    assert faceup("blackjack", "solve", *deck).lines[-1] == verdict


def test_the_dealer_hits_a_soft_17_if_told_to():
    decks = "T6TA4\nT66A9K\nTT87K\nT6TA\n"
    assert faceup("blackjack", "judge", stdin=decks).lines == ["Yes", "No", "Yes", "Yes"]
    hits = faceup("blackjack", "judge", "--hit-soft-17", stdin=decks)
    assert (hits.status, hits.lines) == (2, ["No", "Yes", "Yes"])
    assert "short" in hits.err
    [answer] = faceup("blackjack", "solve", "--json", "--hit-soft-17", "T6TA4").objects
    assert (answer["win"], answer["plays"][0]["dealer_cards"]) == (False, "6A4")


def test_shoe_marks_sacrifices_and_voids():
    deck = "4A6A34Q5J455J639Q724"
    rounds = faceup("blackjack", "shoe", "--json", deck).objects[0]["rounds"]
    assert [(played["gain"], played["sacrifice"], played["voided"]) for played in rounds] == [
        (-1, True, False),
        (3, False, False),
        (0, False, True),
    ]
    lines = faceup("blackjack", "shoe", deck).lines
    assert lines[2].endswith("given up for a later gain")
    assert lines[-2].endswith("void: the shoe runs out")


def test_a_lost_round_is_not_escaped_by_drawing_the_shoe_empty():
    assert faceup("blackjack", "shoe", "TT9T").lines[-1] == "Profit: -1 in 1 round."


@pytest.mark.parametrize("form", [["--json"], []], ids=str)
def test_the_memory_bound_changes_no_answer(form):
    decks = "A9K9\n" + "4A6A34Q5J455J639Q724" * 500 + "\nTT9T\n"
    tight, roomy = (
        faceup("blackjack", "shoe", *form, "--file=-", f"--memory={mib}", stdin=decks) for mib in (1, 64)
    )
    assert (tight.status, tight) == (0, roomy)


def test_shoe_prints_money_exactly():
    result = faceup("blackjack", "shoe", "--json", "--natural-pays", "6:5", "A9K9" * 3)
    assert '"profit":3.6,' in result.out
    assert (
        faceup("blackjack", "shoe", "--natural-pays", "1.1", "A9K9" * 3).lines[-1]
        == "Profit: +3.3 in 3 rounds."
    )


def test_a_shuffled_shoe_is_solved_like_its_deck():
    (shoe,) = faceup("blackjack", "shoe", "--json", "--decks", 6, "--seed", 0).objects
    assert len(shoe["deck"]) == 312
    assert faceup("blackjack", "shoe", "--json", shoe["deck"]).objects == [shoe]
    assert faceup("blackjack", "shoe", "--json", "--decks", 6, "--seed", 1).objects != [shoe]


def test_a_shoe_below_its_reserve_has_no_round():
    (shoe,) = faceup("blackjack", "shoe", "--json", "--reserve", 20, SHOE).objects
    assert (shoe["profit"], shoe["rounds"]) == (0, [])


def test_a_file_of_shoes_goes_on_after_bad_lines():
    result = faceup(
        "blackjack", "shoe", "--json", "--file", "-", stdin=f"{SHOE}\n\nT9X\n{'2' * 1_000_001}\n{SHOE}\n"
    )
    first, bad, long, last = result.objects
    assert (result.status, bad["input_line"], long["input_line"], last) == (2, 3, 4, first)
    assert '"X"' in bad["error"]
    assert "1000000" in long["error"]


def test_threads_and_memory_change_no_shoe():
    rng = random.Random(1)
    shoes = "".join(
        "".join(rng.choices("23456789TJQKA", k=rng.choice([9, 99, 9999]))) + "\n" for _ in range(30)
    )
    command = ["blackjack", "shoe", "--json", "--file", "-"]
    alone = faceup(*command, "--threads", 1, stdin=shoes)
    assert (alone.status, len(alone.lines)) == (0, 30)
    assert faceup(*command, "--threads", 4, "--memory", 4, stdin=shoes) == alone


def test_odds():
    assert faceup("blackjack", "odds", "--json").objects[0]["no_win"] == pytest.approx(
        0.30007292210159, abs=1e-14
    )


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        ("solve", "DECK"),
        ("solve 2222", "short"),
        ("solve T9X9", '"X"'),
        ("solve --surrender Q649T", "--surrender"),
        ("judge --json", "--json"),
        ("shoe", "DECK"),
        ("shoe T9T", "short"),
        (f"shoe {SHOE} --natural-pays -1", "--natural-pays"),
        (f"shoe {SHOE} --natural-pays nan", "--natural-pays"),
        (f"shoe {SHOE} --reserve 3", "--reserve"),
        (f"shoe {SHOE} --rules classic", "classic"),
        (f"shoe {SHOE} --rules contest --surrender", "--surrender"),
        (f"shoe {SHOE} --rules contest --hit-soft-17", "--hit-soft-17"),
        (f"shoe {SHOE} --rules contest --natural-pays 1.5", "--natural-pays"),
        (f"shoe {SHOE} --decks 1 --seed 1", "one of"),
        (f"shoe {SHOE} --seed 1", "--decks"),
        ("shoe --decks 6", "--seed"),
        ("shoe --decks 65 --seed 1", "--decks"),
        ("odds --decks 0", "--decks"),
        ("odds --rules casino", "--rules"),
    ],
)
def test_senseless_requests_are_refused(arguments, word):
    result = faceup("blackjack", *arguments.split())
    assert (result.status, result.out) == (2, "")
    assert word in result.err


def test_the_contest_solution_agrees_with_faceup(tmp_path):
    program = tmp_path / "blackjack"
    flags = ["-std=c++11", "-pedantic-errors", "-Wall", "-Wextra", "-Werror"]
    subprocess.run(["c++", *flags, ROOT / "contest/blackjack.cpp", "-o", program], check=True)
    rng = random.Random(2)
    table = [row.split("\t") for row in (ROOT / "tests/data/blackjack-judge.tsv").read_text().splitlines()]
    decks = [deck for deck, answer in table if answer != "Short"]
    decks += ["".join(rng.choices(rng.choices("23456789TJQKAAA", k=5), k=40)) for _ in range(20_000)]
    text = "\n".join([*decks, "JOKER", "T34K35", ""])
    answers = subprocess.run([program], input=text, capture_output=True, text=True, check=True).stdout.split()
    assert (len(answers), set(answers)) == (len(decks), {"Yes", "No"})
    assert answers == faceup("blackjack", "judge", stdin=text).lines
