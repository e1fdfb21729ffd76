"""Judges the solutions of a class, and gives each a row."""

from __future__ import annotations

import argparse
import contextlib
import os
import sys

from judge.marking.marks import Mark, mark_all
from judge.marking.roster import read_roster
from judge.marking.sheets import Sheet, json_line, report
from judge.options import conditions, problems, workplace
from judge.running.program import is_file
from judge.running.verdict import Verdict
from judge.words import printable, say


def is_class(names: list[str]) -> bool:
    return len(names) > 1 or any(map(os.path.isdir, names))


def mark_class(options: argparse.Namespace) -> int:
    candidates, roster = problems(options), read_roster(options.programs)
    given = conditions(options, [*options.programs, *roster.programs], alone=not is_class(options.programs))
    if (
        options.csv
        and options.csv.exists()
        and any(map(options.csv.samefile, filter(is_file, roster.programs)))
    ):
        raise ValueError(say("sheet_is_a_solution", file=printable(str(options.csv))))
    if roster.left_out:
        print(say("left_out", files=", ".join(map(printable, roster.left_out))), file=sys.stderr)
    marks: list[Mark] = []
    with contextlib.ExitStack() as stack:
        sheet = None
        if options.csv:  # opened now, so that a bad path costs no run; emptied only for the first new mark
            sheet = Sheet(
                stack.enter_context(options.csv.open("a", encoding="utf-8", newline="")), options.seed
            )
        folder = stack.enter_context(workplace())
        coming = mark_all(roster.programs, candidates, given, folder, options.seed, options.count)
        try:
            for mark in stack.enter_context(contextlib.closing(coming)):
                if sheet:
                    sheet.add(mark, first=not marks)
                if options.json:
                    print(json_line(mark, options.seed), flush=True)
                marks.append(mark)
        finally:
            if marks and not options.json:
                print(report(marks, options.seed))
    return 0 if all(mark.verdict == Verdict.ACCEPTED for mark in marks) else 1
