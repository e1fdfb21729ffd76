import { webcrypto } from 'node:crypto';
import { cpus } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Faceup, loadOn, type Platform, type Settings } from './faceup.js';

export * from './public.js';

// What the worker's script expects of a browser.
const PRELUDE = `const self = require('node:worker_threads').parentPort, crypto = require('node:crypto').webcrypto;`;

const threads: Platform['threads'] = (script, packed) => (listener) => {
  // The parent's options, such as --input-type, are not meant for this script.
  const worker = new Worker(`{${PRELUDE}\n${script}}`, { eval: true, execArgv: [] });
  worker.on('message', listener).on('error', (error) => listener({ crash: String(error) }));
  worker.postMessage(packed);
  return {
    post: (request) => worker.postMessage(request),
    hold: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};

/** Starts the engine. */
export function load(settings: Settings = {}): Promise<Faceup> {
  return loadOn({ cores: cpus().length, crypto: webcrypto, threads }, settings);
}
