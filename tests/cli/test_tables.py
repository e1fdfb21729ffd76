"""Three to six players: views, records, matches, the protocol and `play`."""

import json
import random
import re
import statistics

import pytest
from games import TABLES, Game, Rules, bot_command, options_of, read_record, referee, requests_of_a_game
from harness import ROOT, faceup
from test_durak_match import match, program, without_seconds

OPENING = "H: me: 6S 7S AD 9C TC QH / left: 6? / right: 6? / stock 17? 9H"
FOUR = "H: me: 6S 7S AD 9C TC QH / left: 6? / far: 6? / right: 6? / stock 11? 9H"
ROUND = "me: lead 6S\nleft: cover 6S-8S\n"


def hint(*arguments, stdin=""):
    result = faceup("durak", "hint", "--json", "--level=1", *arguments, stdin=stdin)
    assert result.status == 0, result.err
    return result.objects[0]


def review(record, *options):
    result = faceup("durak", "review", "--json", "--level=1", *options, stdin=record)
    assert result.status == 0, result.err
    return result.objects[0]


def moves_of(answer):
    return sorted(each["move"] for each in answer["moves"])


def random_game(rules, seed):
    game, choice = Game.dealt(rules, seed), random.Random(seed)
    while game.score() is None:
        game.play(choice.choice(game.legal()) if choice.random() < 0.2 else referee.cheapest(game.request()))
    return game


def record_of(rules, seed, history, shown, lean=False):
    """With the hands of `shown` and their draws. A `lean` one has no pass but those that end a round."""
    game = Game.dealt(rules, seed)
    seats = [game.first, *game.after(game.first)]
    last = [] if game.stock else [game.trump_card]
    hidden = [f"{6 - len(known)}? {' '.join(known)}" for known in ([*hand & {*last}] for hand in game.hands)]
    hands = [f"p{seat}: {' '.join(game.hands[seat]) if seat in shown else hidden[seat]}" for seat in seats]
    rest = f"stock {len(game.stock) - 1}? {game.trump_card}" if game.stock else f"shown {game.trump_card}"
    lines = [f"{game.trump_card[1]}: {' / '.join(hands)} / {rest}  # {' '.join(options_of(rules))}"]
    for turn in history:
        stock = set(game.stock)
        game.play(turn["move"])
        if not lean or turn["move"] != "done":
            lines.append(f"p{turn['seat']}: {turn['move']}")
        elif not game.table:
            lines.append("done")
        lines += [f"p{seat}: draw {' '.join(drawn)}" for seat in shown if (drawn := game.hands[seat] & stock)]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_match_agrees_with_the_referee(rules, tmp_path):
    logger = program(tmp_path, 'log.write(line); print(request["legal"][len(line) % len(request["legal"])])',
                     'log = (folder / "log").open("a", 1)')  # fmt: skip
    options = "--deals=2", "--threads=1", "--save", tmp_path / "games", *options_of(rules)
    result, _ = match(logger, "cheapest", *options)
    asked = map(json.loads, (tmp_path / "log").read_text().splitlines())
    scores = []
    for number, path in enumerate(sorted((tmp_path / "games").iterdir())):
        game, lines = read_record(path, rules)
        seat = number % rules.players
        for line in lines:
            name, _, move = line.partition(": ")
            assert (name, move in game.legal()) == (f"seat{game.mover()}", True)
            if game.mover() == seat:
                ours, theirs = next(asked), game.request()
                for field in "legal", "discards":
                    assert sorted(ours.pop(field)) == sorted(theirs.pop(field))
                assert ours == theirs
            game.play(move)
        scores.append(game.score(seat))
    assert next(asked, None) is None
    assert (result["games"], result["wins"], result["losses"]) == (len(scores), *map(scores.count, (1, 0)))
    assert (result["score"], result["fool"]) == pytest.approx((statistics.mean(scores), 1 - result["score"]))


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_the_bot_plays_under_the_referee_with_a_history_or_without(rules):
    requests = requests_of_a_game(rules, 1)
    requests += [{**request, "history": []} for request in requests]
    result = faceup("durak", "bot", "--level=3", stdin="".join(json.dumps(each) + "\n" for each in requests))
    assert result.status == 0, result.err
    assert all(move in request["legal"] for move, request in zip(result.lines, requests, strict=True))


