"""`durak clean`."""

from harness import faceup


def test_each_line_has_its_own_rules():
    text = "1 1 H\n6S\n7S\n# --rules transfer\nч: 6п / 7п\nH: 7S / 8S  # --limit 2\n"
    result = faceup("durak", "clean", "--hand=4", stdin=text)
    assert (result.status, result.lines) == (
        0,
        [
            "H: 6S / 7S  # --rules contest --hand 4",
            "H: 6S / 7S  # --rules transfer --hand 4",
            "H: 7S / 8S  # --rules transfer --limit 2 --hand 4",
        ],
    )


def test_a_bad_line_is_named_and_the_others_are_written():
    result = faceup("durak", "clean", stdin="H: 6S / 6S\nH: 6S / 7S\n")
    assert (result.status, len(result.lines)) == (2, 1)
    assert "line 1" in result.err
