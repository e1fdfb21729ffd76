"""The command line itself: help, version, and words that make no sense."""

import re

import pytest
from deals import FIRST
from harness import faceup


def refusal(*arguments):
    result = faceup(*arguments, stdin=FIRST)
    assert (result.status, result.out) == (2, "")
    [message] = result.err.splitlines()
    assert message.isprintable()
    return message


def test_version():
    result = faceup("--version")
    assert result.status == 0
    assert re.fullmatch(r"faceup \d+\.\d+\.\d+\n", result.out)


@pytest.mark.parametrize("words", [[], ["durak"], ["blackjack"]])
def test_help_lists_commands_and_has_an_example(words):
    result = faceup(*words, "--help")
    assert (result.status, result.err) == (0, "")
    assert "Example" in result.out
    assert ("judge" if words else "blackjack") in result.out


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], "durak, blackjack"),
        (["poker"], "durak, blackjack"),
        (["durak"], "judge"),
        (["durak", "juge"], "judge"),
    ],
)
def test_a_missing_or_unknown_command_gets_the_choices(words, expected):
    assert expected in refusal(*words)


@pytest.mark.parametrize("option", ["--threads", "--memory", "--node-limit", "--time-limit"])
@pytest.mark.parametrize(
    "value", ["0", "-1", "", "x", "2x", " 2", "0x10", "nan", "inf", "1e999", "9" * 400, "\x1b"]
)
def test_senseless_numbers(option, value):
    assert option in refusal("durak", "judge", option, value)


@pytest.mark.parametrize("option", ["--threads", "--memory", "--node-limit"])
@pytest.mark.parametrize("value", ["1.5", "18446744073709551616"])
def test_senseless_whole_numbers(option, value):
    assert value in refusal("durak", "judge", option, value)


@pytest.mark.parametrize(
    "words",
    [
        ["--json"],
        ["--hand", "3"],
        ["--encoding", "klingon"],
        ["--encoding", "utf-8//IGNORE"],
        ["--seed", "1"],
        ["--threads"],
    ],
)
def test_options_that_do_not_apply_or_lack_a_value(words):
    assert words[0] in refusal("durak", "judge", *words)


def test_a_second_file_is_not_ignored():
    assert '"more.txt"' in refusal("durak", "judge", "-", "more.txt")


def test_files_that_cannot_be_read(tmp_path):
    assert f"{tmp_path}/missing: No such file" in refusal("durak", "judge", tmp_path / "missing")
    assert f"{tmp_path}: Is a directory" in refusal("durak", "judge", tmp_path)
    assert r"a\x0ab" in refusal("durak", "judge", "a\nb")


@pytest.mark.parametrize(
    "words", [["-"], ["judge"], ["blackjack"], ["--", "-x"], ["--threads=1", "--threads=2"]]
)
def test_ways_to_name_the_input(words, tmp_path):
    for name in ("judge", "blackjack", "-x"):
        (tmp_path / name).write_text(FIRST)
    named = (tmp_path / words[-1]).exists()
    result = faceup("durak", "judge", *words, stdin="" if named else FIRST, cwd=tmp_path)
    assert (result.status, result.out, result.err) == (0, "FIRST\n", "")
