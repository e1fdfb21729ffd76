"""Search for the cases that expose the wrong solutions, and write them to judge/cases/.

The Durak search goes on from the deals that are there, since some take minutes to find.
"""

from __future__ import annotations

import argparse
import itertools
import random
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from judge.problems.blackjack import PACK_SIZE, RANKS, random_deck, tight
from judge.problems.problem import CASES
from judge.wrong.blackjack import IN_PLAY, Solution
from judge.wrong.fit import wrong_durak

WANTED = 5  # cases for each mistake
SLOW = "slow to solve"
Found = dict[str, str]  # each case, and a mistake that it exposes


def run(*arguments: object, text: str = "") -> list[str]:
    return subprocess.check_output([wrong_durak(), *map(str, arguments)], input=text, text=True).splitlines()


def pairs(lines: list[str]) -> list[tuple[str, str]]:
    return [(deal, mistake) for deal, _, mistake in (line.partition("\t") for line in lines)]


def durak_cases(kept: Found, seed: int, effort: float) -> Found:
    mistakes = run("list")
    small = {
        deal: name for name in reversed(mistakes) for deal in run("smallest", name, 6 if effort >= 1 else 4)
    }
    slow = [deal for deal, mistake in kept.items() if mistake == SLOW] or run(
        "laborious", seed, round(6 * effort)
    )
    common = pairs(run("search", seed, round(80 * effort), WANTED))
    ease = Counter(mistake for _, mistake in common)
    found = [*(pair for pair in kept.items() if pair[1] != SLOW), *common]
    # The rare mistakes get the rest of the time, and blind spots only if they are known to matter.
    for number, packs in enumerate((200, 600, 1200), start=1):
        counts = Counter(mistake for _, mistake in set(found))
        names = dict.fromkeys([*mistakes, *(ease if number == 1 else ())])
        if rare := [name for name in names if counts[name] < WANTED]:
            print(f"rare: {' '.join(rare)}", file=sys.stderr)
            near = "\n".join(deal for deal, mistake in found if ease[mistake] < 2)
            found += pairs(run("search", seed + number, round(packs * effort), WANTED, *rare, text=near))
    found.sort(key=lambda pair: ease[pair[1]])
    by_size = sorted(small, key=len)
    deals = dict.fromkeys([*by_size, *(deal for deal, _ in found)])
    needed = dict(pairs(run("needed", 2 * WANTED, text="\n".join(deals))))
    return dict.fromkeys(by_size, "") | needed | small | dict.fromkeys(slow, SLOW)


def long_hands(rng: random.Random) -> str:
    """The longest hands are two runs of aces, around a card that makes a soft total hard."""
    start = "".join(rng.choices("AAAA22T" + rng.choice(RANKS), k=4))
    runs = ("A" * rng.randint(0, 10) + rng.choice("22" + rng.choice(RANKS)) for _ in range(3))
    return start + "".join(runs)


def only_wins(deck: str) -> Iterator[str]:
    """Names the play, if just one wins."""
    right = Solution("right")
    winning = [play for play in right.plays(deck) if right.beats(*play)]
    if len(winning) == 1:
        yield from (f"only-{who}-{len(hand)}-cards" for who, hand in zip(("player", "dealer"), winning[0]))


def decks_apart(decks: list[str], solutions: list[Solution], rng: random.Random, tries: int) -> Found:
    """For mistakes that are made on some of `decks`, and on the same ones."""
    alike = defaultdict(list)
    for solution in solutions:
        alike[tuple(solution.wins(deck.ljust(PACK_SIZE, "T")) for deck in decks)].append(solution)
    alike.pop(tuple(map(Solution("right").wins, decks)), None)
    found: Found = {}
    for one, other in (pair for group in alike.values() for pair in itertools.combinations(group, 2)):
        tried = (
            tight("".join(rng.choices("AA2357", k=4) + rng.choices("A" * 40 + "23457", k=40)))
            for _ in range(tries)
        )
        if deck := next(
            (deck for deck in tried if one.wins(deck + "T" * 9) != other.wins(deck + "T" * 9)), None
        ):
            found[deck] = f"{one.mistake} from {other.mistake}"
    return found


def blackjack_cases(seed: int, effort: float) -> Found:
    rng = random.Random(seed)
    right, solutions = Solution("right"), [Solution(mistake) for mistake in IN_PLAY]
    found: dict[str, set[str]] = {mistake: set() for mistake in IN_PLAY}
    for _ in range(round(30_000 * effort)):
        deck = rng.choice([random_deck, long_hands])(rng)
        deck = tight(deck) + "T" * (rng.random() < 0.1)  # for a dealer who plays on after the player's bust
        answer = right.wins(deck)
        exposed = [s.mistake for s in solutions if len(found[s.mistake]) < WANTED and s.wins(deck) != answer]
        for name in (*exposed, *only_wins(deck)):
            if len(found.setdefault(name, set())) < WANTED:
                found[name].add(deck)
    if missing := [name for name, decks in found.items() if not decks]:
        print(f"no deck exposes: {' '.join(missing)}", file=sys.stderr)
    named = {deck: name for name, decks in reversed(found.items()) for deck in decks}
    named |= decks_apart(list(named), solutions, rng, round(20_000 * effort))
    return {deck: named[deck] for deck in sorted(named, key=lambda deck: (len(deck), deck))}


def read(path: Path) -> Found:
    lines = path.read_text().splitlines()[1:] if path.exists() else []
    return {case: mistake for case, _, mistake in (line.partition("  # ") for line in lines)}


def write(path: Path, cases: Found) -> None:
    title = "# Written by scripts/hard-cases. Beside each case is a mistake that it exposes.\n"
    path.write_text(title + "".join(f"{case}  # {mistake}\n" for case, mistake in cases.items()))
    print(f"Wrote {len(cases)} cases to {path}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/hard-cases", description=__doc__)
    parser.add_argument("--game", choices=["durak", "blackjack"], help="default: both")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--effort", type=float, default=1, metavar="X", help="multiplies the search's length")
    parser.add_argument("--output", type=Path, default=CASES, metavar="DIR", help="another folder")
    options = parser.parse_args()
    if options.seed < 0 or not 0 < options.effort < 1000:
        parser.error("expected a --seed of 0 or more, and an --effort between 0 and 1000")
    options.output.mkdir(parents=True, exist_ok=True)
    if options.game != "durak":
        write(options.output / "blackjack.txt", blackjack_cases(options.seed, options.effort))
    if options.game != "blackjack":
        path = options.output / "durak.txt"
        deals = durak_cases(read(path), options.seed, options.effort)
        write(path, deals)
        apart = run("apart", options.seed, round(300 * options.effort), text="\n".join(deals))
        write(options.output / "durak-apart.txt", dict(pairs(apart)))


if __name__ == "__main__":
    main()
