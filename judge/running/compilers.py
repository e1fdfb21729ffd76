"""Builds a source file of each language, from a copy in an empty folder."""

from __future__ import annotations

import functools
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from judge.running.process import Launcher
from judge.running.sandbox import Sandbox, installation
from judge.running.watch import RUNAWAY_MIB, Limits
from judge.words import printable, say

LIMITS = Limits(60, 2048 - RUNAWAY_MIB)
SHOWN_LINES = 30
LARGEST_SOURCE = 16 << 20


class CompilationError(ValueError):
    """Its text is what the compiler said."""


def tool(name: str, package: str) -> str:
    if not (path := shutil.which(name)):
        raise ValueError(say("missing_tool", tool=name, package=package))
    return path


def java() -> str:
    return os.path.realpath(tool("java", "default-jre-headless"))


@functools.cache
def python() -> str:
    """The user's own, which the judge may not be running on. A version manager's stand-in starts slowly."""
    asked = [shutil.which("python3") or sys.executable, "-c", "import sys; print(sys.executable)"]
    return subprocess.check_output(asked, stdin=subprocess.DEVNULL, text=True).strip()


@dataclass
class Build:
    original: Path
    folder: Path  # empty at first
    sandbox: Sandbox | None
    compiled_with: list[str] | None = None

    def __post_init__(self) -> None:
        if self.original.stat().st_size > LARGEST_SOURCE:
            raise ValueError(say("source_too_large", mib=LARGEST_SOURCE >> 20))
        self.text = self.original.read_text(encoding="utf-8-sig", errors="replace")
        self.program = str(self.folder / "solution")

    def copy(self, name: str = "") -> str:
        return str(shutil.copyfile(self.original, self.folder / (name or self.original.name)))

    def compile(self, *attempts: list[str]) -> None:
        """Each command in turn, until one succeeds. The complaint is that of the first."""
        complaints = []
        for command in attempts:
            launcher = Launcher(command, LIMITS, self.folder.parent, {"LC_ALL": "C.UTF-8"})
            if self.sandbox:
                launcher.confine(self.sandbox, [installation(command[0]), Path(command[0])], [self.folder])
            run = launcher.run()
            if run.status == 0:
                self.compiled_with = [Path(command[0]).name, *command[1:]]
                return
            lines = [shlex.join(command), *(run.output.decode(errors="replace") + run.errors).splitlines()]
            complaints.append([line.replace(f"{self.folder}/", "") for line in lines[: SHOWN_LINES + 1]])
            if run.seconds > LIMITS.seconds or run.mib > LIMITS.mib or run.flooded:
                complaints[0].append(
                    say("compiler_stopped", seconds=LIMITS.seconds, mib=LIMITS.mib + RUNAWAY_MIB)
                )
                break
        raise CompilationError("\n".join(printable(line.expandtabs()) for line in complaints[0]))


def with_gcc(build: Build, compilers: Iterable[list[str]]) -> list[str]:
    headers = [] if build.sandbox else ["-iquote", str(build.original.parent)]
    rest = ["-O2", "-DONLINE_JUDGE", *headers, build.copy(), "-o", build.program, "-lm"]
    build.compile(*([*compiler, *rest] for compiler in compilers))
    return [build.program]


def from_c(build: Build) -> list[str]:
    return with_gcc(build, [[tool("cc", "gcc"), "-x", "c"]])


def from_cpp(build: Build) -> list[str]:
    # Solutions of the contests' time use names, such as `size` and `byte`, that the library took later.
    return with_gcc(build, ([tool("c++", "g++"), "-x", "c++", f"-std=gnu++{year}"] for year in (20, 11)))


def from_pascal(build: Build) -> list[str]:
    # Object Pascal goes first, since its integers have 32 bits and its strings any length, as in PascalABC.
    modes = ["delphi"] if build.original.suffix.lower() == ".dpr" else ["objfpc", "delphi", "tp"]
    rest = ["-Sh", "-Sgc", "-O2", "-l-", "-v0e", "-dONLINE_JUDGE", build.copy("solution.pas")]
    build.compile(*([tool("fpc", "fp-compiler"), f"-M{mode}", *rest] for mode in modes))
    return [build.program]


def from_python(build: Build) -> list[str]:
    # The source's folder heads Python's path, so a solution named random.py would import itself.
    source = build.copy("solution.py")
    interpreter = os.path.realpath(python()) if build.sandbox else python()
    build.compile([interpreter, "-m", "py_compile", source])
    build.compiled_with = None
    return [interpreter, source]


def from_javascript(build: Build) -> list[str]:
    node, source = os.path.realpath(tool("node", "nodejs")), build.copy()
    build.compile([node, "--check", source])
    build.compiled_with = None
    return [node, source]


def from_java(build: Build) -> list[str]:
    # javac wants the file to be named after its public class, and contestants name it after the problem.
    skipped = r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\'|//[^\n]*|/\*.*?\*/'
    outermost, depth = [], 0
    for part in re.split(r"([{}])", re.sub(skipped, " ", build.text, flags=re.S)):
        depth += (part == "{") - (part == "}")
        outermost.append(part if depth == 0 else " ")
    public = re.search(
        r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)", "".join(outermost)
    )
    folder = build.folder
    copy = folder / f"{public[1] if public else 'Main'}.java"
    copy.write_text(build.text, encoding="utf-8")
    javac = os.path.realpath(tool("javac", "default-jdk-headless"))
    build.compile([javac, "-encoding", "UTF-8", "-cp", str(folder), "-d", str(folder), str(copy)])
    signs = (b"\x00\x04main", b"([Ljava/lang/String;)V")
    mains = [
        file for file in sorted(folder.rglob("*.class")) if all(sign in file.read_bytes() for sign in signs)
    ]
    if not mains:
        raise CompilationError(say("no_java_main"))
    main = min(
        mains, key=lambda file: (file.stem not in (copy.stem, build.original.stem), file.stem != "Main")
    )
    return [java(), "-cp", str(folder), ".".join(main.relative_to(folder).with_suffix("").parts)]


# Each gives the command that runs the solution.
COMPILERS: dict[str, Callable[[Build], list[str]]] = {
    **dict.fromkeys((".cpp", ".cc", ".cxx", ".c++", ".C"), from_cpp),
    **dict.fromkeys((".pas", ".pp", ".dpr", ".lpr"), from_pascal),
    ".c": from_c,
    ".py": from_python,
    ".js": from_javascript,
    ".java": from_java,
}


def compiler_of(path: Path) -> Callable[[Build], list[str]] | None:
    return COMPILERS.get(path.suffix) or COMPILERS.get(path.suffix.lower())
