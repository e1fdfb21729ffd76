// An app that uses the package on its page and in a worker of its own, and shows what came of it.

import { FaceupError, load, type SeatState, type Winner } from 'faceup';

const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
const fromWorker = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));

async function main(): Promise<unknown[]> {
  const faceup = await load();
  const control = new AbortController();
  const long = faceup.call('durak.match', { a: 5, b: 5, deals: 1e6 }, { signal: control.signal });
  const winner: Winner = (await faceup.call('durak.solve', { position: 'H: 6C 7S / 6S 6H' })).winner;
  await new Promise(requestAnimationFrame);
  control.abort();
  const cancelled = await long.catch((error: unknown) => error === control.signal.reason);

  const game = await faceup.deal({ players: 4 });
  while (game.toMove !== null) await game.play(game.toMove, await game.choose({ level: 1 }));
  const state: SeatState = await game.state(0);
  const code = await game
    .play(0, 'done')
    .catch((error: unknown) => error instanceof FaceupError && error.code);
  // @ts-expect-error: there is no such level, and the types must know it.
  await game.choose({ level: 6 }).catch(() => undefined);
  return [winner, cancelled, state.scores?.length, code, await fromWorker];
}

void main().then((results) => (document.title = JSON.stringify(results)));
