"""A deal of "Fool's Game", and others that are like it."""

from __future__ import annotations

import random
from typing import NamedTuple

RANKS, SUITS = "6789TJQKA", "SCDH"
PACK = [rank + suit for rank in RANKS for suit in SUITS]


class Deal(NamedTuple):
    trump: str
    first: list[str]
    second: list[str]

    @staticmethod
    def read(text: str) -> Deal:
        size, _, trump, *cards = text.split()
        return Deal(trump, cards[: int(size)], cards[int(size) :])

    def text(self) -> str:
        sizes = f"{len(self.first)} {len(self.second)}"
        return f"{sizes} {self.trump}\n{' '.join(self.first)}\n{' '.join(self.second)}\n"

    @property
    def cards(self) -> list[str]:
        return self.first + self.second

    @property
    def largest_hand(self) -> int:
        return max(len(self.first), len(self.second))

    @property
    def ranks(self) -> list[str]:
        return sorted({card[0] for card in self.cards}, key=RANKS.index)

    def renamed(self, letters: dict[str, str]) -> Deal:
        table = str.maketrans(letters)
        first, second = ([card.translate(table) for card in hand] for hand in (self.first, self.second))
        return Deal(self.trump.translate(table), first, second)


def random_deal(rng: random.Random, first: int, second: int) -> Deal:
    # Few ranks make for many throws, which is where most solutions go wrong.
    ranks = rng.sample(RANKS, rng.randint((first + second + 3) // 4, len(RANKS)))
    cards = rng.sample([card for card in PACK if card[0] in ranks], first + second)
    return Deal(rng.choice(SUITS), cards[:first], cards[first:])


def disguised(deal: Deal, rng: random.Random, faithful: bool = False) -> Deal:
    """The same game in other suits, ranks and order, for mistakes that depend on those.

    A `faithful` one keeps the aces and the order of the plain suits, and so exposes all that the deal did.
    """
    ranks = sorted(rng.sample(RANKS, len(deal.ranks)), key=RANKS.index)
    trump, *plain = rng.sample(SUITS, len(SUITS))
    if faithful:
        plain.sort(key=SUITS.index)
        ranks[-1] = "A" if "A" in deal.ranks else ranks[-1]
    before = [*deal.ranks, deal.trump, *SUITS.replace(deal.trump, "")]
    _, *hands = deal.renamed(dict(zip(before, [*ranks, trump, *plain])))
    first, second = (rng.sample(hand, len(hand)) for hand in hands)
    return Deal(trump, first, second)


def neighbour(deal: Deal, rng: random.Random) -> Deal:
    """One card changed. A deal that hangs on one move often has neighbours that hang on another."""
    cards = deal.cards
    unused = [card for card in PACK if card not in cards]
    cards[rng.randrange(len(cards))] = rng.choice(
        [card for card in unused if card[0] in deal.ranks] or unused
    )
    return Deal(deal.trump, cards[: len(deal.first)], cards[len(deal.first) :])
