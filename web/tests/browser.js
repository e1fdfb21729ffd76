// Opens the built file from disk, offline, and uses it as a person would.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { chromium } from 'playwright-core';
import { eventually, PATIENCE_MS } from './eventually.js';

export const FILE = new URL('../../build/web/index.html', import.meta.url);

export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export const recordsIn = (text) =>
  text.split('\n\n').map((record) => {
    const lines = record.trimEnd().split('\n');
    const [start, ...moves] = lines.filter((line) => !line.startsWith('#'));
    return { start, moves: moves.join(), you: /^# you: (\w+)/m.exec(record)?.[1] };
  });

export class Board {
  constructor(page) {
    this.page = page;
  }

  /** Follows a link, as from another page of the same tab. */
  async open(fields = {}) {
    await this.follow(`${FILE}#${new URLSearchParams(fields)}`);
  }

  async follow(link) {
    await this.page.goto(new URL(link, FILE).href);
    await this.settled();
  }

  /** The page notes its state in the history once it has read the address. */
  async settled() {
    await this.page.waitForFunction(
      () => history.state && document.querySelector('main:not([aria-busy=true])'),
    );
  }

  /** Another window of the same browser. */
  async otherWindow() {
    return new Board(await this.page.context().newPage());
  }

  /** Back or Forward by several stops at once. */
  async go(steps) {
    await this.page.evaluate(
      (count) =>
        new Promise((resolve) => {
          addEventListener('popstate', () => resolve(), { once: true });
          history.go(count);
        }),
      steps,
    );
  }

  /** Waits until the address has these moves. */
  hasMoves(moves) {
    return this.until(async () => (await this.address()).moves, moves);
  }

  /** The rows of the list of games. */
  rows() {
    return this.page.locator('.games li:not(.deleted) > :first-child');
  }

  /** Presses "Export" in the list of games. */
  async exportText() {
    await this.tab('Games');
    const button = this.region('Your games').getByRole('button', { name: 'Export' });
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return readFileSync(await download.path(), 'utf8');
  }

  /** The moves of each exported game, the latest first. */
  async exportedMoves() {
    return recordsIn(await this.exportText()).map(({ moves }) => moves);
  }

  async import(content) {
    await this.tab('Games');
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.button('Import').click(),
    ]);
    await chooser.setFiles({ name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** Pastes onto the page, and not into a box. */
  pasteOnPage(text) {
    return this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  /** All that one part of the browser's store has. The fields of `change` are written into each entry there. */
  stored(name, change) {
    return this.page.evaluate(
      async ([part, changing]) => {
        const answer = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await answer(indexedDB.open('faceup'));
        const store = database.transaction(part, changing ? 'readwrite' : 'readonly').objectStore(part);
        const all = await answer(store.getAll());
        for (const entry of changing ? all : []) await answer(store.put({ ...entry, ...changing }));
        database.close();
        return all;
      },
      [name, change],
    );
  }

  /** Makes the browser refuse every write to its store, or take them again. */
  refuseWrites(refusing) {
    return this.page.evaluate((full) => {
      const { prototype } = IDBObjectStore;
      window.put ??= prototype.put;
      const refuse = () => {
        throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
      };
      prototype.put = full ? refuse : window.put;
    }, refusing);
  }

  /** Two taps of a finger on one spot, the second as soon as `appears` is there. */
  async doubleTap(locator, appears) {
    const { mouse } = this.page;
    await locator.click();
    await appears.waitFor();
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async tab(name) {
    const tab = this.page.getByRole('navigation').getByRole('button', { name, exact: true });
    await tab.click();
    await tab.and(this.page.locator('[aria-current=page]')).waitFor();
  }

  /** Waits until `read` gives `expected`, and fails with the difference if it never does. */
  until(read, expected) {
    return eventually(async () => {
      assert.deepEqual(await read(), expected);
      return true;
    });
  }

  holds(group, cards) {
    return this.until(() => this.cardsIn(group), cards);
  }

  async choose(group, name) {
    await this.page.getByRole('group', { name: group }).getByRole('radio', { name, exact: true }).check();
  }

  /** Taps cards of the pack into a place, in Set up. */
  async put(place, cards) {
    await this.choose('Tapped cards go to', place);
    for (const card of cards.split(' ')) await this.page.locator(`[data-pick="${card}"]`).click();
  }

  async copy(label) {
    await this.button(label).click();
    await this.sees('Copied.');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Waits until all of an element is on the screen. */
  inSight(locator) {
    const within = (element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
    };
    return this.until(() => locator.evaluate(within), true);
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Waits for the edits of earlier taps, which take their turns. */
  async idle() {
    await this.page.waitForFunction(() => !document.body.hasAttribute('data-busy'));
  }

  async address() {
    await this.idle();
    return this.page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
  }

  /** Does something that changes the address, and waits until the page has followed. */
  async change(action) {
    await this.idle();
    const hash = await this.page.evaluate(() => location.hash);
    await action();
    await this.page.waitForFunction((old) => location.hash !== old, hash);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.change(() => this.button(name).click());
  }

  card(name) {
    return this.page.locator(`[data-card="${name}"]`);
  }

  cardsIn(group) {
    const cards = this.page.getByRole('group', { name: group }).locator('[data-card]');
    return cards.evaluateAll((all) => all.map((card) => card.dataset.card).join(' '));
  }

  /** Plays moves by tapping each one's first card and, if that leaves a choice, its button. */
  async play(...moves) {
    for (const move of moves) await this.#playOne(move);
  }

  #playOne(text) {
    const first = (text.startsWith('cover') ? /-(\w\w)/ : / (\w\w)/).exec(text)?.[1];
    return this.change(async () => {
      const card = first && this.page.locator(`button[data-card="${first}"]`);
      const needsButton = !card || (await card.getAttribute('aria-pressed')) !== null;
      if (card) await card.click();
      if (needsButton) await this.page.locator(`[data-move="${text}"]`).click();
    });
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  verdict(winner) {
    return this.page.locator(`[data-winner="${winner}"]`).waitFor();
  }

  async paste(text) {
    await this.page.locator('textarea').fill(text);
    await this.button('Open').click();
  }
}

/** `define` gets `test(name, body, contextOptions)`. A test also fails on any error of the page, or any request that is not `allowed`. */
export function suite(name, define, allowed = /^blob:|^data:|index\.html(#|$)/) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    });
    after(() => browser.close());

    define((title, body, options) =>
      it(title, async () => {
        const context = await browser.newContext({
          locale: 'en',
          offline: true,
          reducedMotion: 'reduce',
          ...options,
        });
        context.setDefaultTimeout(PATIENCE_MS);
        const page = await context.newPage();
        const faults = [];
        context.on('weberror', (fault) => faults.push(fault.error()));
        context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
        context.on('request', (request) => allowed.test(request.url()) || faults.push(request.url()));
        try {
          await body(new Board(page), page);
          assert.deepEqual(faults, []);
        } finally {
          await context.close();
        }
      }));
  });
}
