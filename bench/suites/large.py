"""Deals that the baseline cannot finish, under each rule set, in little memory, and on two threads."""

from __future__ import annotations

import json
import statistics
from collections.abc import Iterator

from bench.deals import disguised, one_a_line
from bench.measure import DEALS, Bench, check_answers, measure
from bench.solving import known_winners, solve
from bench.table import Row, at_least, at_most, within

# The time that each set may take, in seconds of the usual core.
ALLOWANCES = {"10v10": 1.5, "uneven": 15}
RULE_ALLOWANCES = {"classic": 3, "transfer": 15}
TENS = DEALS / "10v10.in"


def under_other_rules(bench: Bench, rules: str, allowance: float) -> Row:
    """The stored answers are for `contest` rules, so a second search checks these."""
    ours = solve(bench, TENS, f"--rules={rules}")
    path = bench.work / "disguised.in"
    path.write_text(disguised(one_a_line(TENS.read_text())))
    second_opinion = solve(bench, path, f"--rules={rules}", "--memory=1500", timed=False)
    check_answers(f"10v10 under {rules}", ours.winners, second_opinion.winners[::-1])
    return within(f"`10v10` under `{rules}`", ours.run, bench.budget(allowance))


def two_threads(bench: Bench) -> Iterator[Row]:
    command = [str(bench.faceup), "durak", "solve", "--json", "--memory=2048"]
    replies = measure([*command, "--threads=1", "--file", TENS]).out.splitlines()
    nodes = [json.loads(reply)["nodes"] for reply in replies]
    hardest = sorted(zip(nodes, one_a_line(TENS.read_text()), known_winners(TENS)), reverse=True)[:5]

    def seconds(deal: str, answer: str, threads: int) -> float:
        solved = measure([*command, f"--threads={threads}", deal])
        check_answers(deal, [json.loads(solved.out)["winner"].upper()], [answer])
        return solved.wall

    gains = [
        statistics.median(seconds(deal, answer, 1) / seconds(deal, answer, 2) for _ in range(5))
        for _, deal, answer in hardest
    ]
    for deals, gain in (
        ("the hardest", gains[0]),
        ("the median of the five hardest", statistics.median(gains)),
    ):
        yield at_least(
            f"two threads, {deals} of `10v10`", None, gain, 1.7, "× one thread's speed, by the clock"
        )


def run(bench: Bench) -> Iterator[Row]:
    for name, allowance in ALLOWANCES.items():
        ours = bench.judge(DEALS / f"{name}.in")
        yield within(f"`{name}`", ours, bench.budget(allowance))
    for rules, allowance in RULE_ALLOWANCES.items():
        yield under_other_rules(bench, rules, allowance)
    cramped = bench.judge(TENS, memory=64)
    check_answers("10v10 at --memory 64", cramped.out.split(), bench.judge(TENS).out.split())
    yield at_most(
        "`10v10` at `--memory 64`", cramped, cramped.cpu / bench.judge(TENS).cpu, 3, "× its time at 2048"
    )
    yield from two_threads(bench)
