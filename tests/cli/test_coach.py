"""Grades, reasons and luck, and `durak progress` and `durak drill`."""

import re

import pytest
from harness import ROOT, faceup
from test_game_review import QUICK, review, saved_games

OPENING = "H: 6S 7C 8D KH AH QH / 6? / stock 23? 9H"
TWO_OPEN = "H: 4? / 8S 8C AS AC KH AH / 7S 7C / stock 23? 9H"
GAME = (ROOT / "examples/game.txt").read_text()


def test_covers_made_in_one_go_are_one_choice_in_any_order():
    covers = ["cover 7S-KH", "cover 7C-AH"]
    found = []
    for moves in (covers, covers[::-1], ["cover 7S-KH 7C-AH"]):
        decisions = review("\n".join([TWO_OPEN, *moves]), "--level=3")["decisions"]
        [graded] = (each for each in decisions if each["grade"])
        assert len(decisions) == 2
        assert sum(each["best_score"] > each["score"] for each in decisions) == 1
        found.append([graded[field] for field in ("grade", "kind", "score", "best_score")])
    assert found[0] == found[1] == found[2]
    assert found[0][1] == "trump_spent"


def test_the_grade_goes_to_the_cover_that_was_wrong():
    first, second = review(f"{TWO_OPEN}\ncover 7S-8S\ncover 7C-AH", "--level=3")["decisions"]
    assert (first["grade"], second["kind"], second["best"]) == (None, "trump_spent", "cover 7C-8C")


def test_reasons_speak_against_the_played_move():
    good_to_have = {"your_trumps", "your_high_trumps", "best_trump", "lead", "your_high_cards"}
    good_to_have |= {"their_cards", "their_low_cards", "you_out", "deciding_card", "proved"}
    slips = [each for each in review(GAME, "--level=3")["decisions"] if each["grade"]]
    compared = [each for each in slips if "worth" in each["reasons"][0]]
    assert len(compared) >= 2 / 3 * len(slips) > 2
    for slip in compared:
        worths = [reason.get("worth", 0) for reason in slip["reasons"]]
        assert worths == sorted(worths, reverse=True)
        assert 0 < worths[0] <= slip["best_score"] - slip["score"] + 0.001
        assert slip["reason"] == " ".join(reason["text"] for reason in slip["reasons"])
        for reason in slip["reasons"]:
            if reason["code"] != "no_single_cause":
                assert (reason["better"] > reason["played"]) == (reason["code"] in good_to_have)
            if "layout" in reason:
                assert review("\n".join([reason["layout"], *reason["line"]]), *QUICK)


def test_a_spent_trump_is_told_though_it_is_only_a_part_of_a_great_loss():
    [slip] = (each for each in review(GAME)["decisions"] if each["number"] == 38)
    assert "the trump 8C" in slip["reasons"][0]["text"]
    accounted = sum(reason.get("worth", 0) for reason in slip["reasons"])
    assert ("only a part" in slip["reason"]) == (3 * accounted < slip["best_score"] - slip["score"])


def test_reasons_follow_the_language_that_is_named():
    record = f"{OPENING}\nlead AH"
    [english], [russian] = (review(record, *QUICK, *more)["decisions"] for more in ((), ("--lang=ru",)))
    assert english["reasons"][0]["code"] == russian["reasons"][0]["code"] == "their_trumps"
    assert "the trump AH" in english["reason"] or "your trump AH" in english["reason"]
    assert "Т♥" in russian["reason"]
    assert faceup("durak", "hint", "--json", *QUICK, english["view"]).status == 0


def test_a_hint_names_the_one_card_that_decides():
    kept = "KH AS AC AH TD JC JS QS QH QC QD KS KD 8S"
    gone = [rank + suit for rank in "6789TJQKA" for suit in "SCDH" if rank + suit not in kept]
    view = f"C: 3? / KH AS AC AH / TD-JC JS-QS QH / stock ? QC / gone {' '.join(gone)}"
    [answer] = faceup("durak", "hint", "--json", "--why", view).objects
    reasons = {each["move"]: each["reasons"] for each in answer["moves"]}
    assert reasons[answer["best"]] == []
    [chance] = (each["chance"] for each in answer["opponent_chances"] if each["card"] == "8S")
    first = reasons["cover QH-KH"][0]
    assert first["code"] == "deciding_card"
    assert f"If 8S is in the stock and in nobody's hand (the chance is {1 - chance:.0%})" in first["text"]
    assert "One card decides" in faceup("durak", "hint", "--why", view).out


def test_luck_is_that_of_the_deal_and_the_draws():
    def luck(hand, draw):
        record = f"H: 6S {hand} / 6? / stock 23? 9H\nlead 6S\ncover 6S-7S\ndone\ndraw {draw}"
        player = review(record, *QUICK)["players"]["attacker"]
        assert [(each["after"], draw in each["cards"]) for each in player["draws"]] == [(0, False), (3, True)]
        assert player["luck"] == pytest.approx(sum(each["luck"] for each in player["draws"]), abs=0.002)
        return [each["luck"] for each in player["draws"]]

    strong, weak = luck("JH QH KH AS AC", "6D"), luck("7C 8D 9S TC 6C", "AH")
    assert strong[0] > 0.15 > -0.1 > weak[0]
    assert weak[1] > 0.05 > 0 > strong[1]


