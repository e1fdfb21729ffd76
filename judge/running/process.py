"""Runs a command on one input, in a folder of its own, and measures it."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from judge.running.sandbox import FOLDER, Sandbox, installation
from judge.running.watch import MIB, Limits, Watch, adopt_orphans, sweep
from judge.words import say

OUTPUT_LIMIT = 16 * MIB
ERRORS_LIMIT = 256 * MIB  # debugging output is no fault, until it fills the disk
ERRORS_KEPT = 1 << 16

# It does the copying where the solution runs, so a link named output.txt leads nowhere that he cannot go.
THROUGH_FILES = """ulimit -f 65536; cat >input.txt; [ -e INPUT.TXT ] || cp input.txt INPUT.TXT
"$@" <input.txt >.stdout; status=$?
for file in output.txt OUTPUT.TXT .stdout; do [ -f $file ] && break; done
cat $file; exit $status"""


@dataclass(frozen=True)
class Run:
    output: bytes
    errors: str  # the end of standard error
    status: int  # negative for a signal
    seconds: float
    mib: float
    flooded: bool


@functools.cache
def gnu_time() -> str:
    """A child of Python would report Python's own memory as its peak; a child of GNU time does not."""
    for path in [found for name in ("time", "gtime", "/usr/bin/time") if (found := shutil.which(name))]:
        done = subprocess.run([path, "--version"], stdin=subprocess.DEVNULL, capture_output=True, check=False)
        if b"GNU" in done.stdout + done.stderr:
            return os.path.realpath(path)
    raise ValueError(say("missing_tool", tool="GNU time", package="time"))


def size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def last_bytes(file: IO[bytes], count: int) -> bytes:
    return os.pread(file.fileno(), count, max(0, size(file) - count))


class Streams:
    """Files of one run. They have no names, so that nothing which it does to them reaches another."""

    def __init__(self, text: str, folder: Path) -> None:
        self.files = [tempfile.TemporaryFile(dir=folder) for _ in range(4)]  # noqa: SIM115
        self.source, self.output, self.errors, self.usage = self.files
        self.given = self.source.write(text.encode())
        self.source.seek(0)

    def flooded(self) -> bool:
        return size(self.output) > OUTPUT_LIMIT or sum(map(size, self.files)) > self.given + ERRORS_LIMIT

    def close(self) -> None:
        for file in self.files:
            file.close()


class Launcher:
    """Starts one command again and again. Its input and output pass through files in `folder`."""

    def __init__(
        self, command: Sequence[str], limits: Limits, folder: Path, variables: Mapping[str, str]
    ) -> None:
        self.command, self.limits, self.folder, self.variables = command, limits, folder, variables
        self.environment = {**os.environ, **variables}
        self.wrapper: list[str] = []

    def confine(self, sandbox: Sandbox, readable: Sequence[Path], writable: Sequence[Path] = ()) -> None:
        self.wrapper = sandbox.wrapper([installation(gnu_time()), *readable], writable)
        # The teacher's variables may hold his secrets.
        usual = {"PATH": os.environ["PATH"], "HOME": FOLDER, "LC_ALL": "C.UTF-8"}
        self.environment = {**usual, **self.variables}

    def run(self, text: str = "", through_files: bool = False, in_place: bool = False) -> Run:
        """In an empty folder, unless `in_place`."""
        copier = ["/bin/sh", "-c", THROUGH_FILES, "sh"] if through_files else []
        with contextlib.closing(Streams(text, self.folder)) as streams:
            if self.wrapper or in_place:
                return self.start([*self.wrapper, *copier], streams, None)
            with tempfile.TemporaryDirectory(dir=self.folder) as place:
                return self.start(copier, streams, place)

    def start(self, before: list[str], streams: Streams, place: str | None) -> Run:
        timer = [gnu_time(), "-f", "usage %U %S %M", "-o", f"/dev/fd/{streams.usage.fileno()}"]
        adopt_orphans(os.getpid())
        child = subprocess.Popen(
            [*before, *timer, *self.command],
            stdin=streams.source,
            stdout=streams.output,
            stderr=streams.errors,
            pass_fds=[streams.usage.fileno()],
            cwd=place,
            env=self.environment,
            start_new_session=True,
        )
        watch = Watch(self.limits, streams.flooded)
        try:
            watch.start()
            status = child.wait()
        finally:
            watch.ended.set()
            sweep(child.pid)
        watch.join()
        report = last_bytes(streams.usage, 4096)
        if measured := re.search(rb"usage (\d+\.\d+) (\d+\.\d+) (\d{1,12})", report):
            watch.cpu = max(watch.cpu, float(measured[1]) + float(measured[2]))
            watch.mib = max(watch.mib, int(measured[3]) / 1024)
        if killed := re.search(rb"terminated by signal ([1-9]|[1-5]\d)\b", report):
            status = -int(killed[1])
        output = os.pread(streams.output.fileno(), min(OUTPUT_LIMIT, size(streams.output)), 0)
        errors = last_bytes(streams.errors, ERRORS_KEPT).decode(errors="replace")
        return Run(output, errors, status, watch.seconds(), watch.mib, streams.flooded())
