import assert from 'node:assert/strict';
import { ACE_WINS, PAIR_WINS } from '../positions.js';

export function analysis(test) {
  test('opens on a solved endgame, with a line that says what to do', async (board, page) => {
    await board.open();
    await board.verdict('attacker');
    await board.sees('You win with best play');
    await board.sees('Only the move marked ✓ wins. Tap any card to play it.');
    for (const name of ['ace of hearts wins', '10 of hearts draws', 'jack of clubs loses']) {
      await board.button(name).waitFor();
    }
    const shapes = await page
      .locator('.hand .mark path')
      .evaluateAll((all) => all.map((path) => path.getAttribute('d')));
    assert.equal(new Set(shapes).size, 3);
  });

  test('rates Take and Done, and keeps the seats when the roles swap', async (board) => {
    await board.open({ position: 'H: 6S 7D / 8S 9C' });
    await board.press('6 of spades loses');
    await board.button('Take loses').waitFor();
    await board.press('8 of spades wins');
    await board.press('Done loses');
    await board.sees('Opponent attacking');
    await board.verdict('defender');
    assert.equal(await board.cardsIn('Your hand'), '7D');
    assert.equal(await board.cardsIn('Opponent’s hand'), '9C');
    await board.press('Swap sides');
    await board.sees('You win');
    assert.equal(await board.cardsIn('Your hand'), '9C');
  });

  test('plays several cards in a lead and in a transfer', async (board) => {
    await board.open({ position: PAIR_WINS, rules: 'transfer' });
    await board.card('6S').click();
    await board.card('6C').click();
    await board.press('Lead 6 of spades, 6 of clubs wins');
    assert.equal(await board.cardsIn('Table'), '6S 6C');

    await board.open({ position: 'H: 7S 8S 9S / 6C 6D KC / 6S', rules: 'transfer' });
    await board.play('transfer 6C 6D');
    await board.sees('You defending');
    assert.equal(await board.cardsIn('Table'), '6S 6C 6D');
  });

  test('asks which card a trump is to cover', async (board) => {
    await board.open({ position: 'H: AS / 7H 8H / 6S 6C' });
    await board.play('cover 6C-7H');
    assert.equal(await board.cardsIn('Table'), '6S 6C 7H');
  });

  test('marks a mistake, undoes, redoes and returns from a variation', async (board, page) => {
    await board.open({ position: ACE_WINS, moves: 'lead JC,take' });
    await board.button('You: Lead jack of clubs mistake').waitFor();
    await board.press('Undo');
    await board.verdict('defender');
    await board.press('Undo');
    await board.verdict('attacker');
    await board.press('Redo');
    assert.equal(await board.cardsIn('Table'), 'JC');

    await board.change(() => page.getByRole('button', { name: /Better: Lead ace of hearts/ }).click());
    await board.press('ace of hearts wins');
    await board.press('Back to the game');
    assert.equal((await board.address()).moves, 'lead JC,take');
  });

  test('steps through the best line to the promised end', async (board, page) => {
    await board.open({ position: ACE_WINS });
    await board.choose('Each move', 'Exploring');
    await board.press('Next best move');
    assert.equal((await board.address()).suggested, '0,lead AH');
    await page.getByRole('region', { name: 'Best line' }).locator('.move').last().click();
    await board.sees('You won');
  });

  test('promotes and deletes a side line', async (board, page) => {
    const tried = page.getByRole('group', { name: 'Tried' });
    await board.open({ position: ACE_WINS, moves: 'lead JC,take', ply: '0' });
    await board.play('lead AH', 'take');
    await board.press('Make this line the game');
    assert.equal((await board.address()).moves, 'lead AH,take');
    assert.match(await tried.innerText(), /Lead J♣/);
    await board.press('Delete this line');
    assert.deepEqual(await board.address(), { position: ACE_WINS, rules: 'classic', moves: 'lead AH,take' });
  });

  test('takes a double tap for one move', async (board, page) => {
    const doubleTap = (move) => board.change(() => page.locator(`[data-move="${move}"]`).dblclick());
    const lastly = async () => {
      // Changes are made in order, so a second move would come before this one.
      await board.press('Swap sides');
      return (await board.address()).moves;
    };
    await board.open({ position: 'H: AS / 7H 8H / 6S 6C' });
    await board.card('7H').click();
    await doubleTap('cover 6S-7H');
    assert.equal(await lastly(), 'cover 6S-7H');
    await board.open({ position: 'H: AS / 7C 8C / 6S' });
    await doubleTap('take');
    assert.equal(await lastly(), 'take');
  });
}
