"""`durak review` of whole games, and the reasons of `review` and `solve`."""

import re

import pytest
from games import Rules, read_record
from harness import ROOT, faceup

QUICK = ("--level", 1)
ENDGAME = "C: QD KD KH AD / 7S JH KS KC AS AC"


def review(record, *options):
    result = faceup("durak", "review", "--json", *options, stdin=record)
    assert (result.status, result.err) == (0, "")
    [answer] = result.objects
    return answer


def findings(record):
    """The report's lines after the game itself."""
    lines = faceup("durak", "review", stdin=record).lines
    return lines[lines.index("Judged with hidden cards: each choice by what its player knew.") + 2 :]


def saved_games(folder, *arguments):
    assert faceup("durak", "match", "--save", folder, *arguments).status == 0
    return sorted(folder.iterdir())


def seen_by(seat, path):
    """The record as one player would have kept it."""
    game, moves = read_record(path, Rules())
    hands = ["6?", "6?"]
    hands[seat] = " ".join(game.hands[seat])
    lines = [
        f"{game.stock[-1][1]}: {hands[0]} / {hands[1]} / stock 23? {game.stock[-1]}  # --lead lowest-trump"
    ]
    for move in moves:
        stock = set(game.stock)
        game.play(move)
        drawn = stock & set(game.hands[seat])
        lines += [move, *(["draw " + " ".join(sorted(drawn))] if drawn else [])]
    return "\n".join(lines)


def logged(path, drawers=(0, 1), names=("", "")):
    """As apps log a game: both hands, a hidden stock, and the draws of `drawers`, in that order if named."""
    game, moves = read_record(path, Rules())
    hands = " / ".join(" ".join(hand) for hand in game.hands)
    lines = [f"{game.stock[-1][1]}: {hands} / stock 23? {game.stock[-1]}  # --lead lowest-trump"]
    for move in moves:
        stock, mover = list(game.stock), game.mover()
        game.play(move)
        lines.append(names[mover] + move)
        for seat in drawers if names[0] else sorted(drawers, key=lambda seat: seat != mover):
            if drawn := [card for card in stock if card in game.hands[seat]]:
                lines.append(f"{names[seat]}draw {' '.join(drawn)}")
    return "\n".join(lines)


def choices_of(player, answer):
    fields = ("number", "move", "score", "best_score", "exact", "grade")
    return [[each[field] for field in fields] for each in answer["decisions"] if each["player"] == player]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return saved_games(tmp_path_factory.mktemp("games"), 1, "cheapest", "--deals", 1)[0]


@pytest.fixture(scope="module")
def full(game):
    return review(game.read_text(), *QUICK)


def test_a_seat_gets_the_same_scores_from_its_own_record(game, full):
    for seat, player in enumerate(("attacker", "defender")):
        own = review(seen_by(seat, game), *QUICK)
        assert choices_of(player, own) == choices_of(player, full) != []
        assert {each["player"] for each in own["decisions"]} == set(own["players"]) == {player}
        assert len(own["winners"]) == len(own["chances"]) == len(full["winners"])
        assert own["winners"][0] == "unknown" != own["winners"][-1]
        assert all(mine in ("unknown", theirs) for mine, theirs in zip(own["winners"], full["winners"]))


@pytest.mark.parametrize(
    ("drawers", "names"),
    [((0, 1), ("", "")), ((1, 0), ("Anna: ", "Bob: ")), ((0,), ("", "")), ((1,), ("", ""))],
)
def test_what_a_record_shows_it_shows_to_the_reader(game, full, drawers, names):
    record = logged(game, drawers, names)
    answer = review(record, *QUICK)
    for seat, player in enumerate(("attacker", "defender")):
        assert choices_of(player, answer) == (choices_of(player, full) if seat in drawers else [])
    report = faceup("durak", "review", *QUICK, stdin=record).out
    assert review(report, *QUICK) == answer


def test_a_record_shows_the_stock_to_the_reader_alone():
    start = "H: 6S 7D AD 9C TC QH / {} / stock {} 9H\nlead 6S"
    blind = start.format("6?", "23?")
    hint = ("durak", "hint", "--json", *QUICK, "--record", "-")
    for hand, stock in [("7S 8S 9S JS QS KS", "23?"), ("6?", "AH KH 21?"), ("7S 8S 9S JS QS KS", "AH 22?")]:
        record = start.format(hand, stock)
        assert review(record, *QUICK)["decisions"] == review(blind, *QUICK)["decisions"]
        assert faceup(*hint, stdin=record[:-7]).out == faceup(*hint, stdin=blind[:-7]).out != ""


