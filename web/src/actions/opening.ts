// Text that comes in: pasted, typed or from a file.

import { readAddress } from '../app/address';
import { rulesForPositions } from '../app/own-rules';
import { type Edit, type Note, opened } from '../app/page';
import { readDocument } from '../durak/document/link';
import { fieldsIn, linksIn } from '../durak/document/link-text';
import { readRecords, type Records } from '../durak/document/records';
import { START } from '../durak/document/tree';
import type { Library } from '../store/library';

/** The games of a text. Null where it is links among words, and no file of records. */
async function recordsIn(text: string): Promise<Records | null> {
  const links = linksIn(text).length;
  if (links === 0) return readRecords(text, rulesForPositions());
  if (links === text.split(/[\r\n]+/).filter((line) => line.trim()).length) return null;
  const records = await readRecords(text, rulesForPositions()).catch(() => null);
  return records?.unread.length === 0 ? records : null;
}

async function linkedGames(text: string): Promise<Records> {
  const games = await Promise.all(linksIn(text).map((link) => readDocument(fieldsIn(link))));
  return { games: games.map((game) => ({ ...game, stage: undefined })), unread: [], skipped: 0 };
}

async function received({ games, unread, skipped }: Records, library: Library) {
  const kept = await library.receive(games.map((game) => ({ ...game, kind: 'received' })));
  const note: Note = {
    kind: 'imported',
    added: kept.added,
    known: games.length - kept.added,
    skipped,
    unread,
  };
  return { games: kept.games, note };
}

/** Adds every game of a file to the list. */
export const importing =
  (text: string): Edit =>
  async (page, library) => {
    const { note } = await received((await recordsIn(text)) ?? (await linkedGames(text)), library);
    return { ...page, note };
  };

/** Opens a position, a contest deal, a record or a link. Of several games the first opens, and all are kept. */
export const pasting =
  (text: string): Edit =>
  async (before, library) => {
    const page = { ...before, typed: null };
    const [link = '', ...otherLinks] = linksIn(text);
    const records = (await recordsIn(text)) ?? (otherLinks.length > 0 ? await linkedGames(text) : null);
    if (!records) return readAddress(link, page, library);
    const { skipped } = records;
    const { games, note } =
      records.games.length + records.unread.length > 1
        ? await received(records, library)
        : {
            ...(await library.receive(records.games)),
            note: skipped > 0 ? ({ kind: 'skippedDeals', count: skipped } as const) : null,
          };
    const [first = page.document] = games;
    return {
      ...opened(page, first, first.stage === 'sketch' ? 'setup' : 'analyse', { cursor: START }),
      note,
    };
  };
