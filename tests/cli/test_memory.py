"""`durak review` of games from memory: their gaps, and the slips that break a record."""

import random
import re

import pytest
from harness import ROOT, faceup
from test_game_review import saved_games, seen_by

GAME = [line for line in (ROOT / "examples/game.txt").read_text().splitlines() if not line.startswith("#")]
CARD = r"[6-9TJQKA][SCDH]"


def run(lines, *options):
    return faceup("durak", "review", "--level=1", *options, stdin="\n".join(lines))


def review(lines):
    result = run(lines, "--json")
    assert (result.status, result.err) == (0, "")
    return result.objects[0]


def edited(changes):
    """The game with other text for some lines, counted from 1."""
    return [text for number, line in enumerate(GAME, 1) for text in changes.get(number, line).splitlines()]


def known(decision):
    return [decision[field] for field in ("number", "move", "view", "exact")]


@pytest.fixture(scope="module")
def whole():
    return review(GAME)


@pytest.mark.parametrize(
    "changes",
    [
        {3: "cover ?"},
        {3: "cover 6S-?"},
        {3: "cover 8"},
        {3: "cover ?S"},
        {8: "throw 7", 9: "cover QH"},
        {8: "throw ?"},
        {7: "cover with a trump"},
        {5: ""},
        {5: "draw ?"},
        {5: "draw Q"},
        {13: "draw 6D 2?"},
        {1: "C: 6C KC QC 6S 7C ? / 6? / stock 23? JC"},
        {1: "C: 6C KC QC 6S 7C 9 / 6? / stock 23? JC"},
        {2: "1. lead 6 2. cover ? 3. done", 3: "", 4: ""},
    ],
)
def test_what_later_moves_show_is_worked_out(whole, changes):
    answer = review(edited(changes))
    assert answer["left_out"] == []
    assert list(map(known, answer["decisions"])) == list(map(known, whole["decisions"]))


def test_a_russian_record_may_forget_too():
    start = "т: 6т Кт Дт 6п 7т 9б / 6? / колода 23? Вт"
    answer = review([start, "ход 6п", "бью ?", "бито", "ход Вп", "бью 7т", "подкинул 7", "беру", "бито"])
    assert [each["number"] for each in answer["decisions"]] == [1, 5]
    assert [each["number"] for each in answer["left_out"]] == [3, 7]


def fits(view, true_view):
    """Each section of a view names only cards that the true one has there."""
    parts, true_parts = (text.partition("#")[0].split("/") for text in (view, true_view))
    return all(set(re.findall(CARD, a)) <= set(re.findall(CARD, b)) for a, b in zip(parts, true_parts))


@pytest.mark.parametrize("seed", range(4))
def test_no_guess_passes_for_knowledge(tmp_path, seed):
    rng = random.Random(seed)
    start, *moves = seen_by(
        seed % 2, saved_games(tmp_path, 2, 1, "--deals=1", "--seed", seed)[0]
    ).splitlines()
    truth = {}
    for each in review([start, *moves])["decisions"]:
        truth[each["number"]] = each
    moves = [move for move in moves if not move.startswith("draw") or rng.random() < seed / 4]
    for place in rng.sample([n for n, move in enumerate(moves) if move.startswith("cover")], 2 * seed):
        moves[place] = moves[place][:-2] + rng.choice(["?", moves[place][-2]])
    answer = review([start, *moves])
    judged = {each["number"] for each in answer["decisions"]}
    assert judged | {each["number"] for each in answer["left_out"]} >= set(truth)
    assert judged
    for each in answer["decisions"]:
        true = truth[each["number"]]
        assert each["move"] == true["move"]
        assert fits(each["view"], true["view"])
        assert not each["exact"] or (each["view"], each["score"]) == (true["view"], true["score"])


def test_the_report_says_what_it_guessed_and_reads_back():
    lines = [
        line
        for line in edited({3: "cover ?", 8: "throw 7", 9: "cover ?"})[:45]
        if not line.startswith("draw")
    ]
    report = run(lines).out
    assert re.search(r"Judged over all the cards that fit: moves \d", report)
    assert re.search(r"Left out, since too much is forgotten: moves \d", report)
    assert "2. cover 6♠-?" in report
    assert review([report])["left_out"] == review(lines)["left_out"]


