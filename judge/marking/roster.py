"""Finds the solutions in the folders that were named."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judge.running.program import is_executable
from judge.words import printable, say

# These lie beside solutions, and are none. Any other file gets a row, so that no pupil is overlooked.
NO_SOLUTIONS = {
    ".txt",
    ".md",
    ".pdf",
    ".csv",
    ".json",
    ".jsonl",
    ".in",
    ".out",
    ".ans",
    ".h",
    ".hpp",
    ".o",
    ".pyc",
}


def as_people_sort(path: Path) -> list[str]:
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", path.name.casefold())]


@dataclass
class Roster:
    programs: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def files(self, folder: Path) -> Iterator[Path]:
        for path in sorted(folder.iterdir(), key=as_people_sort):
            hidden = path.name.startswith(".") or path.name in ("__MACOSX", "__pycache__")
            if path.is_dir() and not path.is_symlink() and not hidden and os.access(path, os.R_OK | os.X_OK):
                yield from self.files(path)
            elif (
                path.is_file()
                and not hidden
                and (path.suffix.lower() not in NO_SOLUTIONS or is_executable(path))
            ):
                yield path
            else:
                self.left_out.append(str(path))


def read_roster(names: Sequence[str]) -> Roster:
    roster = Roster()
    for name in names:
        found = list(map(str, roster.files(Path(name)))) if os.path.isdir(name) else [name]
        if not found:
            raise ValueError(say("empty_folder", folder=printable(name)))
        roster.programs += found
    roster.programs = list(dict.fromkeys(roster.programs))
    return roster
