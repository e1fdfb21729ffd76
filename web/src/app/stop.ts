// A stop of the browser's history. It names a game and a place in it, and has no moves that could go stale.

import { atGameEnd } from '../durak/document/tree';
import { type Bookmark, bookmarkOf, type Page, treeOn } from './page';

export interface Stop
  extends Bookmark, Pick<Page, 'mode' | 'swapped' | 'waiting' | 'order' | 'typed' | 'shoe'> {
  /** Its place is the game's end, wherever that is by then. */
  following: boolean;
  lesson?: Page['lesson'];
}

export function stopOf(page: Page): Stop {
  const { mode, swapped, waiting, order, typed, shoe, lesson } = page;
  return {
    ...bookmarkOf(page),
    mode,
    swapped,
    waiting,
    order,
    typed,
    shoe,
    lesson,
    following: atGameEnd(treeOn(page)),
  };
}
