"""The largest deals again with the suits renamed, against their stored answers.

The search sorts the suits, so new names alone change little. Name a build with other weights with --faceup.
"""

from __future__ import annotations

from collections.abc import Iterator

from bench.deals import disguised
from bench.measure import Bench
from bench.solving import one_by_one
from bench.table import Row

ON_REQUEST = True


def run(bench: Bench) -> Iterator[Row]:
    yield from one_by_one(bench, "12v12", target=10, memory=2048, disguise=disguised)
    yield from one_by_one(bench, "14v14", target=5, memory=8192, disguise=disguised)
