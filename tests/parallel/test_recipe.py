"""The recipe for GNU parallel in docs/machines.md, run here: killed, resumed, and with dead hosts."""

import json
import os
import re
import signal
import subprocess
import time

import pytest
from harness import ENVIRONMENT, FACEUP, PATIENCE, ROOT, faceup

[RECIPE] = re.findall(
    r"```sh\n(faceup durak clean .*?)```", (ROOT / "docs/machines.md").read_text(encoding="utf-8"), re.DOTALL
)
JOBS = 11  # so that part 10 could be put before part 2

# Stands for faceup. While there is a pipe named "stall", job 3 gets only 300 of its positions through it, and
# the real program then waits for more with their answers written.
STALLING_FACEUP = f"""#!/bin/sh
[ "$2" = clean ] || echo "$PARALLEL_SEQ" >>started
if [ "$PARALLEL_SEQ" = 3 ] && [ -p stall ]; then
  head -n 300 >stall
  cat >/dev/null
  echo $$ >stalled
  exec '{FACEUP}' "$@" <stall
fi
exec '{FACEUP}' "$@"
"""
# Stands for ssh, and runs the command here. A login sets SHELL, without which parallel runs nothing.
LOCAL_SSH = """#!/bin/sh
case $1 in dead*) exit 255 ;; dying) [ ! -e parts/3.out ] || exit 255 ;; esac
shift
[ "$1" != -- ] || shift
exec env SHELL=/bin/sh sh -c "$*"
"""


def prepare(folder, positions, *hosts):
    (folder / "positions.txt").write_text(positions, encoding="utf-8")
    (folder / "hosts.txt").write_text("".join(f"2/{host}\n" for host in hosts))
    for name, script in (("faceup", STALLING_FACEUP), ("local-ssh", LOCAL_SSH)):
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)


def start_recipe(folder):
    environment = {**ENVIRONMENT, "PATH": f"{folder}:{os.environ['PATH']}", "HOME": str(folder)}
    environment["PARALLEL_SSH"] = str(folder / "local-ssh")
    return subprocess.Popen(
        ["bash", "-ec", RECIPE], cwd=folder, env=environment, stdin=subprocess.DEVNULL, start_new_session=True
    )


def wait_until(run, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert run.poll() is None
        assert time.monotonic() < deadline
        time.sleep(0.02)


def lines(path):
    return path.read_text().splitlines() if path.exists() else []


def verdicts(answers):
    return [{**answer, "nodes": 0, "seconds": 0} for answer in map(json.loads, answers)]


def check_answers(folder):
    single_run = faceup("durak", "solve", "--json", "--file", folder / "positions.txt")
    assert single_run.status == 0
    assert verdicts(lines(folder / "answers.jsonl")) == verdicts(single_run.lines)


def deals(count, *options):
    return faceup("durak", "deal", "--cards=3,3", f"--count={count}", f"--seed={count}", *options).out


@pytest.mark.parametrize("host", [":", "elsewhere"])
@pytest.mark.parametrize("victim", ["one job", "the whole run"])
def test_a_resumed_run_answers_each_position_once(tmp_path, host, victim):
    positions = faceup("durak", "deal", "--cards=4,4", f"--count={JOBS * 1000 - 500}").out
    prepare(tmp_path, positions, host)
    os.mkfifo(tmp_path / "stall")

    with open(tmp_path / "stall", "r+b", buffering=0), start_recipe(tmp_path) as first:
        wait_until(first, lambda: len(lines(tmp_path / "parts/3.out")) == 300)
        wait_until(first, lambda: len(lines(tmp_path / "jobs.log")) == JOBS)  # a heading, and the others
        if victim == "the whole run":
            os.killpg(first.pid, signal.SIGKILL)
        os.kill(int((tmp_path / "stalled").read_text()), signal.SIGKILL)
        assert first.wait(PATIENCE) != 0
    (tmp_path / "stall").unlink()
    assert not (tmp_path / "answers.jsonl").exists()

    assert start_recipe(tmp_path).wait(PATIENCE) == 0
    check_answers(tmp_path)
    assert sorted(lines(tmp_path / "started")) == sorted(map(str, [3, *range(1, JOBS + 1)]))


def test_every_job_has_the_rules_that_stand_above_its_lines(tmp_path):
    parts = [
        "1 1 H\n6S\n7S\n" * 400,
        "# --rules transfer\n",
        deals(1700),
        "H: 6S 6C / 6D 7C  # --limit 1\n# a note\n",
        deals(1100),
        "# --rules contest --limit 2\n",
        deals(1200),
    ]
    prepare(tmp_path, "".join(parts), "elsewhere")
    assert start_recipe(tmp_path).wait(PATIENCE) == 0
    check_answers(tmp_path)


@pytest.mark.parametrize("hosts", [["dead"], ["dying"], ["dead1", "dead2", "dead3"]], ids=str)
def test_dead_hosts_lose_nothing(tmp_path, hosts):
    prepare(tmp_path, deals(JOBS * 1000), *hosts, "elsewhere")
    assert start_recipe(tmp_path).wait(PATIENCE) == 0
    check_answers(tmp_path)


def test_a_bad_line_is_found_before_any_job_starts(tmp_path):
    prepare(tmp_path, deals(1500) + "H: 6S / 6S\n", "elsewhere")
    assert start_recipe(tmp_path).wait(PATIENCE) == 2
    assert not (tmp_path / "started").exists()
