"""Each form of docs/input.md gets the answer of its clean form, and what is ambiguous is refused."""

from urllib.parse import quote

import pytest
from harness import faceup

SOLVE = ("durak", "solve", "--json", "--file", "-")
SHOE = ("blackjack", "shoe", "--json", "--file", "-")
REVIEW = ("durak", "review", "--json")


def positions(*lines: str, options: tuple[str, ...] = ()) -> list[str]:
    result = faceup(*SOLVE, *options, stdin="\n".join(lines))
    return [reply.get("position") or reply["error"] for reply in result.objects]


def link(position: str, **fields: str) -> str:
    pairs = "".join(f"&{name.replace('_', '-')}={quote(value, safe='')}" for name, value in fields.items())
    return f"file:///home/me/index.html#position={quote(position, safe='')}{pairs}"


POSITIONS = {
    "H: TS QD / 7C AH": [
        "черви: десятка пик, дама бубён / семёрка крестей, туз червей",
        "Козырь — червы: 10 пики, Д буби / 7 крести, Т черви",
        "козырь: черви: десятку пик, даму бубей / семерку треф, туза черв",
        "черви козырь: пиковая десятка, бубновая дама / трефовая 7, червовый туз",
        "ч: 10пик дама♦ / 7треф ♥туз",
        "ч: 10 п Д б / 7 к Т ч",
        "Trump Hearts: Ten of Spades, Queen Diamonds / seven of club, ACE OF HEARTS",
        "ürək: qaratoxmaq 10, kərpic dama / xaç 7, ürək tuz",
        "KOZIR ÜRƏK: QARATOXMAQ ONLUQ, kerpic xanım / xac yeddi, urek tuzu",
        "hearts are trumps: 10S QD / 7C AH",
        "♥ hearts: 10 ♠ Q ♦ / ♣ 7 ♥ A",
        "'H': ['TS', 'QD'] | ('7C', 'AH')",
        "«H: {TS QD} / “7C” „AH“»",
        "[H: [(10, 'S'), ('Q', 'D')] / [[7, 'C'], ['A', 'H']]]",
        "❤: 0sqd / c7ha",
        "Н: 10S QD / 7С АН",
        "ч: 10пДб / 7кТч",
        "♡: 🂪🃍 / 🃗\ufe0f 🂱",
        "Position  ♥: 10♠ Q♦ / 7♣ A♥",
        "Позиция: H: TS QD / 7C AH",
        "H: TS QD / 7C AH / gone 6S 6C",
        link("H: TS QD / 7C AH", rules="classic", mode="play"),
        f"<{link('♥: 10♠ Д♦ / 7♣ Т♥')}>",
        "#position=H:+TS+QD+/+7C+AH",
        "index.html#mode=play&position=H: TS QD / 7C AH&you=defender",
    ],
    "none: JS / JC": ["без козыря: Bп / B♣", "No trump: JS / JC", "Kozırsız: J♠ / J♣", "yox: JS / JC"],
    "D: 9C / KH / 6S-7S 7C / taking / stock QC 6D 8D": [
        "б: 9к / Кч / 6п-7п 7т / беру / колода Дт 6б 8б / бито 6ч",
        "D: 9C | KH | 7C, 6S -> 7S | taking | gone: [] | stock: [QC, 6D, 8D]",
        "♦: 9♣ / K♥ / 6♠, üstündə 7♠, 7♣ / götürürəm / dəstə Q♣6♦8♦",
    ],
    "H: 8D / 9H KC / 6S-8S 8C-9C": ["H: 8D / 9H KC / 6S/8S 8C/9C", "H:8D/9H KC/6♠/8♠, 8♣-9♣"],
    "H: 8D / 9H KC / 6S-8S 8C / taking": ["H: 8D / 9H KC / 6S/8S 8C/taking"],
    "D: JC QS / KH AD": ["D: 11C 12s / 13♥14♦", "D: [(11, 'C'), (12, 'S')] / ♥13, 14 бубен"],
    "D: 9C / KH / stock 8D": ["D: 9C / KH / / stock 8D"],
    "none: 9C / KH / stock 8D 7S": ["none: 9C / KH / STOCK 8D 7S"],
    "H: 7S / 6S 6H / 6C": [
        link("H: 6C 7S / 6S 6H", moves="lead 6C"),
        link("H: 6C 7S / 6S 6H", moves="lead 6C,take", ply="1"),
        link(
            "H: 6C 7S / 6S 6H",
            moves="lead 7S,take",
            tried="1,cover 7S-6H",
            suggested="0,lead 6C,take",
            line="2",
            ply="1",
        ),
    ],
}


@pytest.mark.parametrize("clean", POSITIONS)
def test_positions(clean: str) -> None:
    assert positions(*POSITIONS[clean]) == [clean] * len(POSITIONS[clean])


