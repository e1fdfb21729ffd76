"""What `durak play` saves: no move or note is lost, and no other file is harmed."""

import os
import re
import resource
import shutil
import signal
import subprocess

import pytest
from harness import ENVIRONMENT, FACEUP, PATIENCE, ROOT, faceup, running

HEADER = "# faceup durak play --level 1 --seed 1 --side first"
DEAL = "H: 6S 6C 9D QC / 7D 8D JD / stock 8C TD 9H  # --rules transfer --hand 2\n"
NOTED = f"# At Anna's\n{DEAL}{HEADER}  # my first game\nlead Q♣  # too bold?\n\ntake\n# I thought so\ndone\n"
FINISHED = (
    f"H: 6S 7C / 7D 8D  # --rules classic\n{HEADER}\nlead 6S\ntake\ndone\nlead 7C  # mine\ntake\ndone\n"
)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(NOTED, encoding="utf-8")
    return path


def play(*options, typed="", status=0, env=None):
    result = faceup("durak", "play", *options, stdin=typed, env=env)
    assert result.status == status, result.err
    return result


def files(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def await_line(process, start):
    while not process.read_line().startswith(start):
        assert process.poll() is None


def in_shell(script):
    environment = {**ENVIRONMENT, "PATH": f"{FACEUP.parent}:{os.environ['PATH']}"}
    return subprocess.run(
        ["bash", "-c", script], env=environment, input=b"", capture_output=True, timeout=PATIENCE, check=False
    )


def test_a_game_of_the_first_release_is_resumed(tmp_path):
    """Never write that file again: it stands for the games that users have kept."""
    kept = ROOT / "tests/data/released/saved-game.txt"
    shutil.copy(kept, "game.txt")
    out = play("--resume", "game.txt", typed="6c").out
    assert re.search("level 2, seed 1. Rules: transfer .*5", out)
    assert files(tmp_path)["game.txt"].startswith(kept.read_text() + "throw 6C  # ")


def test_notes_stay_and_moves_are_added_below(game):
    play("--resume", game, typed="6s")
    [text] = files(game.parent).values()
    assert text.startswith(NOTED + "lead 6S  # 4\n")


def test_another_level_changes_only_that_word(game):
    play("--resume", game, "--level=2")
    assert files(game.parent) == {game.name: NOTED.replace("--level 1", "--level 2")}


def test_the_notes_and_the_rules_of_any_record_go_into_the_saved_game(game):
    game.write_text("H: 6S 6C 9D QC / 7D 8D JD / stock 8C TD 9H\nlead QC # bold\ntake")
    play("--resume", game, "--rules=transfer", "--hand=2", "--save=new.txt")
    assert "lead QC # bold\n" in files(game.parent)["new.txt"]
    assert re.search("Rules: transfer .*2", play("--resume=new.txt").out)


@pytest.mark.parametrize(
    "option", ["--rules=classic", "--limit=3", "--hand=3", "--first-limit=2", "--pack=52"]
)
def test_other_rules_are_refused(game, option):
    assert "rules cannot change" in play("--resume", game, option, status=2).err
    assert files(game.parent) == {game.name: NOTED}


def test_its_own_rules_may_be_named(game):
    play("--resume", game, "--rules=transfer", "--limit=6", "--hand=2")


def test_undo_in_a_finished_game_keeps_one_copy(game):
    game.write_text(FINISHED)
    assert "game.txt.~1~" in play("--resume", game, typed="undo\nundo").out
    assert files(game.parent) == {game.name: FINISHED[: FINISHED.index("lead")], "game.txt.~1~": FINISHED}


def test_undo_keeps_the_notes_before_it_and_a_copy_of_its_move(game):
    play("--resume", game, typed="6s\nundo")
    assert files(game.parent)[game.name] == NOTED
    assert files(game.parent)["game.txt.~1~"].startswith(NOTED + "lead 6S  # 4\n")


def test_a_note_that_is_written_during_the_game_is_kept(game):
    with running("durak", "play", "--resume", game) as process:
        await_line(process, "Your lead")
        game.write_text(NOTED + "# and now?\n", encoding="utf-8")
        process.send("6s\nquit\n")
        assert process.result().status == 0
    assert files(game.parent)["game.txt.~1~"].endswith("# and now?\n")


@pytest.mark.parametrize("second", ["--save=game.txt", "--resume=game.txt", "--save=link"])
@pytest.mark.parametrize("moves", ["", "6s\nundo\n"])
def test_a_second_sitting_is_refused_the_file(tmp_path, second, moves):
    (tmp_path / "link").symlink_to("game.txt")
    with running("durak", "play", "--level=1", "--seed=1", "--side=first", "--save=game.txt") as first:
        first.send(moves)
        await_line(first, "Taken back" if moves else "Your lead")
        before = files(tmp_path)
        assert "another game" in play(second, status=2).err
        assert "another game" in play("--level=1", typed="save game.txt").out
        assert files(tmp_path) == before
    play("--resume=game.txt")


@pytest.mark.parametrize("save", ["/dev/stdout >>log", "- >>log", "/dev/fd/3 3>>log", "/dev/stderr 2>>log"])
def test_a_stream_gets_the_record_once(tmp_path, save):
    (tmp_path / "log").write_text("earlier\n")
    assert (
        in_shell(f"echo 6s | faceup durak play --level 1 --seed 1 --side first --save {save}").returncode == 0
    )
    [log] = files(tmp_path).values()
    assert log.startswith("earlier\n")
    assert log.count(f"{HEADER}\nlead 6S  # 1\n") == log.count(HEADER) == 1
    assert "--resume" not in log


def test_a_stream_gets_the_record_after_a_hang_up(game):
    def heed():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with running("durak", "play", "--resume", game, "--save=/dev/stderr", preexec_fn=heed) as process:
        await_line(process, "Your lead")
        process.send_signal(signal.SIGHUP)
        result = process.result()
    assert (result.status, result.err) == (-signal.SIGHUP, NOTED)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
def test_a_full_device_is_a_failure(game):
    result = play("--resume", game, "--save=/dev/full", status=2)
    assert "No space" in result.err
    assert result.out.endswith(NOTED)


@pytest.mark.parametrize(("then", "status"), [("", 2), ("undo\n", 0)])
def test_a_game_that_ends_unsaved_is_a_failure_and_is_printed(game, then, status):
    size = game.stat().st_size

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    with running("durak", "play", "--resume", game, preexec_fn=fill_the_disk) as process:
        process.send(f"6s\n{then}quit\n")
        result = process.result()
    assert (result.status, NOTED + "lead 6S  # 4\n" in result.out) == (status, status == 2)
    assert files(game.parent) == {game.name: NOTED}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('"a b.txt"', "a b.txt"),
        ("'a b.txt'", "a b.txt"),
        ("«a b.txt»", "a b.txt"),
        ("a b.txt", "a b.txt"),
        (r"a\ b.txt", "a b.txt"),
        ("Al's and Bo's", "Al's and Bo's"),
        ("~/x", "home/x"),
        ('~/"x y"', "home/x y"),
        ('"~/x y"', "home/x y"),
    ],
)
def test_a_typed_name_is_read_as_people_write_it(tmp_path, typed, name):
    (tmp_path / "home").mkdir()
    play("--level=1", typed=f"save {typed}", env={"HOME": str(tmp_path / "home")})
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / name]


@pytest.mark.parametrize(
    "name", ["$(touch x).txt", "`touch x`", 'it\'s "so"!', "a\\b *", "-x", "~", "a\nb'", "партия", "\udcff"]
)
def test_the_command_for_resuming_can_be_pasted(tmp_path, name):
    command = play("--level=1", "--seed=7", f"--save={name}").lines[-1].partition("To go on: ")[2]
    assert command.isprintable()
    assert b"seed 7" in in_shell(command).stdout
    assert os.listdir(tmp_path) == [name]
