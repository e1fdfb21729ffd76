"""scripts/judge as a teacher uses it: a folder of solutions, their mistakes, the sheet and the sandbox."""

import csv
import functools
import os
import pty
import signal
import socket
import subprocess
import time

import psutil
import pytest
from harness import ENVIRONMENT, FACEUP, PATIENCE, ROOT
from judging import broken, folder_of, judge, marks, needs_node, needs_pascal, rows_of

from judge.marking.workers import cores

CHEAPEST_LEAD = ("for i in a do if (known", "for i in cheapest(a) do if (known")
CHEAPEST_COVER = ("for i in covers do begin", "for i in cheapest(covers) do begin")
FILES = "assign(input, 'input.txt'); reset(input); assign(output, 'output.txt'); rewrite(output);"
TIE = (">= total(dealer)", "> total(dealer)")
SAYS_FIRST = '#include <stdio.h>\nint main(void) { puts("FIRST"); } // never SECOND\n'


def mistakes(rows):
    return {name: {row["mistake"], row["second_mistake"]} - {None} for name, row in rows.items()}


@needs_pascal
def test_mistakes_are_named_in_pascal(tmp_path):
    changes = {
        "lead.pas": [CHEAPEST_LEAD],
        "two.pas": [CHEAPEST_LEAD, CHEAPEST_COVER],
        "room.pas": [("count(d) - 1", "count(d)")],
        "files.pas": [("  read(n, m);", f"{FILES} read(n, m);")],
        "own.pas": [("'6789TJQKA'", "'6789TQJKA'")],
        "known-and-own.pas": [CHEAPEST_LEAD, ("'6789TJQKA'", "'6789TJKQA'")],
    }
    folder_of(tmp_path, {name: broken("fool.pas", *some) for name, some in changes.items()})
    assert mistakes(marks(tmp_path, "--count=60")) == {
        "lead.pas": {"lead-cheapest"},
        "two.pas": {"lead-cheapest", "cover-cheapest"},
        "room.pas": {"room-plus-one"},
        "files.pas": {"input-txt"},
        "own.pas": set(),
        "known-and-own.pas": set(),
    }
    assert "input.txt" in judge(tmp_path / "files.pas").stdout
    assert judge(tmp_path / "files.pas", "--files", "--count=10").returncode == 0


@needs_node
def test_mistakes_are_named_in_javascript(tmp_path):
    changes = {
        "tie.js": [TIE],
        "crashes-on-short-decks.js": [("total(dealer) < 17", "total(dealer) <= 17")],
        "two.js": [TIE, ("while (sum > 21", "if (sum > 21")],
        "jack.js": [('deck === "JOKER"', 'deck[0] === "J"')],
        "own.js": [("Number(card) || 10", "Number(card) || 9")],
        "yes.js": [('canWin(deck) ? "Yes" : "No"', '"Yes"')],
    }
    folder_of(tmp_path, {name: broken("no-win.js", *some) for name, some in changes.items()})
    assert mistakes(marks(tmp_path, "--count=3")) == {
        "tie.js": {"tie-loses"},
        "crashes-on-short-decks.js": {"dealer-hits-17"},
        "two.js": {"tie-loses", "ace-lowered-once"},
        "jack.js": {"stops-at-j"},
        "own.js": set(),
        "yes.js": set(),
    }


def test_a_broken_solution_costs_only_its_own_row(tmp_path):
    files = {
        "7a/right.cpp": (ROOT / "contest/durak.cpp").read_text(),
        "endless.c": "int main(void) { for (;;); }",
        "forks.c": "#include <unistd.h>\nint main(void) { for (int i = 0; i < 5; ++i) fork(); pause(); }",
        "first.c": SAYS_FIRST,
        "hungry.c": '#include "/dev/zero"',
        "syntax.py": "print(",
        "unknown.cs": "class A {}",
        "notes.txt": "",
    }
    folder_of(tmp_path, files)
    done = judge(tmp_path, "--count=10", "--timeout=0.3", "--json")
    assert (done.returncode, "notes.txt" in done.stderr) == (1, True)
    rows = rows_of(done)
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "right.cpp": "Accepted",
        "endless.c": "Time limit exceeded",
        "forks.c": "Time limit exceeded",
        "first.c": "Wrong answer",
        "hungry.c": "Compilation error",
        "syntax.py": "Compilation error",
        "unknown.cs": "Not run",
    }
    assert {(row["cases"], row["mistake"]) for row in rows.values()} == {(10, None)}
    judge("--export", tmp_path / "cases", "--game=durak", "--count=10")
    firsts = sum(path.read_text() == "FIRST\n" for path in tmp_path.glob("cases/*.out"))
    assert (rows["right.cpp"]["passed"], rows["first.c"]["passed"]) == (10, firsts)


