"""--help in each language. test_doc_examples.py runs its examples."""

import re

import pytest
from harness import HELP_EXAMPLES, faceup, help_pages

PAGES = help_pages()
TRANSLATED = ["ru", "az"]
# Options with their choices, commands, files, and the contests' titles.
VERBATIM = re.compile(
    r"--[\w-]+(?: \w+\|[\w|-]+)?|lowest-trump|faceup(?: [a-z]+)*|docs/\S+|«[^»]+» \(.*?\d{4}\)"
)
# What is typed or printed in English under any language, and words that Azerbaijani spells alike.
KEPT = {
    *(word for words in PAGES for word in words),
    *(
        "classic",
        "transfer",
        "contest",
        "casino",
        "cheapest",
        "none",
        "any",
        "first",
        "second",
        "iconv",
        "Durak",
    ),
    *(
        "FIRST",
        "SECOND",
        "DRAW",
        "UNKNOWN",
        "Yes",
        "JOKER",
        "JSON",
        "RPC",
        "describe",
        "cancelRequest",
        "ASCII",
        "UTF",
        "MiB",
        "MIB",
    ),
}


def page(words, language):
    shown = faceup(*words, "--help", "--lang", language)
    assert (shown.status, shown.err) == (0, "")
    return shown.out


def words_of(text):
    return set(re.findall(r"[^\W\d]{3,}", VERBATIM.sub("", text)))


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("words", PAGES, ids=" ".join)
def test_no_english_is_left(words, language):
    prose = HELP_EXAMPLES.sub("", page(words, language))
    assert words_of(prose) & words_of(page(words, "en")) <= KEPT


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
@pytest.mark.parametrize("words", PAGES, ids=" ".join)
def test_columns_are_aligned(words, language):
    tables = page(words, language).split("\n\n")[1:]
    rows = [
        row
        for table in tables[: -1 if words in (("durak",), ("blackjack",)) else -2]
        for row in table.splitlines()[1:]
    ]
    starts = {re.match(r"  \S+(?: \S+)? +", row).end() for row in rows if row.startswith("  ")}
    assert starts == {30}


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
@pytest.mark.parametrize("command", ["solve", "hint"])
def test_the_positions_shown_are_the_same_in_every_language(command, language):
    def read(language):
        shown = re.findall(r"^  (\w: .*?)(?:   .*)?$", page(("durak", command), language), re.MULTILINE)
        answers = faceup("durak", command, "--json", "--node-limit=1", stdin="\n".join(shown)).objects
        return [answer["position" if command == "solve" else "view"] for answer in answers]

    assert read(language) == read("en") != []


@pytest.mark.parametrize(
    ("typed", "words", "language"),
    [
        ("--lang ru --help", "", "ru"),
        ("--help --lang ru", "", "ru"),
        ("durak --help --lang az", "durak", "az"),
        ("--lang=az blackjack -h judge", "blackjack judge", "az"),
        ("durak solve --lang=ru -h", "durak solve", "ru"),
    ],
)
def test_lang_may_stand_anywhere(typed, words, language):
    assert faceup(*typed.split()).out == page(words.split(), language) != page(words.split(), "en")


def test_lang_may_come_before_a_command():
    solve = ("blackjack", "solve", "Q649T")
    assert faceup("--lang", "ru", *solve) == faceup(*solve, "--lang", "ru") != faceup(*solve)
    assert faceup("--lang", "fr", *solve).status == 2


def test_help_follows_the_locale():
    russian = {"LC_ALL": "ru_RU.UTF-8"}
    assert faceup("durak", "--help", env=russian).out == page(["durak"], "ru")
    assert (
        "$ faceup blackjack odds --lang en\n"
        in faceup("blackjack", "odds", "-h", "--lang=en", env=russian).out
    )