def test_every_playing_card_of_unicode() -> None:
    offsets = dict(zip("A23456789TJQK", [*range(1, 12), 13, 14]))
    cards = {
        rank + suit: chr(0x1F0A0 + 16 * row + offset)
        for row, suit in enumerate("SHDC")
        for rank, offset in offsets.items()
    }
    other = {name: "2S" if name != "2S" else "2C" for name in cards}
    got = positions(*(f"H: {sign} / {other[name]}" for name, sign in cards.items()))
    assert got == [f"H: {name} / {other[name]}" for name in cards]


BAD_POSITIONS = {
    "H: 6 7 пик / 8S": '"6" is not a card',
    "H: пик 6 7 / 8S": '"7" is not a card',
    "H: 6S ♠ / 8S": "a suit with no rank",
    "H: 6S7 / 8S": '"6S7" is not a card',
    "H: aces / 8S": '"aces" is not a card',
    "H: 6S на / 8S": '"на" is not a card',
    "H: 🂬 / 8S": "is not a card",
    "H: 1S / 8S": '"1S" is not a card',
    "H: 15S / 8S": '"15S" is not a card',
    "H: 7S / 8D 9D / 6S 6C/8C 8S": "part the attacks from the covers",
    "H: 8D / 9H KC / 6S / 8S": "follows the table",
    "H: T♠ B♣ / 8S": "ambiguous",
    "черви: TS / 8S": "ambiguous",
    "H: TS / 8 пик": "ambiguous",
    "♥ spades: 6S / 8S": "not a trump",
    "H: 6S6S / 8S": "repeated",
    "H: 7S / 8S 9S / [['6S', '6H']]": "ambiguous",
    "H: 6S / 7S / stock 6S 8H": '"6S" is repeated',
    "H: 6S / 7S / stock 8H 8H": '"8H" is repeated',
    "H: 6S / 7S / stock 8H / gone 8H": '"8H" is repeated',
    "H: 6S / 7S / stock 8H 9S": "last card, 9S, is no trump",
    "H: 6S / 7S / stock 8H / stock 9H": "each part once",
    "H: 6S / 7S / stock 8H / 9H": "follows the table",
    "H: / 7S / stock 8H": "would have drawn",
    "H: 6S / 7S  # --rules casino": "not a Durak rule set",
    "index.html#position=H%3": "damaged",
    "index.html#position=": "no position",
    link("H: 6S / 7S", moves="lead 6S,take,done"): "game that is over",
    link("H: 6S / 7S", moves="lead 7S"): "does not hold 7S",
}


def test_bad_positions() -> None:
    errors = positions(*BAD_POSITIONS)
    assert len(errors) == len(BAD_POSITIONS)
    assert [error for error, part in zip(errors, BAD_POSITIONS.values()) if part not in error] == []


def test_a_link_may_name_its_deal_by_a_seed() -> None:
    game = faceup(
        "durak", "solve", "--json", "--node-limit=1", "index.html#deal=1&level=4&pack=24&hand=5"
    ).objects[0]
    assert (
        game["position"]
        == "H: 9S 9C 9D QD KC / TD JS JC JD QC / stock KH TS QH KD KS TC 9H JH AD AH QS AC AS TH"
    )


def test_contest_deals() -> None:
    deals = "1 2 черви\nтуз пик\n6 пик, 7 пик\n[2, 1, 'H', ['6S', '7S'], ['AS']]\n2 1 h 6s7sAs\n"
    assert faceup("durak", "judge", stdin=deals).lines == ["FIRST", "SECOND", "SECOND"]


# With transfers the attacker wins only by leading two sixes.
SMALL = "H: 6S 6C 6H 7S 7H / 6D 7C"


@pytest.mark.parametrize(
    ("text", "options", "rules"),
    [
        (f"{SMALL} # --rules transfer\n{SMALL}", [], ["transfer", "classic"]),
        (
            f"# --rules=переводной\n{SMALL}\n{SMALL} # --rules contest\n{SMALL}",
            [],
            ["transfer", "contest", "transfer"],
        ),
        (f"{SMALL} # --rules transfer", ["--rules", "podkidnoy"], ["classic"]),
        (f"{SMALL} # --rules transfer", ["--limit", "3"], ["transfer"]),
        (f"{SMALL} # try --rules transfer\n# ---- next ----\n{SMALL}", [], ["classic", "classic"]),
        (link(SMALL, rules="transfer"), [], ["transfer"]),
        ("1 1 H # --rules perevodnoy\n6S\n7S\n1 1 H 6S 7S", [], ["transfer", "contest"]),
    ],
)
def test_noted_rules(text: str, options: list[str], rules: list[str]) -> None:
    assert [reply["rules"] for reply in faceup(*SOLVE, *options, stdin=text).objects] == rules


