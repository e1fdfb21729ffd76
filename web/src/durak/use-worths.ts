// What the moves on the board are worth: proved where all the cards are known, and estimated where not.

import { type Search, useSearch } from '../engine/client';
import type { Hint, Move, Ratings } from '../engine/protocol';
import type { Value, Worth } from '../ui/icons';
import { type Board, isOpen, outcomeOf, questionOf, spotOf, stepOf, valueFor } from './document/board';

export interface Worths {
  /** A card is as good as its best move. */
  of: (moves: Move[]) => { worth: Worth; best?: boolean } | undefined;
  ratings: Search<Ratings>;
  hint: Search<Hint>;
}

const HINT_LEVEL = 5;
// A move that is still unknown may be better than a draw.
const BEST_FIRST: Value[] = ['win', 'unknown', 'draw', 'loss'];

export function worthOfScore(score: number, exact: boolean): Worth {
  if (!exact) return score;
  return score === 1 ? 'win' : score === 0 ? 'loss' : 'draw';
}

export function useWorths(board: Board, wanted: boolean): Worths {
  const { advised } = stepOf(board);
  const open = isOpen(board);
  const canRate = wanted && !outcomeOf(board) && advised !== null;
  const ratings = useSearch('board.ratings', canRate && open ? spotOf(board) : null);
  const hint = useSearch('durak.hint', canRate && !open ? questionOf(board, HINT_LEVEL) : null);

  function of(offered: Move[]): ReturnType<Worths['of']> {
    // His own pass is among those that end a round.
    const moves = offered.filter(({ by, verb }) => by === advised || verb === 'done');
    if (!canRate || moves.length === 0) return undefined;
    if (open) {
      const values = moves.map((move) => valueFor(move.by, ratings.answer?.moves[move.text] ?? 'unknown'));
      return { worth: BEST_FIRST.find((value) => values.includes(value)) ?? 'unknown' };
    }
    if (!hint.answer) return { worth: 'unknown' };
    const rated = hint.answer.moves.find(({ move }) => moves.some(({ text }) => text === move));
    return rated && { worth: worthOfScore(rated.score, rated.exact), best: rated.move === hint.answer.best };
  }
  return { of, ratings, hint };
}
