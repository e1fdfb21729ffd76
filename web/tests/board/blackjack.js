import assert from 'node:assert/strict';
import { call } from '../engine.js';
import { table } from '../tables.js';

const rowsOf = (page, name) => page.getByRole('region', { name }).locator('tbody tr');

export function blackjack(test) {
  test('shows the draws of a typed deck as cards, and the best play of the shoe', async (board, page) => {
    await board.open({ mode: 'blackjack' });
    await page.locator('textarea').fill('6 10 5 9 10 A 9 K 8');
    await board.sees('Best total: +3.5');
    await board.sees('You can win it: draw 1');
    const draws = rowsOf(page, 'The first round');
    assert.deepEqual(await draws.locator('b').allInnerTexts(), ['11', '19', '21', '19', '22', '19']);
    assert.equal(await draws.nth(1).locator('.card').count(), 5);
    assert.equal(await draws.nth(1).getByRole('img', { name: 'wins' }).count(), 1);

    // A double to 21, then a natural.
    assert.match(await rowsOf(page, 'The whole shoe').first().innerText(), /double/);
    const chart = page.getByRole('img', { name: 'Running total: 0 → +3.5' });
    const points = (await chart.locator('polyline').getAttribute('points')).split(' ');
    assert.deepEqual(points, ['0.0,300.0', '500.0,150.0', '1000.0,37.5']);

    await page.getByLabel('A natural pays').selectOption('1.2');
    await board.sees('Best total: +3.2');
    await page.getByLabel('Rules').selectOption('contest');
    await board.sees('Best total: +2');
    await page.reload();
    await board.sees('Best total: +2');
  });

  test('shuffles several packs, and pages through the rounds', async (board, page) => {
    await board.open({ mode: 'blackjack' });
    await page.getByLabel('Packs').selectOption('6');
    await board.press('Shuffle');
    assert.equal((await board.address()).deck.length, 6 * 52);
    await board.settled();
    await board.button('Later rounds').click();
    await board.sees(/Rounds 21–40 of \d+/);
    assert.equal(await rowsOf(page, 'The whole shoe').first().locator('th').innerText(), '21');
    await board.inSight(rowsOf(page, 'The whole shoe').first());
  });

  test('says when a deck is short or bad', async (board, page) => {
    await board.open({ mode: 'blackjack', deck: '2345' });
    await board.sees('The deck is too short to tell');
    await page.locator('textarea').fill('23X45');
    assert.match(await page.getByRole('alert').innerText(), /X/);
    assert.equal(await page.locator('[data-profit]').count(), 0);
  });

  test('says why a deck below the reserve has no round, and reads one with a card a line', async (board, page) => {
    await board.open({ mode: 'blackjack', deck: '6T59TA9K8', reserve: '13' });
    await board.sees('A round needs 13 cards in reserve, and the deck has 9.');
    await page.getByLabel('Cards in reserve').selectOption('4');
    await page.locator('textarea').fill('6 10 5 9 10 A 9 K 8'.replaceAll(' ', '\n'));
    await board.settled();
    await board.sees('Best total: +3.5');
  });

  test('gives each line of the box its own answer', async (board, page) => {
    await board.open({ mode: 'blackjack', deck: 'T34K35\n\nQ649T\n2345\nJOKER' });
    const answers = board.region('The decks').getByRole('listitem');
    await board.until(
      async () => (await answers.allInnerTexts()).map((text) => text.split(/\s*\n\s*/, 2).join(' ')),
      [
        'line 1: T34K35 No number of draws wins it',
        'line 3: Q649T You can win it: draw no card',
        'line 4: 2345 The deck is too short to tell',
      ],
    );
    await answers.nth(1).getByRole('button').click();
    await board.region('The first round').getByText('draw no card').waitFor();
    await page.locator('textarea').fill('T34K35\nQ6X9T');
    assert.match(await page.getByRole('alert').innerText(), /line 2: .*X/);
  });

  test(
    'writes a shuffled or linked deck with the signs of the Russian cards, and reads it back',
    async (board, page) => {
      await board.open({ mode: 'blackjack' });
      const [text, { deck }] = [await page.locator('textarea').inputValue(), await board.address()];
      assert.match(text, /^(?:(?:[2-9ВДКТ]|10) ?){52}$/);
      assert.equal(call('blackjack.deck', { deck: text }).deck, deck);
      await board.open({ mode: 'blackjack', deck: 'T34A35' });
      await board.until(() => page.locator('textarea').inputValue(), '10 3 4 Т 3 5');
    },
    { locale: 'ru' },
  );

  test('has a control and a link for the totals that double, and for a charlie', async (board, page) => {
    for (const [name, label] of [
      ['double-on', 'Double on'],
      ['charlie', 'Cards that win without a bust'],
    ]) {
      const without = (options) =>
        Object.fromEntries(Object.entries(options).filter(([each]) => each !== name));
      const [options, deck, profit] = table('blackjack-tables').find(
        ([given, cards, total]) =>
          given[name] &&
          call('board.blackjack', { ...without(given), deck: cards }).shoe.profit !== Number(total),
      );
      await board.open({ mode: 'blackjack', deck, ...without(options) });
      await board.change(() => page.getByLabel(label).selectOption(options[name]));
      const link = page.url();
      await page.goto('about:blank');
      await board.follow(link);
      await page.locator(`[data-profit="${Number(profit)}"]`).waitFor();
    }
  });

  test('has a control and a link for each house rule', async (board, page) => {
    const rows = table('blackjack-house');
    for (const [name, label] of [
      ['insurance', 'Insurance'],
      ['no-hole-card', 'No hole card'],
      ['no-double-after-split', 'No double after a split'],
      ['resplit-aces', 'Resplit aces'],
    ]) {
      const profitOf = (deck, options) => call('board.blackjack', { ...options, deck }).shoe.profit;
      const [options, deck, profit] = rows.find(
        ([given, cards, total]) =>
          given[name] && profitOf(cards, { ...given, [name]: '0' }) !== Number(total),
      );
      await board.open({ mode: 'blackjack', deck, ...options, [name]: '0' });
      await board.change(() => page.getByLabel(label).check());
      const link = page.url();
      await page.goto('about:blank');
      await board.follow(link);
      await page.locator(`[data-profit="${Number(profit)}"]`).waitFor();
    }
  });

  test(
    'writes every number with a decimal comma in Russian',
    async (board, page) => {
      await board.open({ mode: 'blackjack', deck: '6T59TA9K8' });
      await board.sees('+3,5');
      assert.doesNotMatch(await page.locator('main').textContent(), /\d\.\d/);
    },
    { locale: 'ru' },
  );
}
