import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { engine } from '../engine.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

globalThis.engine = engine;
// The page's clock. Many steps take less than a millisecond, and a date that one of them changes must show.
let now = Date.UTC(2026, 0);
globalThis.tick = () => (now += 1000);
globalThis.sleepOver = () => (now += 24 * 3600_000);
globalThis.engineStamp = 0;
globalThis.navigator ??= { languages: ['en'] };

const { output } = await build({
  configFile: false,
  logLevel: 'error',
  resolve: { alias: [{ find: /^\.\/lane$/, replacement: here('lane.js') }] },
  define: { 'Date.now': 'globalThis.tick', ENGINE_STAMP: 'globalThis.engineStamp' },
  ssr: { noExternal: true },
  build: { ssr: here('page.js'), write: false, target: 'es2022' },
});

/** The page's own code under Node. `fault` is a piece of it and what to put in its place. */
export async function loadPage(fault) {
  const [{ code }] = output;
  if (fault) assert.ok(code.includes(fault[0]), `the page has no "${fault[0]}"`);
  const text = `${fault ? code.replaceAll(...fault) : code}\n//# sourceURL=page.js`;
  const page = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  await page.loadCatalogue();
  return page;
}
