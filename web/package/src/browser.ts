// The entry for pages and their workers. The worker is made from a text, so no bundler needs to know of it.

import { type Faceup, loadOn, type Platform, type Settings } from './faceup.js';
import type { FromWorker } from './worker.js';

export * from './public.js';

const threads: Platform['threads'] = (script, packed) => {
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return (listener) => {
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => listener(data);
    // One that a Content-Security-Policy forbids has no message.
    worker.onerror = ({ message }) => listener({ crash: message || 'the worker could not start' });
    worker.postMessage(packed);
    return {
      post: (request) => worker.postMessage(request),
      hold: () => undefined,
      end: () => worker.terminate(),
    };
  };
};

/** Starts the engine. */
export function load(settings: Settings = {}): Promise<Faceup> {
  return loadOn({ cores: navigator.hardwareConcurrency || 1, crypto, threads }, settings);
}
