"""`durak match` and `durak deal --played`."""

import json
import math
import os
import re
import resource
import shlex
import signal
import statistics
import subprocess
import sys
import time

import pytest
from games import VARIANTS, Rules, options_of, read_record, referee
from harness import FACEUP, PATIENCE, ROOT, faceup, running

# Starts a child that would outlive it, and notes both.
WITH_A_CHILD = """
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], stderr=subprocess.DEVNULL)
with (folder / "ids").open("a") as ids:
    print(os.getpid(), child.pid, file=ids)
"""


def program(folder, answer, start=""):
    """The command of a bot that runs `answer` for each `request`."""
    source = folder / "my bot.py"
    source.write_text(
        "import json, os, pathlib, subprocess, sys, time\n"
        f"sys.path.insert(0, {str(ROOT / 'tests')!r})\n"
        "from referee import cheapest\n"
        f"folder = pathlib.Path(__file__).parent\n{start}\n"
        f"for line in sys.stdin:\n    request = json.loads(line)\n    {answer}\n"
    )
    return shlex.join([sys.executable, "-u", str(source)])


def match(*arguments, status=0):
    result = faceup("durak", "match", "--json", f"--time-limit={PATIENCE}", *arguments)
    assert result.status == status, result.err
    return result.objects[0], result.err


def without_seconds(result):
    return {**result, "time": [side["choices"] for side in result["time"].values()]}


def wait_until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(process_id):
    state = os.popen(f"ps -o stat= -p {process_id}").read().strip()
    return state != "" and not state.startswith("Z")


def process_ids(folder):
    return (folder / "ids").read_text().split() if (folder / "ids").exists() else []


def check_ended(folder):
    assert process_ids(folder)
    for process_id in process_ids(folder):
        wait_until(lambda process_id=process_id: not is_running(process_id))


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_requests_moves_and_scores_agree_with_the_referee(rules, tmp_path):
    logger = program(tmp_path, 'log.write(line); print(request["legal"][len(line) % len(request["legal"])])',
                     'log = (folder / "log").open("a", 1)')  # fmt: skip
    deals = 4
    result, _ = match(
        logger,
        "cheapest",
        f"--deals={deals}",
        "--threads=1",
        "--save",
        tmp_path / "games",
        *options_of(rules),
    )
    asked = map(json.loads, (tmp_path / "log").read_text().splitlines())
    scores = []
    for path in sorted((tmp_path / "games").iterdir()):
        game, moves = read_record(path, rules)
        logger_seat = int("The first player is cheapest" in path.read_text())
        for move in moves:
            request = game.request()
            assert move in request["legal"]
            if game.mover() == logger_seat:
                assert comparable(next(asked)) == comparable(request)
            else:  # of equally cheap moves, the referee takes the first
                assert referee.cheapest({**request, "legal": [move, *request["legal"]]}) == move
            game.play(move)
        scores.append(abs(logger_seat - game.score()))
    assert next(asked, None) is None

    pairs = [statistics.mean(scores[at : at + 2]) for at in range(0, 2 * deals, 2)]
    assert [result[field] for field in ("games", "wins", "draws", "losses")] == [
        2 * deals,
        *map(scores.count, (1, 0.5, 0)),
    ]
    assert result["score"] == statistics.mean(scores)
    assert result["margin"] == pytest.approx(margin_of(pairs))


def margin_of(deals):
    score, padded = statistics.mean(deals), [*deals, 0, 0, 1, 1]
    half = (1.96 + 2.4 / (len(deals) - 1)) * statistics.stdev(padded) / math.sqrt(len(padded))
    return min(abs(statistics.mean(padded) - score) + half, max(score, 1 - score))


@pytest.mark.parametrize("deals", [2, 3, 5, 10, 30])
def test_the_margin_holds_for_few_games(deals, tmp_path):
    giver = program(tmp_path, 'print(max(request["legal"], key=lambda move: move in ("take", "done")))')
    result, _ = match("cheapest", giver, f"--deals={deals}", "--threads=1")
    assert result["score"] == 1
    assert result["margin"] == pytest.approx(margin_of([1] * deals))
    # A player below the interval would seldom win every deal.
    assert (1 - result["margin"]) ** deals < 0.025


def test_near_seeds_share_no_deal_and_a_record_names_its_own(tmp_path):
    for seed in (1, 2, 3):
        match("cheapest", "cheapest", "--deals=20", f"--seed={seed}", "--save", tmp_path)
    records = [path.read_text() for path in tmp_path.iterdir()]
    assert len({record.splitlines()[0] for record in records}) == 60
    [seed] = re.findall(r"Seed (\d+)", records[0])
    assert (
        records[0].splitlines()[0] in faceup("durak", "play", "--level=1", "--seed", seed, "--save=-").lines
    )