def test_cards_that_nobody_saw_change_no_score(game):
    start, *moves = (line for line in game.read_text().splitlines() if not line.startswith("#"))
    head, _, stock = start.partition("#")[0].partition("stock")
    cards = stock.split()
    shuffled = [*cards[:12], *reversed(cards[12:-1]), cards[-1]]
    opening = moves[: moves.index("done") + 2]
    one, other = (
        review("\n".join([f"{head} stock {' '.join(c)}", *opening]), *QUICK) for c in (cards, shuffled)
    )
    assert one["decisions"] == other["decisions"] != []


def test_the_luck_of_one_is_that_of_the_other_turned_round(full):
    first, second = full["players"]["attacker"], full["players"]["defender"]
    result = {"attacker": 1, "draw": 0.5, "defender": 0}[full["winners"][-1]]
    assert full["chances"][-1] == {"score": result, "exact": True}
    assert first["luck"] == pytest.approx(-second["luck"], abs=0.001) != 0
    for each in full["decisions"]:
        assert not each["exact"] or {each["score"], each["best_score"]} <= {0, 0.5, 1}
        assert not each["grade"] or each["best_score"] - each["score"] > 2 * each["noise"]


def test_level_5_loses_less_than_level_1(tmp_path):
    lost = {"1": 0.0, "5": 0.0}
    for path in saved_games(tmp_path, 5, 1, "--deals", 2, "--pack", 24):
        levels = re.findall(r"level (\d)", path.read_text().splitlines()[1])
        players = review(path.read_text(), "--level", 3, "--seed", 2)["players"]
        for level, player in zip(levels, ("attacker", "defender"), strict=True):
            lost[level] += players[player]["lost"]
    assert lost["5"] < lost["1"]


def test_a_planted_blunder_comes_first():
    record = (
        "H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H\nlead 6S\ncover 6S-AS\nthrow AH\ntake\ndone\ndraw 7S 7D"
    )
    first, _, played, _, reason, *_ = findings(record)
    assert first.startswith("First player, move 3: ")
    assert "about" in first
    assert "throw A♥" in played
    assert re.match(r"  Why +.* trump A♥, which \"done\"", reason)


def test_a_proved_blunder_is_marked_and_refuted():
    known = ENDGAME.replace("/", " ").split()[1:]
    gone = [rank + suit for rank in "6789TJQKA" for suit in "SCDH" if rank + suit not in known]
    record = f"C: QD KD KH AD / 6? / gone {' '.join(gone)}\nlead AD"
    [decision] = review(record)["decisions"]
    assert [decision[field] for field in ("best", "score", "best_score", "exact")] == ["lead QD", 0, 1, True]
    assert findings(record)[0].endswith("blunder, 100% lost (proved)")


def test_the_chart_has_every_value_that_is_proved():
    # In this game one player can place every card while the other still cannot.
    record = (ROOT / "tests/data/one-knows-all.txt").read_text()
    answer = review(record, *QUICK)
    proved = [each for each in answer["decisions"] if each["exact"]]
    assert {each["player"] for each in proved if each["number"] in (71, 73)} == {"attacker"}
    for each in proved:
        scores = [each["best_score"], each["score"]]
        expected = scores if each["player"] == "attacker" else [1 - score for score in scores]
        chances = answer["chances"][each["number"] - 1 : each["number"] + 1]
        assert chances == [{"score": score, "exact": True} for score in expected]


def test_a_limit_costs_no_reason_that_is_given_without_one():
    record = (ROOT / "tests/data/proved-blunder.txt").read_text()
    plain, limited = (
        faceup("durak", "review", "--json", *QUICK, *limit, stdin=record).objects[0]
        for limit in ((), ("--node-limit", 900_000))
    )
    assert any(each["exact"] and each["reason"] for each in plain["decisions"])
    assert limited["decisions"] == plain["decisions"]
    assert "unknown" in limited["winners"]


