#!/usr/bin/env python3
"""Referee whole games of Durak between programs that speak the bot protocol of docs/bots.md.

A program is a command, or the word `cheapest`. The first plays each deal from every seat, and the second
fills the others. This shares no code with faceup, so it also checks faceup's rules: an illegal reply ends the
match.
"""

from __future__ import annotations

import argparse
import itertools
import json
import math
import os
import random
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

RANKS, SUITS = "23456789TJQKA", "SCDH"
CARDS = [rank + suit for rank in RANKS for suit in SUITS]
HAND = 6
LONGEST_GAME, LONGEST_STALL = 2000, 30  # moves; rounds

Request = dict[str, Any]


@dataclass(frozen=True)
class Rules:
    name: str = "classic"
    pack: int = 36
    first_limit: int | None = None
    players: int = 2
    throwers: str = "all"
    lead: str = "lowest-trump"
    first_round_limit: int | None = None
    no_first_transfer: bool = False

    def limit(self, discarded: bool, first_round: bool) -> int:
        if self.first_round_limit and first_round:
            return self.first_round_limit
        if self.first_limit and not discarded:
            return self.first_limit
        return len(CARDS) if self.name == "contest" else 6

    def fields(self) -> Request:
        """Those of a request."""
        usual = {**vars(Rules(lead="any")), "name": self.name, "players": self.players}
        return {
            "rules": self.name,
            **{field: value for field, value in vars(self).items() if value != usual[field]},
        }


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=CARDS.index)


def sets_of_a_rank(cards: list[str], most: int) -> Iterator[str]:
    for _, group in itertools.groupby(cards, key=lambda card: card[0]):
        same = list(group)
        for size in range(1, most + 1):
            yield from map(" ".join, itertools.combinations(same, size))


class Game:
    def __init__(
        self, rules: Rules, hands: list[set[str]], stock: list[str], trump_card: str, first: int
    ) -> None:
        """`first` leads, unless the lowest trump does."""
        self.rules, self.hands, self.stock, self.trump_card = rules, hands, stock, trump_card
        self.playing = list(range(len(hands)))
        held = [(card, seat) for seat in self.playing for card in hands[seat]]
        trumps = [(CARDS.index(card), seat) for card, seat in held if card[1] == trump_card[1]]
        self.first = self.attacker = self.asked = min(trumps)[1] if trumps and rules.lead != "any" else first
        self.seen, self.taking, self.rounds, self.stalled = {trump_card}, False, 0, 0
        self.table: list[list[Any]] = []  # each card with its cover, or None
        self.discards: list[str] = []
        self.history: list[Request] = []
        self.fools: list[int] = []

    @staticmethod
    def dealt(rules: Rules, seed: int) -> Game:
        shuffle = random.Random(seed)
        pack = shuffle.sample(CARDS[-rules.pack :], rules.pack)
        hands = [set(pack[HAND * seat :][:HAND]) for seat in range(rules.players)]
        first = shuffle.randrange(rules.players) if rules.lead == "any" else 0
        return Game(rules, hands, pack[HAND * rules.players :], pack[-1], first)

    def after(self, seat: int) -> list[int]:
        """The other players who are still in, clockwise."""
        return sorted(set(self.playing) - {seat}, key=lambda other: (other - seat) % len(self.hands))

    def defender(self) -> int:
        return self.after(self.attacker)[0]

    def open_cards(self) -> list[str]:
        return [card for card, cover in self.table if cover is None]

    def mover(self) -> int:
        return self.defender() if self.open_cards() and not self.taking else self.asked

    def room(self, defender: int) -> int:
        limit = self.rules.limit(bool(self.discards), self.rounds == 0)
        return min(limit - len(self.table), len(self.hands[defender]) - len(self.open_cards()))

    def covers(self, cover: str, card: str) -> bool:
        if cover[1] == card[1]:
            return CARDS.index(cover) > CARDS.index(card)
        return cover[1] == self.trump_card[1]

    def legal(self) -> list[str]:
        seat, opened, transfers = self.mover(), self.open_cards(), self.rules.name == "transfer"
        hand, room = (
            in_order(self.hands[seat]),
            self.room(self.after(seat)[0] if seat == self.defender() else self.defender()),
        )
        ranks = {card[0] for pair in self.table for card in pair if card}
        matching = [card for card in hand if card[0] in ranks]
        if not self.table:
            return [f"lead {cards}" for cards in sets_of_a_rank(hand, room if transfers else 1)]
        if seat != self.defender():
            return [f"throw {card}" for card in matching if room > 0] + ["done"]
        moves = [f"cover {card}-{cover}" for card in opened for cover in hand if self.covers(cover, card)]
        if transfers and len(opened) == len(self.table) and (self.rounds or not self.rules.no_first_transfer):
            moves += [f"transfer {cards}" for cards in sets_of_a_rank(matching, room)]
        return [*moves, "take"]

    def request(self) -> Request:
        seat = self.mover()
        seats = [
            {"cards": len(hand), "known": in_order(hand & self.seen), "out": other not in self.playing}
            for other, hand in enumerate(self.hands)
        ]
        others: Request = {"seats": seats, "attacker": self.attacker, "defender": self.defender()}
        if len(seats) == 2:
            others = {"opponent": seats[1 - seat]["cards"], "opponent_known": seats[1 - seat]["known"]}
        return {
            **self.rules.fields(),
            "seat": seat,
            "first": self.first,
            "trump_card": self.trump_card,
            "hand": in_order(self.hands[seat]),
            **others,
            "stock": len(self.stock),
            "table": [list(pair) for pair in self.table],
            "taking": self.taking,
            "discards": list(self.discards),
            "history": list(self.history),
            "legal": self.legal(),
        }

    def play(self, move: str) -> None:
        seat, (verb, *cards) = self.mover(), move.replace("-", " ").split()
        self.history.append({"seat": seat, "move": move})
        self.hands[seat].difference_update(cards)
        self.seen.update(cards)
        if verb == "cover":
            self.table[self.table.index([cards[0], None])] = cards
        else:
            self.table += [[card, None] for card in cards]
        if verb == "transfer":
            self.attacker = seat
        self.taking |= verb == "take"
        if verb in ("cover", "take", "transfer"):
            self.asked = self.attacker
        elif verb == "done":
            self.ask_next()
        if len(self.history) > LONGEST_GAME and not self.fools:
            self.fools = self.playing

    def ask_next(self) -> None:
        others = self.after(self.attacker)[1:]
        throwers = [self.attacker, *(others[:1] if self.rules.throwers == "neighbours" else others)]
        waiting = [other for other in throwers[throwers.index(self.asked) + 1 :] if self.hands[other]]
        if waiting and self.room(self.defender()) > 0:
            self.asked = waiting[0]
        else:
            self.end_round()

    def end_round(self) -> None:
        defender, *others = self.after(self.attacker)
        cards, stock = [card for pair in self.table for card in pair if card], len(self.stock)
        if self.taking:
            self.hands[defender].update(cards)
        else:
            self.discards += cards
        for seat in self.attacker, *others, defender:
            while self.stock and len(self.hands[seat]) < HAND:
                self.hands[seat].add(self.stock.pop(0))
        self.stalled = self.stalled + 1 if self.taking and len(self.stock) == stock else 0
        were_in, self.playing = self.playing, [seat for seat in self.playing if self.hands[seat]]
        if len(self.playing) < 2 or (len(self.playing) > 2 and self.stalled >= LONGEST_STALL):
            self.fools = self.playing or ([defender] if self.rules.name == "contest" else were_in)
        else:
            leads = self.hands[defender] and not self.taking
            self.attacker = self.asked = defender if leads else self.after(defender)[0]
        self.table, self.taking, self.rounds = [], False, self.rounds + 1

    def score(self, seat: int = 0) -> float | None:
        """1 less the seat's share of being the fool, or None while the game goes on."""
        return 1 - (seat in self.fools) / len(self.fools) if self.fools else None