@pytest.mark.parametrize("threads", [1, 3])
def test_no_process_sees_both_seats(threads, tmp_path):
    answer = 'seats.add(request["seat"]); print(cheapest(request) if len(seats) == 1 else "both")'
    command = program(tmp_path, answer, "seats = set()")
    assert match(command, command, "--deals=6", f"--threads={threads}")[0]["games"] == 12


def comparable(request):
    """With seats counted from the first player, and with no order where the protocol has none."""
    first = request["first"]
    return {
        **request,
        "first": 0,
        "seat": request["seat"] ^ first,
        "history": [(turn["seat"] ^ first, turn["move"]) for turn in request["history"]],
        "discards": sorted(request["discards"]),
        "legal": sorted(request["legal"]),
    }


def test_threads_change_nothing(tmp_path):
    def play(threads):
        folder = tmp_path / str(threads)
        result, _ = match("3", "1", "--deals=8", f"--threads={threads}", "--save", folder)
        return without_seconds(result), [path.read_text() for path in sorted(folder.iterdir())]

    assert play(1) == play(5)


def test_equal_players_share_each_deal():
    result, _ = match("cheapest", "CHEAPEST", "--deals=20", "--hand=4", "--limit=none")
    assert (result["score"], result["wins"]) == (0.5, result["losses"])
    assert result["margin"] == pytest.approx(margin_of([0.5] * 20))


def test_the_report_for_people_has_the_score_and_both_times():
    result, _ = match("2", "cheapest", "--deals=5")
    out = faceup("durak", "match", "2", "cheapest", "--deals=5").out
    assert f"Score of level 2: {result['score']:.1%} ± {100 * result['margin']:.1f} in 10 games" in out
    assert out.count("ms a choice") == 2


def test_saved_records_are_reviewed_and_never_replaced(tmp_path):
    arguments = ["1", "cheapest", "--deals=1", "--rules=transfer", "--pack=24", "--save", tmp_path / "a/b"]
    match(*arguments)
    match(*arguments)
    paths = sorted((tmp_path / "a/b").iterdir())
    assert [path.name for path in paths] == [f"game-000{number}.txt" for number in (1, 2, 3, 4)]
    assert paths[0].read_text() == paths[2].read_text()
    review = faceup("durak", "review", "--json", "--node-limit=1000", paths[0])
    assert review.status in (0, 3), review.err
    assert review.objects[0]["rules"] == "transfer"


def test_a_legal_move_counts_though_it_was_not_offered(tmp_path):
    start = """
def choose(request):
    move = cheapest(request)
    if request["history"]:
        return move
    return "lead " + " ".join([card for card in request["hand"] if card[0] == move[5]][:2]).lower()
"""
    answer = "print(choose(request))"
    result, _ = match(
        program(tmp_path, answer, start), "cheapest", "--deals=20", "--save", tmp_path / "games"
    )
    leads = [read_record(path, Rules())[1][0] for path in (tmp_path / "games").iterdir()]
    assert result["forfeit"] is None
    assert any(lead.count(" ") == 2 for lead in leads)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ('print("lead 2S")', 'its answer "lead 2S" is illegal'),
        ("print()", 'its answer "" is illegal'),
        ('sys.stdout.buffer.write(b"\\xff\\x1b" * 10**6)', "is illegal"),
        ('print("thinking"); print(cheapest(request))', 'extra line "thinking"'),
        ('print("hm"); time.sleep(0.1); print(cheapest(request))', 'extra line "hm"'),
        ('print(cheapest(request)); print("so there")', 'extra line "so there"'),
        ('os.write(1, (cheapest(request) + "\\n").encode() * 2)', "extra line"),
        ("sys.exit(7)", "exited with status 7"),
        ("os.kill(os.getpid(), 9)", "died of signal 9"),
    ],
)
def test_a_faulty_program_forfeits_and_is_ended_with_its_children(answer, reason, tmp_path):
    result, err = match("cheapest", program(tmp_path, answer, WITH_A_CHILD), "--threads=1", status=2)
    assert (result["games"], result["score"], result["complete"]) == (0, None, False)
    assert (result["forfeit"]["side"], result["forfeit"]["game"]) == ("b", 1)
    [message] = err.splitlines()
    assert reason in message
    assert message.isprintable()
    check_ended(tmp_path)


def test_a_level_at_its_time_limit_plays_on_with_less_thought(tmp_path):
    for folder, seconds in (("free", PATIENCE), ("rushed", 1e-9)):
        options = "--deals=1", "--pack=24", f"--time-limit={seconds}", "--save", tmp_path / folder
        assert faceup("durak", "match", "5", "5", *options).status == 0
    free, rushed = ((tmp_path / folder / "game-0001.txt").read_text() for folder in ("free", "rushed"))
    assert free != rushed


