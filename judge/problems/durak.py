"""The cases of "Fool's Game": one deal a file."""

from __future__ import annotations

import itertools
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.problems.deal import PACK, RANKS, Deal, disguised, neighbour, random_deal
from judge.problems.problem import Problem, Witness, stored
from judge.wrong.fit import fit_durak
from judge.wrong.misreadings import Rules, misread

CONTEST_HAND = 6
LARGEST_USUAL_HAND = 8  # larger ones take so long that they come only now and then
DEALS_SIFTED, DEALS_A_RULE = 800, 6  # for those on which a change of the rules tells
NEIGHBOURS = 60  # of the deals that a solution fails, where similar mistakes part ways


class Durak(Problem):
    name = "durak"
    sign = "SECOND"
    example = "1 1 H\n6S\n7C\n"
    default_count = 1000
    short_count = 300

    def __init__(
        self, faceup: Path, most_cards: int = CONTEST_HAND, rule_arguments: Sequence[str] = ()
    ) -> None:
        super().__init__(faceup)
        self.most_cards = most_cards
        self.batch = 100 if most_cards <= LARGEST_USUAL_HAND else 1
        self.hard = self.stored_deals(self.name)
        self.rules = self.read_rules(rule_arguments) if rule_arguments else Rules()
        self.rule_arguments = self.rules.arguments()
        draws = self.rules.both_out == "draw" or self.rules.transfers
        self.words = ("FIRST", "SECOND", "DRAW") if draws else ("FIRST", "SECOND")

    def read_rules(self, arguments: Sequence[str]) -> Rules:
        """faceup knows what each set of rules is, and refuses what is none."""
        told = json.loads(self.ask(["solve", "--json", *arguments], self.example))
        return Rules(told["limit"], told["both_out"], told["rules"] == "transfer")

    def stored_deals(self, name: str) -> list[Deal]:
        return [deal for deal in map(Deal.read, stored(name)) if deal.largest_hand <= self.most_cards]

    def any_deal(self, rng: random.Random, at_most: int = len(PACK)) -> Deal:
        most = min(self.most_cards, at_most)
        full = min(most, LARGEST_USUAL_HAND)
        return random_deal(rng, *(full if rng.random() < 0.8 else rng.randint(1, most) for _ in range(2)))

    def answers_under(self, rules: Rules, cases: Sequence[str]) -> list[str]:
        return self.ask(["judge", *rules.arguments()], "".join(cases)).split()

    def telling(self, rng: random.Random, each: int = DEALS_A_RULE) -> list[Deal]:
        """Deals on which a solution fails that misses a changed rule: the smallest found, and others."""
        if self.rules == Rules():
            return []
        deals = [*self.hard, *(self.any_deal(rng, CONTEST_HAND) for _ in range(DEALS_SIFTED))]
        if self.most_cards > CONTEST_HAND and (self.rules.limit or 0) >= CONTEST_HAND:
            deals += [self.any_deal(rng) for _ in range(DEALS_SIFTED)]
        deals.sort(key=lambda deal: len(deal.cards))
        cases = [deal.text() for deal in deals]
        right = self.answers_under(self.rules, cases)
        columns = []
        for _, rules in misread(self.rules):
            found = [deal for deal, a, b in zip(deals, right, self.answers_under(rules, cases)) if a != b]
            columns.append([*found[:1], *rng.sample(found[1:], min(len(found[1:]), each - 1))])
        return [deal for row in itertools.zip_longest(*columns) for deal in row if deal]

    def opening(self, rng: random.Random) -> Iterator[Deal]:
        """Each hard deal once. Small ones and full ones take turns, so that a few cases have both."""
        small = [deal for deal in self.hard if deal.largest_hand < min(self.most_cards, CONTEST_HAND)]
        full = [deal for deal in self.hard if deal not in small]
        rng.shuffle(full)
        full.sort(key=lambda deal: -len(deal.cards))
        for pair in itertools.zip_longest([*self.telling(rng), *small], full):
            yield from (disguised(deal, rng, faithful=True) for deal in pair if deal)
            if self.most_cards != CONTEST_HAND:  # the stored deals are made for that size
                yield random_deal(rng, *[min(self.most_cards, LARGEST_USUAL_HAND)] * 2)
                yield self.any_deal(rng)

    def cases(self, rng: random.Random) -> Iterator[str]:
        yield from (deal.text() for deal in self.opening(rng))
        while True:
            for deal in rng.sample(self.hard, len(self.hard)):
                yield self.any_deal(rng).text()
                yield disguised(deal, rng).text()
                if rng.random() < 0.5:
                    yield disguised(neighbour(deal, rng), rng).text()

    def evidence(self, witness: Witness, seed: int, failed: Sequence[str]) -> dict[str, str] | None:
        """A solution's answers on the deals that tell mistakes apart; None unless it answers each."""
        replies: dict[str, str] = {}

        def answers_all(cases: Sequence[str]) -> bool:
            for case in cases:
                replies[case] = (witness(case) or "").strip()
                if replies[case] not in ("FIRST", "SECOND", "DRAW"):
                    return False
            return True

        rng = random.Random(seed)  # so the first are the cases of that seed, which have mostly been run
        deals = [*self.opening(rng), *self.stored_deals("durak-apart")]
        if not answers_all([*failed, *(deal.text() for deal in deals)]):
            return None
        missed = [Deal.read(case) for case, right in self.answered(replies) if right != [replies[case]]]
        near = [neighbour(rng.choice(missed), rng).text() for _ in range(NEIGHBOURS) if missed]
        return replies if near and answers_all(near) else None

    def mistakes(self, witness: Witness, seed: int, failed: Sequence[str]) -> list[str]:
        replies = self.evidence(witness, seed, failed)
        # Some pairs of mistakes always give one answer, but who does that has made neither.
        if replies is None or len(set(replies.values())) == 1:
            return []
        for name, rules in misread(self.rules):
            samples = (failed[:1], list(replies))  # the first nearly always settles it
            if all(
                self.answers_under(rules, cases) == [replies[case] for case in cases] for cases in samples
            ):
                return [name]
        # The wrong solutions play by the contest's rules, with its hands.
        usual = {
            case: reply for case, reply in replies.items() if Deal.read(case).largest_hand <= CONTEST_HAND
        }
        return fit_durak(usual) if self.rules == Rules() and "DRAW" not in replies.values() else []

    def smaller(self, case: str) -> Iterator[str]:
        deal = Deal.read(case)
        size = len(deal.cards)

        def parts(count: int) -> Iterator[str]:
            for kept in itertools.combinations(deal.cards, count) if 2 <= count < size else ():
                first, second = ([card for card in hand if card in kept] for hand in deal[1:])
                if first and second:
                    yield Deal(deal.trump, first, second).text()

        yield from parts(2)
        # One card less often flips the result and so hides the fault, which another deal may show again.
        others = sorted(self.hard, key=lambda other: len(other.cards))
        yield from (other.text() for other in others if len(other.cards) < size)
        for count in (size - 1, size - 2, 3, size - 3):
            yield from parts(count)
        lowered = deal.renamed(dict(zip(deal.ranks, RANKS)))
        if lowered != deal:
            yield lowered.text()

    def right_play(self, case: str, line: int) -> str:
        arguments = ["solve", *self.rule_arguments, "--moves", "--line", "--time-limit=20"]
        return self.ask(arguments, case, statuses=(0, 3))
