"""With --json, every bad record gets an error as JSON, and a finished game is an answer."""

import pytest
from harness import ROOT, faceup

START = "H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H\n"
READERS = [("review",), ("hint", "--record=-"), ("progress",), ("drill",)]


@pytest.mark.parametrize(
    "record", ["", "H: 6S / 6S", START + "lead 9D", START + "leed 6S", b"\xff\xfeH", b"\xc7: 6"]
)
@pytest.mark.parametrize("command", READERS, ids=lambda words: words[0])
def test_a_bad_record_gets_its_error(command, record):
    result = faceup("durak", *command, "--json", "--level=1", stdin=record)
    [answer] = result.objects
    assert result.status == 2
    for error in (answer, *answer.get("errors", [])):
        assert error["code"].isidentifier()
        assert error["error"] in result.err
    assert len(answer.get("errors", [0])) == 1


def test_so_does_a_bad_view():
    result = faceup("durak", "hint", "--json", "H: 6S / 6S")
    assert (result.status, result.objects[0]["error"] in result.err) == (2, True)


@pytest.mark.parametrize("command", ["progress", "drill"])
def test_a_bad_game_among_good_ones_is_listed(command):
    result = faceup("durak", command, "--json", "--level=1", stdin=f"{START}lead AH\n{START}lead 9D")
    [answer] = result.objects
    assert (answer["games"], [each["input_line"] for each in answer["errors"]]) == (1, [4])


@pytest.mark.parametrize(
    ("record", "scores"),
    [((ROOT / "examples/game.txt").read_text(), [0, 1]), (START + "second: resign", [1, 0])],
)
def test_a_finished_game_is_an_answer(record, scores):
    result = faceup("durak", "hint", "--json", "--record=-", stdin=record)
    [answer] = result.objects
    assert (result.status, answer["finished"], answer["scores"], answer["best"]) == (0, True, scores, None)
