// What changes only what is shown: tabs, Back, a reload, opening a game. None of it is handed a way to write.

import { readAddress } from '../app/address';
import { type Activity, type Look, meantFor, type Mode, opened, type Page } from '../app/page';
import type { Stop } from '../app/stop';
import { shuffledShoe } from '../blackjack/shoe';
import type { Board } from '../durak/document/board';
import { type Cursor, gameEnd, isBare, within } from '../durak/document/tree';
import { openDraft, pageOfDraft } from '../durak/setup/open-draft';
import type { Reader } from '../store/library';

const showsAllGames = (mode: Mode): boolean => mode === 'games' || mode === 'progress';

/** Brings back the game or the puzzle that waits, if the other is on the board. */
function withTurnOf(page: Page, kind: 'puzzle' | 'game', library: Reader): Page {
  const { document, waiting, mode } = page;
  const other = waiting && Boolean(document.puzzle) !== (kind === 'puzzle') && library.find(waiting.id);
  return other ? opened(page, other, mode, waiting) : page;
}

/** Set up's changes, as a game that is not stored. The one that they were made on keeps its moves and its draft. */
async function withDraftShown(page: Page, mode: Mode): Promise<Page> {
  const { document } = page;
  if (page.mode !== 'setup' || !document.draft?.pending || document.stage === 'sketch') return page;
  try {
    return pageOfDraft(page, await openDraft(document, document.draft.cards));
  } catch (error) {
    // Analyse would answer for the position as it was. A game has more to show than that.
    if (mode === 'analyse' && isBare(document)) throw error;
    return page;
  }
}

/** A game against faceup goes on from its end. */
const atOwnSeat = (page: Page): Page =>
  page.document.againstFaceup ? { ...page, cursor: gameEnd(page.document.lines), swapped: false } : page;

async function onTab(mode: Mode, page: Page, library: Reader): Promise<Page> {
  switch (mode) {
    case 'analyse':
      return withDraftShown(page, mode);
    case 'setup': {
      const game = withTurnOf(page, 'game', library);
      return { ...(game.document.stage === 'example' ? page : game), swapped: false };
    }
    case 'play':
      return atOwnSeat(withTurnOf(await withDraftShown(page, mode), 'game', library));
    case 'puzzle': {
      const next = withTurnOf(page, 'puzzle', library);
      return next.document.puzzle ? atOwnSeat(next) : next;
    }
    case 'blackjack':
      return { ...page, shoe: page.shoe ?? (await shuffledShoe({ packs: 1, options: {} })) };
    case 'games':
    case 'progress':
    case 'rules':
      return page;
  }
}

export const choosingTab =
  (mode: Mode): Look =>
  async (page, library) => {
    await library.refresh(showsAllGames(mode) ? undefined : page.document.id);
    if (page.waiting) await library.refresh(page.waiting.id);
    return { ...(await onTab(mode, { ...page, note: null }, library)), mode, lesson: null };
  };

export const leavingPuzzle: Look = (page, library) => withTurnOf(page, 'game', library);

/** Shows another place of the game in Analyse. That is exploring. */
export const lookingAt = (board: Board, cursor: Cursor): Look =>
  meantFor(board, (page) => ({
    ...page,
    mode: 'analyse',
    cursor: within(board.lines, cursor),
    activity: 'exploring',
    lesson: null,
    note: null,
  }));

export const openingGame =
  (id: string, activity?: Activity): Look =>
  async (page, library) => {
    await library.refresh(id);
    const document = library.find(id);
    if (!document) return page;
    const { stage, puzzle, againstFaceup } = document;
    const played = puzzle ? 'puzzle' : 'play';
    return opened(page, document, stage === 'sketch' ? 'setup' : againstFaceup ? played : 'analyse', {
      activity,
    });
  };

/** Back and Forward return to a tab and a place in a game, as that game is now. */
export const returningTo =
  (stop: Stop, hash: string, loaded: boolean): Look =>
  async (now, library) => {
    const { id, mode, swapped, order, following } = stop;
    await library.refresh(showsAllGames(mode) ? undefined : id);
    const document = library.find(id);
    // In Analyse, Back steps through the moves that were entered.
    const atEnd = following && (loaded || mode !== 'analyse');
    const page = document
      ? { ...opened(now, document, mode, atEnd ? { activity: stop.activity } : stop), swapped, order }
      : await readAddress(hash, now, library);
    return {
      ...page,
      waiting: loaded ? stop.waiting : (page.waiting ?? stop.waiting),
      lesson: stop.lesson ?? null,
      typed: loaded ? stop.typed : now.typed,
      shoe: mode === 'blackjack' ? stop.shoe : (now.shoe ?? stop.shoe),
    };
  };
