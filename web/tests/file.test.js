import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { FILE } from './browser.js';

const text = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('the board is one file of under 6 MB', () => {
  const { size } = statSync(FILE);
  assert.ok(size < 6e6, `${size} bytes`);
});

test('every user-select has the prefix that Safari needs', () => {
  const count = (pattern) => readFileSync(FILE, 'utf8').match(pattern).length;
  assert.equal(count(/-webkit-user-select:/g), count(/(?<!-)user-select:/g));
});

test('the manual names the same oldest browsers as the page', () => {
  const browsers = text('../src/app/browsers.ts').match(/(?<=')\w+ [\d.]+(?=')/g);
  assert.ok(text('../../docs/board.md').includes(browsers.join(', ')));
});
