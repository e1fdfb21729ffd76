// The WebAssembly engine under Node.

import { readFileSync } from 'node:fs';
import load from '../../build/wasm/engine.mjs';

export const engine = await load({
  wasmBinary: readFileSync(new URL('../../build/wasm/engine.wasm', import.meta.url)),
});

/** One call, with all that the page gets back. */
export function slice(name, request) {
  const result = engine.call(name, { lang: 'en', ...request });
  if (result.error) throw new Error(`line ${result.error.input_line}: ${result.error.message}`);
  return result;
}

export const call = (name, request) => slice(name, request).answer;

/** A whole search, in slices that start at `nodes` and double. */
export function search(name, request, nodes) {
  for (let resume; ; nodes *= 2) {
    const { answer, done } = slice(name, { ...request, resume, node_limit: nodes });
    if (done) return answer;
    resume = answer.resume;
  }
}

export const lastStep = (record, rules) => call('durak.replay', { ...rules, record }).steps.at(-1);
export const spot = ({ position, attacking }, rules) => ({ ...rules, position, attacking });

export const memoryBytes = () => engine.HEAPU8.length;
