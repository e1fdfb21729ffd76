"""The package's answers and messages, against the answer tables and the command line."""

import dataclasses
import re
from functools import partial

import pytest
from deals import known
from faceup import __version__, blackjack, durak
from harness import ROOT, faceup

SMALL = "H: 6C 7S / 6S 6H"
RECORD = (ROOT / "examples/endgame.txt").read_text()


def table(name):
    return [line.split("\t") for line in (ROOT / f"tests/data/{name}.tsv").read_text().splitlines()]


def keywords(options):
    """The command line's options as Python's arguments."""
    pairs = re.findall(r"--(\S+)(?: (?!--)(\S+))?", options)
    return {name.replace("-", "_"): int(value) if value.isdigit() else value or True for name, value in pairs}


def assert_fields(result, json):
    def given(items):
        return {name: value for name, value in items if value is not None or name in ("dealer", "win")}

    fields = dataclasses.asdict(result, dict_factory=given)
    assert fields == {name: json[name] for name in fields}


def test_durak_table():
    solver = durak.Solver(threads=1)
    for options, position, winner, moves in table("durak-solve"):
        changes = keywords(options)
        rules = dataclasses.replace(durak.Rules.named(changes.pop("rules")), **changes)
        assert durak.solve(position, rules).winner == winner, position
        ratings = solver.solve(position, rules, moves=True).moves
        assert sorted(f"{each.move}={each.winner}" for each in ratings) == sorted(moves.split(";")), position


def test_blackjack_tables():
    for deck, verdict in table("blackjack-judge"):
        if verdict == "Short":
            with pytest.raises(ValueError, match="short"):
                blackjack.solve(deck)
        else:
            assert blackjack.solve(deck).win is (verdict == "Yes"), deck
    for options, deck, profit in table("blackjack-shoe"):
        assert blackjack.shoe(deck, **keywords(options)).profit == pytest.approx(float(profit)), deck


@pytest.mark.parametrize("threads", [1, 2, 7, None])
def test_solve_many_keeps_the_order(threads):
    texts, verdicts = (part[:300] for part in known("6v6"))
    mixed = (durak.Position(text) if index % 2 else text for index, text in enumerate(texts))
    winners = [answer.winner for answer in durak.solve_many(mixed, threads=threads, memory=8)]
    assert winners == ["attacker" if verdict == "FIRST" else "defender" for verdict in verdicts]
    assert durak.solve_many([], threads=threads) == []


def test_solve_has_the_fields_of_the_json():
    position = "C: QD KD KH AD / 7S JH KS KC AS AC"
    [json] = faceup(
        "durak", "solve", "--json", "--best", "--moves", "--line", "--threads=1", position
    ).objects
    answer = durak.solve(position, best=True, moves=True, line=True)
    assert_fields(answer, {**json, "seconds": answer.seconds})
    plain = durak.solve(position)
    assert (plain.best, plain.moves, plain.line) == (None, None, None)


@pytest.mark.parametrize(
    "record", [RECORD, RECORD.splitlines(keepends=True), RECORD.replace("\n", "\r\n").encode("utf-16")]
)
def test_review(record):
    [json] = faceup("durak", "review", "--json", stdin=RECORD).objects
    assert len(json["mistakes"]) == 1
    assert_fields(durak.review(record), json)


def test_review_of_a_position_and_its_moves_keeps_its_rules():
    position = durak.Position("H: 6S 6C 6H 7S 7H / 6D 7C", "transfer")
    assert durak.review([position, "lead 6S", "transfer 6D"]).mistakes[0].better == ["lead 6S 6C"]


@pytest.mark.parametrize("options", ["", "--seed 9 --pack 24 --trump none", "--pack 52 --trump ♦"])
def test_deals_and_puzzles(options):
    plan = ["--count=5", "--cards=4,3", *options.split()]
    assert (
        list(map(str, durak.deals(5, cards=(4, 3), **keywords(options))))
        == faceup("durak", "deal", *plan).lines
    )
    puzzles = durak.puzzles(5, cards=(4, 3), rules="transfer", **keywords(options))
    expected = faceup("durak", "puzzles", "--json", "--rules=transfer", *plan).objects
    assert [(str(each.position), each.solution) for each in puzzles] == [
        (each["position"] + "  # --rules transfer", each["solution"]) for each in expected
    ]
    assert puzzles[0].position.rules.transfers
    assert durak.deals(trump=None)[0].trump is None


