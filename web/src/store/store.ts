import type { GameDocument } from '../durak/document/document';
import type { GameReview } from '../engine/coach-protocol';

/** What stays of a game that was deleted for good, so that no other window and no older store brings it back. */
export interface Erased {
  id: string;
  revision: number;
  erased: true;
}

export type Stored = GameDocument | Erased;

/** A game's review, under the game's id. It can be made again, so it lies apart and never touches the game. */
export interface StoredReview {
  id: string;
  /** `gameIn` of the game as it was reviewed, and the stamp of the engine that did it. */
  game: string;
  engine: string;
  review: GameReview;
}

/** Where all windows keep their games. Each call rejects if the browser refuses it. */
export interface Store {
  get(id: string): Promise<Stored | undefined>;
  all(): Promise<Stored[]>;
  /** Writes only over the revision before this one, and tells whether it did. */
  put(game: Stored): Promise<boolean>;
  /** That of one game, or all. */
  reviews(id?: string): Promise<StoredReview[]>;
  /** Writes only beside a game that is there. Erasing the game removes it. */
  putReview(review: StoredReview): Promise<void>;
}

export const isDocument = (game: Stored | undefined): game is GameDocument =>
  game !== undefined && !('erased' in game);

export const follows = (game: Stored, stored: Stored | undefined): boolean =>
  game.revision === (stored?.revision ?? 0) + 1;
