"""`faceup durak solve`, as a person and a program meet it."""

import os
import pty
import re
import select
import signal
import subprocess
import sys

import pytest
from harness import FACEUP, PATIENCE, SANITIZED, faceup, running

EASY = "H: 6C 7S / 6S 6H"
# Far beyond any search: all 52 cards.
HARD = faceup("durak", "deal", "--pack=52", "--cards=26,26").out.strip()


def solve(*arguments, **options):
    return faceup("durak", "solve", *arguments, **options)


def answer(*arguments):
    result = solve("--json", *arguments)
    assert (result.status, result.err) == (0, "")
    (only,) = result.objects
    return only


def ratings(*arguments):
    return {item["move"]: item["winner"] for item in answer("--moves", *arguments)["moves"]}


def read_terminal(terminal, until):
    shown = ""
    while until not in shown:
        assert select.select([terminal], [], [], PATIENCE)[0], shown
        shown += os.read(terminal, 65536).decode(errors="replace")
    return shown


def test_fields():
    reply = answer("--best", "--line", "h: 10♠ / 7♠ 8♣ / 6♠")
    assert reply.pop("nodes") >= 0
    assert reply.pop("seconds") >= 0
    assert reply == {
        "position": "H: TS / 7S 8C / 6S",
        "rules": "classic",
        "limit": 6,
        "both_out": "draw",
        "to_move": "defender",
        "winner": "defender",
        "best": "cover 6S-7S",
        "line": ["cover 6S-7S", "done", "lead 8C", "take", "done"],
        "complete": True,
    }


def test_a_contest_deal_has_the_contest_rules_unless_told():
    for deal in ("1 1 H 6S 7S", "1 1 H\n6S\n7S\n"):
        assert (answer(deal)["rules"], answer(deal)["winner"]) == ("contest", "attacker")
        assert answer("--rules=classic", deal)["winner"] == "draw"


def test_both_out_in_one_round():
    assert answer("H: 6S / 7S")["winner"] == "draw"
    assert answer("--both-out=attacker", "H: 6S / 7S")["winner"] == "attacker"
    assert answer("--rules=contest", "--both-out=draw", "H: 6S / 7S")["winner"] == "draw"


def test_no_more_is_thrown_after_a_take_than_the_defender_holds():
    assert list(ratings("H: 6C 6D / 7C / 6S / taking")) == ["done"]
    assert list(ratings("H: 6C 6D / 7C 8C / 6S / taking")) == ["throw 6C", "throw 6D", "done"]
    assert list(ratings("--limit=1", "H: 6C 6D / 7C 8C / 6S / taking")) == ["done"]


def test_no_transfer_to_a_player_with_too_few_cards():
    assert list(ratings("--rules=transfer", "H: 7C / 6C 6D / 6S")) == ["take"]
    assert list(ratings("--rules=transfer", "H: 7C 8C / 6C 6D / 6S")) == [
        "transfer 6C",
        "transfer 6D",
        "take",
    ]


