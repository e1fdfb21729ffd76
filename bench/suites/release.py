"""The same work by this build and by the release, in turns. The first run builds the release."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from bench.deals import PACK, played_until
from bench.measure import DEALS, RELEASE, ROOT, Bench, BenchError, Run, measure
from bench.table import Row, at_least

ON_REQUEST = True
VIEWS, TRAINING_GAMES = 30, 1500
AS_FAST = 0.95  # for the sets that must get no slower, with room for noise
# Each set with its options for `solve`, and its target.
SEARCHES = [
    ("8v8", "", 1.4),
    ("10v10", "", 1.4),
    ("10v10", "--rules=classic", 1.4),
    ("10v10", "--rules=transfer", 1.4),
    ("12v12", "", 1.4),
    ("played", "--rules=classic --moves", 1.5),
    *((name, "", AS_FAST) for name in ("played", "6v6", "uneven", "stock2", "stock4", "stock8")),
]


def compared(work: str, bench: Bench, run_by: Callable[[Bench], Run], target: float) -> Row:
    """The best run of each: noise only ever adds time. Short work is repeated more often."""
    pairs = [(run_by(bench.release), run_by(bench))]
    while len(pairs) < 7 and sum(old.cpu for old, _ in pairs) < 5:
        pairs.append((run_by(bench.release), run_by(bench)))
    new = min((new for _, new in pairs), key=lambda run: run.cpu)
    return at_least(
        work, new, min(old.cpu for old, _ in pairs) / new.cpu, target, f"× the speed of {RELEASE}"
    )


def search(bench: Bench, name: str, options: str, target: float) -> Row:
    values = set()

    def solved_by(build: Bench) -> Run:
        command = ["durak", "solve", "--json", "--threads=1", "--memory=2048", *options.split()]
        run = measure([build.faceup, *command, "--file=-"], DEALS / f"{name}.in")
        replies = [json.loads(line) for line in run.out.splitlines()]
        values.add(str([(reply["winner"], reply.get("moves")) for reply in replies]))
        return replace(run, err=f"nodes: {sum(reply['nodes'] for reply in replies)}\n")

    row = compared(f"`{name} {options}".strip() + "`", bench, solved_by, target)
    if len(values) != 1:
        raise BenchError(f"{name} {options}: the release has other values")
    return row


def write_views(bench: Bench) -> Path:
    """With so many cards in the stock a hint is all roll-outs, of a fixed number of steps."""
    rng = random.Random(bench.seed)
    lines = []
    for number in range(VIEWS):
        (trump, own, other), stock = played_until((6, 10, 16)[number % 3], rng)
        gone = " ".join(card for card in PACK if card not in own + other + stock)
        hidden = f"{len(other)}? / stock {len(stock) - 1}? {stock[-1]}"
        lines.append(f"{trump}: {' '.join(own)} / {hidden}" + (f" / gone {gone}" if gone else ""))
    path = bench.work / "views.txt"
    path.write_text("\n".join(lines))
    return path


def built(build: Bench, folder: str, target: str, *options: str) -> Path:
    """As scripts/train and scripts/web would build it."""
    directory = build.root / "build" / folder
    cmake = ["env", "NODE_PATH=/usr/share/nodejs", "cmake"]
    measure([*cmake, "-S", build.root, "-B", directory, "-DFACEUP_PYTHON=OFF", *options])
    measure([*cmake, "--build", directory, "--target", target, "--parallel"])
    return directory


def run(bench: Bench) -> Iterator[Row]:
    views = write_views(bench)
    builds = (bench.release, bench)
    hint = ["durak", "hint", "--json", "--threads=1", "--pack=36", "--file", str(views)]
    yield compared("roll-outs", bench, lambda build: measure([build.faceup, *hint]), 2)

    measure([ROOT / "scripts/web"])
    emscripten = measure(["em-config", "EMSCRIPTEN_ROOT"]).out.strip()
    toolchain = f"-DCMAKE_TOOLCHAIN_FILE={emscripten}/cmake/Modules/Platform/Emscripten.cmake"
    engines = {build: built(build, "wasm", "faceup_web", "-DFACEUP_WEB=ON", toolchain) for build in builds}

    def hinted_in_node(build: Bench) -> Run:
        hinted = measure(["node", "--no-liftoff", ROOT / "web/bench-hints.js", engines[build], views])
        return replace(hinted, cpu=float(hinted.out))

    yield compared("roll-outs in WebAssembly", bench, hinted_in_node, 1.5)

    native = ("--preset=release", "-DCMAKE_CXX_FLAGS=-march=native")
    trainers = {build: built(build, "train", "faceup_train", *native) for build in builds}

    def trained(build: Bench) -> Run:
        checkpoint = bench.work / "checkpoint"
        checkpoint.unlink(missing_ok=True)
        if build is bench:
            arguments = ["two", str(bench.work), "--anew", f"--games={TRAINING_GAMES}", "--deals=20"]
        else:
            arguments = [str(TRAINING_GAMES), "1", str(checkpoint), str(bench.work / "weights")]
        return measure([trainers[build] / "tools/faceup_train", *arguments])

    yield compared(f"{TRAINING_GAMES:,} games of training", bench, trained, 1.5)
    for name, options, target in SEARCHES:
        yield search(bench, name, options, target)
