"""Runs scripts/judge, and makes solutions for it."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest
from harness import ENVIRONMENT, FACEUP, PATIENCE, ROOT

SOLUTIONS = ROOT / "tests/judge/solutions"
needs_java, needs_pascal, needs_node = (
    pytest.mark.skipif(not shutil.which(tool), reason=f"there is no {tool}")
    for tool in ("javac", "fpc", "node")
)


def judge(*arguments, cwd=None, env=None):
    command = [ROOT / "scripts/judge", "--faceup", FACEUP, "--seed=1", *arguments]
    return subprocess.run(
        command,
        cwd=cwd,
        env={**ENVIRONMENT, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )


def wrong_durak(mistake):
    return shlex.join([str(FACEUP.with_name("wrong_durak")), mistake])


def wrong_blackjack(mistake):
    return shlex.join([sys.executable, "-S", str(ROOT / "judge/wrong/blackjack.py"), mistake])


def marks(*arguments, **more):
    return rows_of(judge("--json", *arguments, **more))


def rows_of(done):
    """Those of --json, by the name of the file."""
    assert done.returncode in (0, 1), done.stderr
    return {row["program"].rpartition("/")[2]: row for row in map(json.loads, done.stdout.splitlines())}


def broken(name, *changes):
    """The text of a right solution with each (right, wrong) of `changes` made."""
    text = (SOLUTIONS / name).read_text()
    for right, wrong in changes:
        assert text.count(right) == 1
        text = text.replace(right, wrong)
    return text


def folder_of(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
