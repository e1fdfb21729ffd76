"""Runs the built program for the tests. FACEUP names it; the default is the release build."""

import json
import os
import re
import select
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FACEUP = Path(os.environ.get("FACEUP", ROOT / "build/release/faceup"))
SANITIZED = "FACEUP_SANITIZED" in os.environ  # the program is slow, and its memory says nothing
PATIENCE = 300  # seconds after which a test takes the program to hang
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in ("LANGUAGE", "NO_COLOR")},
    "LC_ALL": "C.UTF-8",
}
HELP_EXAMPLES = re.compile(r"^(?:Examples?|Примеры?|Nümunə(?:lər)?):\n((?:(?:  .*)?\n)+)", re.MULTILINE)


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()

    @property
    def objects(self):
        return [json.loads(line) for line in self.lines]


def faceup(*arguments, stdin="", env=None, cwd=None):
    """Run to the end. `stdin` is text or bytes; both outputs must be valid UTF-8."""
    done = subprocess.run(
        [FACEUP, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**ENVIRONMENT, **(env or {})},
        cwd=cwd,
        timeout=PATIENCE,
        check=False,
    )
    return Result(done.returncode, done.stdout.decode(), done.stderr.decode())


def help_pages():
    """The words before each --help."""
    pages = [(), ("serve",)]
    for game in ("durak", "blackjack"):
        listing = faceup(game, "--help").out.partition("Commands:\n")[2].partition("\n\n")[0]
        pages += [(game,), *((game, name) for name in re.findall(r"^  (\w+)", listing, re.MULTILINE))]
    return pages


class Running(subprocess.Popen):
    """The program, with its input still open."""

    def send(self, data):
        self.stdin.write(data.encode() if isinstance(data, str) else data)

    def read_line(self):
        assert select.select([self.stdout], [], [], PATIENCE)[0], "no answer came"
        return self.stdout.readline().decode().rstrip("\n")

    def result(self):
        """Wait for the program to end by itself, and return what is left of its output."""
        status = self.wait(PATIENCE)
        return Result(status, *(pipe.read().decode() if pipe else "" for pipe in (self.stdout, self.stderr)))


@contextmanager
def running(*arguments, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with Running(
        [FACEUP, *map(str, arguments)], bufsize=0, env=ENVIRONMENT, **{**pipes, **streams}
    ) as process:
        try:
            yield process
        finally:
            process.kill()
