import assert from 'node:assert/strict';
import { playOut } from '../playing.js';
import { ACE_WINS, GOES_ROUND } from '../positions.js';

export function play(test) {
  test('plays an endgame with the values hidden, and then shows where it turned', async (board, page) => {
    await board.open({ position: ACE_WINS });
    await board.press('Play');
    await board.sees('Your move');
    assert.equal(await page.locator('.mark, [data-winner]').count(), 0);
    await board.press('jack of clubs');
    await playOut(board, page);
    await board.verdict('defender');
    await board.sees('Opponent won');
    const turns = page
      .getByRole('region', { name: 'Where the game turned' })
      .getByRole('button', { name: /^Round/ });
    assert.match(
      await turns.innerText(),
      /Round 1\. You: Lead J♣.*You win → Opponent wins.*Better: Lead A♥/s,
    );
    await board.change(() => turns.click());
    await board.button('ace of hearts wins').waitFor();
  });

  test('plays the other side, shows the values when asked, and takes a move back', async (board, page) => {
    await board.open({ position: ACE_WINS, mode: 'play' });
    await board.press('Swap sides');
    await board.button('Take').waitFor();
    assert.equal(await board.cardsIn('Table'), 'AH');
    await page.getByLabel('Show the values').check();
    await board.verdict('attacker');
    await board.press('Take loses');
    await board.button('Undo').click();
    await board.hasMoves('lead AH');
  });

  test('tries a lost game again from its mistake, and keeps the first try', async (board, page) => {
    await board.open({ position: ACE_WINS, mode: 'play', moves: 'lead JC' });
    await playOut(board, page);
    const lost = (await board.address()).moves;
    await board.press('Try again from here');
    await board.play('lead AH');
    const [second, first] = await board.exportedMoves();
    assert.match(second, /^lead AH/);
    assert.equal(first, lost);
    assert.match(await board.rows().first().innerText(), /Played · Another try, from move 1/);
  });

  test('lets an endless draw be claimed', async (board) => {
    await board.open({ ...GOES_ROUND, mode: 'play' });
    await board.press('Claim the draw');
    await board.reload();
    await board.sees('The game is drawn');
  });
}
