"""Measure faceup, check every answer, and print a Markdown table for each suite."""

from __future__ import annotations

import argparse
import importlib
import os
import pkgutil
import platform
import random
import re
import sys
import tempfile
from pathlib import Path
from types import ModuleType

from bench import against, suites
from bench.measure import ROOT, Bench, BenchError
from bench.table import HEADER, figure


def find_suites() -> dict[str, ModuleType]:
    names = [module.name for module in pkgutil.iter_modules(suites.__path__)]
    return {name: importlib.import_module(f"bench.suites.{name}") for name in names}


def summary(suite: ModuleType) -> str:
    return (suite.__doc__ or "").partition("\n")[0]


def on_request(suite: ModuleType) -> bool:
    return bool(getattr(suite, "ON_REQUEST", False))


def parse_arguments(known: dict[str, ModuleType]) -> argparse.Namespace:
    listing = [f"  {name + '*' * on_request(suite):12}{summary(suite)}" for name, suite in known.items()]
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description=__doc__,
        epilog="\n".join(["suites (* only when named):", *listing]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("suites", nargs="*", metavar="SUITE", help="the suites to run")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for fresh inputs")
    parser.add_argument("--faceup", type=Path, default=ROOT / "build/release/faceup", help="another build")
    against.add_options(parser)
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in known:
            parser.error(f"no suite {name!r}: expected {', '.join(known)}")
    return arguments


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "")
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}"


def run_suites(bench: Bench, chosen: dict[str, ModuleType]) -> None:
    print(f"Machine: {machine()}. Seed: {bench.seed}.")
    for name, suite in chosen.items():
        print(f"\n### {name}\n\n{summary(suite)}\n\n{HEADER}", flush=True)
        for row in suite.run(bench):
            print(row, flush=True)
    if "release" in vars(bench):  # some suite has asked for it
        print(f"\nBudgets are {figure(bench.budget(1))} times those of the usual core.")


def main() -> int:
    known = find_suites()
    arguments = parse_arguments(known)
    names = arguments.suites or [name for name, suite in known.items() if not on_request(suite)]
    try:
        if arguments.against is not None:
            return against.run(arguments)
        with tempfile.TemporaryDirectory(prefix="faceup-bench-") as work:
            bench = Bench(arguments.faceup.resolve(), Path(work), arguments.seed)
            run_suites(bench, {name: known[name] for name in names})
    except BenchError as error:
        print(f"bench: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
