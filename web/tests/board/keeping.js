// Side lines, drafts, puzzles and decks outlast the tabs, Back and a reload.

import assert from 'node:assert/strict';
import { CLIPBOARD } from '../browser.js';
import { playOut } from '../playing.js';
import { ACE_WINS } from '../positions.js';

const GAME = ['lead JC', 'take', 'done', 'lead AH'];

function games(test) {
  test('a game in play outlasts every tab, and its mistake is found', async (board, page) => {
    await board.open({ position: ACE_WINS, mode: 'play' });
    await board.play('lead JC');
    await board.sees('Your move');
    const { moves } = await board.address();
    await board.press('Analyse this game');
    await board.press('To the start');
    for (const tab of ['Play', 'Set up', 'Play', 'Blackjack', 'Play', 'Puzzles']) await board.tab(tab);
    await board.sees('Find the one winning lead');
    await board.tab('Play');
    assert.deepEqual(await board.address(), { position: ACE_WINS, rules: 'classic', moves, mode: 'play' });
    await playOut(board, page);
    assert.match(await board.region('Where the game turned').innerText(), /Round 1\. You: Lead J♣/);
  });

  test('a tap that was undone does not replace the game', async (board) => {
    await board.open();
    await board.play('lead 7D');
    await board.press('Undo');
    await board.play(...GAME);
    await board.press('To the start');
    await board.play('lead AH', 'take');
    await board.press('Back to the game');
    await board.press('To the end');
    assert.equal((await board.address()).moves, GAME.join());
    assert.equal(await board.cardsIn('Table'), 'AH');
  });

  test('a side line and a suggested line outlast a reload and Back, and are told apart', async (board, page) => {
    const linesShown = () =>
      page.locator('.side-line').evaluateAll((all) => all.map((line) => line.ariaLabel));
    await board.open({ position: ACE_WINS, moves: GAME.join(), ply: '0' });
    await board.play('lead 7D');
    await board.reload();
    assert.equal(await board.cardsIn('Table'), '7D');
    await page.goBack();
    await board.holds('Table', '');
    assert.deepEqual(await linesShown(), ['Tried']);

    await board.change(() => board.region('Best line').locator('.move').nth(2).click());
    const link = page.url();
    await page.goto('about:blank');
    await board.follow(link);
    assert.deepEqual(await linesShown(), ['Tried', 'Suggested']);
    assert.equal((await board.address()).moves, GAME.join());
    await board.press('Back to the game');
    await board.press('Redo');
    assert.equal(await board.cardsIn('Table'), 'JC');
  });

  test('moves outlast Set up and other rules, for as long as they are legal', async (board, page) => {
    const moves = 'lead 6S,take,throw 6C';
    await board.open({ position: 'H: 6S 6C 9D / 7D 8D KD', moves });
    await board.tab('Set up');
    await board.press('Solve');
    assert.equal((await board.address()).moves, moves);

    await board.tab('Set up');
    await page.getByLabel('Rules').selectOption('transfer');
    await board.put('You', 'AS');
    await board.tab('Analyse');
    assert.deepEqual(await board.address(), {
      position: 'H: 6S 6C 9D AS / 7D 8D KD',
      rules: 'transfer',
      moves,
    });

    await board.tab('Set up');
    await page.getByLabel('Attacking cards in a round').selectOption('1');
    await board.tab('Analyse');
    assert.equal((await board.address()).moves, 'lead 6S,take');
    await board.sees('no longer legal: 1');
  });
}

function drafts(test) {
  const placed = (page) =>
    page.locator('.placed').evaluateAll((all) => all.map((card) => card.className + card.dataset.pick));

  test('a draft outlasts a reload, the tabs, and Solve with Back', async (board, page) => {
    await board.open({ mode: 'setup' });
    await board.choose('Pack', '52');
    await board.put('You', '2S 7S 8S');
    await board.put('Discards', '2C 3C 4C 5C 6C 7C');
    await board.until(async () => (await placed(page)).length, 9);
    const draft = await placed(page);
    await board.reload();
    assert.deepEqual(await placed(page), draft);
    await board.tab('Blackjack');
    await board.tab('Set up');
    assert.deepEqual(await placed(page), draft);

    await board.put('Opponent', 'AS');
    await board.holds('Opponent’s hand', 'AS');
    const whole = await placed(page);
    await board.press('Solve');
    await page.goBack();
    await board.until(() => placed(page), whole);
    assert.equal(await page.locator('[data-pick]').count(), 52);

    const link = page.url();
    await page.goto('about:blank');
    await board.follow(link);
    assert.deepEqual(await placed(page), whole);
  });

  test('a refused draft gets the refusal, and no verdict on another position', async (board, page) => {
    await board.open({ mode: 'setup', position: ACE_WINS });
    await board.put('Table', '9S');
    await board.put('Cover', '6S');
    await board.button('Analyse').click();
    assert.match(await page.getByRole('alert').innerText(), /does not cover/);
    assert.equal(await page.locator('[data-winner]').count(), 0);
    assert.equal(await board.cardsIn('Table'), '9S 6S');
  });
}

