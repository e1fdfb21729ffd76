import packed from 'engine:packed';
import script from 'engine:worker';
import { startEngine } from './engine.js';
import { FaceupError } from './error.js';
import { Game } from './game.js';
import { Pool, type StartThread } from './pool.js';
import type { AnswerOf, Call, CallSettings, DealOptions, Language, Options, Outcome } from './types.js';

export interface Settings {
  /**
   * How many calls run at once, each in a worker that starts when it is needed: from 2 to 4 by the cores,
   * unless set. With 0 they run on the calling thread, which they block, and none can be cancelled once begun.
   */
  workers?: number;
}

/** The engine. Each call rejects with a FaceupError for bad input. */
export interface Faceup {
  /** Runs an operation such as "durak.solve", and gives its JSON. "describe" lists them all. */
  call: Call;
  /** The same, with how the call went. */
  run<Name extends string>(
    operation: Name,
    options?: Options,
    settings?: CallSettings,
  ): Promise<Outcome<AnswerOf<Name>>>;
  deal(options?: DealOptions): Promise<Game>;
  /** Goes on from what `save` gave, or from any other record that shows every card. */
  restore(saved: string, options?: { lang?: Language }): Promise<Game>;
  /** Ends the workers and their calls. Idle ones do not keep Node alive, so this only frees memory. */
  close(): void;
}

export interface Platform {
  cores: number;
  crypto: unknown;
  /** Its threads run `script`, and get the `packed` engine first. */
  threads(script: string, packed: string): StartThread;
}

// JSON has no such numbers. As texts they are read, or refused by name.
const asJson = (options: Options): object =>
  JSON.parse(
    JSON.stringify(options, (_, value: unknown) =>
      typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))
        ? String(value)
        : value,
    ),
  ) as object;

async function thisThread(crypto: unknown): Promise<StartThread> {
  const engine = await startEngine(packed, crypto);
  return (listener) => ({
    post(request) {
      Promise.resolve(request)
        .then(engine)
        .then(listener, (error: unknown) => listener({ crash: String(error) }));
    },
    hold: () => undefined,
    end: () => undefined,
  });
}

export async function loadOn(platform: Platform, settings: Settings): Promise<Faceup> {
  const { workers = Math.min(Math.max(platform.cores, 2), 4) } = settings;
  if (!Number.isInteger(workers) || workers < 0)
    throw new FaceupError(`workers "${workers}": expected a whole number from 0`, 'bad_option');
  const start = workers > 0 ? platform.threads(script, packed) : await thisThread(platform.crypto);
  const pool = new Pool(start, Math.max(workers, 1));

  async function run<Name extends string>(operation: Name, options: Options = {}, call: CallSettings = {}) {
    const result = await pool.run({ operation, options: asJson(options) }, call.signal);
    if ('answer' in result)
      return { answer: result.answer as AnswerOf<Name>, complete: result.done, nodes: result.nodes };
    const { error, message = error, code, input_line: line } = result.error;
    throw new FaceupError(message, code, line);
  }
  const call: Call = async (...question) => (await run(...question)).answer;

  // A platform that cannot run the engine says so here, and not at some later call.
  await call('durak.read', { card: '6S' });
  return {
    call,
    run,
    deal: async (options) => new Game(call, await call('game.deal', { ...options })),
    restore: async (game, options) => new Game(call, await call('game.restore', { ...options, game })),
    close: () => pool.close(),
  };
}
