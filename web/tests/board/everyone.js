import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { FILE, PHONE } from '../browser.js';
import { ACE_WINS } from '../positions.js';

export function everyone(test) {
  for (const [locale, verdict, card] of [
    ['ru-RU', 'Вы выигрываете', 'туз червей выигрыш'],
    ['az-Latn-AZ', 'Siz udursunuz', 'ürək tuz udur'],
    ['de-DE', 'You win', 'ace of hearts wins'],
  ]) {
    test(
      `speaks to a browser in ${locale}, and every screen fits a phone`,
      async (board, page) => {
        await board.open();
        await board.sees(verdict);
        await board.button(card).waitFor();
        for (const tab of (await page.locator('nav button').all()).slice(1)) {
          await tab.tap();
          await tab.and(page.locator('[aria-current=page]')).waitFor();
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        }
      },
      { ...PHONE, locale },
    );
  }

  test(
    'follows a dark system, and remembers the switches',
    async (board, page) => {
      const isDark = () =>
        page.evaluate(
          () => parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4)) < 64,
        );
      await board.open();
      assert.equal(await isDark(), true);
      await board.button('Light or dark').click();
      await page.getByLabel('Language').selectOption('ru');
      await page.reload();
      await board.sees('Вы выигрываете');
      assert.equal(await page.locator('html').getAttribute('lang'), 'ru');
      assert.equal(await isDark(), false);
    },
    { colorScheme: 'dark' },
  );

  test(
    'leaves each of 18 cards wide enough to tap on a phone',
    async (board, page) => {
      await board.open({ position: 'H: 6S 6C 6D 7S 7C 8S 8D 9S 9H TS TC TD JS QC QD KH AS AD / 7H' });
      const widths = await page.locator('.you [data-card]').evaluateAll((cards) =>
        cards.map((card) => {
          card.scrollIntoView({ block: 'nearest' });
          const { top, height } = card.getBoundingClientRect();
          const columns = Array.from({ length: innerWidth }, (_, x) =>
            document.elementFromPoint(x, top + height / 3),
          );
          return columns.filter((element) => card.contains(element)).length;
        }),
      );
      assert.equal(widths.length, 18);
      assert.ok(Math.min(...widths) >= 30, String(widths));
      await board.change(() => board.card('JS').tap());
      assert.equal(await board.cardsIn('Table'), 'JS');
    },
    PHONE,
  );

  test('is played and set up by keyboard alone', async (board, page) => {
    const tabTo = async (target) => {
      for (
        let presses = 0;
        !(await target.evaluate((element) => element === document.activeElement));
        presses++
      ) {
        assert.ok(presses < 40, `Tab does not reach ${target}`);
        await page.keyboard.press('Tab');
      }
    };
    const key = (name) => board.change(() => page.keyboard.press(name));
    await board.open({ position: 'H: 6S 7D / 8S 9C' });
    await tabTo(board.card('6S'));
    // The focus goes on to the next thing to play.
    for (let move = 0; move < 3; move++) await key('Enter');
    assert.equal((await board.address()).moves, 'lead 6S,cover 6S-8S,done');
    await key('ArrowLeft');
    assert.equal(await board.cardsIn('Table'), '6S 8S');

    await board.open({ position: 'H: 6S / 8S', mode: 'setup' });
    await tabTo(page.locator('[data-pick="6S"]'));
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowRight');
    await key('Space');
    assert.equal(await board.cardsIn('Your hand'), '6S 7C');
  });

  test('keeps the focus after a wrong lead and at the end of a game', async (board, page) => {
    const focused = () => page.evaluate(() => document.activeElement.textContent.slice(0, 20));
    await board.open({ position: ACE_WINS, mode: 'puzzle', size: 'small' });
    await board.card('JC').press('Enter');
    await board.until(focused, 'Try again');
    await board.open({ position: 'H: 6S / 7S', mode: 'play', moves: 'lead 6S', you: 'defender' });
    await board.card('7S').press('Enter');
    await board.until(focused, 'Play again');
  });

  test(
    'is dark before its script has arrived',
    async (_, page) => {
      const file = readFileSync(FILE, 'utf8');
      await page.setContent(file.slice(0, file.indexOf('<script type="module"')));
      assert.equal(
        await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
        'rgb(18, 22, 21)',
      );
    },
    { colorScheme: 'dark' },
  );

  test(
    'gives an error in the language of the page, with the cards as they are shown',
    async (board, page) => {
      await board.open({ position: 'ч: Вп Вп / 7п' });
      const text = await page.getByRole('alert').innerText();
      assert.match(text, /В[♠п]/);
      assert.doesNotMatch(text, /[a-z]{3}/i);
      await page.getByLabel('Язык').selectOption('en');
      await board.until(async () => /[а-я]{3}/i.test(await page.getByRole('alert').innerText()), false);
    },
    { locale: 'ru' },
  );
}