def test_a_level_plays_as_its_bot_does_on_any_number_of_threads():
    options = "cheapest", "--deals=2", "--players=3"
    level, bot = match(4, *options, "--threads=1")[0], match(bot_command(), *options, "--threads=3")[0]
    assert without_seconds(level) == without_seconds(bot)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"seats": []}, '"seats"'),
        ({"seats": [1, 2, 3]}, '"seats"'),
        ({"players": 4}, '"seats"'),
        ({"seat": 3}, "0 to 2"),
        ({"attacker": 0, "defender": 0}, "next after"),
        ({"rules": "contest"}, "two players"),
        ({"history": [{"seat": 9, "move": "take"}]}, "0 to 2"),
    ],
)
def test_a_bad_request_is_refused(change, said):
    result = faceup("durak", "bot", stdin=json.dumps({**Game.dealt(TABLES[0], 1).request(), **change}))
    assert (result.status, said in result.err) == (2, True), result.err


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_scores_are_the_same_whatever_else_the_record_shows_or_leaves_out(rules):
    game = random_game(rules, 2)
    seats = [game.first + place for place in range(rules.players)]

    def own(shown, lean=False):
        answer = review(record_of(rules, 2, game.history, shown, lean))
        assert answer["scores"] == pytest.approx([game.score(seat % rules.players) for seat in seats])
        assert set(answer["players"]) == {f"p{seat}" for seat in shown}
        decisions = [each for each in answer["decisions"] if each["player"] == "p1" and not each["exact"]]
        return [(each["move"], *(() if lean else (each["number"], each["score"]))) for each in decisions]

    alone = own([1])
    assert len(alone) > 1
    assert own([0, 1]) == alone
    played = [move for (move,) in own([1], lean=True) if move != "done"]
    assert played == [move for move, *_ in alone if move != "done"]


@pytest.mark.parametrize("lang", ["en", "ru", "az"])
def test_a_report_reads_back(lang):
    game = random_game(TABLES[1], 3)
    record = (
        record_of(TABLES[1], 3, game.history, [2], lean=True).replace("p1", "Вася П.").replace("p3", "Drew")
    )
    report = faceup("durak", "review", "--level=1", f"--lang={lang}", stdin=record)
    assert report.status == 0, report.err
    assert review(report.out) == review(record)


def test_a_view_says_who_is_asked_and_what_is_known():
    hands = "left: 5? / right: 4? KD / me: 7S 8D 9C JC QH AH"
    view = f"H: {hands} / 6S-8S / stock 3? 9H / gone 6C 7C / shown QH / turn me"
    answer = hint(view)
    assert (answer["view"], answer["to_move"], moves_of(answer)) == (view, "me", ["done", "throw 8D"])
    assert [(each["name"], each["size"], each["known"]) for each in answer["others"]] == [
        ("left", 5, []),
        ("right", 5, ["KD"]),
    ]
    assert not any(field.startswith("opponent") for field in answer)
    assert hint(view.removesuffix(" / turn me")) == answer


def test_a_pass_is_its_players_alone_and_a_thrower_does_not_wait_for_hidden_hands():
    record = f"{OPENING.replace('7S', '8D')}\n{ROUND}right: done\n"
    assert moves_of(hint("--record=-", stdin=record)) == ["done", "throw 8D"]
    ended = review(record + "me: done\ndone\ndraw KS\nleft: lead 7D\n")
    assert len(ended["chances"]) == 1 + 5
    third = "H: a: 6? / b: 6? / me: 6S 7S AD 9C TC QH / stock 17? 9H\nlead 6D\ncover 6D-8D\n"
    answer = hint("--record=-", stdin=third)
    assert (answer["to_move"], moves_of(answer)) == ("me", ["done", "throw 6S"])
    assert [each["move"] for each in review(third + "throw 6S\n")["decisions"]] == ["throw 6S"]


