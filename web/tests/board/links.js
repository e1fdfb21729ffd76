// Links as the released board wrote them. They open what they did, for good.

import assert from 'node:assert/strict';
import { FILE } from '../browser.js';

const START = 'position=D%3A%207D%20TD%20TH%20JC%20AH%20%2F%207S%207C%209C%20QD%20KD&rules=classic';

export function links(test) {
  test('keeps the house rules of a deal in its link', async (board, page) => {
    const house = { lead: 'any', 'first-round-limit': '2', 'no-first-transfer': '1' };
    await board.open({ deal: '3', level: '1', rules: 'transfer', ...house });
    const fields = new URLSearchParams(new URL(page.url()).hash.slice(1));
    assert.deepEqual(
      Object.keys(house).map((name) => fields.get(name)),
      Object.values(house),
    );
  });

  test('opens the links of version 1', async (board, page) => {
    await board.follow(`${FILE}#${START}&limit=5&moves=lead%20JC%2Ctake%2Cdone&ply=1&you=defender`);
    await board.verdict('defender');
    await board.sees('Attacking cards in a round: 5');
    assert.deepEqual(
      [await board.cardsIn('Your hand'), await board.cardsIn('Table')],
      ['7S 7C 9C QD KD', 'JC'],
    );
    assert.equal(await board.region('Moves').locator('.moves .move').count(), 3);

    await board.follow(`${FILE}#${START}&mode=setup`);
    assert.equal(await page.locator('.placed').count(), 10);

    await board.follow(`${FILE}#${START}&moves=lead%20AH%2Ctake&mode=play`);
    await board.sees('Your move');
    assert.equal(await board.cardsIn('Table'), 'AH');

    await board.follow(`${FILE}#${START}&moves=lead%20JC&mode=puzzle&size=medium`);
    await board.sees('That lead does not win');

    await board.follow(`${FILE}#position=1%201%20H%0A6S%0A7S`);
    await board.verdict('attacker');
    await board.sees('Contest');

    await board.follow(
      `${FILE}#mode=blackjack&deck=6T59TA9K8&rules=casino&surrender=1&natural-pays=1.2&reserve=4`,
    );
    await board.sees('Best total: +3.2');
    assert.ok(await page.getByLabel('Surrender').isChecked());
  });
}
