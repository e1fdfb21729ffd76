"""The options that scripts/judge and scripts/bench --against share, and what they set up."""

from __future__ import annotations

import argparse
import contextlib
import resource
import signal
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from judge.problems.blackjack import LONGEST_DECK, PACK_SIZE, Blackjack
from judge.problems.deal import PACK
from judge.problems.durak import CONTEST_HAND, Durak
from judge.problems.problem import ROOT, Problem
from judge.running.program import prepare
from judge.running.runner import Conditions, Runner
from judge.running.sandbox import open_sandbox
from judge.running.watch import Limits
from judge.trial import Trial, recognise
from judge.words import say

ENDINGS = (signal.SIGTERM, signal.SIGHUP)
DURAK_RULES = {"rules": "NAME", "limit": "N|none", "both-out": "draw|attacker"}


def add_options(parser: argparse.ArgumentParser, count: int | None = None) -> None:
    add = parser.add_argument_group(say("help_judging")).add_argument
    add("--game", choices=[Durak.name, Blackjack.name], help=say("help_game"))
    counts = count or say("help_counts", durak=Durak.default_count, blackjack=Blackjack.default_count)
    add("--count", type=int, default=count, metavar="N", help=say("help_count", default=counts))
    for name, kind, default, metavar in (
        ("cards", int, CONTEST_HAND, "N"),
        ("longest", int, LONGEST_DECK, "N"),
        ("timeout", float, 6, "SECONDS"),
        ("memory", int, 64, "MIB"),
    ):
        add(
            f"--{name}",
            type=kind,
            default=default,
            metavar=metavar,
            help=say(f"help_{name}", default=default),
        )
    add("--files", action="store_true", help=say("help_files"))
    add("--sandbox", action=argparse.BooleanOptionalAction, help=say("help_sandbox"))
    add = parser.add_argument_group(say("help_other_rules")).add_argument
    for name, metavar in DURAK_RULES.items():
        add(f"--{name}", dest=name, metavar=metavar, help=say(f"help_{name}"))
    add("--hit-soft-17", action="store_true", help=say("help_hit_soft_17"))


def problems(options: argparse.Namespace) -> list[Problem]:
    """The one that --game or a rule names, or both."""
    for name, lowest, highest in (
        ("count", 1, 10**9),
        ("cards", 1, len(PACK) // 2),
        ("longest", PACK_SIZE, 10**6),
        ("timeout", 0.001, 10**6),
        ("memory", 1, 10**6),
    ):
        value = getattr(options, name)
        if value is not None and not lowest <= value <= highest:
            raise ValueError(say("out_of_range", name=name, lowest=lowest, highest=highest, value=value))
    rules = [f"--{name}={value}" for name in DURAK_RULES if (value := getattr(options, name)) is not None]
    changed = {Durak.name: rules, Blackjack.name: ["--hit-soft-17"] if options.hit_soft_17 else []}
    for game, words in changed.items():
        if words and options.game not in (None, game):
            raise ValueError(say("rule_of_other_game", option=words[0].partition("=")[0], game=options.game))
    games = [options.game] if options.game else [game for game in changed if changed[game]] or list(changed)
    faceup = options.faceup.resolve()
    both = (Durak(faceup, options.cards, rules), Blackjack(faceup, options.longest, options.hit_soft_17))
    return [problem for problem in both if problem.name in games]


def conditions(options: argparse.Namespace, names: Sequence[str], alone: bool) -> Conditions:
    """`names` are the programs and their folders, none of which another may see."""
    sandbox = None
    if not alone if options.sandbox is None else options.sandbox:
        outputs = [getattr(options, name, None) for name in ("export", "package")]
        sandbox = open_sandbox([ROOT, options.faceup, *filter(None, outputs), *names])
    return Conditions(Limits(options.timeout, options.memory), sandbox, options.files, alone)


def unwind(number: int, _: object) -> None:
    for ending in ENDINGS:
        signal.signal(ending, signal.SIG_IGN)  # a second signal must not cut the tidying short
    sys.exit(128 + number)


@contextlib.contextmanager
def workplace() -> Iterator[Path]:
    """A folder that is removed, and programs that are stopped, however the judge ends."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # shrinking a crash would dump hundreds
    for ending in ENDINGS:
        signal.signal(ending, unwind)
    with tempfile.TemporaryDirectory(prefix="faceup-judge-") as folder:
        yield Path(folder).resolve()


@contextlib.contextmanager
def open_trial(name: str, options: argparse.Namespace, log: TextIO) -> Iterator[Trial]:
    """Compile the program if need be, and tell `log` what runs."""
    candidates, given = problems(options), conditions(options, [name], alone=True)
    with workplace() as folder:
        runner = Runner(prepare(name, folder, given.sandbox), given, folder)
        print(runner.description(), file=log, flush=True)
        if (problem := recognise(candidates, runner)) is None:
            raise ValueError(say("game_unknown"))
        yield Trial(problem, runner)
