// The board as an app that is installed.

import assert from 'node:assert/strict';
import { PHONE, suite } from './browser.js';
import { serveSite } from './site-server.js';

const ONLINE = { ...PHONE, offline: false };

/** Takes once the opponent has led, and waits until he has led again, after which the game stands still. */
async function take(board, page) {
  const button = page.locator('[data-move=take]');
  await button.waitFor();
  await board.change(() => button.tap());
  await board.until(async () => /,lead [^,]+$/.test((await board.address()).moves), true);
  await button.waitFor();
}

/** Visits the site, plays a move of a whole game, and waits until the site is in the cache. */
async function beginGame(board, page, site) {
  await board.follow(`${site.address}#deal=3&level=1&mode=play`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await take(board, page);
  return board.address();
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

const withSite = (body) => async (board, page) => {
  const site = await serveSite();
  await body(board, page, site).finally(site.stop);
};

suite(
  'the site',
  (test) => {
    test(
      'can be installed, and starts without a network',
      withSite(async (board, page, site) => {
        const game = await beginGame(board, page, site);
        const browser = await page.context().newCDPSession(page);
        const { errors, data } = await browser.send('Page.getAppManifest');
        const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
        assert.deepEqual(
          [...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')],
          [],
        );
        assert.equal(await page.getByText('A new version').count(), 0);

        site.stop();
        await browser.send('Network.clearBrowserCache');
        const app = await board.otherWindow();
        await app.follow(new URL(`${JSON.parse(data).start_url}?from=home`, site.address));
        await app.press('Go on with your game');
        assert.deepEqual(await app.address(), game);
        await app.button('Hint').tap();
        await app.page.locator('.estimate.best').waitFor();
      }),
      ONLINE,
    );

    test(
      'takes a new version while nobody looks, but not while a game is unsaved, and goes on with the game',
      withSite(async (board, page, site) => {
        await beginGame(board, page, site);
        site.publishNewer();
        await setHidden(page, false);
        await board.sees('A new version is ready');

        await board.refuseWrites(true);
        await take(board, page);
        await board.sees('Not saved');
        await board.idle();
        await setHidden(page, true);
        await board.refuseWrites(false);
        await board.button('Try the store again').tap();
        await page.getByText('Not saved').waitFor({ state: 'detached' });
        const game = await board.address();
        assert.equal(await page.locator('[data-newer]').count(), 0);

        await setHidden(page, true);
        await page.locator('[data-newer] main').waitFor();
        assert.deepEqual(await board.address(), game);
        const [stored, ...others] = await board.stored('games');
        assert.deepEqual([stored.lines[0].moves.join(), others], [game.moves, []]);
        assert.equal(await board.button('Keep').count(), 0);
      }),
      ONLINE,
    );
  },
  /^blob:|^data:|^http:\/\/127\.0\.0\.1:\d+\/faceup\//,
);
