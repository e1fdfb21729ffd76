// A window's own documents, in its session storage. No other window sees them, and they go with it.

import type { Held, Shelf } from './library';

const NAME = 'faceup.window.1';
// Of those that were only looked at, Back finds the older ones in their addresses.
const MOST_LOOKED_AT = 30;

export const windowShelf: Shelf = {
  read() {
    try {
      return JSON.parse(sessionStorage.getItem(NAME) ?? '[]') as Held[];
    } catch {
      return [];
    }
  },
  write(held) {
    const lookedAt = held.filter(({ unsaved }) => !unsaved).slice(-MOST_LOOKED_AT);
    try {
      sessionStorage.setItem(NAME, JSON.stringify([...lookedAt, ...held.filter(({ unsaved }) => unsaved)]));
    } catch {
      // The page says which games are unsaved, and the browser asks before it is left.
    }
  },
};
