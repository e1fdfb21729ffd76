// The one way in which the game on the board is written.

import type { Page } from '../app/page';
import { boardOf } from '../durak/document/board';
import { type GameDocument, gameIn } from '../durak/document/document';
import type { Tree } from '../durak/document/tree';
import { ImpossibleMove, Refusal } from '../engine/refusal';
import type { Library } from '../store/library';

/** Stores the page's document with these changes. One that was deleted comes back. */
export async function saved(
  page: Page,
  library: Library,
  changes: Partial<GameDocument> = {},
): Promise<Page> {
  const before = page.document;
  const stage = before.stage === 'example' ? undefined : before.stage;
  const after = { ...before, stage, ...changes, deleted: false };
  const redrawn = after.stage === 'sketch' && after.draft !== before.draft;
  const changed = redrawn || gameIn(after) !== gameIn(before);
  const date = changed || !library.has(before.id) ? Date.now() : before.date;
  return { ...page, document: await library.save({ ...after, date }), note: null };
}

/** Puts the cursor where `tree` has it, and stores the lines if they are not as they were. */
export async function withTree(
  page: Page,
  library: Library,
  { lines, line, ply }: Tree,
  more?: Partial<GameDocument>,
): Promise<Page> {
  const moved = { ...page, cursor: { line, ply }, note: null };
  if (!more && JSON.stringify(lines) === JSON.stringify(page.document.lines)) return moved;
  // Where cards are hidden, only the whole record can show that a move is impossible.
  await boardOf({ ...page.document, lines }).catch((error: unknown) => {
    throw error instanceof Refusal ? new ImpossibleMove(error.message, error.retold) : error;
  });
  // A position with a move is no longer being set up.
  return saved(moved, library, { lines, stage: undefined, ...more });
}
