"""scripts/judge as a contestant uses it: source files, verdicts and the right play."""

import os
import subprocess

import psutil
import pytest
from harness import ENVIRONMENT, FACEUP, ROOT, faceup
from judging import (
    SOLUTIONS,
    folder_of,
    judge,
    marks,
    needs_java,
    needs_node,
    needs_pascal,
    wrong_blackjack,
    wrong_durak,
)

from judge.running.verdict import Verdict, compare


def shrunk(done):
    return done.stdout.partition("\nShrunk:\n")[2].partition("faceup:")[0].partition("On line")[0]


@pytest.mark.parametrize(
    ("program", "options", "words"),
    [
        (FACEUP.with_name("contest_durak"), [], "Accepted: all 1000 durak cases of seed 1."),
        (ROOT / "contest/blackjack.cpp", [], "Accepted: all 100 blackjack cases of seed 1."),
        (SOLUTIONS / "fool.py", ["--count=20"], "16 MiB more for python"),
        pytest.param(SOLUTIONS / "no-win.java", ["--count=5"], "Compiled with: javac", marks=needs_java),
        pytest.param(SOLUTIONS / "fool.pas", ["--count=20"], "all 20 durak", marks=needs_pascal),
        pytest.param(SOLUTIONS / "no-win.js", ["--count=5"], "MiB more for node", marks=needs_node),
    ],
)
def test_a_right_solution_is_accepted(program, options, words):
    done = judge(program, *options)
    assert (done.returncode, done.stderr) == (0, "")
    assert words in done.stdout


def test_a_wrong_deal_is_shrunk_and_played_out():
    done = judge(wrong_durak("add-all-or-nothing"))
    assert done.returncode == 1
    assert "Wrong answer on durak case" in done.stdout
    deal = shrunk(done)
    replied = subprocess.check_output(wrong_durak("add-all-or-nothing"), shell=True, input=deal, text=True)
    assert faceup("durak", "judge", stdin=deal).out != replied
    assert faceup("durak", "solve", "--moves", "--line", stdin=deal).out in done.stdout
    assert "After the defender takes, you throw in all that fit or none;" in done.stdout


def test_state_between_decks_shrinks_to_two_and_is_named():
    done = judge(wrong_blackjack("win-kept"))
    assert faceup("blackjack", "judge", stdin=shrunk(done)).lines == ["Yes", "No"]
    assert faceup("blackjack", "solve", shrunk(done).split()[1]).out in done.stdout
    assert "right on this deck alone" in done.stdout


@pytest.mark.parametrize("seed", [2, 3])
def test_a_wrong_deck_shrinks_to_a_short_one(seed):
    assert len(shrunk(judge(wrong_blackjack("tie-loses"), f"--seed={seed}")).split()[0]) == 5


def test_a_buffer_shrinks_to_its_size():
    program = wrong_blackjack("line-of-64")
    assert [len(line) for line in shrunk(judge(program)).split()] == [65, len("JOKER")]
    assert judge(program, "--longest=64", "--count=4").returncode == 0


C_MAIN = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main(void) { %s }"
JAVA_MAIN = "class A { public static void main(String[] a) { %s } }"
TOUCH = (
    'volatile char *p = malloc(%d << 20); for (int i = 0; i < %d << 20; i += 512) p[i] = 1; puts("FIRST");'
)


