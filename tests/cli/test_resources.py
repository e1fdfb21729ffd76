"""What docs/running.md promises where threads or memory are short or idle, and where a reader stalls."""

import fcntl
import json
import os
import re
import resource
import signal
import socket
import struct
import sys
import termios
import time
from collections.abc import Callable
from pathlib import Path

import pytest
from deals import ENDLESS, FIRST, known
from harness import PATIENCE, SANITIZED, faceup, running

MIB = 2**20
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and Linux's pipes")
limits_memory = pytest.mark.skipif(
    SANITIZED or sys.platform != "linux", reason="needs a plain build and /proc"
)


def status_of(process, field: str) -> int:
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def ulimit(**mib: int) -> Callable[[], None]:
    def apply() -> None:
        for name, size in {"STACK": 8, **mib}.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (size * MIB, size * MIB))

    return apply


def run_under(
    limits: Callable[[], None] | None, folder: Path, *words: str, text: str
) -> tuple[list[str], int]:
    """The lines of a run that must succeed, and its page faults."""
    (folder / "input").write_text(text)
    with (
        open(folder / "output", "w") as output,
        running(*words, folder / "input", stdout=output, preexec_fn=limits) as program,
    ):
        _, status, usage = os.wait4(program.pid, 0)
        assert (status, program.stderr.read()) == (0, b"")
    return (folder / "output").read_text().splitlines(), usage.ru_minflt