function puzzles(test) {
  test(
    'a puzzle is the same after it was analysed, and its link opens it fresh',
    async (board, page) => {
      const puzzle = { position: ACE_WINS, rules: 'classic', size: 'medium', mode: 'puzzle' };
      await board.open(puzzle);
      await board.tab('Analyse');
      await board.reload();
      await board.tab('Puzzles');
      assert.deepEqual(await board.address(), puzzle);
      await board.play('lead AH');
      await board.sees('That is the lead.');
      await board.follow(await board.copy('Copy link'));
      await board.sees('Find the one winning lead');
      assert.equal(await page.locator('.moves').count(), 0);
    },
    CLIPBOARD,
  );
}

function decks(test) {
  const TYPED = '6 10 5 9,  10 a 9 K 8';

  test(
    'the results and the link are those of the deck in the box, whose text stays',
    async (board, page) => {
      await board.open({ mode: 'blackjack', deck: '2345' });
      await page.locator('textarea').fill(TYPED);
      await page.keyboard.press('Enter');
      await board.sees('Best total: +3.5');
      await page.getByLabel('A natural pays').selectOption('1.2');
      await board.sees('Best total: +3.2');
      assert.equal(await page.locator('textarea').inputValue(), TYPED);
      const link = await board.copy('Copy link');
      await page.goto('about:blank');
      await board.follow(link);
      await board.sees('Best total: +3.2');
    },
    CLIPBOARD,
  );

  test('rules, deck, packs and the Durak game outlast changes, Back and a reload', async (board, page) => {
    await board.open({ position: ACE_WINS, moves: 'lead JC' });
    await board.tab('Blackjack');
    await page.locator('textarea').fill(TYPED);
    await page.getByLabel('Packs').selectOption('2');
    // Two changes before the page can draw the first.
    await page
      .locator('.house-rules input')
      .evaluateAll((boxes) => boxes.slice(0, 2).forEach((box) => box.click()));
    await page.getByLabel('Rules').selectOption('contest');
    await page.locator('.house-rules').waitFor({ state: 'detached' });
    await page.getByLabel('Rules').selectOption('casino');
    await board.until(() => page.locator('.house-rules :checked').count(), 2);

    await board.press('Shuffle');
    await page.goBack();
    await board.until(() => page.locator('textarea').inputValue(), TYPED);
    await board.reload();
    assert.equal(await page.locator('textarea').inputValue(), TYPED);
    assert.equal(await page.getByLabel('Packs').inputValue(), '2');
    await board.tab('Analyse');
    assert.equal(await board.cardsIn('Table'), 'JC');
  });

  test('a link with a bad deck opens that deck, to correct', async (board, page) => {
    await board.open({ mode: 'blackjack', deck: '6T59XA9K8' });
    assert.match(await page.getByRole('alert').innerText(), /X/);
    assert.equal(await page.locator('textarea').inputValue(), '6T59XA9K8');
  });
}

function pastes(test) {
  test(
    "a pasted record keeps its sides, and a position gets the player's rules",
    async (board, page) => {
      const paste = async (text) => {
        await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
        await board.change(() => page.keyboard.press('ControlOrMeta+V'));
        return board.address();
      };
      await board.open({ position: ACE_WINS, moves: 'lead JC', you: 'defender', limit: '5' });
      const record = await board.copy('Copy record');
      await board.open({ position: 'H: QS / KS', pack: '24', mode: 'play' });
      await board.choose('Rules', 'With transfers');
      assert.deepEqual(await paste(record), {
        position: ACE_WINS,
        rules: 'classic',
        limit: '5',
        moves: 'lead JC',
        ply: '0',
        you: 'defender',
      });
      assert.equal((await paste('1 1 H\n6S\n7S')).rules, 'contest');
      await board.reload();
      assert.deepEqual(await paste('H: 8S / 9S'), { position: 'H: 8S / 9S', rules: 'transfer' });
    },
    CLIPBOARD,
  );
}

export function keeping(test) {
  for (const part of [games, drafts, puzzles, decks, pastes]) part(test);
}
