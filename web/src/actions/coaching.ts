// The coach: reviews that are kept, lessons, and what a drill remembers.

import type { Edit, Look } from '../app/page';
import { drilledAfter } from '../durak/coach/drills';
import type { GameDocument } from '../durak/document/document';
import type { GameReview } from '../engine/coach-protocol';

/** `game` is as it was when its review began. */
export const keepingReview =
  (game: GameDocument, review: GameReview): Edit =>
  async (page, library) => {
    await library.keepReview(game, review);
    return page;
  };

/** Null leaves the lesson. */
export const studying =
  (lesson: string | null): Look =>
  (page) => ({ ...page, lesson, note: null });

/** The first answer to one of a game's slips in a drill. */
export const answeringDrill =
  (id: string, decision: number, found: boolean): Edit =>
  async (page, library) => {
    await library.refresh(id);
    const game = library.has(id) && library.find(id);
    if (game) await library.save({ ...game, drilled: drilledAfter(game, decision, found) });
    return page;
  };
