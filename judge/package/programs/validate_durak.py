#!/usr/bin/env python3
"""Ends with status 42 if standard input is a deal just as the statement describes it, and with 43 if not."""

import re
import sys

MOST_CARDS = 6
HAND = r"([6-9TJQKA][SCDH](?: [6-9TJQKA][SCDH])*)\n"


def fault(text: str) -> str:
    deal = re.fullmatch(r"([1-9]) ([1-9]) [SCDH]\n" + HAND + HAND, text)
    if not deal:
        return "expected two sizes and a suit, and then two lines of cards"
    first, second = deal[3].split(), deal[4].split()
    if (len(first), len(second)) != (int(deal[1]), int(deal[2])):
        return "a hand does not have the size that the first line gives"
    if max(len(first), len(second)) > MOST_CARDS:
        return "a hand is too large"
    return "a card comes twice" if len({*first, *second}) < len(first) + len(second) else ""


if __name__ == "__main__":
    found = fault(sys.stdin.buffer.read().decode("latin-1"))
    print(found, file=sys.stderr)
    sys.exit(43 if found else 42)
