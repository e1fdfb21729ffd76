"""Durak: exact answers where two hands are known, and whole games of two to six, which `Game` starts.

A position is "TRUMP: ATTACKER / DEFENDER [/ TABLE [/ taking]] [/ stock CARDS]", a contest deal, or a
`Position`. A winner is "attacker", "defender", "draw" or "unknown", and names the players by their roles in
the position that was given, also after moves that swap the roles.

>>> answer = solve("H: 6C 7S / 6S 6H", best=True)
>>> answer.winner, answer.best
('attacker', 'lead 7S')

Searches release the GIL and answer Ctrl-C.
"""

from faceup.durak._coach import Progress, SlipKind, drill, progress
from faceup.durak._game import Card, Move, Position, Role, Rules, Winner
from faceup.durak._numbers import CARDS, MOVE_NUMBERS, card_number, move_number, numbered_move
from faceup.durak._players import (
    ExplainedMove,
    GameResult,
    Hint,
    MatchResult,
    ScoredMove,
    TableHint,
    cheapest,
    choose,
    grade,
    hint,
    match,
)
from faceup.durak._proofs import Proof, ProofRejectedError, verify
from faceup.durak._results import Analysis, Decision, Mistake, Puzzle, Rating, Reason, Review, Verdict
from faceup.durak._search import Solver, deals, prove, puzzles, review, solve, solve_many
from faceup.durak._whole_game import Game, Other, View

__all__ = [
    "CARDS",
    "MOVE_NUMBERS",
    "Analysis",
    "Card",
    "Decision",
    "ExplainedMove",
    "Game",
    "GameResult",
    "Hint",
    "MatchResult",
    "Mistake",
    "Move",
    "Other",
    "Position",
    "Progress",
    "Proof",
    "ProofRejectedError",
    "Puzzle",
    "Rating",
    "Reason",
    "Review",
    "Role",
    "Rules",
    "ScoredMove",
    "SlipKind",
    "Solver",
    "TableHint",
    "Verdict",
    "View",
    "Winner",
    "card_number",
    "cheapest",
    "choose",
    "deals",
    "drill",
    "grade",
    "hint",
    "match",
    "move_number",
    "numbered_move",
    "progress",
    "prove",
    "puzzles",
    "review",
    "solve",
    "solve_many",
    "verify",
]

# Pickles store a class by its module's name, which must not be that of a private file.
for _public in (
    Game,
    Hint,
    MatchResult,
    Other,
    ScoredMove,
    TableHint,
    View,
    Analysis,
    Card,
    Decision,
    Mistake,
    Move,
    Position,
    Proof,
    ProofRejectedError,
    Puzzle,
    Rating,
    Review,
    Rules,
    Solver,
    ExplainedMove,
    Progress,
    Reason,
    SlipKind,
    Verdict,
    GameResult,
):
    _public.__module__ = __name__
