"""The catalogue, errors in each language, and that what faceup prints for people reads back."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from harness import ROOT, faceup

CATALOGUE = ROOT / "src/text/catalogue"
LANGUAGES = ["en", "ru", "az"]
CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)

GAMES = [
    ("C: QD KD KH AD / 7S JH KS KC AS AC", []),
    ("H: 6S 6C 6H 7S 7H / 6D 7C", ["--rules=transfer", "--limit=3"]),
    ("none: TH TS KD / QH QS JC", ["--rules=contest"]),
    ("H: AD TC / 9H KD / 6S-8S 8C / taking", ["--both-out=attacker", "--limit=none"]),
    ("D: 6S 9C / 7S KH / stock QC TS JH 8D", ["--hand=2"]),
]


def answers(*arguments: str, stdin: str = "") -> list[dict[str, object]]:
    result = faceup("durak", *arguments, "--json", stdin=stdin)
    assert (result.status, result.err) == (0, "")
    return [{key: reply[key] for key in reply.keys() - {"nodes", "seconds"}} for reply in result.objects]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("position", "rules"), GAMES)
def test_a_whole_report_reads_back_as_its_game(language: str, position: str, rules: list[str]) -> None:
    solve = ("solve", position, "--line", "--moves", "--best", "--threads=1", *rules)
    line = answers(*solve)[0]["line"]
    assert isinstance(line, list)
    clean = answers("review", *rules, stdin="\n".join([position, *line]))
    report = faceup("durak", *solve, "--lang", language).out
    assert answers("review", stdin=report) == clean
    assert answers("solve", report.splitlines()[0], *rules) == answers("solve", position, *rules)
    review = faceup("durak", "review", "--lang", language, stdin=report).out
    assert answers("review", stdin=review + "\n" + review) == clean * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_review_with_mistakes_reads_back(language: str) -> None:
    record = (ROOT / "examples/endgame.txt").read_text(encoding="utf-8")
    clean = answers("review", stdin=record)
    assert clean[0]["mistakes"]
    assert answers("review", stdin=faceup("durak", "review", "--lang", language, stdin=record).out) == clean


@pytest.mark.parametrize("language", LANGUAGES)
def test_deals_and_puzzles_read_back_with_their_rules(language: str) -> None:
    deal = ("durak", "deal", "--seed=3", "--count=30", "--cards=3,2", "--pack=52")
    solve = ("solve", "--file", "-")
    assert answers(*solve, stdin=faceup(*deal, "--lang", language).out) == answers(
        *solve, stdin=faceup(*deal).out
    )

    puzzles = ("puzzles", "--seed=1", "--count=2", "--cards=4,4", "--rules=transfer", "--limit=5")
    sheet = faceup("durak", *puzzles, "--lang", language).out
    clean = "\n".join(str(puzzle["position"]) for puzzle in answers(*puzzles))
    assert answers(*solve, stdin=sheet) == answers(*solve, *puzzles[-2:], stdin=clean)


@pytest.mark.parametrize("language", LANGUAGES)
def test_blackjack_hands_read_back(language: str) -> None:
    table = faceup("blackjack", "solve", "2T3JA4QK", "--lang", language).lines
    player, dealer = re.findall(r"(?<=  )\S[^=]*(?= =)", table[1].strip())
    shoe = faceup("blackjack", "shoe", "--json", f"{player} {dealer}")
    assert shoe.objects[0]["deck"] == "23TJ"


@pytest.mark.parametrize(
    ("language", "position", "part"),
    [
        ("ru", "ч: 6п / 7п / 10б-Дт", "Дт не бьёт 10б"),
        ("ru", "♥: 6♠ / 7♠ / 10♦-Д♣", "Д♣ не бьёт 10♦"),
        ("ru", "H: 6S / 7S / TD-QC", "QC не бьёт TD"),
        ("ru", "ч: 6п / 7ж", "например 6п"),
        ("ru", "ч: 6п / 7п / 8б 8т", "2 непобитые карты"),
        ("az", "♥: 6♠ / 7♠ / 10♦-Q♣", "Q♣ kartı 10♦ kartını vurmur"),
        ("en", "H: 6S / 7S / 10D-QC", "QC does not cover 10D"),
    ],
)
def test_an_error_shows_cards_as_they_were_typed(language: str, position: str, part: str) -> None:
    result = faceup("durak", "solve", "--json", "--file", "-", "--lang", language, stdin=position)
    assert part in result.err
    # JSON stays English.
    assert result.objects == faceup("durak", "solve", "--json", "--file", "-", stdin=position).objects


def test_a_short_deck_is_shown_in_the_language_of_the_error() -> None:
    assert '"10 В Д"' in faceup("blackjack", "solve", "10 В Д", "--lang", "ru").err


@pytest.mark.parametrize(
    "command",
    [
        "blackjack solve Q649T",
        "blackjack solve Q6X9T",
        "blackjack shoe Q649T8855A",
        "blackjack odds",
        "blackjack judge missing.txt",
        "durak judge missing.txt",
        "durak verify missing.txt",
        "durak deal --cards 30,30",
        "durak review",
    ],
)
def test_russian_leaves_no_english(command: str) -> None:
    result = faceup(*command.split(), "--lang", "ru")
    said = re.sub(r"faceup:|missing\.txt|--[a-z-]+", "", result.out + result.err)
    assert CYRILLIC.search(said)
    assert not re.search("[a-z]{3}", said)


def test_every_message_is_used() -> None:
    folders = [ROOT / folder for folder in ("src", "bindings", "web/engine", "web/src")]
    sources = [path for folder in folders for pattern in ("*.?pp", "*.ts*") for path in folder.rglob(pattern)]
    words = {word for path in sources for word in re.findall(r"\w+", path.read_text(encoding="utf-8"))}
    # The board finds the words for its controls by the names and values in the table of rules.
    table = (ROOT / "src/durak/notation/rule_table.cpp").read_text(encoding="utf-8")
    named = {word for text in re.findall(r'"([\w|-]+)"', table) for word in text.replace("-", "_").split("|")}
    words |= {f"{kind}_{name}" for kind in ("control", "choice") for name in named} | {"choice_same"}
    codes = {code for area in (CATALOGUE / "en").glob("*.json") for code in json.loads(area.read_bytes())}
    assert codes - words == set()


@pytest.mark.parametrize(
    ("russian", "complaint"),
    [
        ({"count": "{0} {0|карта|карты|карт}"}, None),
        ({}, "missing"),
        ({"count": ""}, "missing"),
        ({"count": "карты"}, "placeholders"),
        ({"count": "{0} {1}"}, "placeholders"),
        ({"count": "{0} {0|карта|карты}"}, "plural"),
        ({"count": "{0}", "spare": "лишнее"}, "lacks"),
    ],
)
def test_the_build_refuses_a_bad_translation(
    tmp_path: Path, russian: dict[str, str], complaint: "str | None"
) -> None:
    for language, area in zip(LANGUAGES, [{"count": "{0} {0|card|cards}"}, russian, {"count": "{0} kart"}]):
        (tmp_path / language).mkdir()
        (tmp_path / language / "area.json").write_text(json.dumps(area), encoding="utf-8")
    shutil.copy(CATALOGUE / "headers.cmake", tmp_path)
    (tmp_path / "run.cmake").write_text(
        "cmake_minimum_required(VERSION 3.24)\ninclude(headers.cmake)\n"
        "faceup_message_headers(${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR})\n"
    )
    done = subprocess.run(
        ["cmake", "-P", "run.cmake"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (done.returncode == 0) == (complaint is None)
    assert (complaint or "") in done.stderr


def test_the_board_is_built_without_translated_help(tmp_path: Path) -> None:
    (tmp_path / "run.cmake").write_text(
        f'cmake_minimum_required(VERSION 3.24)\nset(EMSCRIPTEN ON)\ninclude("{CATALOGUE}/headers.cmake")\n'
        f'faceup_message_headers("{CATALOGUE}" "{tmp_path}")\n'
    )
    subprocess.run(["cmake", "-P", "run.cmake"], cwd=tmp_path, check=True)
    assert not CYRILLIC.search((tmp_path / "messages/help_options.hpp").read_text(encoding="utf-8"))
    assert CYRILLIC.search((tmp_path / "messages/options.hpp").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("locale", "wanted", "language"),
    [
        ("en_US.UTF-8", "ru", "ru"),
        ("ru_RU.UTF-8", "en_GB:ru", "en"),
        ("ru_RU.UTF-8", "de::az_AZ:en", "az"),
        ("ru_RU.UTF-8", "de", "ru"),
        ("ru_RU.UTF-8", "", "ru"),
        ("C", "ru", "en"),
        ("POSIX", "ru", "en"),
        ("", "ru", "en"),
    ],
)
def test_the_list_of_languages_goes_before_any_locale_but_c(locale: str, wanted: str, language: str) -> None:
    words = ("blackjack", "solve", "Q649T")
    variables = {"LC_ALL": locale, "LC_MESSAGES": "", "LANG": "", "LANGUAGE": wanted}
    assert faceup(*words, env=variables).out == faceup(*words, "--lang", language).out