def test_a_program_that_hangs_forfeits():
    result, err = match("sleep 600", "1", "--time-limit=0.2", status=2)
    assert (result["games"], result["forfeit"]["code"]) == (0, "forfeit_late")
    assert "sleep 600 forfeits game 1" in err


def test_a_program_that_never_starts_gets_no_score():
    result = faceup("durak", "match", "false", "1")
    assert (result.status, result.out) == (2, "")
    assert "exited with status 1" in result.err


def test_a_failed_save_ends_the_match_with_its_score(tmp_path):
    done = subprocess.run(
        [FACEUP, "durak", "match", "1", "1", "--save", tmp_path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        capture_output=True,
        env={"LC_ALL": "C"},
        check=False,
    )
    assert done.returncode == 2
    assert b"cannot write" in done.stderr
    assert re.search(rb"Score of level 1: .* in 2 games\nThe match is unfinished", done.stdout)
    assert list(tmp_path.iterdir()) == []


def test_a_killed_match_leaves_only_whole_records(tmp_path):
    for run in range(20):
        folder = tmp_path / str(run)
        with running("durak", "match", "cheapest", "cheapest", "--deals=1000000", "--save", folder):
            wait_until((folder / "game-0003.txt").exists)
        for path in folder.glob("game-*"):
            assert path.read_text().endswith(("won.\n", "A draw.\n"))


def test_a_forfeit_is_the_same_on_any_number_of_threads(tmp_path):
    command = program(tmp_path, 'print("?" if request["trump_card"][0] == "A" else cheapest(request))')
    one, several = (
        match(command, "cheapest", "--deals=60", f"--threads={count}", status=2)[0] for count in (1, 3)
    )
    assert without_seconds(one) == without_seconds(several)
    assert one["forfeit"]["game"] > 2
    assert (one["games"], one["complete"]) == ((one["forfeit"]["game"] - 1) // 2 * 2, False)


def test_a_command_is_split_into_words_and_meets_no_shell(tmp_path):
    command = program(
        tmp_path, "print(cheapest(request))", '(folder / "words").write_text(repr(sys.argv[1:]))'
    )
    match(command + r""" $HOME ; a\ b "c 'd\"" '' *""", "cheapest", "--deals=1")
    assert (tmp_path / "words").read_text() == repr(["$HOME", ";", "a b", "c 'd\"", "", "*"])


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_a_signal_ends_the_match_and_its_programs(sent, tmp_path):
    def prepare():
        signal.signal(sent, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    command = program(tmp_path, "time.sleep(600)", WITH_A_CHILD)
    options = "--threads=1", "--time-limit=600"
    with running("durak", "match", command, "1", *options, preexec_fn=prepare) as process:
        wait_until(lambda: len(process_ids(tmp_path)) == 4)
        process.send_signal(sent)
        result = process.result()
    assert (result.status, result.out) == (-sent, "")
    check_ended(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["match", "4"], "two players"),
        (["match", "6", "1"], "no level"),
        (["match", "1", "no-such-program"], "cannot run no-such-program: No such file"),
        (["match", "1", ""], "empty"),
        (["match", "1", "a 'b"], "not closed"),
        (["match", "1", "1", "--deals=0"], "--deals"),
        (["match", "1", "1", "--pack=24", "--hand=12"], "cannot deal"),
        (["match", "1", "1", "--save", os.devnull], "cannot write"),
        (["deal", "--level=2"], "without --played"),
        (["deal", "--played", "--trump=none"], "has a trump"),
        (["deal", "--played", "--stock=25"], "25"),
    ],
    ids=str,
)
def test_refusals(arguments, reason):
    result = faceup("durak", *arguments)
    assert (result.status, result.out) == (2, "")
    assert reason in result.err


def test_played_deals_are_seeded_endgames():
    deals = faceup("durak", "deal", "--played", "--count=6", "--seed=3").lines
    assert deals[:2] == faceup("durak", "deal", "--played", "--count=2", "--seed=3").lines
    assert len(set(deals)) == 6
    assert all(deal.count("/") == 1 for deal in deals)
    assert len({len(deal) for deal in deals}) > 1
    assert faceup("durak", "solve", "--node-limit=100", stdin="\n".join(deals)).status in (0, 3)


def test_played_deals_have_the_stock_hands_and_trump_that_were_asked_for():
    options = ["--played", "--count=3", "--level=1", "--stock=4", "--cards=6,6", "--trump=D", "--pack=24"]
    deals = faceup("durak", "deal", *options).lines
    assert [[len(part.split()) for part in deal.split("/")] for deal in deals] == [[7, 6, 5]] * 3
    assert all(deal[0] == deal[-1] == "D" for deal in deals)
