"""Turns what was named, a source file, a program or a command, into something to run."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from judge.running.compilers import Build, compiler_of, java
from judge.running.sandbox import Sandbox, installation
from judge.words import printable, say

# MiB that a runtime may take beside the solution's own. Java's heap is held to the limit separately.
RUNTIME_MEMORY = {"java": 96, "pypy": 96, "node": 64, "python": 16}


@dataclass(frozen=True)
class Program:
    command: list[str]
    needs: list[Path] = field(default_factory=list)  # what it must see in a sandbox, beside the system
    built_with: list[str] | None = None
    source: str = ""  # the text, if it is known
    wrapper: bool = False  # a command or a script, which may name files of the folder that it was given in

    @property
    def runtime(self) -> str | None:
        """The key in RUNTIME_MEMORY that the command names, or else the script that it starts."""
        for text in (" ".join(self.command), *map(script_text, self.command[:2])):
            if found := re.search(rf"(?:^|[\s/])({'|'.join(RUNTIME_MEMORY)})[\d.]*(?:\s|$)", text):
                return found[1]
        return None

    def text(self) -> str:
        """The source, or else the command and the bytes of the last file that it names."""
        files = [word for word in self.command if is_file(word)]
        return self.source or " ".join(
            [*self.command[1:], *(Path(file).read_bytes().decode("latin-1") for file in files[-1:])]
        )

    def description(self) -> str:
        commands = (("compiled_with", self.built_with), ("running", self.command))
        return "\n".join(say(code, command=printable(shlex.join(words))) for code, words in commands if words)


def is_file(name: str) -> bool:
    return os.path.isfile(name)  # Path.is_file raises on a command that is too long for a file's name


def beginning(name: str | Path) -> bytes:
    with open(name, "rb") as file:
        return file.read(4096)


def script_text(name: str) -> str:
    start = beginning(name) if is_file(name) else b""
    return start.decode(errors="replace") if start.startswith(b"#!") or name.endswith(".sh") else ""


def is_executable(path: Path) -> bool:
    """On a disk of Windows every file has the permission, so the first bytes count too."""
    return os.access(path, os.R_OK | os.X_OK) and beginning(path).startswith(
        (b"#!", b"\x7fELF", b"\xcf\xfa", b"\xca\xfe")
    )


def from_file(path: Path, folder: Path, sandbox: Sandbox | None) -> Program:
    if compiler := compiler_of(path):
        build = Build(path, folder, sandbox)
        # It may name its own interpreter; but nothing that a solution says widens its sandbox.
        if not sandbox and is_executable(path) and re.match(rb"#![^\r\n]*\n", beginning(path)):
            copy = build.copy()
            os.chmod(copy, 0o700)
            return Program([copy], source=build.text)
        command = compiler(build)
        interpreter = [installation(command[0])] if command[0] != build.program else []
        return Program(command, [folder, *interpreter], build.compiled_with, build.text)
    if path.suffix.lower() == ".jar":
        return Program([java(), "-jar", str(path)], [installation(java()), path])
    if path.suffix.lower() == ".class":
        parts = [part for part in path.parent.iterdir() if part.name.startswith(f"{path.stem}$")]
        return Program([java(), "-cp", str(path.parent), path.stem], [installation(java()), path, *parts])
    if not is_executable(path) and not (path.suffix == ".sh" and os.access(path, os.X_OK)):
        raise ValueError(say("not_a_program"))
    return Program([str(path)], [path], wrapper=bool(script_text(str(path))))


def from_command(text: str) -> Program:
    words = shlex.split(text)
    if not words:
        raise ValueError(say("empty_command"))
    if not (tool := shutil.which(words[0])):
        raise ValueError(say("no_such_program", name=printable(words[0])))
    # Whole paths hold in any folder.
    command = [
        os.path.abspath(tool),
        *(os.path.abspath(word) if is_file(word) else word for word in words[1:]),
    ]
    files = [Path(word) for word in command if is_file(word)]
    return Program(command, [installation(tool), *files], wrapper=True)


def prepare(name: str, folder: Path, sandbox: Sandbox | None = None) -> Program:
    """What is copied and compiled goes to a new folder in `folder`."""
    if not is_file(name):
        return from_command(name)
    (folder / "build").mkdir()
    return from_file(Path(os.path.abspath(name)), folder / "build", sandbox)
