import type { GameDocument } from '../durak/document/document';

/** What stays of a game that was deleted for good, so that no other window and no older store brings it back. */
export interface Erased {
  id: string;
  revision: number;
  erased: true;
}

export type Stored = GameDocument | Erased;

/** Where all windows keep their games. Each call rejects if the browser refuses it. */
export interface Store {
  get(id: string): Promise<Stored | undefined>;
  all(): Promise<Stored[]>;
  /** Writes only over the revision before this one, and tells whether it did. */
  put(game: Stored): Promise<boolean>;
}

export const follows = (game: Stored, stored: Stored | undefined): boolean =>
  game.revision === (stored?.revision ?? 0) + 1;
