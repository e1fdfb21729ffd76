// Games against faceup. One grows only at its end, until it is over; anything else is a new game.

import { type Terms, storedTerms } from '../app/own-rules';
import { type Edit, meantFor, opened, type Page, treeOn } from '../app/page';
import { type Board, boardOf, endOf, stepOf } from '../durak/document/board';
import { documentOf, newDocument, openDeal, type PuzzleSize, readGame } from '../durak/document/document';
import {
  atGameEnd,
  continued,
  type Cursor,
  cutTo,
  drawClaimed,
  isBare,
  linesOf,
  pathOf,
  type Tree,
} from '../durak/document/tree';
import { randomSeed } from '../engine/client';
import type { RuleOptions } from '../engine/protocol';
import { type Library, unlessOutdated } from '../store/library';
import { saved, withTree } from './saving';

/** Whether the board is at the end of a game against faceup that is not over. */
export const goesOn = (page: Page, board: Board): boolean =>
  Boolean(board.againstFaceup) && !page.swapped && atGameEnd(board.tree) && !endOf(board);

/** A new game with the moves up to `cursor`. It is not stored yet. */
function retry(page: Page, board: Board, cursor: Cursor, you = board.you): Page {
  const { id, start, rules, deal, puzzle, stage } = board;
  const document = newDocument({
    ...{ start, rules, deal, puzzle, you },
    kind: 'played',
    againstFaceup: true,
    lines: linesOf(pathOf({ ...board.tree, ...cursor })),
    origin: stage === 'example' || isBare(board) ? board.origin : { id, ply: cursor.ply },
  });
  return opened(page, document, puzzle ? 'puzzle' : 'play');
}

/** For a button that means the same whether or not the opponent has moved since it was drawn. */
const onGameOf =
  ({ id }: Board, edit: Edit): Edit =>
  (page, library) =>
    page.document.id === id ? edit(page, library) : page;

/** Plays against faceup from `cursor`, on the side `you`. The game on the board stays as it is. */
export const playingFrom = (board: Board, cursor: Cursor, you = board.you): Edit =>
  onGameOf(board, (page, library) => {
    if (goesOn(page, board) && you === board.you && atGameEnd({ ...board.tree, ...cursor })) {
      return { ...page, mode: board.puzzle ? 'puzzle' : 'play' };
    }
    const next = retry(page, board, cursor, you);
    // Until its first move, this would only be the same position once more.
    return isBare(board) || (board.puzzle && cursor.ply === 0) ? next : saved(next, library);
  });

const changingGame = (board: Board, change: (tree: Tree) => Tree): Edit =>
  meantFor(board, (page, library: Library) => {
    const own = goesOn(page, board) ? page : retry(page, board, board.tree);
    // A link with no move of the user's side is only a deal: the game will be all his.
    const allHis = !library.has(board.id) && !board.replays[0].moves.some(({ by }) => by === board.you);
    return withTree(own, library, change(treeOn(own)), allHis ? { kind: 'played' } : {});
  });

export const playing = (board: Board, move: string): Edit =>
  changingGame(board, (tree) => continued(tree, [move]));

/** It means the same whoever has moved since the button was drawn. */
export const resigning = (board: Board): Edit =>
  onGameOf(board, async (page, library) => {
    const now = await boardOf(page.document, page.cursor);
    const player = now.replays[0].players.find(({ seat }) => seat === now.you);
    const isIn = now.you in stepOf(now).hands;
    return player && isIn && goesOn(page, now) ? playing(now, player.resignation.text)(page, library) : page;
  });

export const claimingDraw = (board: Board): Edit => changingGame(board, drawClaimed);

/** While the game goes on, what is taken back stays as a side line. Once it is over, this begins a new game. */
export const takingBack = (board: Board, ply: number): Edit =>
  onGameOf(board, async (page, library) => {
    const now = await boardOf(page.document, page.cursor);
    if (!goesOn(page, now)) return playingFrom(board, { line: board.tree.line, ply })(page, library);
    return changingGame(now, (tree) => cutTo(tree, ply, 'tried'))(page, library);
  });

/** Moves that are not the user's choice. They store no game that he has only looked at. */
export const replying = (board: Board, ...moves: string[]): Edit =>
  meantFor(board, async (page, library: Library) => {
    const inPlay = page.mode === (board.puzzle ? 'puzzle' : 'play') && goesOn(page, board);
    if (!inPlay || page.document.deleted) return page;
    const { lines, line, ply } = continued(board.tree, moves);
    if (!library.has(board.id))
      return { ...page, document: { ...page.document, lines }, cursor: { line, ply } };
    return withTree(page, library, { lines, line, ply }).catch((error: unknown) => {
      // Another window that shows this game has made the same move.
      unlessOutdated(error);
      return page;
    });
  });

export const dealing =
  ({ level, rules }: Terms = storedTerms(), seed = randomSeed()): Edit =>
  async (page, library) =>
    saved(opened(page, await openDeal({ seed: String(seed), level }, rules), 'play'), library);

/** A puzzle is stored at its first move. */
export const settingPuzzle =
  (position: string, rules: RuleOptions, puzzle: PuzzleSize): Edit =>
  async (page) => {
    const document = documentOf(await readGame(position, rules), 'played');
    return page.mode === 'puzzle'
      ? opened(page, { ...document, puzzle, againstFaceup: true }, 'puzzle')
      : page;
  };