def test_noted_changes_of_rules_count() -> None:
    noted = "H: 6S / 7S  # --rules classic --both-out attacker"
    for options, winner in [
        ((), "attacker"),
        (("--both-out", "draw"), "draw"),
        (("--rules", "transfer"), "draw"),
    ]:
        assert faceup("durak", "solve", "--json", noted, *options).objects[0]["winner"] == winner


START = "H: 6S 6C 7D 9D / 6D 7S 8C AS AH\n"
MOVES = "lead 6S 6C\ncover 6S-7S 6C-8C\nthrow 7D\ntake\ndone\nlead 9D\ncover 9D-AH\ndone"
RECORDS = [
    "Round 1:\n1) attack 6S,6C 2) beat 7S, 8C 3) throws in 7D 4) picks up"
    " 5) pass 6) Lead 9D 7) beats AH 8) Done.",
    "Anna Maria: led 6s6c\nPlayer 2: covered 6S with 7S, 8C on 6C\nAnna Maria: threw 7D; Bob: took 7D\n"
    "lead 9D - cover 9D/AH - done",
    "Вася: хожу с шестёрки пик, шестёрки треф\nМаша: побила 6п 7п, 8т на 6т\n"
    "Вася: подкидываю 7б. Маша: взяла\n"
    "Ход 6: походил 9б\nкрою тузом червей, бита!",
    "Вы: Ход 6♠\ufe0e 6♣\ufe0e\nСоперник: Бью 6 пик, сверху 7 пик, 6 треф, сверху 8 треф\n"
    "Вы: Подкинуть 7♦\n"
    "Соперник: Беру ?\nВы: Всё\nВы: Ход 9♦\nСоперник: Бью 9♦–Т♥\nВы: Бито",
    "Siz: Gediş 6♠ 6♣\nRəqib: Vur qaratoxmaq 6, üstündə qaratoxmaq 7, 6♣–8♣\nAt 7♦\nGötür\nBu qədər\n"
    "Əl 2  6. birinci gediş 9♦ | vurdum ürək tuz | Bitdi",
    '["lead 6S 6C", "cover 6S-7S 6C-8C", "throw 7D", "take", "done", "lead 9D", "cover 9D-AH", "done"]',
]


def listing(record: str, *options: str) -> str:
    result = faceup("durak", "review", *options, stdin=record)
    assert (result.status, result.err) == (0, "")
    return result.out


@pytest.mark.parametrize("moves", RECORDS)
def test_records(moves: str) -> None:
    assert listing(START + moves) == listing(START + MOVES)


def test_a_link_is_a_record() -> None:
    assert listing(link(START.strip(), moves=MOVES.replace("\n", ","), ply="2")) == listing(START + MOVES)


@pytest.mark.parametrize(
    "record",
    ["{0} # {2}\n{1}", "# {2}\n{0}\n{1}", "{0}\n# {2}\n{1}", "{0}\n{1}\n# {2}"],
)
def test_a_record_brings_its_rules(record: str) -> None:
    text = record.format(SMALL, "lead 6S\nперевожу 6D", "--rules transfer --limit 4")
    assert listing(text) == listing(f"{SMALL}\nlead 6S\ntransfer 6D", "--rules=transfer", "--limit=4")
    assert "no transfers" in faceup(*REVIEW, "--rules=classic", stdin=text).err


@pytest.mark.parametrize(
    ("moves", "part"),
    [
        ("lead 6S 6C\ncover AH", "AH may cover any of 6S 6C"),
        ("lead 6S 6C\ncover 6D", "6D covers none"),
        ("lead 6S\ncover 8C", "8C does not cover 6S"),
        ("lead 6S 6 take", '"6" is not a card'),
        ("lead 6S, 6X Bob: take", '"6X" is not a card'),
        ("6C: lead 6S", '"6C" is not a move'),
        ("bob lead 6S", '"bob" is not a move'),
        ("lead 6S\ntake 6C", "the table does not have 6C"),
        ("lead 6S\ntake it easy", "expected nothing"),
        ("lead 6S\n2.", "is not a move"),
        ("lead 6S\ntake\ndone\ndraw 8S", "nobody has just drawn 8S"),
    ],
)
def test_bad_records(moves: str, part: str) -> None:
    result = faceup(*REVIEW, stdin=START + moves)
    assert (result.status, result.objects[0]["error"] in result.err) == (2, True)
    assert part in result.err


def test_several_games_go_on_after_a_bad_one() -> None:
    result = faceup(*REVIEW, stdin=f"{SMALL} # --rules transfer\nlead 6S\n\n{SMALL}\nlead 6D\ntake\n{START}")
    assert [reply.get("rules") or reply["input_line"] for reply in result.objects] == [
        "transfer",
        5,
        "classic",
    ]
    assert result.status == 2


