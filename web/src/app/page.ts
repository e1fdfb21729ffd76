// What one window shows. The games themselves are the library's.

import type { Shoe } from '../blackjack/shoe';
import type { Board } from '../durak/document/board';
import { canBeEntered, type GameDocument, type PuzzleSize } from '../durak/document/document';
import type { Unread } from '../durak/document/records';
import { atGameEnd, type Cursor, gameEnd, isBare, ownerOf, type Tree, within } from '../durak/document/tree';
import type { RuleOptions } from '../engine/protocol';
import type { Library, Reader } from '../store/library';
import type { Reviews } from '../store/reviews';

export const TABS = ['analyse', 'setup', 'play', 'games', 'progress', 'puzzle', 'blackjack'] as const;
export const MODES = [...TABS, 'rules'] as const;
export type Mode = (typeof MODES)[number];

/** Whether the screen is about the game on the board. */
export const showsGame = (mode: Mode): boolean => ['analyse', 'setup', 'play', 'puzzle'].includes(mode);

/** What a move in Analyse is: the game's next, the right one in place of a wrong one, or a try beside the game. */
export type Activity = 'entering' | 'correcting' | 'exploring';

/** A place in a game. */
export interface Bookmark {
  id: string;
  cursor: Cursor;
  activity: Activity;
}

/** What the last action has to tell. */
export type Note =
  | { kind: 'skippedDeals' | 'droppedMoves'; count: number }
  | { kind: 'outdated' }
  | { kind: 'imported'; added: number; known: number; skipped: number; unread: Unread[] };

export interface Page {
  mode: Mode;
  document: GameDocument;
  cursor: Cursor;
  activity: Activity;
  /** The game is seen from the opponent's side. */
  swapped: boolean;
  /** A puzzle and a game take turns on the board. This is the one that waits. */
  waiting: Bookmark | null;
  /** The puzzle that a link asked for. */
  order: { size: PuzzleSize; rules: RuleOptions | null } | null;
  /** What is in Set up's box, and for which document. */
  typed: { id: string; text: string } | null;
  shoe: Shoe | null;
  /** What takes the screen's place: of a game, a slip's decision; in Progress, the drill of a kind. */
  lesson: string | null;
  note: Note | null;
}

/** Rejects with a Refusal, and then the page stays as it was. */
export type Edit = (page: Page, library: Library) => Page | Promise<Page>;
/** An edit that changes only what is shown. */
export type Look = (page: Page, library: Reader) => Page | Promise<Page>;

/** `push` makes a stop for the Back button. What happens in the `background` leaves the page's notices there. */
export type Manner = 'push' | 'replace' | 'background';

/** Changes the page and its address, after all earlier changes. */
export type Update = (edit: Edit, how?: Manner) => void;

export interface Shown {
  page: Page;
  board: Board;
  /** With the deleted ones, the latest first. */
  games: GameDocument[];
  reviews: Pick<Reviews, 'of'>;
}

export interface ScreenProps extends Shown {
  update: Update;
}

export const treeOn = ({ document, cursor }: Page): Tree => ({ ...cursor, lines: document.lines });
export const bookmarkOf = ({ document, cursor, activity }: Page): Bookmark => ({
  id: document.id,
  cursor,
  activity,
});
export const typedOn = ({ typed, document }: Page): string => (typed?.id === document.id ? typed.text : '');

/** A position with no moves is there to be entered. A game that has some is only looked at, until the user says. */
const activityFor = (document: GameDocument): Activity =>
  canBeEntered(document) && isBare(document) ? 'entering' : 'exploring';

export function firstPage(document: GameDocument): Page {
  return {
    mode: 'analyse',
    document,
    cursor: gameEnd(document.lines),
    activity: activityFor(document),
    swapped: false,
    waiting: null,
    order: null,
    typed: null,
    shoe: null,
    lesson: null,
    note: null,
  };
}

/** Puts a document on the board, at its game's end unless told. */
export function opened(
  page: Page,
  document: GameDocument,
  mode: Mode,
  { cursor = gameEnd(document.lines), activity = activityFor(document) }: Partial<Bookmark> = {},
): Page {
  const takesTurn = Boolean(document.puzzle) !== Boolean(page.document.puzzle);
  return {
    ...page,
    mode,
    document,
    cursor: within(document.lines, cursor),
    activity,
    swapped: false,
    waiting: takesTurn ? bookmarkOf(page) : page.waiting,
    order: null,
    lesson: null,
    note: null,
  };
}

/** Entering happens at the game's end, and correcting before one of its moves. All else is exploring. */
export function possibleActivity(page: Page): Activity {
  const tree = treeOn(page);
  const possible = page.activity === 'entering' ? atGameEnd(tree) : ownerOf(tree) === 0 && !atGameEnd(tree);
  return possible && canBeEntered(page.document) ? page.activity : 'exploring';
}

/** A tap is meant for what was on the screen. If the page has moved on since, it does nothing. */
export const meantFor =
  <Access>({ id, tree }: Board, edit: (page: Page, library: Access) => Page | Promise<Page>) =>
  (page: Page, library: Access): Page | Promise<Page> => {
    const { document, cursor } = page;
    const same = document.id === id && document.lines === tree.lines;
    return same && cursor.line === tree.line && cursor.ply === tree.ply ? edit(page, library) : page;
  };