def test_a_review_says_how_it_judged_and_refuses_a_record_that_leaves_that_open():
    start = "S: 6C 8C 9S JH KH AS / 6S 8S TD JS JD QD / stock TS QS"
    gone = " / gone 6D 6H 7S 7C 7D 7H 8D 8H 9C 9D 9H TC TH JC QC QH KS KC KD AC AD"
    for record, is_open in [(start, True), (f"{start}{gone} AH", False)]:
        assert review(record + "\nlead 6C", *QUICK)["open_cards"] == is_open
        said = faceup("durak", "review", *QUICK, stdin=record + "\nlead 6C").out
        assert f"Judged with {'open' if is_open else 'hidden'} cards" in said
    result = faceup("durak", "review", stdin=f"# a note\n{start}{gone}\nlead 6C")
    assert (result.status, result.out) == (2, "")
    assert re.search("line 2: .*leave out AH", result.err)


def test_the_summary_adds_up_only_the_marked_player(game, full):
    record = game.read_text()
    marks = ["# you: second\n", "# faceup durak play --level 1 --seed 1 --side first\n", ""]
    text = "\n".join(record + mark for mark in marks) + "\n# you: defender\n" + record + seen_by(1, game)
    report = faceup("durak", "review", *QUICK, stdin=text).out
    summary = report.partition("Over all 5 games:")[2]
    choices = full["players"]["attacker"]["decisions"] + 3 * full["players"]["defender"]["decisions"]
    assert re.search(rf"^  You +{choices} ", summary, re.MULTILINE)
    assert "Not added up: 1 game " in summary
    assert "irst player" not in summary
    assert faceup("durak", "review", *QUICK, stdin=report).out.endswith(summary)


def test_a_russian_attacker_says_bito_only_of_a_discard():
    record = "H: 6S 6C 9D / 7C 8D KD\nlead 6S\ntake\ndone\nlead 9D\ncover KD\ndone"
    report = faceup("durak", "review", "--lang", "ru", stdin=record).out
    assert re.findall(r"^ +[36]\. +первый +(\w+)", report, re.MULTILINE) == ["всё", "бито"]
    rated = faceup("durak", "solve", "--lang", "ru", "--best", "--why", "H: 9D / 7C 8D / 6S / taking").out
    assert "всё" in rated.partition("Кон 1")[0]
    assert "бито" not in rated.partition("Кон 1")[0]


def test_a_limit_leaves_the_review_incomplete(game):
    result = faceup("durak", "review", "--json", "--node-limit", 10, game)
    assert (result.status, result.objects[0]["complete"]) == (3, False)


@pytest.mark.parametrize("language", ["en", "ru", "az"])
def test_several_games_get_a_summary_and_a_bad_one_its_line(language):
    good = "H: 6S 7C / 6? / stock 3? 9H\nlead 6S\n"
    text = good + good + "cover 6S-7C\n" + good
    result = faceup("durak", "review", "--lang", language, *QUICK, stdin=text)
    assert result.status == 2
    assert re.search(r"\b5\b.*7C", result.err)
    assert re.search(r"^\S.* 2 .*:\n(  .*\n){4}\Z", result.out, re.MULTILINE)


def winner_after(position, moves):
    return review("\n".join([position, *moves]))["winners"]


def test_solve_refutes_each_move_that_gives_up_the_result():
    [answer] = faceup("durak", "solve", "--json", "--moves", "--why", ENDGAME).objects
    assert [("refutation" in each) for each in answer["moves"]] == [False, True, True, True, True]
    for each in answer["moves"][1:]:
        assert set(winner_after(ENDGAME, [each["move"], *each["refutation"]])[1:]) == {each["winner"]}
        record = "\n".join([ENDGAME, each["move"], *each["refutation"]])
        assert "is out of cards and wins" in faceup("durak", "review", stdin=record).out


def test_a_mistake_has_its_lines_only_on_request():
    record = (ROOT / "examples/endgame.txt").read_text()
    assert "refutation" not in review(record)["mistakes"][0]
    [mistake] = review(record, "--why")["mistakes"]
    before = ["lead QD", "take", "done"]
    assert set(winner_after(ENDGAME, before + mistake["line"])) == {"attacker"}
    assert set(winner_after(ENDGAME, [*before, mistake["move"], *mistake["refutation"]])[4:]) == {"defender"}


def test_a_game_lost_from_the_start_says_so_and_stops_where_it_is_plain():
    result = faceup("durak", "review", stdin="H: 6C 8S / 7C 6H 9S\nlead 6C")
    assert "first player's game was lost from the start" in result.lines[-2]
    assert re.search(r"and nothing covers the \S+$", result.lines[-1])
    assert faceup("durak", "review", stdin=result.out).out == result.out
