import assert from 'node:assert/strict';
import { PHONE } from '../browser.js';

export function firstMinute(test) {
  test(
    'starts a game at one tap, at the level that stands beside the button',
    async (board, page) => {
      await board.open();
      const level = page.getByLabel('How strong faceup plays');
      await board.inSight(level);
      assert.equal(await level.inputValue(), '3');
      await level.selectOption('1');
      await board.press('Play a whole game');
      assert.equal((await board.address()).level, '1');
      await board.inSight(page.locator('.felt').getByText('Level 1'));
      assert.ok(await page.getByRole('group', { name: 'Level' }).getByLabel('1').isChecked());
    },
    PHONE,
  );

  for (const [locale, button, picture] of [
    ['en', 'How to play', 'ace of spades'],
    ['ru', 'Как играть', 'туз пик'],
    ['az', 'Qaydalar', /tuz$/],
  ]) {
    test(
      `shows the rules in pictures, in ${locale}, and Back returns to the game`,
      async (board, page) => {
        await board.open({ position: 'H: 6S 7D / 8S 9C', moves: 'lead 6S' });
        await board.inSight(board.button(button));
        await board.press(button);
        await board.region(button).getByRole('img', { name: picture }).first().waitFor();
        assert.equal(await page.locator('.primer li:has(.card)').count(), 8);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        await board.go(-1);
        await page.locator('.table [data-card="6S"]').waitFor();
      },
      { ...PHONE, locale },
    );
  }
}