def test_an_endless_game_is_a_draw_whose_line_stops_at_the_first_repeat():
    shown = solve("--rules=transfer", "--line", "none: 6H 7C 8D / 7D 8C / 6S 6C").out
    assert "is a draw" in shown
    assert "The position repeats" in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["H: 6S / 6S"], "repeated"),
        (["H: 6S / 7S / 8C 8D"], "defender's hand"),
        (["--limit=0", EASY], "--limit"),
        (["--rules=casino", EASY], "--rules"),
        (["--both-out=defender", EASY], "--both-out"),
        (["--lang=de", EASY], "--lang"),
        (["--seed=1", EASY], "--seed"),
        (["--file=-", EASY], "not both"),
        ([""], "missing"),
        ([f"{EASY}\n{EASY}"], "only one"),
        (["--file=absent.txt"], "absent.txt"),
        ([sys.executable], "is a file"),
        (["H: 6S / 7S / 8D /"], "a slash follows"),
    ],
)
def test_refusals(arguments, message):
    result = solve(*arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_bad_line_gets_its_error_and_the_rest_are_answered():
    text = f"{EASY}\n\n# note\nH: 6S / \xff\x1b\n{HARD}\n1 1 H\n6S\n7S\n".encode("latin-1")
    result = solve("--json", "--node-limit=500", "--file=-", stdin=text)
    assert result.status == 2
    assert [item.get("winner", item.get("input_line")) for item in result.objects] == [
        "attacker",
        4,
        "unknown",
        "attacker",
    ]
    assert "line 4" in result.err
    assert "\x1b" not in result.err


def test_threads_change_neither_order_nor_values():
    positions = faceup("durak", "deal", "--count=2000", "--cards=3,4").out
    one, many = (
        [(item["position"], item["winner"], item["moves"]) for item in result.objects]
        for threads in (1, 5)
        for result in [solve("--json", "--moves", f"--threads={threads}", stdin=positions)]
    )
    assert [position for position, _, _ in one] == positions.splitlines()
    assert one == many


def test_a_bot_gets_each_answer_before_its_next_line():
    with running("durak", "solve", "--json", "--file", "-") as bot:
        for line, expected in ((EASY, '"winner"'), ("nonsense", '"error"'), ("1 1 H\n6S\n7S", '"contest"')):
            bot.send(line + "\n")
            assert expected in bot.read_line()


def test_a_limit_gives_unknown_and_a_legal_move():
    for limit in ("--time-limit=0.1", "--node-limit=1"):
        result = solve("--json", "--best", "--moves", "--line", limit, HARD)
        (reply,) = result.objects
        assert (result.status, reply["winner"], reply["complete"], reply["line"]) == (3, "unknown", False, [])
        assert reply["best"] in [item["move"] for item in reply["moves"]]


def test_ctrl_c_keeps_the_finished_answers():
    with running("durak", "solve", "--json", "--file", "-") as process:
        process.send(f"{EASY}\n{HARD}\n")
        assert '"attacker"' in process.read_line()
        process.send_signal(signal.SIGINT)
        result = process.result()
    assert (result.status, result.out) == (-signal.SIGINT, "")


@pytest.mark.parametrize(
    ("language", "doing", "count"), [("en", "solving", "nodes"), ("ru", "решаю", "позиций")]
)
def test_a_terminal_shows_progress_until_ctrl_c(language, doing, count):
    terminal, end = pty.openpty()
    with running(
        "durak", "solve", "--moves", "--memory=16", f"--lang={language}", HARD, stderr=end
    ) as process:
        assert doing in read_terminal(terminal, count)
        process.send_signal(signal.SIGINT)
        assert process.result().out == ""


@pytest.mark.skipif(SANITIZED or sys.platform != "linux", reason="needs the plain program's peak memory")
def test_memory_stays_within_its_bound():
    positions = faceup("durak", "deal", "--count=24", "--cards=6,6").out + f"{HARD}\n" * 4
    options = ["--json", "--line", "--rules=transfer", "--threads=32", "--memory=16", "--node-limit=1000000"]
    with running("durak", "solve", *options) as process:
        process.send(positions)
        for _ in positions.splitlines():
            process.read_line()
        with open(f"/proc/{process.pid}/status") as status:
            peak_kib = int(re.search(r"VmHWM:\s*(\d+)", status.read())[1])
    assert peak_kib <= (16 + 32) * 1024


def test_colour_is_for_terminals_that_want_it():
    assert "\x1b" not in solve("--moves", EASY).out
    for environment, coloured in (({"TERM": "xterm"}, True), ({"TERM": "xterm", "NO_COLOR": "1"}, False)):
        terminal, end = pty.openpty()
        subprocess.run([FACEUP, "durak", "solve", "--moves", EASY], stdout=end, env=environment, check=True)
        assert ("\x1b[" in read_terminal(terminal, "lead 6")) == coloured


def test_the_locale_chooses_the_language_unless_told():
    russian = {"LC_ALL": "", "LC_MESSAGES": "", "LANG": "ru_RU.UTF-8"}
    assert "выигрывает" in solve(EASY, env=russian).out
    assert "wins" in solve("--lang=en", EASY, env=russian).out
    assert "wins" in solve(EASY, env={**russian, "LC_ALL": "C"}).out


@pytest.mark.parametrize("language", ["en", "ru"])
def test_what_people_are_shown_can_be_pasted_back(language):
    position = "none: TS JH AD / QS KH TC / 6S-8S 8C / taking"
    shown = solve("--line", f"--lang={language}", position).out
    printed = shown.splitlines()[0].split(maxsplit=1)[1]
    assert answer(printed)["position"] == "none: TS JH AD / TC QS KH / 6S-8S 8C / taking"
    moves = re.findall(r"\d+\.  +\w+  +(.*)", shown)
    review = faceup("durak", "review", "--json", stdin="\n".join([printed, *moves])).objects[0]
    assert len(review["winners"]) == len(answer("--line", position)["line"]) + 1
    assert review["mistakes"] == []


def test_a_win_at_once_is_the_best_move_wherever_one_is_named():
    position = "D: TD 8H / KH / QD-AD QH"
    for words in (("solve", "--best"), ("solve", "--best", "--moves", "--line"), ("hint",)):
        for rules in ("classic", "transfer"):
            [reply] = faceup("durak", *words, "--json", "--rules", rules, position).objects
            assert reply["best"] == "cover QH-KH"


def test_a_whole_deal_is_pointed_to_hint_before_its_search_ends():
    deal = faceup("durak", "deal", "--stock", 24).out
    with running("durak", "solve", deal.strip()) as alone, running("durak", "solve") as in_a_file:
        in_a_file.send(deal)
        for program in (alone, in_a_file):
            assert b"faceup durak hint" in program.stderr.readline()
