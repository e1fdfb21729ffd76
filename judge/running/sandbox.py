"""Confines a program with bubblewrap. It sees the system's programs, its own files, and nothing else."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from judge.words import printable, say

SYSTEM = ("usr", "bin", "sbin", "lib*")
SETTINGS = ("etc/alternatives", "etc/ld.so.cache", "etc/java*", "etc/fpc*", "etc/pypy*")
FOLDER = "/tmp/solution"  # in memory, and new for each run
FOLDER_BYTES = 256 << 20
ISOLATION = ("--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--as-pid-1")


def system_paths() -> list[Path]:
    return sorted(path for pattern in (*SYSTEM, *SETTINGS) for path in Path("/").glob(pattern))


def system_mounts() -> list[str]:
    mounts = []
    for path in system_paths():
        source = ["--symlink", str(path.readlink())] if path.is_symlink() else ["--ro-bind", str(path)]
        mounts += [*source, str(path)]
    return mounts


def installation(tool: str) -> Path:
    """What an interpreter or a compiler needs to see of itself, wherever it was installed."""
    path = Path(tool).resolve()
    prefix, home = path.parent.parent, Path.home()
    own = path.parent.name in ("bin", "shims") and prefix not in (Path("/"), home, home / ".local")
    return prefix if own else path


@dataclass(frozen=True)
class Sandbox:
    start: list[str]
    secrets: list[Path]  # hidden even where they lie in a folder that is seen

    def wrapper(self, readable: Iterable[Path], writable: Iterable[Path] = ()) -> list[str]:
        """The words that go before a command."""
        wanted = dict.fromkeys(self.secrets, False) | dict.fromkeys(readable, True)
        seen = dict.fromkeys(system_paths(), True)
        words, closed = list(self.start), ["/", "/dev"]
        for path in sorted(wanted):  # a folder goes before what is in it
            if wanted[path] == next((seen[place] for place in (path, *path.parents) if place in seen), False):
                continue
            seen[path] = wanted[path]
            if wanted[path] or not path.is_dir():
                words += ["--ro-bind", str(path) if wanted[path] else "/dev/null", str(path)]
            else:
                words += ["--tmpfs", str(path)]
                closed.append(str(path))
        words += [word for path in writable for word in ("--bind", str(path), str(path))]
        words += [word for folder in closed for word in ("--remount-ro", folder)]
        return [*words, "--dir", FOLDER, "--chdir", FOLDER, "--"]


def open_sandbox(secrets: Iterable[str | Path]) -> Sandbox:
    """Refuses unless a program really starts in it."""
    bwrap = shutil.which("bwrap")
    if not bwrap or sys.platform != "linux":
        raise ValueError(say("no_sandbox", cause=say("missing_tool", tool="bwrap", package="bubblewrap")))
    start = [bwrap, *ISOLATION, *system_mounts(), "--proc", "/proc", "--dev", "/dev"]
    installed = filter(None, [shutil.which("faceup")])
    hidden = sorted({Path(path).resolve() for path in (*secrets, *installed) if os.path.exists(path)})
    for size in (("--size", str(FOLDER_BYTES)), ()):  # bubblewrap has --size from 0.7 on
        sandbox = Sandbox([*start, *size, "--tmpfs", "/tmp"], hidden)
        done = subprocess.run([*sandbox.wrapper([]), "/bin/sh", "-c", ":"], capture_output=True, check=False)
        if done.returncode == 0:
            return sandbox
    raise ValueError(say("no_sandbox", cause=printable(done.stderr.decode(errors="replace").strip())))