def named_games(folder, level):
    """Ten games in which Anna plays as that level."""
    paths = saved_games(folder, level, "cheapest", "--deals=5")
    for path in paths:
        start, note, *moves = path.read_text().splitlines()
        names = ["Anna", "Bob"] if "first player is level" in note else ["Bob", "Anna"]
        trump, first, second = re.match(r"(\w): (.*?) / (.*)", start).groups()
        path.write_text("\n".join([f"{trump}: {names[0]}: {first} / {names[1]}: {second}", *moves]))
    return paths


def progress(*arguments, **more):
    return faceup("durak", "progress", "--level=2", *arguments, **more)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_ten_games_tell_the_level(tmp_path, level):
    [answer] = progress("--json", "--player=anna", *named_games(tmp_path, level)).objects
    least, most = answer["level_range"]
    assert (answer["games"], round(answer["level"])) == (10, level)
    assert 1 <= least <= answer["level"] <= most <= 5
    assert [each["lost"] for each in answer["kinds"]] == sorted(
        (each["lost"] for each in answer["kinds"]), reverse=True
    )
    assert all(
        each["example"]["kind"] == each["kind"] and each["example"]["reasons"] for each in answer["kinds"]
    )


def test_progress_agrees_with_the_review():
    [answer] = progress("--json", stdin=GAME).objects
    reviewed = review(GAME, "--level=2")
    totals = reviewed["players"]["attacker"]
    assert answer["decisions"] == totals["decisions"]
    assert answer["lost_per_decision"] == pytest.approx(totals["lost"] / totals["decisions"], abs=1e-4)
    kinds = [each["kind"] for each in reviewed["decisions"] if each["grade"]]
    assert {each["kind"]: each["count"] for each in answer["kinds"]} == {
        kind: kinds.count(kind) for kind in kinds
    }


def test_the_trend_of_many_games_is_kept_in_few_stretches():
    [answer] = progress("--json", stdin=f"{OPENING}\nlead AH\n" * 20 + f"{OPENING}\nlead 6S\n" * 20).objects
    assert answer["trend"]["direction"] == "falling"
    assert [each["games"] for each in answer["stretches"]] == [4] * 10


@pytest.mark.parametrize("language", ["en", "ru", "az"])
def test_a_bad_game_or_file_is_named_and_the_rest_are_counted(tmp_path, language):
    good = f"{OPENING}\nlead AH\n"
    (path := tmp_path / "my games.txt").write_text(f"{good}{OPENING}\nlead 9D\n{good}")
    result = progress("--lang", language, path, tmp_path / "none.txt", path)
    assert result.status == 2
    assert [bool(re.search(r"my games.txt, \w+ 4", line)) for line in result.err.splitlines()] == [
        True,
        False,
        True,
    ]
    assert re.match(r"\w+ +4\b", result.out)


def test_nobody_is_followed_by_guesswork(tmp_path):
    [path, _] = saved_games(tmp_path, 1, 1, "--deals=1")
    for options, cause in (((), "no player is marked"), (("--player=Anna",), 'is called "Anna"')):
        result = progress(path, *options)
        assert (result.status, result.out, cause in result.err) == (2, "", True)


def drill(tmp_path, typed, *options):
    (path := tmp_path / "games.txt").write_text(f"{OPENING}\nlead AH\n{TWO_OPEN}\ncover 7S-8S\ncover 7C-AH\n")
    result = faceup("durak", "drill", "--level=3", path, *options, stdin=typed)
    assert (result.status, result.err) == (0, "")
    return result.out


def test_a_drill_asks_before_it_tells_and_a_missed_position_comes_back(tmp_path):
    assert "Better" not in drill(tmp_path, "")
    out = drill(tmp_path, "9d\nah\n8c\nkh\n7c\n")
    assert re.findall(r"^(Position \d|Once more|No|Right|You do not hold)", out, re.MULTILINE) == [
        *("Position 1", "You do not hold", "No", "Position 2", "Right"),
        *("Once more", "No", "Once more", "Right"),
    ]
    assert out.endswith("Of 2, you found 1 at once and 1 later.\n")


@pytest.mark.parametrize("card", ["6s", "7c"])
def test_any_move_as_good_as_the_best_is_right(tmp_path, card):
    assert "found 1 at once" in drill(tmp_path, card, "--count=1")


def test_a_drill_may_be_of_one_kind(tmp_path):
    assert "nothing to drill" in drill(tmp_path, "", "--kind=lead")
    assert "trump_spent" in faceup("durak", "drill", "--kind=trump", "games.txt").err
