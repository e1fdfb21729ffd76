"""`durak judge`: its answers, its limits, and what it makes of good and bad input."""

import random
import re

import pytest
from deals import ENDLESS, FIRST, SECOND, known
from harness import SANITIZED, faceup


def judge(stdin, *options):
    return faceup("durak", "judge", *options, stdin=stdin)


def assert_answers(stdin, answers, *options):
    result = judge(stdin, *options)
    assert (result.status, result.err) == (0, "")
    assert result.lines == answers


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("played", []),
        ("8v8", []),
        ("6v6", ["--threads=1"]),
        ("6v6", ["--threads=7"]),
        ("6v6", ["--memory=1"]),
        ("6v6", ["--memory=3", "--threads=100"]),
    ],
)
def test_answer_files(name, options):
    deals, answers = known(name)
    count = len(deals) // 5 if SANITIZED else len(deals)
    assert_answers("".join(deals[:count]), answers[:count], *options)


def each_card(text, change):
    return re.sub(r"([2-9TJQKA])([SCDH])", lambda card: change(*card.groups()), text)


def spelled(letters, spellings):
    return lambda text: text.translate(dict(zip(map(ord, letters), spellings)))


RUSSIAN = spelled("TJQKASCDH", ["10", *"ВДКТптбч"])
FORMS = {
    "lower case": str.lower,
    "ten": spelled("T", ["10"]),
    "suit first": lambda text: each_card(text, lambda rank, suit: suit + rank.replace("T", "10")),
    "symbols": spelled("SCDH", "♠♣♦♥"),
    "hollow symbols": spelled("SCDH", "♤♧♢♡"),
    "emoji": spelled("SCDH", [suit + "\ufe0f" for suit in "♠♣♦♥"]),
    "Russian": RUSSIAN,
    "Russian in lower case": lambda text: RUSSIAN(text).lower(),
    "Russian in capitals": lambda text: RUSSIAN(text).upper(),
    "commas": spelled(" ", [", "]),
    "semicolons": spelled(" \n", [";", ";\n"]),
    "tabs": spelled(" ", "\t"),
    "no-break spaces": spelled(" \n", ["\xa0", "\xa0\n  "]),
    "comments": spelled("\n", [" # 10♠ или Т♠?\n\n#\n"]),
    "one line": lambda text: re.sub(r"\n(?!\d+ )", " ", text),
    "CRLF": spelled("\n", ["\r\n"]),
    "CR": spelled("\n", "\r"),
    "no final newline": str.rstrip,
    "byte-order mark": lambda text: "\ufeff" + text,
    "Ctrl-Z": lambda text: text + "\x1a",
    "UTF-16": lambda text: RUSSIAN(text).replace("\n", "\r\n").encode("utf-16"),
    "UTF-16BE": lambda text: ("\ufeff" + text + "\x1a").encode("utf-16-be"),
    "UTF-32": lambda text: RUSSIAN(text).encode("utf-32"),
}


@pytest.mark.parametrize("form", FORMS)
def test_input_forms(form):
    deals, answers = known("6v6")
    assert_answers(FORMS[form]("".join(deals[:40])), answers[:40])


def test_each_deal_has_its_own_spelling_of_ten():
    assert_answers("1 2 H TS 9S 8S\n1 2 H 10S 9S 8S\n2 1 ч 6п 7п Тп\n", ["FIRST", "FIRST", "SECOND"])


def test_low_ranks_and_large_hands():
    others = [rank + suit for rank in "23456789TJQKA" for suit in "SCDH"][1:]
    assert_answers(f"1 51 H\n2S\n{' '.join(others)}\n2 1 H 2S 3S 4S\n", ["FIRST", "SECOND"])


@pytest.mark.parametrize("stdin", ["", "\n\n", "# nothing\n", "\ufeff", "\x1a"])
def test_no_deals(stdin):
    assert_answers(stdin, [])