@pytest.mark.parametrize(
    ("changes", "slip", "line"),
    [
        ({5: GAME[16], 17: GAME[4]}, "slip_swapped_draws", 5),
        ({13: GAME[16], 17: GAME[12]}, "slip_swapped_draws", 13),
        (dict.fromkeys(range(18, 22), ""), "slip_missing_round", 18),
        ({19: "cover 6D-9S"}, "slip_wrong_card", 19),
        ({21: "draw 8H"}, "slip_wrong_suit", 21),
        ({15: ""}, "slip_missing_take", 15),
        ({7: ""}, "slip_missing_cover", 7),
        ({7: GAME[6] + "\n" + GAME[6]}, "slip_repeated_move", 8),
        ({7: GAME[7], 8: GAME[6]}, "slip_swapped_moves", 7),
    ],
)
def test_a_broken_record_is_reviewed_so_far_and_its_slip_is_named(whole, changes, slip, line):
    result = run(edited(changes), "--json")
    assert result.status == 2
    [answer] = result.objects
    assert (answer["slip"]["code"], answer["slip"]["input_line"], answer["complete"]) == (slip, line, False)
    assert f"line {answer['input_line']}: {answer['error']}" in result.err
    assert f"line {line}: {answer['slip']['text']}" in result.err
    assert known(answer["decisions"][0]) == known(whole["decisions"][0])


def test_a_word_that_cannot_be_read_ends_the_review_there(whole):
    result = run(edited({22: "leed KS"}), "--json")
    assert (result.status, "line 22" in result.err) == (2, True)
    assert [each["number"] for each in result.objects[0]["decisions"]] == [
        each["number"] for each in whole["decisions"] if each["number"] < 17
    ]


@pytest.mark.parametrize(
    ("last", "scores"),
    [("resign", [1, 0]), ("first: resign", [0, 1]), ("I resign", [0, 1]), ("opponent resigns", [1, 0])],
)
def test_resigning_ends_a_game(last, scores):
    lines = [*GAME[:5], last]
    answer = review(lines)
    assert (answer["scores"], answer["chances"][-1]["score"]) == (scores, scores[0])
    assert review([run(lines).out])["scores"] == scores
    assert "the game is over" in run([*lines, "lead JS"]).err


def test_at_a_table_the_opponent_who_resigns_needs_a_name():
    result = run(["H: me: 6S 7S AD 9C TC QH / left: 6? / right: 6? / stock 17? 9H", "opponent resigns"])
    assert (result.status, result.out, "opponent" in result.err) == (2, "", True)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("C: 6C KC QC 6S 7C ? / 7? / stock 23? JC", "37 cards"),
        ("C: 6C KC QC 6S 7C 8 / 6? / stock 24? JC", "37 cards"),
        ("C: a: 6C KC QC 6S 7C ? / b: 6? / c: 6? / stock 23? JC", "42 cards"),
        ("C: 6C KC QC 6S 2C ? / 6? / stock 23? JC", "2♣|2C"),
        ("C: 6C 5? / 6? / stock 23? JC", "both hands have unknown cards"),
    ],
)
def test_a_forgotten_card_does_not_hide_what_is_wrong_with_the_deal(start, cause):
    result = run([start, "lead 6C"])
    assert (result.status, result.out) == (2, "")
    assert re.search(cause, result.err.partition("is impossible")[2])


def test_a_table_may_be_from_memory():
    lines = (ROOT / "examples/table.txt").read_text().splitlines()
    vague = [re.sub(rf"(left: cover {CARD})-{CARD}", r"\1-?", line) for line in lines if "draw" not in line]
    answer, truth = review(vague), review(lines)
    assert answer["decisions"]
    assert {each["number"] for each in answer["decisions"] + answer["left_out"]} >= {
        each["number"] for each in truth["decisions"]
    }
