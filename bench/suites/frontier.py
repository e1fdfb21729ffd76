"""Fourteen cards against fourteen in 8 GiB, each in a process of its own, with a limit on its time."""

from __future__ import annotations

from collections.abc import Iterator

from bench.measure import Bench
from bench.solving import one_by_one
from bench.table import Row

ON_REQUEST = True


def run(bench: Bench) -> Iterator[Row]:
    yield from one_by_one(bench, "14v14", target=5, memory=8192)