@pytest.mark.parametrize(
    ("bad", "line", "words"),
    [
        ("2 2 H\n6S 7X\n8S 9S\n", 2, ['"7X"', "not a card"]),
        ("2 2 H\n6S 6S\n8S 9S\n", 2, ['"6S"', "repeated"]),
        ("2 2 H\n6S 7S\n8S 6♠\n", 3, ['"6♠"', "repeated"]),
        ("2 2 H\n6S\n7S 8S 9S\n", 2, ['"6S"', "has 1 card: expected 2"]),
        ("2 2 H\n6S 7S\n8S 9S TS\n", 3, ['"8S 9S TS"', "has 3 cards: expected 2"]),
        ("2 2 H 6S 7S 8S\n", 1, ["has 3 cards", "expected 4"]),
        ("1 1 H 6S 7S 8S\n", 1, ["has 3 cards", "expected 2"]),
        ("2 2 H\n6S 7S\n", 1, ['"2 2 H"', "cut off", "defender's 2 cards"]),
        ("2 2 H\n", 1, ["cut off", "attacker's 2 cards"]),
        ("2 2\n", 1, ['"2 2"', "cut off"]),
        ("2 2 X\n", 1, ['"X"', "trump"]),
        ("0 2 H\n", 1, ['"0"']),
        ("2 -1 H\n", 1, ['"-1"']),
        ("99999999999999999999 1 H\n", 1, ['"99999999999999999999"']),
        ("30 30 H\n", 1, ["60 cards"]),
        ("1 1 H\nTS\n10H\n", 3, ['"TS"', '"10H"', "ambiguous"]),
        ("1 1 ч\nTS\n6H\n", 2, ["ambiguous"]),
        ("1 1 H\n6Ж\n7S\n", 2, ['"6Ж"', "not a card"]),
        ("1 1 H\n\x1b[2J\n", 2, [r'"\x1b[2J"']),
        ("\x1a" + FIRST, 1, [r'"\x1a2"']),
        ("1 1 H\nЖч\n".encode("cp1251"), 2, [r'"\xc6\xf7"', "--encoding"]),
        ("1 1 H\n6♠ 7".encode() + b"\xe2\n", 2, [r'"7\xe2"', "UTF-8"]),
        pytest.param("x" * 100_000, 1, ['xxx..."'], id="long word"),
    ],
)
def test_bad_input_gets_one_message_after_the_earlier_answers(bad, line, words, tmp_path):
    path = tmp_path / "my deals.txt"
    path.write_bytes((FIRST + SECOND).encode() + (bad if isinstance(bad, bytes) else bad.encode()))
    result = judge("", path)
    assert (result.status, result.lines) == (2, ["FIRST", "SECOND"])
    [message] = result.err.splitlines()
    assert message.isprintable()
    assert len(message) < len(str(path)) + 250
    for word in [f"{path}, line {6 + line}: ", "expected", *words]:
        assert word in message


def test_binary_junk():
    rng = random.Random(1)
    for junk in [b"\0" * 5000, b"\xff\xfe\0\xd8", *(b"\x7f" + rng.randbytes(3000) for _ in range(10))]:
        result = judge(junk)
        assert (result.status, result.out) == (2, "")
        assert re.fullmatch(r"faceup: standard input, line \d+: [^\x00-\x1f]{20,500}\n", result.err)


@pytest.mark.parametrize("limit", ["--node-limit=5000", "--time-limit=0.05"])
def test_a_limit_is_for_each_deal(limit):
    result = judge(FIRST + ENDLESS + SECOND + ENDLESS + FIRST, limit)
    assert (result.status, result.lines) == (3, ["FIRST", "UNKNOWN", "SECOND", "UNKNOWN", "FIRST"])


def test_bad_input_goes_before_a_limit():
    result = judge(ENDLESS + "junk\n", "--node-limit=100")
    assert (result.status, result.lines) == (2, ["UNKNOWN"])


def test_one_thread_repeats_itself():
    stdin = "".join([*known("6v6")[0][:200], FIRST, ENDLESS])
    first, again = (judge(stdin, "--threads=1", "--node-limit=400", "--stats") for _ in range(2))
    assert first == again
    assert {"FIRST", "UNKNOWN"} <= set(first.lines)
    assert re.fullmatch(r"nodes: [1-9]\d*\n", first.err)