def test_blackjack_has_the_fields_of_the_json():
    for deck in ("T34K35", "A5A9J37", "A5K6"):
        assert_fields(blackjack.solve(deck), faceup("blackjack", "solve", "--json", deck).objects[0])
    [json] = faceup("blackjack", "solve", "--json", "--hit-soft-17", "T6TA4").objects
    assert_fields(blackjack.solve("T6TA4", hit_soft_17=True), json)
    options = "--surrender --natural-pays 6:5 --reserve 20"
    [json] = faceup("blackjack", "shoe", "--json", "--decks=6", "--seed=3", *options.split()).objects
    assert blackjack.shuffled(6, 3) == json["deck"]
    assert_fields(blackjack.shoe(json["deck"], **keywords(options)), json)
    assert blackjack.shoe(json["deck"], surrender=True, natural_pays=1.2, reserve=20).profit == json["profit"]
    assert blackjack.odds(2) == faceup("blackjack", "odds", "--json", "--decks=2").objects[0]["no_win"]


def test_text_is_read_as_people_write_it():
    for deck in ("\ufeffД♠, 6♥, 4♥, 9♣, 10♦\r\n", "# a deck\nq649t\n\n", ["Q", 6, 4, "9♣", 10], b"Q649T"):
        assert blackjack.solve(deck) == blackjack.solve("Q649T")
    for text in ("\ufeffч: 6т; 7п / 6п\u00a06ч # мой ход\r\n", SMALL.encode("utf-16")):
        assert durak.Position(text) == durak.Position(SMALL)


def test_version():
    assert faceup("--version").out.split()[-1] == __version__


