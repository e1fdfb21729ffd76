"""Mistakes that need no solver: a right solution of another problem than the one that is set."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

FILES = "input-txt"  # it reads input.txt or writes output.txt
ORIGINAL = "original-rules"  # it plays by the contest's rules, of which several were changed


class Rules(NamedTuple):
    """Of Durak. The defaults are the contest's."""

    limit: int | None = None
    both_out: str = "attacker"
    transfers: bool = False

    def arguments(self) -> list[str]:
        name = "transfer" if self.transfers else "contest"
        return [f"--rules={name}", f"--limit={self.limit or 'none'}", f"--both-out={self.both_out}"]


def misread(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """The rules that a solution may follow instead, each with the name of that mistake."""
    near = {
        "both-out-draw": rules._replace(both_out="draw"),
        "both-out-attacker": rules._replace(both_out="attacker"),
        "transfers-allowed": rules._replace(transfers=True),
        "no-transfers": rules._replace(transfers=False),
        "no-round-limit": rules._replace(limit=None),
    }
    if Rules() not in near.values():
        near = {ORIGINAL: Rules(), **near}
    return ((name, other) for name, other in near.items() if other != rules)
