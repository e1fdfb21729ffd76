import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PHONE } from '../browser.js';
import { call } from '../engine.js';
import { dealtGame, playedBadly } from '../games.js';

function dealt(address) {
  const { record, you, step } = dealtGame(address);
  return { record, you, opponent: you === 'attacker' ? 'defender' : 'attacker', step };
}

/** Waits until the user has a choice or the game is over. */
async function yourTurn(board, page) {
  await page.locator('.you button.laid, [data-move=take], .banner').first().waitFor();
  return dealt(await board.address());
}

export function wholeGames(test) {
  test(
    'deals a game at one tap, gives no hidden card away, and goes on after a reload',
    async (board, page) => {
      await board.open();
      await board.press('Play a whole game');
      for (let turn = 0; turn < 3; turn++) {
        const { step, you, opponent } = await yourTurn(board, page);
        assert.deepEqual((await board.cardsIn('Your hand')).split(' ').sort(), [...step.hands[you]].sort());
        assert.equal(await page.locator('[data-back]').count(), step.hands[opponent].length);
        await page.getByRole('group', { name: `Stock: ${step.stock.length}` }).waitFor();
        // Each face that is drawn is one that the user may see.
        const onTable = step.table.flatMap(({ cover }) => (cover ? [1, 1] : [1])).length;
        assert.equal(
          await page.locator('main svg.card[role=img]').count(),
          step.hands[you].length + onTable + 1,
        );
        const told = decodeURIComponent(page.url().split('#')[1]);
        const hidden = [
          ...step.hands[opponent].filter((card) => !step.known[opponent].includes(card)),
          ...step.stock,
        ];
        assert.deepEqual(
          hidden.filter((card) => told.includes(card)),
          [],
        );
        await board.play(step.legal.find(({ cards }) => cards.length <= 1).text);
      }
      const before = await yourTurn(board, page);
      await board.reload();
      assert.deepEqual(await yourTurn(board, page), before);
      await board.inSight(page.locator('.you .hand'));
    },
    PHONE,
  );

  test('deals at the level and under the rules that were chosen', async (board, page) => {
    await board.open({ mode: 'play' });
    await board.choose('Level', '5');
    await board.choose('Rules', 'With transfers');
    await page.getByText('House rules').click();
    await page.getByLabel('Until the first discard').selectOption('5');
    await board.choose('Pack', '52');
    await board.press('Deal');
    await page.getByRole('group', { name: 'Stock: 40' }).waitFor();
    const address = await board.address();
    assert.deepEqual(
      ['level', 'rules', 'first-limit', 'pack'].map((name) => address[name]),
      ['5', 'transfer', '5', '52'],
    );
  });

  test('gives a hint and the unseen cards on request, and takes a move back', async (board, page) => {
    await board.open({ deal: '3', level: '2', mode: 'play' });
    const { record, step, opponent } = await yourTurn(board, page);
    assert.equal(await page.locator('.estimate, [data-unseen]').count(), 0);
    await board.button('Unseen cards').click();
    const unseen = () =>
      page.locator('[data-unseen]').evaluateAll((all) => all.map((it) => it.dataset.unseen).sort());
    await board.until(unseen, [...step.hands[opponent], ...step.stock.slice(0, -1)].sort());

    await board.button('Hint').click();
    const { best, score } = call('durak.hint', { record, lead: 'lowest-trump', level: 5, seed: 3 });
    await page.locator(`[data-chance="${score}"]`).waitFor();
    assert.equal(await page.locator('.felt .estimate.best').innerText(), `${Math.round(100 * score)}%`);
    await board.play(best);
    await yourTurn(board, page);
    assert.equal(await page.locator('.estimate').count(), 0);
    await board.press('Undo');
    assert.deepEqual((await yourTurn(board, page)).record, record);
  });

  test('hides the cards of a game under way in Analyse and Set up too', async (board, page) => {
    await board.open({ deal: '3', level: '2' });
    for (const tab of ['Set up', 'Analyse']) {
      await board.tab(tab);
      assert.equal(await board.cardsIn('Opponent’s hand'), '');
      assert.equal(await page.locator('.stock-order').count(), 0);
    }
    assert.equal(await board.button('Copy record').count(), 0);
    await page.getByLabel('Show all the cards').check();
    await board.until(async () => (await board.cardsIn('Opponent’s hand')).split(' ').length, 6);
  });

  test('reviews a finished game, keeps it, exports it, and tries again from its costliest choice', async (board, page) => {
    const link = playedBadly({ deal: '7', level: '4', rules: 'classic', pack: '24' });
    await board.open({ ...link, mode: 'play' });
    await board.sees('Opponent won');
    const review = board.region('Review');
    await review.getByRole('img', { name: /^Your chances, move by move: \d+% → 0%/ }).waitFor();
    assert.match(
      await review.innerText(),
      /Your choices\s+-\d+\s+Opponent’s choices\s+\S+\s+Luck of the cards/,
    );
    assert.match(
      await review.locator('.turning-point').first().innerText(),
      /You: Take.*Find a better move/s,
    );

    await board.button('Keep').click();
    await board.open();
    await board.tab('Play');
    const [download] = await Promise.all([page.waitForEvent('download'), board.button('Export').click()]);
    const { moves } = call('durak.replay', { record: readFileSync(await download.path(), 'utf8') });
    assert.equal(moves.map(({ text }) => text).join(), link.moves);
    await board.change(() => page.getByRole('button', { name: /^Opponent won/ }).click());

    await board.change(() => board.button('Try again from here').first().click());
    const { record } = await yourTurn(board, page);
    assert.ok(link.moves.startsWith([...record.slice(1), 'take'].join()));
    assert.equal(await board.cardsIn('Opponent’s hand'), '');
  });

  test("follows a game from one seat, with the opponent's cards and the draws as they come", async (board, page) => {
    const pick = (card) => board.change(() => page.locator(`[data-pick="${card}"]`).click());
    await board.open({ mode: 'setup' });
    await board.put('You', '6S 7S 9C TC QH AD');
    await board.put('Stock', '9H');
    await board.press('The rest is unknown');
    await board.press('Solve');
    assert.equal((await board.address()).position, 'H: 6S 7S 9C TC QH AD / 6? / stock 23? 9H');
    await page.locator('[data-chance]').waitFor();
    assert.equal(await page.locator('.you .estimate').count(), 6);
    assert.equal(await page.locator('.felt .mark').count(), 0);

    await board.play('lead 6S');
    await board.sees('Which card did the opponent play?');
    assert.equal(await page.locator('[data-pick="7C"], [data-pick="7S"], [data-pick="9H"]').count(), 0);
    await pick('8S');
    await board.play('done');
    await board.sees('Which card did you draw?');
    await pick('KD');
    assert.equal((await board.address()).moves, 'lead 6S,cover 6S-8S,done,draw KD');
    await board.reload();
    assert.match(await board.cardsIn('Your hand'), /KD/);
    await board.button('Review the game').click();
    await board.sees('Luck of the cards');
  });
}
