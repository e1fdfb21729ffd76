// Installs the tarball outside the checkout, and uses it as its users would. scripts/npm test runs this.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build, createServer, preview } from 'vite';
import { PATIENCE_MS } from '../../tests/eventually.js';

const { FACEUP_TARBALL, OLDEST_NODE, CHROMIUM, PATH, HOME } = process.env;
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'faceup-'));
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: root, env: { PATH, HOME }, encoding: 'utf8', timeout: 300_000 });

writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
run('npm', 'install', '--offline', '--no-audit', '--no-fund', FACEUP_TARBALL);
for (const folder of ['app', '../../../examples/js']) cpSync(here(folder), root, { recursive: true });
cpSync(here('in-node.js'), join(root, 'in-node.js'));
cpSync(here('../../tests/positions.js'), join(root, 'positions.js'));

const browser = await chromium.launch({ executablePath: CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

async function open(address) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => console.error(error));
  await page.goto(address);
  return page;
}

// It must also end by itself, with its engines still open.
for (const node of [OLDEST_NODE, process.execPath]) {
  test(`in Node ${run(node, '--version').trim()}`, () => assert.match(run(node, 'in-node.js'), /pass 10\b/));
}

for (const page of ['../README.md', '../../../docs/javascript.md']) {
  test(`the examples of ${page} run`, () => {
    const blocks = [...readFileSync(here(page), 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
      ([, code]) => code,
    );
    assert.match(run(process.execPath, '--input-type=module', '--eval', blocks.join('\n')), /^lead 7S/);
  });
}

test('its types hold for Node and for a bundler', () => {
  const tsc = [here('../../node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--target', 'es2022'];
  run(process.execPath, ...tsc, '--module', 'nodenext', 'main.ts');
  run(process.execPath, ...tsc, '--module', 'esnext', '--moduleResolution', 'bundler', 'main.ts');
});

const address = { host: '127.0.0.1', port: 0 };
const vite = { root, configFile: false, logLevel: 'error' };
const SERVERS = {
  'in development': async () => (await createServer({ ...vite, server: address })).listen(),
  built: async () => (await build(vite), preview({ ...vite, preview: address })),
};
for (const [name, start] of Object.entries(SERVERS)) {
  test(`in a Vite app, ${name}`, async (context) => {
    const server = await start();
    context.after(() => server.close());
    const page = await open(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => document.title);
    assert.deepEqual(JSON.parse(await page.title()), ['attacker', true, 4, 'game_over', [3, 3]]);
    await page.close();
  });
}

test("a person plays a whole game on the example's server", async (context) => {
  const server = spawn(process.execPath, ['server.mjs', '0'], { cwd: root });
  context.after(() => server.kill());
  const address = String(await once(server.stdout, 'data')).trim();
  const post = async (path) => (await fetch(address + path, { method: 'POST' })).json();
  const { id, state } = await post('deal?players=3&level=1');
  assert.equal(state.hand.length, 6);
  assert.match((await post(`play?id=${id}&move=lead 2S`)).error, /lead 2S/);
  assert.match((await post('deal?players=9')).error, /players/);

  const page = await open(address);
  await page.getByRole('button', { name: 'Deal' }).click();
  const [over, move] = [page.getByText('Game over'), page.locator('p button').first()];
  while ((await over.or(move).waitFor(), !(await over.isVisible()))) await move.click();
});
