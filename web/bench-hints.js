// node bench-hints.js FOLDER VIEWS: the CPU seconds that the engine in that folder takes to hint at each view of a file.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [folder, views] = process.argv.slice(2);
const { default: load } = await import(pathToFileURL(`${folder}/engine.mjs`).href);
const engine = await load({ wasmBinary: readFileSync(`${folder}/engine.wasm`) });
const start = process.cpuUsage();
for (const view of readFileSync(views, 'utf8').split('\n')) {
  const { error } = engine.call('durak.hint', { view, pack: 36 });
  if (error) throw new Error(error.message);
}
const { user, system } = process.cpuUsage(start);
console.log((user + system) / 1e6);
