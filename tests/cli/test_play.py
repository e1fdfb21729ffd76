"""`durak play`, through a pipe."""

import re
import signal

import pytest
from harness import faceup, running

# The person leads, and faceup has one way to answer.
DEAL = "H: 6S 6C 9D QC / 7D 8D JD / stock 8C TD 9H  # --hand 2\n"


def play(*options, typed=""):
    result = faceup("durak", "play", "--level", 1, *options, stdin=typed)
    assert (result.status, result.err) == (0, "")
    return result.out


def moves_in(path):
    return [
        re.sub(r"  # \d+$", "", line)
        for line in path.read_text().splitlines()[1:]
        if not line.startswith("#")
    ]


@pytest.fixture
def deal(tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text(DEAL)
    return path


def answer_to(prompt, hand):
    """The first card that the prompt offers."""
    if prompt == "Your lead.":
        return hand
    if offered := re.match(r"(?:Cover with|Throw in|Transfer with) ([^ ,]+)", prompt):
        return f"{prompt.split()[0]} {offered[1]}"
    return "take" if "no cover" in prompt else "done"


def test_a_whole_game_is_saved_and_reviewed(tmp_path):
    path, hand = tmp_path / "game.txt", ""
    with running("durak", "play", "--level=1", "--seed=3", "--pack=24", "--save", path) as process:
        while not (line := process.read_line()).startswith("Review the game?"):
            assert process.poll() is None
            if line.startswith("  You   "):
                hand = line.split()[1]
            if re.match("Your lead|Cover with|Throw in|You have no cover|faceup takes", line):
                process.send(answer_to(line, hand) + "\n")
        process.send("yes\n")
        result = process.result()
    assert result.status == 0
    assert re.search(r"^  You +\d+ .*%$", result.out, re.MULTILINE)
    [answer] = faceup("durak", "review", "--json", "--level=1", path).objects
    assert answer["chances"][-1]["exact"]


def test_a_slip_costs_only_a_message(deal, tmp_path):
    slips = [
        "7d",
        "8c",
        "take",
        "done",
        "zzz",
        "6",
        "K",
        "6s 9d",
        "draw 8c",
        "cover 6s-7d",
        "save",
        "undo",
        "\x01",
    ]
    path = tmp_path / "game.txt"
    quiet, noisy = (play("--resume", deal, typed=text) for text in ("", "\n".join(slips)))
    said = noisy.removeprefix(quiet).splitlines()
    assert len(said) == len(slips)
    assert said[:2] == ["You do not hold 7♦.", "You do not hold 8♣."], "a hidden card's place stays hidden"
    play("--resume", deal, "--save", path, typed="\n".join([*slips, "q"]))
    assert moves_in(path)[:3] == ["lead QC", "take", "done"]
    assert deal.read_text() == DEAL


def test_it_shows_what_the_person_knows_and_no_more(deal):
    out = play("--resume", deal, typed="q\nreview")
    assert "4 cards, among them Q♣" in out
    # A reason may ask "if he holds" any unseen card, and so must not depend on whether he does.
    told = re.sub(r"One card decides. If (he holds )?\S+", "", out)
    assert not {"7♦", "8♦", "J♦", "8♣", "10♦"} & set(re.findall(r"\w+[♠♣♦♥]", told))
    deal.write_text(DEAL.replace("JD / stock 8C TD", "TD / stock 8C JD"))
    assert play("--resume", deal, typed="q\nreview") == out


def test_undo_goes_back_to_the_last_choice(deal, tmp_path):
    path = tmp_path / "game.txt"
    out = play("--resume", deal, "--save", path, typed="qc\nundo\nhint\n6s 6c")
    assert "Taken back: lead Q♣" in out
    assert len(re.findall(r"^  lead .*≈", out, re.MULTILINE)) == 5
    assert moves_in(path)[0] == "lead 6S 6C"


def test_in_russian(deal):
    out = play("--resume", deal, "--lang", "ru", typed="Дт\nназад\nкарты\nвыход\n6п")
    assert "Отменено: ход Д♣" in out
    assert "ход 6♠" not in out
    assert not re.search("[a-z]{4}", out.replace("faceup", ""))


def test_ctrl_c_loses_nothing_and_resume_goes_on(deal, tmp_path):
    path = tmp_path / "game.txt"
    with running("durak", "play", "--resume", deal, "--save", path, "--level=2") as process:
        process.send("qc\n")
        while "among them" not in process.read_line():
            pass
        process.send_signal(signal.SIGINT)
        assert process.result().status == -signal.SIGINT
    assert moves_in(path) == ["lead QC", "take", "done"]
    assert "at level 2" in faceup("durak", "play", "--resume", path, stdin="6s").out
    assert moves_in(path)[3] == "lead 6S"


def test_an_older_file_of_that_name_is_kept(deal):
    assert "deal.txt.~1~" in play("--seed", 1, "--save", deal)
    assert deal.with_name("deal.txt.~1~").read_text() == DEAL


def test_the_person_keeps_the_side_that_a_record_calls_his(deal):
    deal.write_text(DEAL + "# you: second\n")
    assert "faceup: lead" in play("--resume", deal)


@pytest.mark.parametrize("text", ["H: 6S / 2? / stock 9H", "H: 6S / 7S 8S / stock 3? 9H"])
def test_a_record_with_hidden_cards_cannot_be_resumed(deal, text):
    deal.write_text(text)
    result = faceup("durak", "play", "--resume", deal)
    assert result.status == 2
    assert "hides cards" in result.err


OPENING = "H: 6S 7C 8D QH KH AH / 6? / stock 23? 9H\nlead 6S\ncover 6S-7S\ndone\ndraw 9D\n"


@pytest.fixture
def from_start(tmp_path):
    (path := tmp_path / "kitchen.txt").write_text(OPENING)
    return "--resume", path, "--from=1", "--level=1"


def test_the_tutor_warns_once_and_tells_only_when_asked(from_start):
    out = play(*from_start, "--tutor", typed="ah")
    assert ("Tutor: " in out, "Better" in out, "You: lead" in out) == (True, False, False)
    assert re.search(r"Better +lead", play(*from_start, typed="tutor\nah\nwhy"))
    for typed, move in (("ah\nyes", "A♥"), ("ah\nah", "A♥"), ("ah\n6s", "6♠"), ("tutor off\nah", "A♥")):
        out = play(*from_start, "--tutor", typed=typed)
        assert (f"You: lead {move}  # 1" in out, out.count("Tutor: ")) == (True, int("off" not in typed))


def test_a_move_that_time_did_not_suffice_for_is_not_called_fine(from_start):
    out = play(*from_start, "--time-limit=0.000001", typed="why 6s\nwhy")
    assert "ran out before that move could be judged" in out
    assert "as good as" not in out


def test_why_explains_a_hint_or_a_move(from_start):
    assert re.search(r"lead Q♥ .*\n +.*trump", play(*from_start, typed="hint\nwhy"))
    assert re.search(r"Played +lead A♥", play(*from_start, typed="why ah"))


def test_one_seats_record_is_played_on_with_the_cards_that_it_shows(from_start, tmp_path):
    play(*from_start, "--save", tmp_path / "again.txt", typed="")
    assert re.match(
        r"H: 6S 7C 8D QH KH AH / [^/]*7S[^/]* / stock 9D .* 9H", (tmp_path / "again.txt").read_text()
    )
    assert from_start[1].read_text() == OPENING
    assert "Yours are 1" in faceup("durak", "play", *from_start, "--from=2").err


def test_moves_have_one_number_everywhere(tmp_path):
    path = tmp_path / "game.txt"
    out = play("--seed=1", "--level=2", "--side=first", "--save", path, typed="6s\ndone\ntake\nmoves")
    told = [(number, verb) for verb, number in re.findall(r"^\w+: (\w+).*  # (\d+)$", out, re.MULTILINE)]
    saved = [
        (number, verb) for verb, number in re.findall(r"^(\w+).*  # (\d+)$", path.read_text(), re.MULTILINE)
    ]
    listed = [
        re.findall(r"  (\d+)\. (\w+)", text)
        for text in (out, faceup("durak", "review", "--level=1", path).out)
    ]
    assert told == saved == listed[0] == listed[1]
    assert len(told) > 4
    assert "Taken back: lead 6♠" in play("--resume", path, typed="from 1")


def test_a_resigned_game_is_saved_as_lost_and_can_be_taken_up_again(tmp_path):
    path = tmp_path / "game.txt"
    assert "You have resigned" in play("--seed=1", "--side=first", "--save", path, typed="6s\nresign")
    assert faceup("durak", "review", "--json", "--level=1", path).objects[0]["scores"] == [0, 1]
    assert "You have resigned" in play("--resume", path, typed="undo")
    assert "resign" not in path.read_text()


def test_the_counted_cards_can_be_hidden(tmp_path):
    (deal := tmp_path / "deal.txt").write_text(DEAL + "lead QC\ntake\ndone\n")
    shown, hidden = (play("--resume", deal, *more, typed="") for more in ((), ("--hide-counted",)))
    assert re.search(r"faceup +\d cards\n", hidden)
    assert not re.search(r"faceup +\d cards\n", shown)
    assert play("--resume", deal, typed="hide\n\n").endswith(hidden[hidden.index("  Trump") :])
