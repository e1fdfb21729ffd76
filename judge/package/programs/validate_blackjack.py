#!/usr/bin/env python3
"""Ends with status 42 if standard input has decks just as the statement says, and with 43 if not."""

import re
import sys

LONGEST_DECK = 10_000
MOST_DECKS = 20_000
HIT_SOFT_17 = False
POINTS = dict(zip("A23456789TJQK", (*range(1, 10), 10, 10, 10, 10)))


def points(hand: str) -> int:
    return sum(POINTS[card] for card in hand)


def dealer_can_finish(hand: str, rest: str) -> bool:
    hands = (hand + rest[:count] for count in range(len(rest) + 1))
    return any(
        points(held) >= 17 or ("A" in held and 7 + HIT_SOFT_17 <= points(held) <= 11) for held in hands
    )


def is_long_enough(deck: str) -> bool:
    for end in range(4, len(deck) + 1):
        if points(deck[0] + deck[2] + deck[4:end]) > 21:
            return True
        if not dealer_can_finish(deck[1] + deck[3], deck[end : end + 20]):
            return False
    return False


def fault(text: str) -> str:
    *decks, last, end = ["", *text.split("\n")]
    if (last, end) != ("JOKER", "") or not 1 <= len(decks) - 1 <= MOST_DECKS:
        return f"expected 1 to {MOST_DECKS} decks, and then a line JOKER"
    for number, deck in enumerate(decks[1:], start=1):
        if not re.fullmatch("[2-9TJQKA]+", deck) or len(deck) > LONGEST_DECK:
            return f"line {number} is no deck of up to {LONGEST_DECK} cards"
        if not is_long_enough(deck):
            return f"line {number} has too few cards to finish every play"
    return ""


if __name__ == "__main__":
    found = fault(sys.stdin.buffer.read().decode("latin-1"))
    print(found, file=sys.stderr)
    sys.exit(43 if found else 42)