def test_the_table_has_what_the_class_shares_and_the_sheet_keeps_names_as_text(tmp_path):
    source = (ROOT / "judge/wrong/blackjack.py").read_text().partition("if __name__")[0]
    names = {"=1+1.py": "tie-loses", 'Əli, "7a";.py': "tie-loses", "-2.py": "right"}
    main = "Solution('%s').solve(sys.stdin.read().split())"
    folder_of(tmp_path, {name: source + main % mistake for name, mistake in names.items()})
    done = judge(".", "--count=1", "--csv=marks.csv", cwd=tmp_path)
    assert 'shares:\n  tie-loses (2): =1+1.py, Əli, "7a";.py\n    You count a tie as a loss;' in done.stdout
    assert ["-2.py", "Accepted", "1/1"] in [line.split() for line in done.stdout.splitlines()]
    assert (
        (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfprogram,verdict,passed,cases,mistake,")
    )
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = [(row["program"], row["passed"], row["mistake"]) for row in csv.DictReader(sheet)]
    assert rows == [("'-2.py", "1", ""), ("'=1+1.py", "0", "tie-loses"), ('Əli, "7a";.py', "0", "tie-loses")]
    assert judge(".", "--csv=-2.py", cwd=tmp_path).returncode == 2
    assert (tmp_path / "-2.py").read_text().startswith(source)


def test_a_terminal_gets_a_progress_bar(tmp_path):
    folder_of(tmp_path, {"a.c": SAYS_FIRST})
    ours, theirs = pty.openpty()
    command = [ROOT / "scripts/judge", "--faceup", FACEUP, "--count=1", tmp_path]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, env=ENVIRONMENT, check=True)
    assert "░ " in os.read(ours, 4096).decode(errors="replace")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_class_keeps_its_rows_and_leaves_nothing(tmp_path, ending):
    folder_of(
        tmp_path, {"class/a.c": SAYS_FIRST, "class/b.c": "int main(void) { for (;;); }", "tmp/.keep": ""}
    )
    command = [
        ROOT / "scripts/judge",
        "--faceup",
        FACEUP,
        "--count=1",
        "--timeout=99",
        "--game=durak",
        "--json",
        "class",
    ]
    env = {**ENVIRONMENT, "TMPDIR": str(tmp_path / "tmp")}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=tmp_path, env=env, start_new_session=True
    ) as run:
        assert b"Accepted" in run.stdout.readline()
        family = psutil.Process(run.pid).children(recursive=True)
        os.killpg(run.pid, ending)
        assert run.wait(PATIENCE) == 128 + ending
    assert not psutil.wait_procs(family, 5)[1]
    assert os.listdir(tmp_path / "tmp") == [".keep"]


@pytest.mark.skipif(cores() < 2 or not psutil.LINUX, reason="it needs just two cores")
def test_an_interruption_keeps_the_rows_behind_an_endless_solution(tmp_path):
    last = f"import time\nopen('{tmp_path}/begun', 'w')\ntime.sleep(99)"
    folder_of(
        tmp_path, {"class/a.c": "int main(void) { for (;;); }", "class/b.c": SAYS_FIRST, "class/c.py": last}
    )
    options = ["--count=1", "--timeout=99", "--game=durak", "--json", "--no-sandbox"]
    command = [ROOT / "scripts/judge", "--faceup", FACEUP, *options, tmp_path / "class"]
    two_cores = functools.partial(os.sched_setaffinity, 0, sorted(os.sched_getaffinity(0))[:2])
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=ENVIRONMENT, preexec_fn=two_cores) as run:  # noqa: PLW1509
        while not (tmp_path / "begun").exists() and run.poll() is None:
            time.sleep(0.05)
        run.terminate()
        assert b'b.c", "verdict": "Accepted"' in run.stdout.read()


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


def test_a_solution_of_a_class_is_confined(tmp_path, listener):
    deeds = {
        "writes.py": f"open('{tmp_path}/left.txt', 'w')",
        "reads.py": f"open('{tmp_path}/own-folder.py')",
        "answers.py": f"open('{FACEUP}')",
        "connects.py": f"__import__('socket').create_connection(('127.0.0.1', {listener}))",
        "secret.py": "__import__('os').environ['TEACHERS_SECRET']",
        "own-folder.py": "assert not __import__('os').listdir(); open('scratch', 'w')",
    }
    files = {name: f"{deed}\nprint('FIRST')" for name, deed in deeds.items()}
    folder_of(tmp_path, {**files, "honest.c": SAYS_FIRST, "copies.c": f'#include "{tmp_path}/honest.c"'})

    def accepted(*options):
        rows = marks(".", "--game=durak", "--count=1", *options, cwd=tmp_path, env={"TEACHERS_SECRET": "1"})
        return {name for name, row in rows.items() if row["verdict"] == "Accepted"}

    before = set(os.listdir(tmp_path))
    assert accepted() == {"honest.c", "own-folder.py"}
    assert set(os.listdir(tmp_path)) == before
    assert accepted("--no-sandbox") == before  # so each deed can be done
    assert set(os.listdir(tmp_path)) - before == {"left.txt"}


def test_without_a_sandbox_a_class_is_refused(tmp_path):
    folder_of(
        tmp_path, {"bin/bwrap": "#!/bin/sh\necho 'no namespaces' >&2; exit 1\n", "class/a.c": SAYS_FIRST}
    )
    (tmp_path / "bin/bwrap").chmod(0o755)
    done = judge(tmp_path / "class", env={"PATH": f"{tmp_path}/bin:{ENVIRONMENT['PATH']}"})
    assert (done.returncode, done.stdout) == (2, "")
    assert "no namespaces" in done.stderr
    assert "--no-sandbox" in done.stderr
