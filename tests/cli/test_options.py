"""What all commands take from one table: --lang, the stock and the house rules."""

import re

import pytest
from harness import faceup

STOCK = "D: 6S 9C / 7S KH / stock QC 8D"
CYRILLIC = re.compile("[а-я]")


def commands():
    for game in ("durak", "blackjack"):
        names = faceup(game).err.split("expected one of ")[1].removesuffix(" (see --help)\n")
        yield from ((game, name) for name in names.split(", "))


def test_lang_covers_the_errors_of_every_command():
    for words in commands():
        assert CYRILLIC.search(faceup(*words, "--lang", "ru", "--colour").err), words
        assert "parametri" in faceup(*words, "--colour", "--lang=az").err, words
        assert "en, ru or az" in faceup(*words, "--lang", "fr").err, words


def test_json_stays_english_and_has_the_code():
    done = faceup("blackjack", "shoe", "--json", "--lang=ru", "--file=-", stdin="Q6\n")
    [error] = done.objects
    assert (error["code"], error["input_line"]) == ("deck_too_short", 1)
    assert "too short" in error["error"]
    assert CYRILLIC.search(done.err)


def test_a_line_tells_who_draws_what():
    [answer] = faceup("durak", "solve", "--json", "--line", "--hand=2", STOCK).objects
    assert (answer["position"], answer["hand"]) == (STOCK, 2)
    assert {answer["line"][draw["number"] - 1] for draw in answer["draws"]} == {"done"}
    drawn = [card for draw in answer["draws"] for card in draw["attacker"] + draw["defender"]]
    assert sorted(drawn) == ["8D", "QC"]
    assert answer["draws"][0]["attacker"] == ["QC"]


def test_deals_and_puzzles_with_a_stock_are_solved_again():
    dealt = faceup("durak", "deal", "--count=3", "--cards=2,2", "--stock=3").out
    answers = faceup("durak", "solve", "--json", stdin=dealt).objects
    assert [len(each["position"].split("stock ")[1].split()) for each in answers] == [3, 3, 3]
    [puzzle] = faceup("durak", "puzzles", "--json", "--cards=3,3", "--stock=2", "--hand=3").objects
    [answer] = faceup("durak", "solve", "--json", "--moves", "--hand=3", puzzle["position"]).objects
    assert [each["move"] for each in answer["moves"] if each["winner"] == "attacker"] == [puzzle["solution"]]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("durak deal --stock 2 --contest", "--stock"),
        ("durak deal --stock 30", "30"),
        ("durak puzzles --stock 12", "--time-limit"),
        ("durak solve --hand 0 -", "--hand"),
        ("blackjack shoe --rules contest --no-hole-card Q649T", "--no-hole-card needs --rules casino"),
    ],
)
def test_refusals(words, expected):
    done = faceup(*words.split())
    assert (done.status, done.out) == (2, "")
    assert expected in done.err


def test_house_rules_are_named_and_shown():
    shown = faceup("blackjack", "shoe", "--insurance", "--no-hole-card", "5A6KK").out
    assert "insurance offered, no hole card" in shown
    assert "insure stand" in shown
