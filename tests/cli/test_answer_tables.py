"""The tables in tests/data, through tests/check.py."""

import subprocess
import sys

import pytest
from harness import FACEUP, ROOT, faceup


def check(program, table):
    subprocess.run(
        [sys.executable, ROOT / "tests/check.py", program, ROOT / f"tests/data/{table}.tsv"], check=True
    )


@pytest.mark.parametrize(
    "table",
    [
        "durak-solve",
        "durak-stock",
        "blackjack-judge",
        "input-forms",
        "misread-forms",
        "game-forms",
        "blackjack-shoe",
        "blackjack-house",
        "blackjack-tables",
    ],
)
def test_table(table):
    check(FACEUP, table)


@pytest.mark.parametrize("table", ["durak-solve", "durak-stock"])
def test_durak_in_the_least_memory(tmp_path, table):
    wrapper = tmp_path / "faceup"
    wrapper.write_text(f'#!/bin/sh\nexec "{FACEUP}" "$@" --memory 1\n')
    wrapper.chmod(0o755)
    check(wrapper, table)


def test_the_benchmark_answers_with_a_stock():
    deals = ROOT / "bench/deals/stock2.in"
    winners = [reply["winner"] for reply in faceup("durak", "solve", "--json", "--file", deals).objects]
    assert winners == deals.with_suffix(".out").read_text().split()


def test_a_part_of_the_search_signature():
    """Only a change that means to alter the search of open hands may alter this. See docs/search.md."""
    arguments = ["--json", "--threads=1", "--rules=classic", "--file", ROOT / "bench/deals/played.in"]
    assert sum(reply["nodes"] for reply in faceup("durak", "solve", *arguments).objects) == 125_833
