// The store in the browser's IndexedDB.

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { follows, type Store, type Stored } from './store';

interface Schema extends DBSchema {
  games: { key: string; value: Stored };
}

// A later shape of document raises it, so that an older copy of the page is refused and writes over nothing.
const VERSION = 1;

let otherWindows: BroadcastChannel | undefined;
let connection: Promise<IDBPDatabase<Schema>> | undefined;
let lasting: Promise<boolean> | undefined;

const forgetConnection = () => (connection = undefined);

function connected(): Promise<IDBPDatabase<Schema>> {
  if (!connection) {
    connection = openDB<Schema>('faceup', VERSION, {
      upgrade: (database) => void database.createObjectStore('games', { keyPath: 'id' }),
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

export const database: Store = {
  get: async (id) => (await connected()).get('games', id),
  all: async () => (await connected()).getAll('games'),
  async put(game) {
    const { store, done } = (await connected()).transaction('games', 'readwrite');
    const write = async () => {
      const inTurn = follows(game, await store.get(game.id));
      if (inTurn) await store.put(game);
      return inTurn;
    };
    const [written] = await Promise.all([write(), done]);
    if (written) otherWindows?.postMessage(game.id);
    lasting ??= askStorage('persist');
    return written;
  },
};

/** Calls back with the id of each game that another window writes. */
export function watchOtherWindows(listener: (id: string) => void): void {
  otherWindows = new BroadcastChannel('faceup.games');
  otherWindows.onmessage = ({ data }: MessageEvent<string>) => listener(data);
}
