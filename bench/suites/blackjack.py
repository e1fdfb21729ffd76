"""Blackjack: `judge` against md5sum, shoes and the odds."""

from __future__ import annotations

import json
import math
import random
import shutil
from collections.abc import Iterator
from pathlib import Path

from bench.measure import ROOT, Bench, BenchError, Run, check_answers, measure, measure_steadily
from bench.table import Row, at_most, within

RANKS = "23456789TJQKA"
KNOWN_ODDS = {1: 0.30007292210159, 8: 0.29876963087145}


def write_decks(path: Path, count: int, size: int, rng: random.Random) -> Path:
    """Each deck is `size` cards of as few packs as hold them, shuffled."""
    cards = list(RANKS * 4 * math.ceil(size / 52))
    with path.open("w") as file:
        for _ in range(count):
            rng.shuffle(cards)
            print("".join(cards[:size]), file=file)
    return path


def judge(bench: Bench, rng: random.Random) -> Iterator[Row]:
    decks = write_decks(bench.work / "decks.txt", 1_000_000, 52, rng)
    command: list[str | Path] = [bench.faceup, "blackjack", "judge"]
    ours = measure_steadily(command, decks)
    plain = measure([bench.compile(ROOT / "contest/blackjack.cpp", "c++11")], decks)
    check_answers("blackjack judge", ours.out.split(), plain.out.split())
    md5 = measure_steadily([shutil.which("md5sum") or "md5"], decks)
    yield at_most("1,000,000 decks of 52 cards", ours, ours.cpu / md5.cpu, 2, "× the time of `md5sum`")

    more, text = bench.work / "more-decks.txt", decks.read_bytes()
    with more.open("wb") as file:
        file.writelines([text] * 10)
    tenfold = measure(command, more)
    more.unlink()
    if tenfold.out != ours.out * 10:
        raise BenchError("blackjack judge: the same decks got other answers")
    yield at_most("ten times the decks", tenfold, tenfold.peak_mib / ours.peak_mib, 1.1, "× the memory")


def solve_shoes(bench: Bench, shoes: Path) -> Run:
    """No plain solver finishes these, so the check is that the rounds add up; the tests do the rest."""
    solved = measure_steadily([bench.faceup, "blackjack", "shoe", "--json", "--threads=1", "--file", shoes])
    answers = [json.loads(line) for line in solved.out.splitlines()]
    check_answers(shoes.name, [shoe["deck"] for shoe in answers], shoes.read_text().split())
    if any(sum(played["gain"] for played in shoe["rounds"]) != shoe["profit"] for shoe in answers):
        raise BenchError(f"{shoes.name}: the rounds do not add up to the profit")
    return solved


def shoes(bench: Bench, rng: random.Random) -> Iterator[Row]:
    many = solve_shoes(bench, write_decks(bench.work / "shoes.txt", 1000, 8 * 52, rng))
    yield within("1,000 eight-pack casino shoes", many, bench.budget(1.5))

    short, long = (solve_shoes(bench, write_decks(bench.work / "shoe.txt", 1, 10**n, rng)) for n in (5, 6))
    work = "a shoe of 1,000,000 cards against 100,000"
    # Linear is tenfold; the rest allows for noise and caches.
    yield at_most(work, long, long.cpu / short.cpu, 15, "× the time")
    yield at_most(work, long, long.peak_mib / short.peak_mib, 10, "× the memory")

    path = bench.work / "twos.txt"
    path.write_text("2" * 100_000)
    twos = solve_shoes(bench, path)
    yield within("100,000 twos", twos, bench.budget(15))


def odds(bench: Bench) -> Iterator[Row]:
    for packs in (1, 8, 64):
        computed = measure([bench.faceup, "blackjack", "odds", "--json", f"--decks={packs}"])
        no_win = json.loads(computed.out)["no_win"]
        if packs in KNOWN_ODDS and abs(no_win - KNOWN_ODDS[packs]) > 1e-14:
            raise BenchError(f"odds of {packs} packs: {no_win}, expected {KNOWN_ODDS[packs]}")
        yield within(f"`odds --decks {packs}`", computed, bench.budget(3.75))


def run(bench: Bench) -> Iterator[Row]:
    rng = random.Random(bench.seed)
    yield from judge(bench, rng)
    yield from shoes(bench, rng)
    yield from odds(bench)
