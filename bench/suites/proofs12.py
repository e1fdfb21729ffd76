"""Proves and verifies the three `12v12` deals that take the search the fewest nodes."""

from __future__ import annotations

from collections.abc import Iterator

from bench.measure import Bench
from bench.suites.proofs import check_set
from bench.table import Row

ON_REQUEST = True


def run(bench: Bench) -> Iterator[Row]:
    yield from check_set(bench, "12v12", gib=8, easiest=3)
