"""Rules that a text names are heeded or refused, and what faceup prints reads back under its own."""

import random
import re

import pytest
from harness import faceup

DEAL = "3 2 H 9C TH JS 9D JH"  # the attacker wins it, but not with transfers
POSITION = "H: 9C TH JS / 9D JH"
READERS = {
    "solve": (("solve", "--json"), POSITION),
    "hint": (("hint", "--json", "--level", 1), POSITION),
    "review": (("review", "--json"), POSITION),
    "judge": (("judge",), DEAL),
}
MISTYPED = [
    "--rule transfer",
    "—rule=transfer",
    "--rules transfer --limt 1",
    "--rules transfer limit 1",
    "-rules transfer",
    "-- rules transfer",
    "--rules",
    "--правила переводной",
    "Rules: transfer (limit 4)",
]


def answers(result):
    return [line for line in result.lines if not line.startswith('{"error"')]


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("comment", MISTYPED)
def test_mistyped_rules_leave_their_positions_unanswered(reader, comment):
    words, text = READERS[reader]
    for typed in (f"{text} # {comment}", f"# {comment}\n{text}\n{text}"):
        result = faceup("durak", *words, stdin=typed)
        assert (result.status, answers(result)) == (2, [])
        assert "line 1" in result.err


@pytest.mark.parametrize("reader", READERS)
def test_notes_stay_comments(reader):
    words, text = READERS[reader]
    notes = "# -- a note\n# ---- deals ----\n# --easy--\n# —заметка\n# Rules of thumb\n# - limit yourself\n"
    result = faceup("durak", *words, stdin=f"{notes}{text} # -- an easy one\n{notes}")
    assert (result.status, len(result.lines)) == (0, 1)


@pytest.mark.parametrize("reader", READERS)
def test_rules_that_no_position_follows_are_refused(reader):
    words, text = READERS[reader]
    for typed, line in [
        (f"{text}\n{text}\n# --rules transfer\n", 3),
        (f"# --rules transfer\n# --rules contest\n{text}", 1),
    ]:
        result = faceup("durak", *words, stdin=typed)
        assert result.status == 2
        assert f"line {line}: no position follows" in result.err


def test_lines_of_rules_add_up_until_a_position_and_end_a_spoilt_stretch():
    text = f"# --rule x\n{POSITION}\n# Rules: transfer\n# --limit 2\n{POSITION}\n# --limit 3\n{POSITION}"
    replies = faceup("durak", "solve", "--json", stdin=text).objects
    assert [reply.get("code") or (reply["rules"], reply["limit"]) for reply in replies] == [
        "unknown_rule",
        "rules_unread",
        ("transfer", 2),
        ("classic", 3),
    ]


def test_the_judge_takes_rules():
    text = f"{DEAL}\n{DEAL} # --rules transfer\n# --both-out draw\n1 1 H\n6S\n7S\n"
    assert faceup("durak", "judge", stdin=text).lines == ["FIRST", "SECOND", "DRAW"]
    assert faceup("durak", "judge", "--rules", "transfer", stdin=DEAL).lines == ["SECOND"]
    assert faceup("durak", "judge", "--rules", "contest", stdin=f"{DEAL} # --rules transfer").lines == [
        "FIRST"
    ]


def test_the_exact_search_refuses_a_first_limit_until_it_has_lapsed():
    link = "index.html#deal=1&pack=24&first-limit=1"
    for words in (("solve",), ("prove", "-o", "-")):
        result = faceup("durak", *words, "--node-limit", 1, link)
        assert (result.status, result.out) == (2, "")
        assert "first limit" in result.err
    assert faceup("durak", "solve", f"{POSITION} # --first-limit 1").status == 0


def random_options(seed):
    choose = random.Random(seed).choice
    options = ["--rules", choose(["classic", "transfer", "contest"]), "--pack", choose([24, 36, 52])]
    for name, values in {
        "--limit": [2, 5, "none"],
        "--both-out": ["draw", "attacker"],
        "--hand": [3, 4, 7],
        "--first-limit": [1, 3, "none"],
    }.items():
        options += choose([[], [name, choose(values)]])
    return options


def rules_in(reply):
    return {name: reply.get(name) for name in ("rules", "limit", "both_out", "hand", "first_limit", "pack")}


@pytest.mark.parametrize("seed", range(12))
def test_all_that_is_printed_reads_back_under_its_rules(seed, tmp_path):
    options, language = random_options(seed), ("--lang", ["en", "ru", "az"][seed % 3])
    assert faceup("durak", "match", 1, "cheapest", "--deals", 1, "--save", tmp_path, *options).status == 0
    record = "\n".join(min(tmp_path.iterdir()).read_text().splitlines()[:20])
    review = ("durak", "review", "--level", 1)
    [judged] = faceup(*review, "--json", stdin=record).objects

    report = faceup(*review, *language, stdin=record).out
    assert faceup(*review, *language, stdin=report).out == report

    position, rules_line = report.splitlines()[:2]
    hint = ("durak", "hint", "--json", "--level", 1, "--node-limit", 1)
    for text in (position, f"{rules_line}\n{position.partition('#')[0]}", f"{position}\n{rules_line}"):
        assert [rules_in(reply) for reply in faceup(*hint, stdin=text).objects] == [rules_in(judged)]

    # Each costly choice is asked again as it was, with the same cards in doubt.
    for line in re.findall(r"^\S.*%.*\n  (.*)", report, re.MULTILINE):
        if "?" in line:
            [again] = faceup(*hint, line).objects
            assert rules_in(again) == rules_in(judged)
            shown = len(re.findall(r"[♠♣♦♥]", line)) - 1
            hidden = sum(int(count or 1) for count in re.findall(r"(\d*)\?", line))
            assert shown + hidden == judged["pack"]

    dealt = faceup("durak", "deal", "--played", "--level", 1, "--stock", 0, *options).out
    solved = faceup("durak", "solve", "--node-limit", 1, *language, stdin=dealt).lines[0]
    for text in (dealt, solved):
        [reply] = faceup("durak", "solve", "--json", "--node-limit", 1, stdin=text).objects
        assert [reply[name] == judged[name] for name in ("rules", "limit", "both_out")] == [True] * 3


def test_played_deals_name_only_the_rules_that_matter():
    played = ("durak", "deal", "--played", "--level", 1)
    assert faceup(*played, "--rules", "transfer", "--hand", 4).out.endswith("  # --rules transfer --hand 4\n")
    assert "#" not in faceup(*played, "--pack", 52, "--first-limit", 5).out
    assert "#" not in faceup(*played, "--contest").out
    assert faceup(*played, "--contest", "--rules", "transfer").lines[0].endswith("  # --rules transfer")
    assert faceup(*played, "--stock", 24, "--first-limit", 5).out.endswith(
        "--first-limit 5 --lead lowest-trump\n"
    )


@pytest.mark.parametrize(
    ("cards", "stock", "reason"),
    [("1,1", 10, "filled to 6"), ("6,7", 10, "in pairs"), ("20,20", 0, "40 cards")],
)
def test_a_played_deal_that_cannot_exist_is_refused_at_once(cards, stock, reason):
    result = faceup("durak", "deal", "--played", "--cards", cards, "--stock", stock)
    assert result.status == 2
    assert reason in result.err
