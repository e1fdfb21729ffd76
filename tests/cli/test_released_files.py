"""What release 0.1 wrote still opens, whole. tests/python has its pickles, and web/tests its games."""

from harness import ROOT, faceup

RELEASED = ROOT / "tests/data/released"


def test_a_proof():
    result = faceup("durak", "verify", RELEASED / "stock.proof")
    assert result.status == 0
    assert "D: 6S 9C / 7S KH / stock QC 8D" in result.out


def test_a_record():
    [review] = faceup("durak", "review", "--json", "--level", 1, RELEASED / "record.txt").objects
    assert [review[name] for name in ("rules", "pack", "first_limit")] == ["transfer", 24, 5]
    assert (len(review["winners"]), review["winners"][-1]) == (46, "defender")


def test_a_saved_game_and_a_link_keep_every_move():
    saved, link = ((RELEASED / name).read_text() for name in ("saved-game.txt", "link.txt"))
    moves = [line for line in saved.splitlines()[1:] if line and not line.startswith("#")]
    for text, count in [
        (saved, len(moves)),
        (link, link.partition("moves=")[2].partition("&")[0].count("%2C") + 1),
    ]:
        [review] = faceup("durak", "review", "--json", "--level", 1, stdin=text).objects
        assert len(review["winners"]) == count + 1 > 2
