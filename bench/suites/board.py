"""The browser board: its WebAssembly engine, under Node, against the native one; and the size of its file."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from bench.measure import DEALS, ROOT, Bench, Run, checked, measure
from bench.table import Row, at_most

# The memory that the board gives its solver.
MEMORY_MIB = 64
# Left alone, Node compiles a function when it is first called, and again once it is hot.
NODE_OPTIONS: dict[str, list[str]] = {
    "compiled beforehand": ["--no-liftoff", "--no-wasm-lazy-compilation"],
    "compiled as it runs": [],
}


def engine_run(node_options: list[str]) -> Run:
    """A new process, timed from when the module is loaded: Node's start is no part of the engine."""
    deals = DEALS / "played.in"
    run = checked(measure(["node", *node_options, ROOT / "web/bench.js", deals]), deals)
    return replace(run, cpu=float(run.err.rpartition("seconds:")[2]))


def run(bench: Bench) -> Iterator[Row]:
    measure([ROOT / "scripts/web"])
    native = bench.judge(DEALS / "played.in", MEMORY_MIB)
    for name, options in NODE_OPTIONS.items():
        median = sorted((engine_run(options) for _ in range(5)), key=lambda each: each.cpu)[2]
        work = f"`played` in WebAssembly, {name}"
        yield at_most(work, median, median.cpu / native.cpu, 1.7, "× the native time")
    yield at_most("`index.html`", None, (ROOT / "build/web/index.html").stat().st_size / 1e6, 6, " MB")