@pytest.mark.parametrize(
    ("game", "text"),
    [
        *(
            (durak, text)
            for text in ("H: 6S / 6S", "H: 6X / 7S", "X: 6S / 7S", "H: TS / 10D", "H: / 6S", "6S")
        ),
        *((blackjack, text) for text in ("Q6", "Q64Z", "2222")),
    ],
)
def test_bad_input_has_the_command_lines_message(game, text):
    with pytest.raises(ValueError, match=r"expected|impossible|short") as raised:
        game.solve(text)
    assert faceup(game.__name__.removeprefix("faceup."), "solve", text).err == f"faceup: {raised.value}\n"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: durak.solve(""), "the position is missing"),
        (lambda: durak.solve("H: 6S\0 / 7S"), "is not UTF-8"),
        (lambda: durak.solve("H: 6\udc80 / 7S"), "surrogates"),
        (lambda: durak.solve(b"H: 6\xff / 7S"), "is not UTF-8"),
        (lambda: durak.solve(SMALL, "casino"), "is not a Durak rule set"),
        (lambda: durak.solve(SMALL, time_limit=0), 'time_limit "0": expected a number above 0'),
        (lambda: durak.solve(SMALL, time_limit=float("nan")), "expected a number above 0"),
        (lambda: durak.solve(SMALL, node_limit=-1), 'node_limit "-1": expected a whole number from 1'),
        (lambda: durak.Solver(threads=0), 'threads "0": expected a whole number from 1 to 4096'),
        (lambda: durak.Solver(memory=2**70), "memory"),
        (lambda: durak.solve_many([SMALL, "H: 6S / 6S"]), r'positions\[1\]: the card "6S" is repeated'),
        (lambda: durak.review(f"{SMALL}\n\nlead 9D"), 'line 3: "lead 9D" is illegal'),
        (lambda: durak.review([]), "the record is empty"),
        (lambda: durak.deals(10**9), "count"),
        (lambda: durak.deals(cards=6), "the sizes of two hands"),
        (lambda: durak.deals(cards=(20, 20)), "do not fit a pack of 36"),
        (lambda: durak.deals(pack=30), "expected 24, 36 or 52"),
        (lambda: durak.deals(trump="X"), "is not a trump suit"),
        (lambda: durak.puzzles(cards=(1, 1)), "three legal leads"),
        (lambda: blackjack.solve("Q649T\nT34K35"), "follows the deck"),
        (lambda: blackjack.solve([22, 3, 4, 5, 6]), r'deck\[0\] "22": expected one card'),
        (lambda: blackjack.solve([2, "", 4, 5, 6]), r'deck\[1\] "": expected one card'),
        (lambda: blackjack.shoe([2, 3, 4, 5, "#", 6]), r'deck\[4\] "#": expected one card'),
        (lambda: blackjack.shoe([2, 3, 11, 5]), r'deck\[2\] "11": expected one card'),
        (lambda: blackjack.shoe("Q649T", "contest", surrender=True), "casino"),
        (lambda: blackjack.shoe("Q649T", natural_pays="6:0"), "is not a payout"),
        (lambda: blackjack.shoe("Q649T", reserve=3), "reserve"),
        (lambda: blackjack.shoe("2" * 1_000_001), "too long"),
        (lambda: blackjack.odds(65), 'decks "65": expected a whole number from 1 to 64'),
    ],
)
def test_bad_values(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: durak.solve(None), "position: expected a str or a Position, not NoneType"),
        (lambda: durak.solve(durak.Solver()), "position: expected"),
        (lambda: durak.solve(SMALL, 6), "rules: expected a name or a Rules, not int"),
        (lambda: durak.solve(SMALL, time_limit="1"), "time_limit: expected a number, not str"),
        (lambda: durak.solve(SMALL, node_limit=1.5), "node_limit: expected an int, not float"),
        (lambda: durak.solve(SMALL, node_limit=True), "node_limit: expected an int, not bool"),
        (lambda: durak.solve(SMALL, time_limit=True), "time_limit: expected a number, not bool"),
        (lambda: durak.Rules(limit=False), "limit: expected an int, not bool"),
        (lambda: durak.match(True, 1), "player: expected an int, not bool"),
        (lambda: blackjack.shoe("A9K9", natural_pays=True), "natural_pays: expected a number, not bool"),
        (lambda: blackjack.solve({"Q", "6", "4", "9", "T"}), "deck: .* not set"),
        (lambda: durak.Position.from_cards("H", "6S", "7S", stock={"8S", "9H"}), "stock: .* not set"),
        (lambda: durak.solve_many(SMALL), "expected a list of positions"),
        (lambda: durak.solve_many([SMALL, 1]), r"positions\[1\]"),
        (lambda: durak.review([SMALL, b"lead 6C"]), r"record\[1\]: expected a str or a Position, not bytes"),
        (lambda: durak.review(None), "record: expected a text or a list of lines, not NoneType"),
        (lambda: blackjack.solve(2345), "deck: expected a str or a list of cards, not int"),
        (lambda: durak.Position(SMALL).play(None), "move: expected a str"),
        (lambda: durak.Position.from_cards("H", [6], ["7S"]), "card: expected a str"),
    ],
)
def test_bad_types(call, message):
    with pytest.raises(TypeError, match=message):
        call()


SWITCHES = [
    (partial(blackjack.solve, "Q649T"), "hit_soft_17"),
    *((partial(blackjack.shoe, "9A9K"), name) for name in ("insurance", "surrender", "hit_soft_17")),
    *((partial(durak.solve, SMALL), name) for name in ("best", "moves", "line", "why")),
    *((partial(durak.Solver(threads=1).solve, SMALL), name) for name in ("best", "moves", "line", "why")),
    *((partial(durak.solve_many, [SMALL]), name) for name in ("best", "moves", "line")),
    (partial(durak.review, [SMALL, "lead 6C"]), "why"),
    (durak.Rules, "transfers"),
    (partial(durak.Position.from_cards, "H", "6S", "7S", ["8C"]), "taking"),
    (durak.View("H: 6S / 2?").sample, "even"),
]


@pytest.mark.parametrize(("call", "name"), SWITCHES)
def test_a_switch_takes_only_what_is_plainly_on_or_off(call, name):
    for value in ("false", "0", b"no", "", 2, 0.5, [False]):
        with pytest.raises(TypeError, match=f"{name}: expected True or False"):
            call(**{name: value})
    for value in (True, False, 1, 0, None):
        call(**{name: value})
