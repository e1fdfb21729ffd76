"""Text is UTF-8, or what its byte-order mark or --encoding names. Nothing is guessed."""

import pytest
from harness import faceup

READERS = {
    "durak judge": "1 2 черви\nтуз пик\n6 пик, 7 пик\n",
    "durak solve --moves --file -": "# задача\nчерви: туз пик / Дб\n",
    "durak hint --level 1 --file -": "ч: 6п Тп / 2?\n",
    "durak hint --level 1 --record -": "ч: 6п Тп / 7п 8п\nход 6п\n",
    "durak review": "ч: 6п Тп / 7п 8п\nход 6п\nберу\n",
    "blackjack judge": "5 5 Т 9 4 8 8 3\n",
    "blackjack shoe --file -": "5 5 Т 9 4 8 8 3\n",
}


@pytest.mark.parametrize("command", READERS)
def test_every_reader_takes_a_named_or_marked_encoding_and_no_other(command):
    words, text = command.split(), READERS[command]
    expected = faceup(*words, stdin=text)
    assert (expected.status, expected.err) == (0, "")
    for encoding in ("cp866", "cp1251", "koi8-r", "utf-16le", "utf-16be"):
        assert faceup(*words, "--encoding", encoding, stdin=text.encode(encoding)) == expected
        unnamed = faceup(*words, stdin=text.encode(encoding))
        assert (unnamed.status, unnamed.out) == (2, "")
        assert "--encoding" in unnamed.err
    for encoding in ("utf-8-sig", "utf-16", "utf-32"):
        assert faceup(*words, stdin=text.encode(encoding)) == expected
        assert faceup(*words, "--encoding", "cp866", stdin=text.encode(encoding)) == expected


def test_bytes_that_the_named_encoding_lacks_end_the_run_at_their_line():
    result = faceup("blackjack", "judge", "--encoding", "cp1251", stdin=b"Q649T\nQ6\x9849T\nQ649T\n")
    assert (result.status, result.lines) == (2, ["Yes"])
    assert "line 2" in result.err
    assert "cp1251" in result.err


def test_a_comment_that_cannot_be_read_may_hold_rules():
    text = "# Правила: переводной\nH: 9C TH JS / 9D JH\n".encode("cp1251")
    replies = faceup("durak", "solve", "--json", stdin=text).objects
    assert [reply.get("code") for reply in replies] == ["unknown_encoding", "rules_unread"]
