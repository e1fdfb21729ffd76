// The store in the browser's IndexedDB.

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { follows, isDocument, type Store, type Stored, type StoredReview } from './store';

interface Schema extends DBSchema {
  games: { key: string; value: Stored };
  reviews: { key: string; value: StoredReview };
}

// A later shape of document raises it, so that an older copy of the page is refused and writes over nothing.
const VERSION = 2;

let otherWindows: BroadcastChannel | undefined;
let connection: Promise<IDBPDatabase<Schema>> | undefined;
let lasting: Promise<boolean> | undefined;

const forgetConnection = () => (connection = undefined);

function connected(): Promise<IDBPDatabase<Schema>> {
  if (!connection) {
    connection = openDB<Schema>('faceup', VERSION, {
      upgrade(database, version) {
        if (version < 1) database.createObjectStore('games', { keyPath: 'id' });
        if (version < 2) database.createObjectStore('reviews', { keyPath: 'id' });
      },
      blocking: (_old, _new, { target }) => {
        (target as IDBDatabase).close();
        forgetConnection();
      },
      terminated: forgetConnection,
    });
    connection.catch(forgetConnection);
  }
  return connection;
}

/** A page that is served over plain HTTP cannot ask. */
async function askStorage(question: 'persist' | 'persisted'): Promise<boolean> {
  try {
    return await navigator.storage[question]();
  } catch {
    return false;
  }
}

/** Whether the browser has promised not to clear the store by itself. */
export const isLasting = (): Promise<boolean> => askStorage('persisted');

type Writable<Name extends 'games' | 'reviews'> = IDBPObjectStore<
  Schema,
  ('games' | 'reviews')[],
  Name,
  'readwrite'
>;

/** Does all of `work`, or none of it. */
async function writing<Result>(
  work: (games: Writable<'games'>, reviews: Writable<'reviews'>) => Promise<Result>,
): Promise<Result> {
  const transaction = (await connected()).transaction(['games', 'reviews'], 'readwrite');
  const [result] = await Promise.all([
    work(transaction.objectStore('games'), transaction.objectStore('reviews')),
    transaction.done,
  ]);
  return result;
}

export const database: Store = {
  get: async (id) => (await connected()).get('games', id),
  all: async () => (await connected()).getAll('games'),
  async put(game) {
    const written = await writing(async (games, reviews) => {
      if (!follows(game, await games.get(game.id))) return false;
      await games.put(game);
      if (!isDocument(game)) await reviews.delete(game.id);
      return true;
    });
    if (written) otherWindows?.postMessage(game.id);
    lasting ??= askStorage('persist');
    return written;
  },
  reviews: async (id) => (await connected()).getAll('reviews', id),
  putReview: (review) =>
    writing(async (games, reviews) => {
      if (isDocument(await games.get(review.id))) await reviews.put(review);
    }),
};

/** Calls back with the id of each game that another window writes. */
export function watchOtherWindows(listener: (id: string) => void): void {
  otherWindows = new BroadcastChannel('faceup.games');
  otherWindows.onmessage = ({ data }: MessageEvent<string>) => listener(data);
}