@pytest.mark.parametrize(
    ("name", "source", "verdict", "words"),
    [
        ("a.c", C_MAIN % (TOUCH % (70, 70)), "Memory limit exceeded", "where 64 are allowed"),
        ("a.c", C_MAIN % (TOUCH % (2000, 55)), "Accepted", "all 1 durak"),
        ("a.c", C_MAIN % "for (volatile int i = 1; i;);", "Time limit exceeded", "within 0.5 s"),
        ("a.c", C_MAIN % 'sleep(2); puts("FIRST");', "Time limit exceeded", "within 0.5 s"),
        ("a.c", C_MAIN % 'puts("FIRST"); fflush(stdout); abort();', "Runtime error", "signal 6"),
        ("a.c", C_MAIN % 'puts("FIRST"); return 139;', "Runtime error", "status 139"),
        ("a.c", C_MAIN % 'for (;;) printf("%9999s", "FIRST");', "Output limit exceeded", "no end"),
        ("a b.py", 'print("First")', "Presentation error", "FIRST or SECOND"),
        ("a.py", 'print("\\033[2J")', "Wrong answer", "\\x1b[2J"),
        ("a.py", "1 / 0", "Runtime error", "ZeroDivisionError"),
        ("a.py", 'table = b"x" * (100 << 20); print("FIRST")', "Memory limit exceeded", "where 64 are"),
        ("a.py", "print(", "Compilation error", "line 1"),
        ("a.cpp", "int main() { nonsense; }", "Compilation error", "nonsense"),
        pytest.param(
            "a.java",
            JAVA_MAIN % "a = new String[20 << 20];",
            "Memory limit exceeded",
            "ran out",
            marks=needs_java,
        ),
        pytest.param(
            "a.java",
            JAVA_MAIN % 'byte[] b = new byte[55 << 20]; System.out.println("FIRST");',
            "Accepted",
            "all 1 durak",
            marks=needs_java,
        ),
    ],
)
def test_verdict(tmp_path, name, source, verdict, words):
    (tmp_path / name).write_text(source)
    seconds = 0.5 if verdict == "Time limit exceeded" else 6
    done = judge(name, "--game=durak", "--count=1", f"--timeout={seconds}", cwd=tmp_path)
    assert done.returncode == {"Accepted": 0, "Compilation error": 2}.get(verdict, 1)
    assert any(line.startswith(verdict) for line in done.stdout.splitlines())
    assert words in done.stdout
    assert [file.name for file in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(
    ("output", "verdict"),
    [
        (b"Yes\nNo\n", Verdict.ACCEPTED),
        (b"Yes \r\nNo", Verdict.ACCEPTED),
        (b"Yes\nNo\n\n", Verdict.ACCEPTED),
        (b"Yes\n\nNo\n", Verdict.PRESENTATION),
        (b"YesNo", Verdict.PRESENTATION),
        (b"Yes\n", Verdict.WRONG),
        (b"Yes\nNo\nNo\n", Verdict.WRONG),
        (b"Yes\nNo\xff\n", Verdict.WRONG),
        (b"", Verdict.WRONG),
    ],
)
def test_form_of_the_output(output, verdict):
    assert compare(output, ["Yes", "No"]).verdict == verdict


def test_a_crash_is_shown_by_its_last_lines(tmp_path):
    source = "import sys\nprint('noise\\n' * 500 + '\\033[2J', file=sys.stderr)\n{}['ключ']\n"
    done = judge(folder_of(tmp_path, {"a.py": source}) / "a.py", "--game=durak")
    assert "\n    \\x1b[2J\n    Traceback (most recent call last):\n" in done.stdout
    assert done.stdout.endswith("\n    KeyError: 'ключ'\n")


@needs_java
def test_java_recurses_deeply_beside_any_file_under_any_locale(tmp_path):
    deep = "class A { static int d(int n) { return n == 0 ? 0 : d(n - 1) + 1; } %s }"
    main = 'public static void main(String[] a) { if (d(400000) > 0) System.out.println("FIRST"); }'
    script = "#!/bin/sh\nexec java -cp classes A\n"
    folder_of(tmp_path, {"A.java": deep % main, "həll.java": deep % main, "həll.cpp": "", "run": script})
    (tmp_path / "run").chmod(0o755)
    subprocess.run(["javac", "-d", "classes", "A.java"], cwd=tmp_path, env=ENVIRONMENT, check=True)
    for program in ("həll.java", "./run"):
        done = judge(program, "--game=durak", "--count=1", cwd=tmp_path, env={"LC_ALL": "az_AZ.UTF-8"})
        assert done.returncode == 0, done.stdout


def test_another_time_on_the_path_gets_no_flags_of_gnu(tmp_path):
    folder_of(tmp_path, {"time": "#!/bin/sh\necho 'usage: time [-p] utility' >&2; exit 1\n"})
    (tmp_path / "time").chmod(0o755)
    path = f"{tmp_path}:{ENVIRONMENT['PATH']}"
    assert judge(FACEUP.with_name("contest_durak"), "--count=3", env={"PATH": path}).returncode == 0


@pytest.mark.parametrize("confined", ["--sandbox", "--no-sandbox"])
@pytest.mark.parametrize("ending", ['puts("FIRST");', "for (;;) pause();"])
def test_no_child_outlives_the_judge(tmp_path, confined, ending):
    name = f"stray{os.getpid()}"
    stray = f'if (!fork()) {{ setsid(); if (!fork()) execl("/bin/sleep", "{name}", "100", NULL); return 0; }}'
    folder_of(tmp_path, {"a.c": C_MAIN % f"{stray} usleep(50000); {ending}"})
    rows = marks(tmp_path / "a.c", "--game=durak", "--count=1", "--timeout=0.5", confined)
    assert rows["a.c"]["verdict"] == ("Accepted" if "puts" in ending else "Time limit exceeded")
    assert not [
        process for process in psutil.process_iter(["cmdline"]) if name in (process.info["cmdline"] or [])
    ]


@pytest.mark.parametrize("source", [C_MAIN % 'puts("SECOND");', "nonsense", None])
def test_an_escape_in_a_name_does_not_reach_the_terminal(tmp_path, source):
    name = "a\x1b[2J\x9b.c"
    if source:
        (tmp_path / name).write_text(source)
    for arguments in ([name], [name, "true"]):
        done = judge(*arguments, "--game=durak", "--count=1", cwd=tmp_path)
        assert not set(done.stdout + done.stderr) & {"\x1b", "\x9b"}
        assert "a\\x1b[2J\\x9b.c" in done.stdout + done.stderr or "/solution" in done.stdout


@pytest.mark.parametrize(
    ("options", "env", "words"),
    [
        (["--lang=ru"], {}, ("Неверный ответ на тесте 1", "Победитель", "при равенстве выигрывает игрок")),
        ([], {"LANGUAGE": "az"}, ("Yanlış cavab: test 1", "Qalib", "bərabərlikdə oyunçu udur")),
    ],
)
def test_verdict_play_and_advice_follow_the_language(options, env, words):
    done = judge(wrong_blackjack("tie-loses"), *options, env=env)
    assert all(word in done.stdout for word in words), done.stdout
    assert "default" not in judge("--help", *options, env=env).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "expected a PROGRAM"),
        (["missing.cpp"], "No such file"),
        ([ROOT / "LICENSE"], "expected an executable"),
        (["true", "--count=0"], "--count"),
        (["true", "--timeout=nan"], "--timeout"),
        (["true", "--rules=perevod"], "perevod"),
        (["true", "--game=durak", "--hit-soft-17"], "no rule of durak"),
        (["true", "--jsno"], "--jsno"),
        (["--json", "--export=nowhere"], "expected a PROGRAM"),
    ],
)
def test_what_cannot_be_judged_is_refused(arguments, words):
    done = judge(*arguments)
    assert done.returncode == 2
    assert words in done.stderr
