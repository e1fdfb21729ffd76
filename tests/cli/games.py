"""Whole games for the tests, by the referee that shares no code with faceup."""

import shlex
import sys

from harness import FACEUP, ROOT

sys.path.insert(0, str(ROOT / "tests"))
import referee
from referee import Game, Rules

VARIANTS = [
    Rules(),
    Rules("transfer"),
    Rules("contest"),
    Rules(pack=24, first_limit=1),
    Rules("transfer", pack=52, first_limit=2),
    Rules("transfer", lead="any", first_round_limit=2, no_first_transfer=True),
]
TABLES = [
    Rules(players=3),
    Rules("transfer", players=4, throwers="neighbours"),
    Rules("transfer", players=5, pack=52, lead="any", first_round_limit=1, no_first_transfer=True),
    Rules("transfer", players=6, first_limit=2),
    Rules(players=4, pack=24),
]


def options_of(rules):
    fields = {**rules.fields(), "lead": rules.lead, "players": rules.players}
    return [
        f"--{field.replace('_', '-')}" + f"={value}" * (value is not True) for field, value in fields.items()
    ]


def bot_command(*options):
    return shlex.join([str(FACEUP), "durak", "bot", *map(str, options)])


def requests_of_a_game(rules, seed):
    """Between two players of the cheapest card."""
    game, requests = Game.dealt(rules, seed), []
    while game.score() is None:
        requests.append(game.request())
        game.play(referee.cheapest(requests[-1]))
    return requests


def read_record(path, rules):
    """The game at its start, and its moves. Without names the first player has seat 0."""
    first, *moves = filter(None, (line.partition("#")[0].strip() for line in path.read_text().splitlines()))
    parts = [part.split() for part in first.partition(":")[2].split("/")]
    hands, (keyword, *rest) = parts[: rules.players], parts[rules.players]
    leader = int(hands[0][0][4]) if rules.players > 2 else 0
    hands = [set(hand[-referee.HAND :]) for hand in hands[-leader:] + hands[:-leader]]
    game = Game(rules, hands, rest if keyword == "stock" else [], rest[-1], leader)
    assert game.first == leader, "the holder of the lowest trump leads"
    return game, moves
