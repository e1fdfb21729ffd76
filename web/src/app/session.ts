// One window: it runs the edits in order, and keeps the page, the library and the history in step.
// It needs no browser, so the tests can walk it a long way.

import { returningTo } from '../actions/looking';
import { type Board, boardOf, sideShown } from '../durak/document/board';
import { openExample } from '../durak/document/document';
import { atGameEnd, gameEnd, pathOf, seek } from '../durak/document/tree';
import { type Library, Outdated } from '../store/library';
import { readAddress, writeAddress } from './address';
import { type Edit, type Manner, opened, type Page, possibleActivity, type Shown, treeOn } from './page';
import { type Stop, stopOf } from './stop';

export type History = (stop: Stop, address: string, how: 'push' | 'replace') => void;

/** The page with its document as the library now has it. */
async function upToDate(page: Page, library: Library): Promise<Page> {
  library.hold(page.document);
  const document = library.find(page.document.id);
  if (!document)
    return upToDate({ ...opened(page, await openExample(), page.mode), note: page.note }, library);
  if (document === page.document) return page;
  const tree = treeOn(page);
  const { line, ply } = atGameEnd(tree) ? gameEnd(document.lines) : seek(document.lines, pathOf(tree));
  const activity = page.activity === 'correcting' ? 'exploring' : page.activity;
  return { ...page, document, cursor: { line, ply }, activity };
}

const showsTheSame = (one: Page, other: Page): boolean =>
  one.document === other.document &&
  one.swapped === other.swapped &&
  one.cursor.line === other.cursor.line &&
  one.cursor.ply === other.cursor.ply;

export class Session {
  /** Null until the first address has been read. */
  shown: Shown | null = null;
  /** Why the last edit was refused. */
  refusal: unknown = null;
  onChange: () => void = () => undefined;
  /** Told when the first edit of a queue comes, and when the last one is done. */
  onBusy: (busy: boolean) => void = () => undefined;
  private queue = Promise.resolve();
  private queued = 0;
  private arrivals = 0;

  /** `page` is shown if the first address is refused. */
  constructor(
    readonly library: Library,
    private readonly history: History,
    private page: Page,
  ) {}

  /** Whether all that the user has done is in the store. */
  isAtRest(): boolean {
    return this.queued === 0 && this.library.unsaved().length === 0;
  }

  update(edit: Edit, how: Manner = 'push'): Promise<void> {
    return this.inTurn(() => this.apply(edit, how));
  }

  /** The browser is at another stop: by a link, which has none yet, by Back or Forward, or by loading the page. */
  arrive(stop: Stop | null, hash: string): Promise<void> {
    this.arrivals++;
    return this.inTurn(() => {
      this.arrivals--;
      const loaded = this.shown === null;
      const followed: Edit = (page, library) => readAddress(hash, page, library);
      return this.apply(stop ? returningTo(stop, hash, loaded) : followed, 'replace');
    });
  }

  /** Takes what other windows have written: of one game, or of all. */
  refresh(id?: string): Promise<void> {
    return this.inTurn(async () => {
      await this.library.refresh(id);
      if (this.shown) await this.show(this.page, 'replace');
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    if (this.queued++ === 0) this.onBusy(true);
    this.queue = this.queue.then(work, work).finally(() => {
      this.onChange();
      if (--this.queued === 0) this.onBusy(false);
    });
    return this.queue;
  }

  private async apply(edit: Edit, how: Manner): Promise<void> {
    try {
      const next = await edit(this.page, this.library);
      if (how === 'background') {
        await this.show({ ...next, note: this.page.note }, 'replace');
      } else {
        await this.show(next, how);
        this.refusal = null;
      }
    } catch (error) {
      const outdated = error instanceof Outdated;
      this.refusal = outdated ? null : error;
      await this.show({ ...this.page, note: outdated ? { kind: 'outdated' } : null }, 'replace');
    }
  }

  private async show(next: Page, how: 'push' | 'replace'): Promise<void> {
    const fresh = await upToDate(next, this.library);
    const page = { ...fresh, activity: possibleActivity(fresh) };
    const { reviews } = this.library;
    this.shown = { page, board: await this.boardFor(page), games: this.library.games(), reviews };
    this.page = page;
    // If Back was pressed meanwhile, the browser is no longer at the stop that this page belongs to.
    if (this.arrivals === 0) this.history(stopOf(page), writeAddress(page), how);
  }

  /** The same object for as long as it shows the same, so that searches and timers go on. */
  private boardFor(page: Page): Board | Promise<Board> {
    if (this.shown && showsTheSame(page, this.page)) return this.shown.board;
    return boardOf(sideShown(page.document, page.swapped), page.cursor);
  }
}
