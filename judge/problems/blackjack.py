"""The cases of "A No-Win Situation": many decks a file, and then JOKER."""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from judge.problems.problem import Problem, Witness, stored
from judge.words import say
from judge.wrong.fit import fit_blackjack

RANKS = "23456789TJQKA"
POINTS = dict(zip(RANKS, (*range(2, 10), 10, 10, 10, 10, 1)))
PACK_SIZE = 52  # also more than any round can use
LONGEST_DECK = 10_000
MOST_DECKS = 20_000
SPECIAL_CASES = 5  # those that come before the random ones
LOST = "TT9TT"  # so that a first answer of Yes is wrong
FEW = 32  # shrinking tries to drop each one of so many decks or cards

Items = TypeVar("Items", str, list[str])


def text(decks: Iterable[str]) -> str:
    return "".join(f"{deck}\n" for deck in (*decks, "JOKER"))


def stands(hand: str, hit_soft_17: bool) -> bool:
    points = sum(POINTS[card] for card in hand)
    return points >= 17 or ("A" in hand and 7 + hit_soft_17 <= points <= 11)


def tight(deck: str, hit_soft_17: bool = False) -> str:
    """The deck cut, or filled up with tens, to just the cards that let every play be finished."""
    deck = deck[:PACK_SIZE].ljust(PACK_SIZE, "T")
    points, drawn, needed = POINTS[deck[0]] + POINTS[deck[2]], 4, 4
    while points <= 21:
        end = drawn
        while not stands(deck[1] + deck[3] + deck[drawn:end], hit_soft_17):
            end += 1
        points += POINTS[deck[drawn]]
        drawn += 1
        needed = max(needed, end, drawn)
    return deck[:needed]


def random_deck(rng: random.Random) -> str:
    if rng.random() < 0.3:
        return "".join(rng.sample(RANKS * 4, PACK_SIZE))
    # Aces are what most solutions get wrong, and low cards make for long hands.
    start = RANKS + "A" * rng.randint(0, 8)
    rest = rng.choice([start, start, "A23456" * 3 + RANKS, "AAA223" * 4 + RANKS, "A" * 60 + "22" + RANKS])
    return "".join(rng.choices(start, k=4) + rng.choices(rest, k=PACK_SIZE - 4))


def disguised(deck: str, rng: random.Random) -> str:
    return "".join(rng.choice("TJQK") if POINTS[card] == 10 else card for card in deck)


def lengthened(deck: str, size: int, rng: random.Random) -> str:
    return deck + "".join(rng.choices(RANKS, k=max(0, size - len(deck))))


def trimmed(items: Items) -> Iterator[Items]:
    """With a half cut off either end, then a quarter, and so on."""
    cut = len(items) // 2
    while cut:
        yield items[:-cut]
        yield items[cut:]
        cut //= 2


def without(items: Sequence[str], count: int) -> Iterator[tuple[str, ...]]:
    return (
        itertools.combinations(items, len(items) - count) if count < len(items) <= FEW // count else iter(())
    )


class Blackjack(Problem):
    name = "blackjack"
    words = ("Yes", "No")
    sign = "JOKER"
    example = text(["T9T9TT"])
    default_count = 100
    short_count = 30

    def __init__(self, faceup: Path, longest: int = LONGEST_DECK, hit_soft_17: bool = False) -> None:
        super().__init__(faceup)
        self.longest, self.hit_soft_17 = longest, hit_soft_17
        self.rule_arguments = ["--hit-soft-17"] if hit_soft_17 else []
        self.hard = [max(deck, self.tight(deck), key=len) for deck in stored(self.name)]

    def tight(self, deck: str) -> str:
        return tight(deck, self.hit_soft_17)

    def mixed(self, count: int, rng: random.Random) -> list[str]:
        """Decks of any length up to a pack's."""
        decks = (random_deck(rng) for _ in range(count))
        return [
            deck[
                : rng.choice(
                    [len(self.tight(deck)), rng.randint(len(self.tight(deck)), PACK_SIZE), PACK_SIZE]
                )
            ]
            for deck in decks
        ]

    def cases(self, rng: random.Random) -> Iterator[str]:
        hard = sorted((disguised(deck, rng) for deck in rng.sample(self.hard, len(self.hard))), key=len)
        yield text(lengthened(deck, PACK_SIZE, rng) for deck in hard)
        yield text(reversed(hard))
        # These look like JOKER to a solution that checks its first letter, its length or a few more letters.
        starts = ["J", "J", "JK", "JQK", "JJ", "JTK", "J2K"]
        yield text(self.tight(rng.choice(starts) + random_deck(rng)) for _ in range(300))
        sizes = [
            PACK_SIZE + 1,
            *(2**power + 1 for power in range(6, self.longest.bit_length())),
            self.longest,
        ]
        yield text(
            lengthened(random_deck(rng), min(size, self.longest), rng) for size in sizes for _ in range(4)
        )
        # Short rounds: this case is about the number of decks, and must not make a plain solution slow.
        short = [self.tight("".join(rng.choices(RANKS, k=8))) for _ in range(500)]
        yield text(rng.choices(short, k=MOST_DECKS))
        while True:
            yield text(self.mixed(rng.choice([1, 2, 10, 100, 300, 1000]), rng))

    def mistakes(self, witness: Witness, seed: int, failed: Sequence[str]) -> list[str]:
        rng = random.Random(seed)
        # On these no solution runs out of cards, or meets a false JOKER, so its play alone shows.
        decks = [LOST, *self.hard, *(random_deck(rng) for _ in range(600))]
        plain = text(lengthened(re.sub("^J", "Q", deck), PACK_SIZE, rng) for deck in decks)
        cases = [
            plain,
            *itertools.islice(self.cases(random.Random(seed)), SPECIAL_CASES),
            *failed[:SPECIAL_CASES],
        ]
        return fit_blackjack({case: witness(case) for case in cases}, self.hit_soft_17)

    def smaller(self, case: str) -> Iterator[str]:
        decks = case.split()[:-1]
        yield from map(text, itertools.chain(trimmed(decks), without(decks, 1)))
        if len(decks) > FEW:
            return
        if len(decks) == 1:  # a card less often hides the fault, which a shorter deck may show again
            yield from (text([other]) for other in self.hard if len(other) < len(decks[0]))
        for number, deck in enumerate(decks):
            cut = (part for part in trimmed(deck) if len(part) >= len(self.tight(part)))
            thinned = (self.tight("".join(kept)) for count in (1, 2) for kept in without(deck, count))
            for other in itertools.chain([self.tight(deck)], cut, thinned):
                if len(other) < len(deck):
                    yield text([*decks[:number], other, *decks[number + 1 :]])

    def alone(self, case: str, line: int) -> str | None:
        decks = case.split()[:-1]
        return text([decks[line]]) if len(decks) > max(line, 1) else None

    def right_play(self, case: str, line: int) -> str:
        decks = case.split()[:-1]
        if line >= len(decks):
            return say("joker_has_no_answer") + "\n"
        deck = self.tight(decks[line])
        title = say("deck_number", number=line + 1, deck=deck + "..." * (deck != decks[line]))
        return f"{title}\n" + self.ask(["solve", *self.rule_arguments, deck])