def cheapest(request: Request) -> str:
    """The lowest card, trumps last, and no trump thrown in while the stock lasts."""
    trump = request["trump_card"][1]

    def price(move: str) -> tuple[int, ...]:
        if " " not in move:
            return (2,)
        kept_back = move.startswith("throw") and move[-1] == trump and request["stock"]
        return (3,) if kept_back else (move[-1] == trump, RANKS.index(move[-2]), move.count(" "))

    return str(min(request["legal"], key=price))


class Bot:
    def __init__(self, command: str) -> None:
        self.command, self.choices, self.process = command, 0, None
        if command != "cheapest":
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(
                shlex.split(command), stdin=pipe, stdout=pipe, text=True, bufsize=1
            )

    def ask(self, request: Request) -> str:
        self.choices += len(request["legal"]) > 1
        if not self.process:
            return cheapest(request)
        assert self.process.stdout
        print(json.dumps(request), file=self.process.stdin)
        move = str(self.process.stdout.readline()).strip()
        if move not in request["legal"]:
            sys.exit(f"{self.command}: illegal reply {move!r} to {json.dumps(request)}")
        return move

    def close(self) -> float:
        """End the bot, and return its CPU milliseconds for each move that was not forced."""
        if not self.process:
            return 0.0
        assert self.process.stdin
        self.process.stdin.close()
        _, status, usage = os.wait4(self.process.pid, 0)
        self.process.returncode = os.waitstatus_to_exitcode(status)
        return 1000 * (usage.ru_utime + usage.ru_stime) / self.choices


def match(first: str, second: str, deals: int, seed: int, rules: Rules) -> tuple[float, float, list[float]]:
    """The first program's score, its 95% margin, and both programs' costs."""
    bots, means = [Bot(first), Bot(second)], []
    for deal in range(seed, seed + deals):
        scores = []
        for seat in range(rules.players):
            game = Game.dealt(rules, deal)
            while (result := game.score(seat)) is None:
                game.play(bots[game.mover() != seat].ask(game.request()))
            scores.append(result)
        means.append(sum(scores) / rules.players)
    score = sum(means) / deals
    margin = 1.96 * math.sqrt(sum((mean - score) ** 2 for mean in means) / max(deals - 1, 1) / deals)
    return score, margin, [bot.close() for bot in bots]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=["classic", "transfer", "contest"], default="classic")
    parser.add_argument("--pack", type=int, choices=[24, 36, 52], default=36)
    parser.add_argument("--first-limit", type=int)
    parser.add_argument("--players", type=int, choices=range(2, 7), default=2)
    parser.add_argument("--throwers", choices=["all", "neighbours"], default="all")
    parser.add_argument("--lead", choices=["lowest-trump", "any"], default="lowest-trump")
    parser.add_argument("--first-round-limit", type=int)
    parser.add_argument("--no-first-transfer", action="store_true")
    options = parser.parse_args()
    rules = Rules(
        options.rules, **{field: getattr(options, field) for field in vars(Rules()) if field != "name"}
    )
    score, margin, costs = match(options.first, options.second, options.deals, options.seed, rules)
    result = f"{score:.1%} ± {100 * margin:.1f} in {rules.players * options.deals} games"
    print(f"{result}; CPU ms a choice: {costs[0]:.2f} and {costs[1]:.2f}")


if __name__ == "__main__":
    main()
