"""The marks as a table for people, as JSON, and as a sheet."""

from __future__ import annotations

import csv
import json
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import TextIO

from judge.marking.marks import Mark
from judge.running.verdict import Verdict
from judge.words import advice, printable, say

COLUMNS = (
    "program",
    "verdict",
    "passed",
    "cases",
    "mistake",
    "second_mistake",
    "tried",
    "game",
    "seed",
    "advice",
)


def fields(mark: Mark, seed: int) -> dict[str, str | int | None]:
    first, second, *_ = (*mark.mistakes, None, None)
    told = " ".join(advice(mark.game or "", mistake) for mistake in mark.mistakes) or None
    values = (
        mark.program,
        mark.verdict.value,
        mark.passed,
        mark.cases,
        first,
        second,
        mark.tried,
        mark.game,
        seed,
        told,
    )
    return dict(zip(COLUMNS, values))


def json_line(mark: Mark, seed: int) -> str:
    return json.dumps({**fields(mark, seed), "remark": mark.remark or None})


def as_text(name: str) -> str:
    """Without a quote before it, a spreadsheet takes `=1+1` for a formula and `007` for a number."""
    plain = re.match(r"[^\W\d_].*[./][^\W\d_]|\.{0,2}/", name)
    return printable(name if plain else f"'{name}")


class Sheet:
    """Each row is written when it is known, so that an interrupted run keeps its marks."""

    def __init__(self, file: TextIO, seed: int) -> None:
        self.file, self.seed = file, seed
        self.writer = csv.DictWriter(file, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)

    def add(self, mark: Mark, first: bool) -> None:
        if first:
            if self.file.seekable():
                self.file.truncate(0)
            self.file.write("\ufeff")  # without it Excel does not read UTF-8
            csv.writer(self.file).writerow(COLUMNS)
        self.writer.writerow({**fields(mark, self.seed), "program": as_text(mark.program)})
        self.file.flush()


def short_names(marks: Sequence[Mark]) -> list[str]:
    """Without the folder that all are in."""
    names = [mark.program for mark in marks]
    folder = os.path.commonprefix(names).rpartition("/")[0] + "/"
    return [printable(name.removeprefix(folder) if os.path.isfile(name) else name) for name in names]


def mistake_cell(mark: Mark) -> str:
    if mark.mistakes:
        return " + ".join(mark.mistakes)
    if mark.verdict.over_a_limit and mark.tried < mark.cases:
        return say("stopped_after", count=mark.tried)
    return say("none_known") if mark.verdict == Verdict.WRONG else ""


def table(marks: Sequence[Mark], names: Sequence[str]) -> list[str]:
    rows = [[say(f"column_{name}") for name in ("program", "verdict", "passed", "mistake")]]
    rows += [
        [name, mark.verdict.text, f"{mark.passed}/{mark.cases}", mistake_cell(mark)]
        for name, mark in zip(names, marks)
    ]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return [f"{a:{widths[0]}}  {b:{widths[1]}}  {c:>{widths[2]}}  {d}".rstrip() for a, b, c, d in rows]


def mistakes_made(marks: Sequence[Mark], names: Sequence[str]) -> list[str]:
    makers = defaultdict(list)
    for name, mark in zip(names, marks):
        for mistake in mark.mistakes:
            makers[mark.game or "", mistake].append(name)
    lines = []
    for code, shared in (("shared_mistakes", True), ("single_mistakes", False)):
        chosen = [item for item in makers.items() if (len(item[1]) > 1) == shared]
        lines += ["", say(code)] if chosen else []
        for (game, mistake), who in sorted(chosen, key=lambda item: -len(item[1])):
            lines += [f"  {mistake} ({len(who)}): {', '.join(who)}", f"    {advice(game, mistake)}"]
    return lines


def report(marks: Sequence[Mark], seed: int) -> str:
    names = short_names(marks)
    remarks = [f"  {name}: {mark.remark}" for name, mark in zip(names, marks) if mark.remark]
    accepted = sum(mark.verdict == Verdict.ACCEPTED for mark in marks)
    lines = [*table(marks, names), *mistakes_made(marks, names)]
    lines += ["", say("remarks"), *remarks] if remarks else []
    lines += ["", say("class_total", accepted=accepted, count=len(marks), seed=seed)]
    return "\n".join(lines + [say("see_one", seed=seed)] * (accepted < len(marks)))
