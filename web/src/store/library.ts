// The games as one window knows them: those of the store, and those that only this window has.

import { summaryOf } from '../durak/document/board';
import { type GameDocument, gameIn, newId } from '../durak/document/document';
import { documentFields } from '../durak/document/link';
import { draftField } from '../durak/setup/draft-link';
import type { GameReview } from '../engine/coach-protocol';
import { Reviews } from './reviews';
import { isDocument, type Store, type Stored } from './store';

/** A document that the store does not have: one that is only looked at, or one whose write was refused. */
export interface Held {
  document: GameDocument;
  unsaved: boolean;
}

/** Keeps a window's own documents through a reload. */
export interface Shelf {
  read(): Held[];
  write(held: Held[]): void;
}

/** Another window changed the game first. The library has its version now. */
export class Outdated extends Error {}

/** Catches the failure of a write that the other window has made needless. */
export function unlessOutdated(error: unknown): void {
  if (!(error instanceof Outdated)) throw error;
}

/** All that looking needs. It cannot write. */
export type Reader = Pick<Library, 'find' | 'refresh'>;

const contentOf = (game: GameDocument): string =>
  JSON.stringify([
    documentFields(game),
    Boolean(game.againstFaceup),
    game.draft?.pending ? draftField(game.draft.cards) : null,
  ]);

export class Library {
  /** Why the store could not be read, or a game not written. */
  fault: unknown = null;
  readonly reviews: Reviews;
  private readonly stored = new Map<string, Stored>();
  private readonly held: Map<string, Held>;

  constructor(
    private readonly store: Store,
    private readonly shelf: Shelf,
  ) {
    this.held = new Map(shelf.read().map((held) => [held.document.id, held]));
    this.reviews = new Reviews(store);
  }

  /** The latest version that this window knows. */
  find(id: string): GameDocument | undefined {
    const [held, stored] = [this.held.get(id), this.stored.get(id)];
    if (held?.unsaved || !stored) return held?.document;
    return isDocument(stored) ? stored : undefined;
  }

  /** Whether the id is in the store, or waits to be. */
  has(id: string): boolean {
    return this.stored.has(id) || Boolean(this.held.get(id)?.unsaved);
  }

  /** With the deleted ones, the latest first. */
  games(): GameDocument[] {
    const ids = new Set([...this.stored.keys(), ...this.unsaved().map(({ id }) => id)]);
    return [...ids]
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => b.date - a.date || (a.id < b.id ? -1 : 1));
  }

  unsaved(): GameDocument[] {
    return [...this.held.values()].flatMap(({ document, unsaved }) => (unsaved ? [document] : []));
  }

  /** Whether the user must be warned. After a reload, games may wait whose refusal is forgotten. */
  isFailing(): boolean {
    return this.fault !== null || this.unsaved().length > 0;
  }

  /** Takes what other windows have written: of one game, or of all. */
  async refresh(id?: string): Promise<void> {
    try {
      const games = id === undefined ? await this.store.all() : [await this.store.get(id)];
      if (id === undefined) this.holdAllBut(new Set(games.map((game) => game?.id)));
      for (const game of games) {
        if (game && game.revision !== this.stored.get(game.id)?.revision) this.stored.set(game.id, game);
      }
      if (id === undefined && this.unsaved().length === 0) this.fault = null;
    } catch (error) {
      this.fault = error;
    }
    await this.reviews.refresh(id);
  }

  /** It is stored only if the game is, and is still as it was reviewed. */
  async keepReview(game: GameDocument, review: GameReview): Promise<void> {
    const stored = this.stored.get(game.id);
    await this.reviews.keep(game, review, isDocument(stored) && gameIn(stored) === gameIn(game));
  }

  /** Remembers a document that is only looked at. */
  hold(document: GameDocument): void {
    if (this.has(document.id) || this.held.get(document.id)?.document === document) return;
    this.held.set(document.id, { document, unsaved: false });
    this.shelve();
  }

  /** Returns the document as it now is. If the store refuses, it waits here, and goes with the next write. */
  async save(document: GameDocument): Promise<GameDocument> {
    // A game that a later engine refuses can still be deleted and restored.
    const summary = await summaryOf(document).catch(() => document.summary);
    const saved = await this.write({ ...document, summary });
    if (!this.held.get(saved.id)?.unsaved) await this.saveAgain();
    return saved;
  }

  async saveAgain(): Promise<void> {
    for (const document of this.unsaved()) await this.write(document);
  }

  /** Saves those of `games` that are not here yet, and returns each as it now is. No game is written over. */
  async receive(games: GameDocument[]): Promise<{ games: GameDocument[]; added: number }> {
    await this.refresh();
    const here = new Map<string, GameDocument[]>();
    for (const game of this.games().filter(({ deleted }) => !deleted)) {
      here.set(contentOf(game), [...(here.get(contentOf(game)) ?? []), game]);
    }
    const received = { games: [] as GameDocument[], added: 0 };
    for (const game of games) {
      // Two exports in one file may both have it.
      const twin = received.games.find(
        (other) => other.id === game.id && contentOf(other) === contentOf(game),
      );
      const same = twin ?? here.get(contentOf(game))?.pop();
      if (!same) received.added++;
      received.games.push(same ?? (await this.add(game)));
    }
    return received;
  }

  async erase({ id, revision }: GameDocument): Promise<void> {
    const erased = { id, revision: revision + 1, erased: true } as const;
    if (await this.store.put(erased)) this.keep(erased);
    else await this.refresh(id);
  }

  /** Only the browser takes a game out of the store. This window's copy is then the last, and waits to be saved. */
  private holdAllBut(inStore: Set<unknown>): void {
    const gone = [...this.stored.keys()].filter((id) => !inStore.has(id));
    for (const id of gone) {
      const game = this.find(id);
      if (game) this.held.set(id, { document: { ...game, revision: 0 }, unsaved: true });
      this.stored.delete(id);
    }
    if (gone.length > 0) this.shelve();
  }

  private add(game: GameDocument): Promise<GameDocument> {
    return this.save(this.has(game.id) ? { ...game, id: newId() } : game);
  }

  private async write(document: GameDocument): Promise<GameDocument> {
    const { id } = document;
    const next = { ...document, revision: document.revision + 1 };
    let written: boolean;
    try {
      written = await this.store.put(next);
    } catch (error) {
      this.fault = error;
      this.held.set(id, { document, unsaved: true });
      this.shelve();
      return document;
    }
    if (written) {
      this.keep(next);
      return next;
    }
    const waited = this.held.get(id)?.unsaved;
    this.stored.delete(id);
    await this.refresh(id);
    if (!waited && this.stored.has(id)) throw new Outdated();
    // Both windows have moves of their own, or the browser has cleared the store: this version becomes a game too.
    this.held.delete(id);
    return this.write({ ...document, id: newId(), revision: 0 });
  }

  private keep(game: Stored): void {
    this.stored.set(game.id, game);
    this.held.delete(game.id);
    this.shelve();
    if (this.unsaved().length === 0) this.fault = null;
  }

  private shelve(): void {
    this.shelf.write([...this.held.values()]);
  }
}