def test_the_example_is_reviewed():
    answer = review((ROOT / "examples/table.txt").read_text())
    assert (answer["chances_of"], {each["name"] for each in answer["decisions"]}) == ("me", {"me"})


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (OPENING.replace("right", "Left"), 1, '"Left" comes twice'),
        (OPENING.replace("right", "\x1b[2J"), 1, "not a name"),
        (OPENING.replace("me: ", ""), 1, "has no name"),
        (OPENING.replace("left", "gone"), 1, "cannot be a name"),
        ("H: 6S 7S / 6? / 6? / stock 9H", 1, "needs a name"),
        ("H: " + " / ".join(f"p{seat}: ?" for seat in range(7)), 1, "too many players"),
        ("H: a: 9S / b: ? / c: ? / d: ? / e: ?  # --pack 24", 1, "too many players"),
        (OPENING + "  # --players 2", 1, "3 hands"),
        (OPENING + "  # --players 4", 1, "nobody is out"),
        (OPENING + "  # --both-out attacker", 1, "two players"),
        (OPENING + " / turn left", 1, "turn of left"),
        (OPENING + " / turn Bob", 1, '"Bob"'),
        (OPENING + " / shown 8S", 1, "in no hand"),
        ("H: a: 6S / b: ? / c:", 1, "left out"),
        (f"{OPENING}\n# you: Bob\n", 1, '"Bob"'),
        (f"{OPENING}\nleft: lead 8S", 2, "for left: the lead is with me"),
        (f"{OPENING}\nBob: lead 6S", 2, 'name "Bob": expected one of me, left, right'),
        (f"{OPENING}\nlead 6S\nright: cover 6S-8S", 3, "for right: only the defender"),
        (f"{OPENING}\nlead 6S\nright: take", 3, "for right: only the defender"),
        (f"{OPENING}\n{ROUND}left: throw 8C", 4, "left defends"),
        (f"{OPENING}\n{ROUND}left: done", 4, "left defends"),
        (f"{OPENING}\n{ROUND}right: throw 7S", 4, "for right: "),
        (f"{OPENING}\nlead 6S\nleft: cover 6S-7S", 3, "in the hand of me"),
        (f"{FOUR}\n{ROUND}throw 8C", 4, "any of far, right"),
        (f"{FOUR}  # --throwers neighbours\n{ROUND}right: throw 8C", 4, "those are me and far"),
        ("H: a: 6S / b: 7S 8S / c: 9S / d: TS\nlead 6S\ncover 7S\ndone\na: lead 8S", 5, "a is out"),
        (f"{OPENING}  # --lead lowest-trump\nlead 6S\ncover 6S-6H", 3, "lowest trump"),
        ("H: 6S 7S AD 9C TC QH / 5? 6H / stock 23? 9H  # --lead lowest-trump", 1, "lowest trump"),
        (f"{OPENING}  # --rules transfer --no-first-transfer\nlead 6S\ntransfer 6D", 3, "no transfers"),
        (f"{OPENING}  # --first-round-limit 1\n{ROUND}right: throw 8C", 4, "limit is 1"),
        ("H: 6S 7S / 2? / stock 2?\nlead 6S\ntake\ndone\ndraw 8S 9S", 5, "is a trump"),
    ],
)
def test_what_cannot_have_happened_is_refused(text, line, said):
    result = faceup("durak", "review", "--level=1", stdin=text)
    assert (result.status, f"line {line}: " in result.err, said in result.err) == (2, True, True), result.err


@pytest.mark.parametrize("name", ['"Max" \\', "<b>x", "Ace", "6S", "Drew", "2", "Таня", "{0} %s"])
def test_a_name_stays_text(name):
    record = f"{OPENING}\n{ROUND}right: throw 8C\n".replace("me:", f"{name}:")
    answer = review(record)
    assert (list(answer["players"]), answer["decisions"][0]["name"]) == ([name], name)
    assert review(faceup("durak", "review", "--level=1", stdin=record).out) == answer


