// On a small screen, what was asked for is in sight.

import assert from 'node:assert/strict';
import { CLIPBOARD, PHONE } from '../browser.js';
import { ACE_WINS } from '../positions.js';

/** Whatever the layout, this comes to lie under the finger. */
const overAll = (page, selector) =>
  page.addStyleTag({
    content: `${selector} { position: fixed; inset: 0; width: 100%; height: 100%; z-index: 4; transform: none }`,
  });

export function phone(test) {
  for (const [width, height, locale] of [
    [360, 560, 'ru'],
    [640, 340, 'en'],
  ]) {
    test(
      `shows the verdict and the marks of the hand at ${width} by ${height}`,
      async (board, page) => {
        await board.open();
        await board.verdict('attacker');
        await board.inSight(page.locator('[data-winner]'));
        await board.inSight(page.locator('.you .mark').first());
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      },
      { ...PHONE, locale, viewport: { width, height } },
    );
  }

  test(
    'offers a returning player his game, with his hand still in sight',
    async (board, page) => {
      await board.open();
      await board.play('lead JC');
      await board.open();
      await board.inSight(board.button('Go on with your game'));
      await board.inSight(page.locator('.you .mark').first());
    },
    PHONE,
  );

  test(
    'scrolls to the result of each action',
    async (board, page) => {
      await board.open({ position: ACE_WINS, moves: 'lead JC,take', mode: 'setup' });
      await board.press('Solve');
      await board.inSight(page.locator('[data-winner]'));
      await board.change(() => page.getByRole('button', { name: /^Round 1. You/ }).tap());
      await board.inSight(page.locator('.felt'));
      await board.copy('Copy link');
      await board.inSight(page.getByText('Copied.'));

      await board.open({ position: ACE_WINS, mode: 'puzzle', size: 'small' });
      await board.card('JC').evaluate((card) => card.scrollIntoView());
      await board.play('lead JC');
      await board.inSight(page.getByText('That lead does not win'));
      await board.inSight(board.button('Try again'));
      await board.press('New puzzle');
      await board.inSight(page.getByText('Find the one winning lead'));
      await board.inSight(page.locator('.you .hand'));
    },
    { ...PHONE, ...CLIPBOARD },
  );

  test(
    'has tabs for a finger, cuts no choice, and brings the unseen cards into sight',
    async (board, page) => {
      await board.open({ deal: '3', level: '1', mode: 'play' });
      // faceup leads, and each move brings the table back into sight.
      await page.locator('[data-move=take]').waitFor();
      await board.button('Не вышли').tap();
      await board.inSight(board.region('Не вышли'));
      for (const tab of await page.locator('nav button').all())
        assert.ok((await tab.boundingBox()).height >= 44);
      await board.open({ position: ACE_WINS, mode: 'setup' });
      await page.locator('main.setup').waitFor();
      const cut = await page.locator('main select').evaluateAll((lists) =>
        lists.filter((list) => {
          const { offsetWidth } = list;
          list.style.cssText = 'width: max-content; max-width: none';
          return list.offsetWidth > offsetWidth;
        }),
      );
      assert.equal(cut.length, 0);
    },
    { ...PHONE, locale: 'ru' },
  );

  test(
    'gives the second half of a double tap to nothing that has come under the finger',
    async (board, page) => {
      await board.open({ position: 'H: 6S / 7D 8D', mode: 'puzzle', size: 'small', moves: 'lead 6S,take' });
      await overAll(page, '.felt [data-next]');
      await board.doubleTap(page.locator('[data-move=done]'), board.button('Next puzzle'));
      assert.equal(await page.getByText('Puzzle solved').count(), 1);
      assert.equal((await board.address()).moves, 'lead 6S,take,done');

      await board.open({ position: ACE_WINS, mode: 'setup' });
      await board.button('Solve').click({ trial: true });
      await overAll(page, '.durak [data-card=JC]');
      await board.doubleTap(board.button('Solve'), page.locator('.durak [data-card=JC]'));
      await board.button('Games').press('Enter');
      await board.region('Your games').waitFor();
      assert.equal(await board.rows().count(), 1);
    },
    PHONE,
  );

  test(
    'guards against a double tap on a segment too',
    async (board, page) => {
      await board.open({ position: ACE_WINS, mode: 'puzzle', size: 'small' });
      await overAll(page, 'main:has(.you [data-card]:nth-child(7)) .checkbox');
      await board.doubleTap(
        page.getByRole('radio', { name: 'Large' }),
        page.locator('.you [data-card]').nth(6),
      );
      assert.equal(await page.getByLabel('Show the values').isChecked(), false);
    },
    PHONE,
  );

  test(
    "keeps the chart's labels apart, and long blackjack hands inside their panels",
    async (board, page) => {
      await board.open({ mode: 'blackjack', deck: `TATAAAAA2A2AAAAA${'A2K2AK97'.repeat(3000)}` });
      const boxes = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      for (const { left, right } of await boxes('.chart span, td .card, td b, td small')) {
        assert.ok(left >= 9 && right <= 351, `${left} to ${right}`);
      }
      const labels = await boxes('.chart .x');
      assert.ok(
        labels.length > 1 && labels.every(({ left }, index) => index === 0 || left > labels[index - 1].right),
      );
    },
    { ...PHONE, locale: 'ru' },
  );
}
