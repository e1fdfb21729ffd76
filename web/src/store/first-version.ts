// The games of `faceup.games.1`, where each was stored as its link. That list is read, and never changed.

import { readStored } from '../app/storage';
import type { GameDocument } from '../durak/document/document';
import { readDocument } from '../durak/document/link';
import { type Library, unlessOutdated } from './library';

interface FirstVersionGame {
  id: string;
  link: string;
  /** Milliseconds since 1970. */
  saved: number;
}

function isFirstVersionGame(entry: unknown): entry is FirstVersionGame {
  const { id, link, saved } = (entry ?? {}) as Partial<FirstVersionGame>;
  return (
    typeof id === 'string' && typeof link === 'string' && !Number.isNaN(new Date(saved ?? NaN).getTime())
  );
}

function entries(): unknown[] {
  const text = readStored('games.1');
  try {
    return text === null ? [] : [...(JSON.parse(text) as { games: unknown[] }).games];
  } catch {
    return [text];
  }
}

// With the time, as an older copy of the page may go on with a game that has come over.
const idOf = ({ id, saved }: FirstVersionGame): string => `${id}-${saved.toString(36)}`;

async function documentOf(game: FirstVersionGame): Promise<GameDocument> {
  const document = await readDocument(new URLSearchParams(game.link.slice(1)));
  const kind = document.deal ? 'played' : 'entered';
  return { ...document, id: idOf(game), kind, date: game.saved, stage: undefined };
}

/** Brings over those that have not come yet. Returns the entries that do not read, as they are stored. */
export async function bringFirstVersionGames(library: Library): Promise<string[]> {
  const unread: string[] = [];
  for (const entry of entries()) {
    if (isFirstVersionGame(entry) && library.has(idOf(entry))) continue;
    const document = isFirstVersionGame(entry) && (await documentOf(entry).catch(() => null));
    // Another window may be bringing it over too.
    if (document) await library.save(document).catch(unlessOutdated);
    else unread.push(JSON.stringify(entry));
  }
  return unread;
}