def test_two_named_hands_keep_the_forms_of_two():
    record = "H: Ann: 6S 7S AD 9C TC QH / Bob: 6? / stock 23? 9H\nAnn: lead 6S\nBob: take\n"
    assert [(each["player"], each["name"]) for each in review(record)["decisions"]] == [("attacker", "Ann")]
    assert hint("--record=-", stdin=record)["opponent"] == 6
    assert faceup("durak", "solve", "--json", "H: Ann: 6C 7S / Bob: 6S 6H").objects[0]["winner"] == "attacker"
    assert "takes two" in faceup("durak", "solve", "H: a: 6C / b: 6S / c: 7S").err


def test_a_link_deals_a_table_and_has_every_pass():
    link = "index.html#deal=1&players=3"
    first = hint(link)
    assert (first["lead"], len(first["others"])) == ("lowest-trump", 2)
    lead = min(moves_of(first), key=len).replace(" ", "%20")
    asked = [hint(f"{link}&moves={lead},take{passes}")["to_move"] for passes in ("", ",done")]
    assert asked[0] == first["to_move"] != asked[1]


def test_a_forgotten_face_up_card_is_a_trump():
    answer = hint("H: 6S 8H 9H TH JH QH KH AH / 2? / stock 3?")
    chances = {each["card"]: each["chance"] for each in answer["opponent_chances"]}
    assert answer["view"].endswith("stock 3?")
    assert chances["6H"] + chances["7H"] < 1
    assert hint("H: 6S 7H 8H 9H TH JH QH KH AH / 2? / stock 3?")["view"].endswith("stock 2? 6H")


def play_out(path, players):
    """Follows the hints, with a new process for each move. Returns all that was printed."""
    options = f"--players={players}", "--level=2"
    out = faceup("durak", "play", "--seed=3", "--save", path, *options).out
    while (answer := faceup("durak", "hint", "--json", "--level=1", "--record", path).objects[0])["best"]:
        assert len(answer["moves"]) > 1, "he is asked only where he has a choice"
        out += faceup("durak", "play", "--resume", path, *options, stdin=answer["best"] + "\n").out
    return out


@pytest.mark.parametrize("players", [3, 6])
def test_a_game_is_played_saved_and_resumed(players, tmp_path):
    out = play_out(tmp_path / "game", players)
    assert re.search(r"^seat\d attacks seat\d\.$", out, re.MULTILINE)
    assert re.search(r"(is|are) the fool\.|Fools together", out)
    game, lines = read_record(tmp_path / "game", Rules(players=players))
    for line in lines:
        assert line.startswith(f"seat{game.mover()}: ")
        game.play(line.partition(": ")[2])
    assert game.score() is not None


def test_one_who_is_out_may_watch_or_skip(tmp_path):
    (tmp_path / "game").write_text(
        "H: me: 6S / a: 7S 8C 9C TD / b: 8D 9D JC QD / c: KS KC JD AD\n# you: me\n"
    )
    watched = faceup("durak", "play", "--resume", tmp_path / "game", stdin="\nquit\n").out
    assert "You are out." in watched
    assert (watched.count("Skip to the end?"), "Review the game?" in watched) == (2, False)
    skipped = faceup("durak", "play", "--resume", tmp_path / "game", stdin="skip\n").out
    assert (skipped.count("Skip to the end?"), "Review the game?" in skipped) == (1, True)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_where_he_knows_every_card_the_endings_are_solved_and_not_guessed(seed):
    hands = (
        "a: 2? QD / me: 6S 8D TS AC AD / b: 8S 8C 8H JS JC JH AH / QS / shown 8S 8C 8H TS JS JC JH AC AD AH"
    )
    gone = "6C 6H 7S 7C 7D 7H 9S 9C 9D 9H TC TD TH QC QH KS KC KD KH AS"
    view = f"D: {hands} / gone {gone}"
    [answer] = faceup("durak", "hint", "--json", "--players=4", f"--seed={seed}", view).objects
    assert (answer["best"], answer["score"] > 0.9) == ("cover QS-8D", True)