def test_a_record_with_a_stock_shows_who_draws_what() -> None:
    start = "D: 6S 9C 9S 9H TH JH / 7S KH KS KC AS AC / stock QC 8D\nlead 6S\ncover 7S\n"
    assert "# first draws Q♣; second draws 8♦" in listing(start + "done")
    assert listing(start + "draw QC") == listing(start + "done")


DECKS = {
    "J958Q": ["Jack 9 5 8 Q", "валет, 9, 5, 8, дама", "valet doqquz beş 8 dama", "B 9 5 8 Д", "🂫🂹🃅🃘🂭"],
    "TA9T5": [
        "10 1 9 0 5",
        "0A905",
        "10S1H9C0D5S",
        "♠10♥1♣9♦0♠5",
        "10 S 1 H 9 C 10 D 5 S",
        "S 10 H A C 9 D 10 S 5",
        "10 ♠ A 9 10 5",
        "10 A 9S T 5",
        "ten of spades, ace of hearts, 9 of clubs, 10, five",
        "10 пик, туз червей, 9треф, десятка, 5",
        "['10', 'А', '9', '10', '5']",
        "[(10, 'S'), (1, 'H'), (9, 'C'), (10, 'D'), (5, 'S')]",
        '"TA9T5"',
    ],
    "23456789T": ["234 567 89T", "2345 6789 T", "2,3,4,5,6,7,8,9,10", "2, 3, 4, 5, 6, 7, 8, 9, 10"],
}


@pytest.mark.parametrize("clean", DECKS)
def test_decks(clean: str) -> None:
    result = faceup(*SHOE, stdin="\n".join(DECKS[clean]))
    assert [reply.get("deck") or reply["error"] for reply in result.objects] == [clean] * len(DECKS[clean])


BAD_DECKS = {
    "10 9 9 S 8 6 7": '"S" at place 4',
    "10 10 D 9 K 9": "a mistyped card",
    "TTD9K9": '"D" at place 3',
    "S 10 9 8 7": '"S" at place 1',
    "9S S 8H 7H 6H": "no rank of its own",
    "9 8 7 6♠♠": "no rank of its own",
    "9♠ 8♠ 7♠ 6♠ пик": "no rank of its own",
    "stack 9 5 8": '"stack" at place 1',
    "9 5 так 8": '"так" at place 3',
    "9 5 Jacks 8": '"Jacks" at place 3',
    "9 5 joker 8": '"joker" at place 3',
    "9 of 5 8 7": '"of" at place 2',
    "9 11 5 8": "an ace, a jack or two aces",
    "9 12 5 8": '"12" at place 2',
    "9 20 5 8": '"20" at place 2',
    "♣9 ♣12 ♣5 ♣8": "is not a card",
    "9S 11S 5S 8S": "is not a card",
    "10 23 33 36 9": "the number of one card, or a card for each digit",
    "K 9 58 Q": '"58" at place 3',
    "209 203 305 208": '"209" at place 1',
    "9 5 8 7  # --rules contest": "blackjack takes no rules",
    "9 5 7к 8": "clubs or a king",
    "K1958": '"1" at place 2',
    "T 9 8 туз": "the Latin T",
    "T 9 8 B": "the Latin T",
    **dict.fromkeys(
        [
            "2,K958Q",
            "2;K958Q",
            "10\tK958Q",
            "2 K958Q",
            "23,9958Q",
            '2,"K 9 5 8 Q"',
            "2) K 9 5 8 Q",
            "2. K958Q",
            "[1] 9 5 8 7",
            "2 KS 9H 5D 8C",
        ],
        "the number of a row, or a card",
    ),
}


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("KC\n9D\nQH\n8S", ["K9Q8"]),
        ("K958Q\n10\n9\r\nace of clubs\n8\n2345\nJOKER\n5", ["K958Q", "T9A8", "2345"]),
        ("K\n\n9\n\nQ\n\n8", ["K9Q8"]),
        ("K\n9\nQ\n8\n\n2\n3\n4\n5", ["deck_column_with_gap"]),
        ("K\n9\nQ\n8\nX\n2\n3\n4\n5", ["deck_column_broken"]),
        ("KX\n9\nQ\n8\n2", ["deck_not_a_card", "deck_column_broken"]),
    ],
)
def test_a_shoe_may_have_a_line_for_each_card(text: str, answers: list[str]) -> None:
    assert [reply.get("deck") or reply["code"] for reply in faceup(*SHOE, stdin=text).objects] == answers


def test_bad_decks() -> None:
    replies = faceup(*SHOE, stdin="\n".join(BAD_DECKS)).objects
    assert len(replies) == len(BAD_DECKS)
    errors = {deck: reply.get("error", "read") for deck, reply in zip(BAD_DECKS, replies)}
    assert {deck: error for deck, error in errors.items() if BAD_DECKS[deck] not in error} == {}
