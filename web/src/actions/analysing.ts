// Analyse. What a move is depends on the page's activity, and on nothing else.

import { type Edit, type Look, meantFor, type Page, treeOn } from '../app/page';
import { type Board, boardOf, endOf, otherSeat, plyBeside } from '../durak/document/board';
import { canBeEntered, inPlaceOf, lineOf } from '../durak/document/document';
import { corrected } from '../durak/document/revising';
import {
  branchOf,
  continued,
  cutTo,
  gameEnd,
  ownerOf,
  promoted,
  suggested,
  type Tree,
  tried,
  undoneMoves,
  withLines,
  without,
} from '../durak/document/tree';
import type { Library } from '../store/library';
import { saved, withTree } from './saving';

const editOn = (board: Board, edit: Edit): Edit => meantFor(board, edit);

/** Goes on entering at the game's end. Once the game is over there is nothing to enter, and steps back only look. */
async function entered(page: Page, library: Library, tree: Tree): Promise<Page> {
  const next = await withTree(page, library, { ...tree, ...gameEnd(tree.lines) });
  return { ...next, activity: endOf(await boardOf(next.document)) ? 'exploring' : 'entering' };
}

/** A move that was tapped, or that the solver gave. */
export const moving = (board: Board, move: string, by: 'user' | 'solver' = 'user'): Edit =>
  editOn(board, async (page, library) => {
    const { tree } = board;
    switch (page.activity) {
      case 'entering':
        return entered(page, library, continued(tree, [move]));
      case 'correcting': {
        const { moves } = board.replays[0];
        const next = await entered(page, library, await corrected(page.document, tree, moves, move));
        const count = moves.length - next.cursor.ply;
        return { ...next, note: count > 0 ? { kind: 'droppedMoves', count } : null };
      }
      case 'exploring':
        return withTree(page, library, by === 'user' ? tried(tree, move) : suggested(tree, [move], 1));
    }
  });

/** Lays the solver's line beside the game, and shows the first `shown` of its moves. */
export const suggesting = (board: Board, moves: string[], shown: number): Edit =>
  editOn(board, (page, library) =>
    withTree({ ...page, activity: 'exploring' }, library, suggested(board.tree, moves, shown)),
  );

/** One move back. In entering that takes it back. */
export const undoing = (board: Board): Edit =>
  editOn(board, (page, library) => {
    const { tree } = board;
    if (page.activity !== 'entering')
      return { ...page, cursor: { line: tree.line, ply: plyBeside(board, -1) }, activity: 'exploring' };
    return withTree(page, library, cutTo(tree, Math.max(tree.ply - 1, 0), 'undone'));
  });

/** Enters again up to `count` of the moves that were taken back. */
export const redoing = (board: Board, count: number): Edit =>
  editOn(board, (page, library) =>
    page.activity === 'entering'
      ? entered(page, library, continued(board.tree, undoneMoves(board.tree).slice(0, count)))
      : page,
  );

export const switchingTo =
  (activity: 'entering' | 'exploring'): Look =>
  (page) =>
    activity === 'entering'
      ? { ...page, activity, cursor: gameEnd(page.document.lines) }
      : { ...page, activity };

export const canCorrect = (board: Board): boolean =>
  canBeEntered(board) && board.tree.ply > 0 && ownerOf(board.tree) === 0;

/** Goes before the game's move that is on the board, so that the next tap takes its place. */
export const startingCorrection = (board: Board): Edit =>
  editOn(board, (page, library) => {
    const ply = board.tree.ply - 1;
    const wrong = board.replays[0].moves[ply];
    if (!wrong || !canCorrect(board)) return page;
    const [game, ...others] = board.tree.lines;
    // A tap names one card, so a draw of several is taken apart.
    const parts =
      wrong.verb === 'draw' ? wrong.cards.map((card) => inPlaceOf(wrong, `draw ${card}`)) : [lineOf(wrong)];
    const moves = [...game.moves.slice(0, ply), ...parts, ...game.moves.slice(ply + 1)];
    const tree: Tree = { lines: [{ ...game, moves }, ...others], line: 0, ply };
    return withTree({ ...page, activity: 'correcting' }, library, tree);
  });

/** In entering the game gets the other side. In exploring it is only seen from there. */
export const swappingSides = (board: Board): Edit =>
  editOn(board, (page, library) => {
    const you = otherSeat(board.you);
    if (page.activity !== 'entering') return { ...page, swapped: !page.swapped };
    // Set up's cards are by side, so it reads them from the position anew. Changes that wait there stay.
    const draft = board.draft?.pending ? board.draft : undefined;
    return saved({ ...page, swapped: false }, library, { you, draft, setUpAs: undefined, stage: undefined });
  });

export const promoting = (board: Board, index: number): Edit =>
  editOn(board, (page, library) =>
    canBeEntered(board) ? withTree(page, library, promoted(board.tree, index)) : page,
  );

export const deletingLine = (board: Board, index: number): Edit =>
  editOn(board, (page, library) => {
    const gone = branchOf(board.tree, index);
    const deletedLines = [...(page.document.deletedLines ?? []), gone];
    return withTree(page, library, without(board.tree, gone), { deletedLines });
  });

export const restoringLine: Edit = (page, library) => {
  const deletedLines = [...(page.document.deletedLines ?? [])];
  const last = deletedLines.pop();
  return last ? withTree(page, library, withLines(treeOn(page), last), { deletedLines }) : page;
};