@pytest.mark.parametrize("ignored", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_that_the_parent_ignores_stays_ignored(ignored):
    with running("durak", "judge", preexec_fn=lambda: signal.signal(ignored, signal.SIG_IGN)) as judge:
        for _ in range(2):
            judge.send(FIRST)
            assert judge.read_line() == "FIRST"
            judge.send_signal(ignored)
        judge.stdin.close()
        assert judge.result().status == 0


@limits_memory
def test_a_hint_stays_within_the_memory_bound():
    _, attacker, defender = ENDLESS.splitlines()
    with running("durak", "hint", "--json", "--memory=2", "--level=4") as hint:
        hint.send(f"H: {attacker} / {defender}\n")
        assert "best" in json.loads(hint.read_line())
        assert status_of(hint, "VmHWM") / 1024 <= 2 + 32


@limits_memory
def test_long_shoes_on_many_threads_stay_within_the_memory_bound():
    words = ["blackjack", "shoe", "--json", "--memory=32", "--threads=8", "--file=-"]
    with open(os.devnull, "w") as nowhere, running(*words, stdout=nowhere) as shoe:
        shoe.send(("AAKK" * 50_000 + "\n") * 6 + "junk\n")  # naturals are quick to solve
        assert b"line 7" in shoe.stderr.readline()  # all before the bad line is answered
        assert status_of(shoe, "VmHWM") / 1024 <= 32 + 32


@limits_memory
@pytest.mark.parametrize("form", [["--json"], []], ids=str)
def test_the_longest_shoes_stay_within_the_least_memory_bound(form):
    words = ["blackjack", "shoe", *form, "--memory=1", "--file=-"]
    with open(os.devnull, "w") as nowhere, running(*words, stdout=nowhere) as shoe:
        shoe.send(("AAKK" * 250_000 + "\n") * 2 + "junk\n")
        assert b"line 3" in shoe.stderr.readline()
        assert status_of(shoe, "VmHWM") / 1024 <= 1 + 32


@limits_memory
@pytest.mark.parametrize("limit", [{"AS": 64}, {"AS": 200}, {"DATA": 64}], ids=str)
@pytest.mark.parametrize(
    ("command", "line"),
    [("durak solve", "H: 6S 7S AD / 8S 9H KD\n"), ("blackjack shoe", "4A6A34Q5J455J639Q265\n")],
    ids=["solve", "shoe"],
)
def test_few_addresses_cost_no_mapping_for_each_allocation(tmp_path, limit, command, line):
    count = 3000
    words = [*command.split(), "--json", "--threads=8", "--file"]
    answers, faults = run_under(ulimit(**limit), tmp_path, *words, text=line * count)
    assert len(answers) == count
    assert faults < 2 * count


@limits_memory
@pytest.mark.parametrize("limit", [{"AS": 40}, {"AS": 64}, {"DATA": 48}], ids=str)
def test_tables_stop_growing_before_the_addresses_run_out(limit):
    with running("durak", "judge", "--threads=8", "--node-limit=300000", preexec_fn=ulimit(**limit)) as judge:
        judge.send(ENDLESS * 2 + FIRST)
        judge.stdin.close()
        result = judge.result()
    assert (result.status, result.lines, result.err) == (3, ["UNKNOWN", "UNKNOWN", "FIRST"], "")


# With stacks of 1 TiB, threads fail to start although no limit foretold it.
@limits_memory
@pytest.mark.parametrize("limit", [{"AS": 64}, {"AS": 64, "STACK": 64}, {"STACK": 2**20}], ids=str)
def test_work_goes_on_with_the_threads_that_start(tmp_path, limit):
    words = ["durak", "solve", "--json", "--threads=16", "--node-limit=30000", ENDLESS]
    with running(*words, preexec_fn=ulimit(**limit)) as solve:
        result = solve.result()
    assert (result.status, result.err, result.objects[0]["winner"]) == (3, "", "unknown")

    deals, answers = known("8v8")
    assert (
        run_under(ulimit(**limit), tmp_path, "durak", "judge", "--threads=16", text="".join(deals))[0]
        == answers
    )


@limits_memory
@pytest.mark.parametrize("command", [["judge"], ["solve", "--json", "--file=-"]], ids=lambda words: words[0])
def test_a_hard_position_in_an_open_pipe_gets_all_that_is_idle(command):
    with running("durak", *command, "--threads=4", "--memory=12") as program:
        program.send(FIRST)
        program.read_line()
        threads, memory = status_of(program, "Threads"), status_of(program, "VmRSS")
        program.send(ENDLESS)
        wait_until(lambda: status_of(program, "Threads") >= threads + 3)
        wait_until(lambda: status_of(program, "VmRSS") >= memory + 8 * 1024)


def interrupted_output(words: list[str], reader: int, writer: int) -> str:
    """What a reader finds who comes only after Ctrl-C has ended a run that was waiting for it."""
    sizes = [0]

    def stalled() -> bool:
        sizes.append(struct.unpack("i", fcntl.ioctl(reader, termios.FIONREAD, bytes(4)))[0])
        return sizes[-1] > 0 and sizes[-20:] == [sizes[-1]] * 20

    with running(*words, stdout=writer) as program:
        os.close(writer)
        wait_until(stalled)
        program.send_signal(signal.SIGINT)
        assert program.wait(PATIENCE) == -signal.SIGINT
    with open(reader) as pipe:
        return pipe.read()


@pytest.mark.parametrize(
    "channel", [os.pipe, lambda: [end.detach() for end in socket.socketpair()]], ids=["pipe", "socket"]
)
def test_ctrl_c_leaves_a_stalled_reader_whole_answers(channel):
    deal = ["durak", "deal", "--contest", "--cards=5,6"]
    found = interrupted_output([*deal, "--count=100000000"], *channel())
    assert found == faceup(*deal, f"--count={len(found.splitlines()) // 3}").out


@on_linux
@pytest.mark.parametrize("cards", [400, 8000])
def test_ctrl_c_leaves_a_stalled_reader_whole_long_answers(tmp_path, cards):
    (tmp_path / "shoes").write_text(("T9T8" * (cards // 4) + "\n") * (400_000 // cards))
    found = interrupted_output(["blackjack", "shoe", "--json", f"--file={tmp_path / 'shoes'}"], *os.pipe())
    assert found.endswith("\n")
    assert len({json.loads(line)["profit"] for line in found.splitlines()}) == 1
