#!/usr/bin/env python3
"""Solves "A No-Win Situation": tries each number of draws, and lets the dealer play from the next card."""

import sys

HIT_SOFT_17 = False
POINTS = dict(zip("A23456789TJQK", (*range(1, 10), 10, 10, 10, 10)))


def points(hand: str) -> int:
    return sum(POINTS[card] for card in hand)


def total(hand: str) -> int:
    hard = points(hand)
    return hard + 10 if "A" in hand and hard <= 11 else hard


def dealers_total(hand: str, rest: str) -> int:
    cards = iter(rest)
    while total(hand) < 17 or (HIT_SOFT_17 and total(hand) == 17 != points(hand)):
        hand += next(cards)
    return total(hand)


def can_win(deck: str) -> bool:
    end = 4
    while (player := total(deck[0] + deck[2] + deck[4:end])) <= 21:
        if not player < dealers_total(deck[1] + deck[3], deck[end:]) <= 21:
            return True
        end += 1
    return False


if __name__ == "__main__":
    for line in sys.stdin.read().split()[:-1]:
        print("Yes" if can_win(line) else "No")
