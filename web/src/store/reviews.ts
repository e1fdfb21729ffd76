// The reviews that one window knows. One holds for as long as its game and the engine stay the same.

import { type GameDocument, gameIn } from '../durak/document/document';
import type { GameReview } from '../engine/coach-protocol';
import type { Store } from './store';

/** A digest of the engine, which the build puts here. */
declare const ENGINE_STAMP: string;

/** A review that the store refuses is only made again, so that needs no warning. */
export class Reviews {
  private readonly byGame = new Map<string, GameReview>();

  constructor(private readonly store: Store) {}

  of(game: GameDocument): GameReview | undefined {
    return this.byGame.get(gameIn(game));
  }

  /** Takes what is stored: of one game, or of all. */
  async refresh(id?: string): Promise<void> {
    for (const { game, engine, review } of await this.store.reviews(id).catch(() => [])) {
      if (engine === ENGINE_STAMP && !this.byGame.has(game)) this.byGame.set(game, review);
    }
  }

  async keep(game: GameDocument, review: GameReview, lasting: boolean): Promise<void> {
    this.byGame.set(gameIn(game), review);
    const stored = { id: game.id, game: gameIn(game), engine: ENGINE_STAMP, review };
    if (lasting) await this.store.putReview(stored).catch(() => undefined);
  }
}
