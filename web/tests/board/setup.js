import assert from 'node:assert/strict';
import { recordsIn } from '../browser.js';
import { ACE_WINS } from '../positions.js';

export function setup(test) {
  test('builds the middle of a round by taps', async (board, page) => {
    await board.open({ mode: 'setup' });
    await board.sees('Give both players some cards.');
    await board.choose('Pack', '52');
    await board.choose('Trump', 'No trump');
    await board.choose('Who attacks', 'Opponent');
    await page.getByLabel('Rules').selectOption('transfer');
    await page.getByLabel('Attacking cards in a round').selectOption('5');
    await board.put('You', '9H KD 2C 2C');
    await board.put('Opponent', 'AD');
    await board.put('Table', '2S');
    await board.put('Cover', '8C');
    await page
      .getByRole('status')
      .getByText(/does not cover/)
      .waitFor();
    assert.ok(await board.button('Solve').isDisabled());
    await board.put('Cover', '8C 8S');
    await board.put('Table', '8C');
    await board.change(() => page.getByLabel('The defender is taking').check());
    await board.press('Solve');
    const position = 'none: AD / 9H KD / 2S-8S 8C / taking';
    assert.deepEqual(await board.address(), {
      position,
      rules: 'transfer',
      limit: '5',
      pack: '52',
      you: 'defender',
    });
    await board.verdict('attacker');
  });

  test('gives the opponent whatever is neither held nor discarded', async (board) => {
    await board.open({ mode: 'setup', position: 'S: 9S TS / JS' });
    await board.choose('Pack', '24');
    await board.put('Discards', '9C 9D 9H');
    await board.press('The opponent holds the rest');
    await board.press('Solve');
    const { position } = await board.address();
    assert.equal(position, 'S: 9S TS / TC TD TH JS JC JD JH QS QC QD QH KS KC KD KH AS AC AD AH');
  });

  test('opens a pasted position, contest input or record', async (board, page) => {
    const pasted = async (text) => {
      await board.open({ mode: 'setup' });
      await board.paste(text);
      await page.locator('main.durak').waitFor();
      return board.address();
    };
    assert.deepEqual(await pasted('♥: 10♠, Вб / Тп'), { position: 'H: TS JD / AS', rules: 'classic' });
    assert.deepEqual(await pasted('1 1 H\n6S\n7S\n1 1 S 6H 7H'), {
      position: 'H: 6S / 7S',
      rules: 'contest',
    });
    await board.sees('Left out: 1.');
    const { moves } = await pasted('H: 6S 6H AD / 8S 9H KD\nход 6S\nthrow 6H\ncover 6S-8S 6H-9H\nlead KD');
    assert.equal(moves, 'lead 6S,throw 6H,cover 6S-8S 6H-9H,done,lead KD');
  });

  test('answers a bad paste with the message, and keeps the board and the text', async (board, page) => {
    await board.open({ mode: 'setup', position: ACE_WINS });
    const text = 'H: 6S / 7S\nlead <b>8S</b>';
    await board.paste(text);
    assert.match(await page.getByRole('alert').innerText(), /line 2: .*<b/);
    assert.equal(await page.getByRole('alert').locator('b').count(), 0);
    assert.equal(await page.locator('textarea').inputValue(), text);
    assert.equal((await board.address()).position, ACE_WINS);
  });

  test('starts empty in place of the example, and at the start of a finished game', async (board) => {
    await board.open();
    await board.tab('Set up');
    await board.put('You', '6S');
    await board.holds('Your hand', '6S');
    assert.equal(await board.cardsIn('Opponent’s hand'), '');
    await board.button('Drop the changes').click();

    await board.open({ position: 'H: 6S / 7S 8S', moves: 'lead 6S,take,done' });
    await board.tab('Set up');
    assert.equal(await board.cardsIn('Opponent’s hand'), '7S 8S');
  });

  test('lays each cover on the card that it covers, in whatever order they come', async (board) => {
    for (const [covers, table] of [
      ['8S 9C', '6S 8S 6C 9C'],
      ['9C 8S', '6S 8S 6C 9C'],
      ['AH 8S', '6S 8S 6C AH'],
    ]) {
      await board.open({ mode: 'setup', position: 'H: KD / QD' });
      await board.put('Table', '6S 6C');
      await board.put('Cover', covers);
      await board.holds('Table', table);
    }
  });

  test('asks which card a trump covers, and leaves it there', async (board, page) => {
    await board.open({ mode: 'setup', position: 'H: KD / QD JD' });
    await board.put('Table', '6S 6C 6D');
    await board.put('Cover', 'AH');
    await board.sees('Choose the one that it lies on');
    assert.ok(await board.button('Solve').isDisabled());
    const question = page.getByRole('group', { name: 'Which card does the ace of hearts cover?' });
    await question.getByRole('button', { name: '6 of clubs' }).click();
    await board.put('Cover', '7S');
    await board.holds('Table', '6S 7S 6C AH 6D');
    await board.press('Solve');
    assert.match((await board.address()).position, /6C-AH/);
  });

  test('solves the text in the box, which is empty afterwards', async (board, page) => {
    await board.open({ mode: 'setup', position: ACE_WINS });
    await page.locator('textarea').fill('H: 6S / 7S');
    await board.press('Solve');
    await board.verdict('draw');
    await page.goBack();
    await board.holds('Opponent’s hand', '7S 7C 9C QD KD');
    assert.equal(await page.locator('textarea').inputValue(), '');
  });

  test('keeps a chosen limit under other rules', async (board, page) => {
    await board.open({ mode: 'setup', position: ACE_WINS });
    await page.getByLabel('Attacking cards in a round').selectOption('4');
    await page.getByLabel('Rules').selectOption('transfer');
    await board.button('Solve').click();
    await board.until(() => board.address(), { position: ACE_WINS, rules: 'transfer', limit: '4' });
  });

  test('corrects a card of the game that is being entered, and makes no second game', async (board) => {
    await board.open({ position: 'H: 6S 7D / 8S 9C' });
    await board.play('lead 6S');
    await board.tab('Set up');
    await board.put('You', '7D AD');
    await board.holds('Your hand', '6S AD');
    await board.press('Solve');
    assert.deepEqual(
      recordsIn(await board.exportText()).map(({ start, moves }) => [start.split('  #')[0], moves]),
      [['H: 6S AD / 8S 9C', 'lead 6S']],
    );
  });
}
