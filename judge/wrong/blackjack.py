"""blackjack.py MISTAKE[+MISTAKE]: solves "A No-Win Situation" wrongly, unless MISTAKE is `right`."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from typing import TypeVar

Value = TypeVar("Value")

# Each of these is wrong on some deck.
IN_PLAY = (
    "deal-in-pairs",  # two cards go to the player, and then two to the dealer
    "deal-dealer-first",  # the dealer gets the first card
    "ace-fixed",  # an ace keeps the value that it had when it came
    "ace-fixed-player",  # the same, for the player alone
    "ace-fixed-dealer",  # the same, for the dealer alone
    "ace-always-one",
    "ace-always-eleven",
    "ace-one-for-dealer",
    "ace-lowered-once",  # a second ace stays at 11
    "ace-three-lowered",  # a fourth ace stays at 11
    "ace-raised-below-21",  # a soft 21 counts 11
    "ace-soft-in-two-cards",  # only a hand of two cards can be soft
    "faces-count-up",  # J, Q and K are 11, 12 and 13
    "ten-unknown",  # T counts nothing
    "draw-to-highest",  # only the highest total is tried
    "draw-to-last",  # only the last total before the bust is tried
    "draw-at-least-one",
    "draw-until-lowered",  # no draw that lowers a soft total
    "draw-below-17",
    "draw-below-19",
    "draw-below-20",
    "draw-while-behind",  # no draw while the player is ahead of the dealer's two cards
    "draw-two",  # at most two draws
    "draw-five",
    "draw-nine",
    "draw-thirteen",
    "draw-seventeen",
    "draw-leaving-a-card",  # a play may not use the deck's last card
    "stand-from-12",  # a lower total is not tried
    "stand-from-17",
    "tie-loses",
    "tie-at-21-loses",
    "natural-wins-tie",  # the dealer's two-card 21 beats a longer one
    "five-cards-win",
    "bust-at-21",
    "bust-at-23",
    "both-bust-wins",
    "dealer-bust-unseen",
    "dealer-bust-at-21",
    "dealer-hits-soft-17",
    "dealer-hits-17",
    "dealer-stands-on-16",
    "dealer-overtakes",  # the dealer draws for as long as the player would win
    "dealer-stops-ahead",  # the dealer stands below 17 when that wins
    "dealer-draws-four",  # at most four draws
    "dealer-draws-eight",
    "dealer-from-fifth-card",  # the dealer draws the cards that the player drew
    "dealer-hand-kept",  # the dealer's cards stay from one play to the next
    "deck-of-16",  # only so many cards are read
    "deck-of-21",
)

# Each of these is wrong on some file.
IN_FILE = (
    "win-kept",  # a flag is not reset between decks
    "ace-kept",  # nor is the player's ace
    "first-deck-only",
    "stops-at-j",  # any line that begins with J is taken for JOKER
    "stops-at-j-k",  # so is one with J first and K third
    "stops-at-five-from-j",  # so is one of five letters that begins with J
    "answers-joker",
    "line-of-64",  # a longer line is read in pieces
    "line-of-4096",
    "room-for-10000-decks",
    "capitals",  # YES and NO
    "one-line",
)

# Where the dealer must hit a soft 17, this takes the place of `dealer-hits-soft-17`.
IN_VARIANT = "dealer-stands-on-soft-17"

WRONG_VALUES = {"faces-count-up": {"J": 11, "Q": 12, "K": 13}, "ten-unknown": {"T": 0}}
MOST_DRAWS = {"draw-two": 2, "draw-five": 5, "draw-nine": 9, "draw-thirteen": 13, "draw-seventeen": 17}
DRAW_BELOW = {"draw-below-17": 17, "draw-below-19": 19, "draw-below-20": 20}
DEALER_STANDS = {"dealer-hits-17": 18, "dealer-stands-on-16": 16}
DEALER_DRAWS = {"dealer-draws-four": 4, "dealer-draws-eight": 8}


class Solution:
    def __init__(self, mistake: str, hit_soft_17: bool = False) -> None:
        self.mistake = mistake
        self.mistakes = mistake.split("+")
        self.hit_soft_17 = (hit_soft_17 or self.has("dealer-hits-soft-17")) and not self.has(IN_VARIANT)
        self.stale_ace = False
        self.overran = (
            False  # whether it has wanted a card after a deck's last, where real solutions do anything
        )
        self.values = dict(zip("A23456789TJQK", (*range(1, 10), 10, 10, 10, 10)))
        for name in WRONG_VALUES.keys() & self.mistakes:
            self.values.update(WRONG_VALUES[name])

    def has(self, *mistakes: str) -> bool:
        return self.mistakes[0] in mistakes or self.mistakes[-1] in mistakes

    def choose(self, wrong: Mapping[str, Value], right: Value) -> Value:
        return wrong.get(self.mistakes[0], wrong.get(self.mistakes[-1], right))

    def points(self, hand: str) -> int:
        return sum(self.values.get(card, 10) for card in hand)

    def total(self, hand: str, who: str) -> int:
        if self.has("ace-fixed", f"ace-fixed-{who}"):
            total = 0
            for card in hand:
                total += 11 if card == "A" and total <= 10 else self.points(card)
            return total
        points, aces = self.points(hand), hand.count("A")
        lowered = self.choose({"ace-always-eleven": 0, "ace-lowered-once": 1, "ace-three-lowered": 3}, aces)
        if aces > lowered:
            return points + 10 * (aces - lowered)
        if self.has("ace-always-one", f"ace-one-for-{who}") or (
            self.has("ace-soft-in-two-cards") and len(hand) > 2
        ):
            return points
        soft = aces > 0 or (self.stale_ace and who == "player")
        return points + 10 if soft and points <= (10 if self.has("ace-raised-below-21") else 11) else points

    def dealer_draws(self, hand: str, player: int) -> bool:
        total = self.total(hand, "dealer")
        if len(hand) - 2 == self.choose(DEALER_DRAWS, -1) or (
            self.has("dealer-stops-ahead") and total > player
        ):
            return False
        if self.hit_soft_17 and total == 17 != self.points(hand):
            return True
        return total < self.choose(DEALER_STANDS, 17) or (
            self.has("dealer-overtakes") and total <= min(player, 20)
        )

    def beats(self, player: str, dealer: str) -> bool:
        mine, theirs = self.total(player, "player"), self.total(dealer, "dealer")
        if theirs > (20 if self.has("dealer-bust-at-21") else 21) and not self.has("dealer-bust-unseen"):
            return True
        if mine > 21 and not self.has("bust-at-23"):
            return False
        if self.has("five-cards-win") and len(player) >= 5:
            return True
        natural = self.has("natural-wins-tie") and len(dealer) == 2 < len(player)
        tie_loses = self.has("tie-loses") or (mine == 21 and (natural or self.has("tie-at-21-loses")))
        return mine > theirs if tie_loses else mine >= theirs

    def draws_tried(self, totals: list[int], dealer: int) -> list[int]:
        """`totals` has the player's after each number of draws, up to the bust."""
        draws = list(range(len(totals)))
        if self.has("draw-to-highest"):
            return draws and [totals.index(max(totals))]
        if self.has("draw-to-last"):
            return draws[-1:]
        for count, (total, after) in enumerate(zip(totals, totals[1:])):
            if (
                count == self.choose(MOST_DRAWS, -1)
                or total >= self.choose(DRAW_BELOW, 99)
                or (self.has("draw-until-lowered") and after < total)
                or (self.has("draw-while-behind") and total > dealer)
            ):
                del draws[count + 1 :]
        least = self.choose({"stand-from-12": 12, "stand-from-17": 17}, 0)
        return [count for count in draws[self.has("draw-at-least-one") :] if totals[count] >= least]

    def plays(self, deck: str) -> Iterator[tuple[str, str]]:
        """The final hands of the player and the dealer, in each play that is tried and can be finished."""
        read = self.choose({"deck-of-16": 16, "deck-of-21": 21, "draw-leaving-a-card": len(deck) - 1}, 52)
        deck, whole = deck[: max(read, 4)], len(deck) <= read
        order = self.choose({"deal-in-pairs": (0, 1, 2, 3), "deal-dealer-first": (1, 3, 0, 2)}, (0, 2, 1, 3))
        dealt, rest = "".join(deck[place] for place in order), deck[4:]
        player, dealer = dealt[:2], dealt[2:]
        self.stale_ace |= self.has("ace-kept") and "A" in player
        totals = []
        for count in range(len(rest) + 1):
            total = self.total(player + rest[:count], "player")
            bust = total > self.choose({"bust-at-21": 20, "bust-at-23": 22}, 21)
            if not bust or self.has("both-bust-wins"):
                totals.append(total)
            if bust:
                break
        else:
            self.overran |= whole
        for count in self.draws_tried(totals, self.total(dealer, "dealer")):
            dealer = dealer if self.has("dealer-hand-kept") else dealt[2:]
            cards = rest if self.has("dealer-from-fifth-card") else rest[count:]
            while cards and self.dealer_draws(dealer, totals[count]):
                dealer, cards = dealer + cards[0], cards[1:]
            if self.dealer_draws(dealer, totals[count]):
                self.overran |= whole
            else:
                yield player + rest[:count], dealer

    def wins(self, deck: str) -> bool:
        return any(self.beats(*play) for play in self.plays(deck))

    def decks(self, lines: list[str]) -> Iterator[str]:
        width = self.choose({"line-of-64": 64, "line-of-4096": 4096}, sys.maxsize)
        for line in lines[: self.choose({"first-deck-only": 1, "room-for-10000-decks": 10_000}, len(lines))]:
            like_joker = self.has("stops-at-j") or (self.has("stops-at-j-k") and line[2] == "K")
            like_joker |= self.has("stops-at-five-from-j") and len(line) == 5
            if (line == "JOKER" and not self.has("answers-joker")) or (like_joker and line[0] == "J"):
                return
            yield from (line[start : start + width].ljust(4, "T") for start in range(0, len(line), width))

    def answers(self, lines: list[str]) -> Iterator[str]:
        won = self.stale_ace = self.overran = False
        known: dict[str, bool] = {}
        for deck in self.decks(lines):
            if deck not in known or self.has("ace-kept"):
                known[deck] = self.wins(deck)
            won = known[deck] or (won and self.has("win-kept"))
            answer = "Yes" if won else "No"
            yield answer.upper() if self.has("capitals") else answer

    def solve(self, lines: list[str]) -> None:
        for answer in self.answers(lines):
            print(answer, end=" " if self.has("one-line") else "\n")


if __name__ == "__main__":
    names = sys.argv[1].split("+") if len(sys.argv) == 2 else []
    if len(names) not in (1, 2) or not set(names) <= {"right", *IN_PLAY, *IN_FILE}:
        sys.exit(f"expected right, or one or two of: {' '.join([*IN_PLAY, *IN_FILE])}")
    Solution(sys.argv[1]).solve(sys.stdin.read().split())
