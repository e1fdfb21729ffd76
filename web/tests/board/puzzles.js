import assert from 'node:assert/strict';
import { call, lastStep, spot } from '../engine.js';
import { playOut, standing } from '../playing.js';
import { ACE_WINS } from '../positions.js';

/** The winning lead of ACE_WINS, best play, and then the first move that gives the win away. */
function thrownAway() {
  for (const moves = ['lead AH']; ;) {
    const step = lastStep([ACE_WINS, ...moves]);
    const rated = Object.entries(call('board.ratings', spot(step)).moves);
    const slip = rated.find(([, winner]) => winner !== 'attacker');
    if (slip) return [...moves, slip[0]].join();
    moves.push(rated[0][0]);
  }
}

export function puzzles(test) {
  test('turns down the wrong lead of a puzzle, and plays out the right one', async (board, page) => {
    await board.open({ position: ACE_WINS, mode: 'puzzle', size: 'medium' });
    await board.sees('Find the one winning lead');
    await board.press('jack of clubs');
    await board.sees('That lead does not win');
    await board.press('See why');
    await board.press('Try again');
    await board.press('ace of hearts');
    await board.sees('That is the lead.');
    await playOut(board, page);
    await board.sees('Puzzle solved');
  });

  test('makes puzzles of three sizes, each with one winning lead', async (board, page) => {
    await board.open();
    await board.press('Puzzles');
    const sizes = [];
    for (const name of ['Small', 'Medium', 'Large']) {
      await page.getByRole('radio', { name }).check();
      await page.waitForURL(new RegExp(`size=${name}`, 'i'));
      await board.sees('Find the one winning lead');
      const { step, spot } = await standing(board);
      assert.equal(
        Object.values(call('board.ratings', spot).moves).filter((winner) => winner === 'attacker').length,
        1,
        step.position,
      );
      sizes.push(step.hands.attacker.length);
    }
    assert.deepEqual(sizes, [4, 5, 7]);
  });

  test('does not praise a lead that loses, in a linked position where all do', async (board, page) => {
    await board.open({ position: 'H: 6S 7D / 8S 9H', mode: 'puzzle', size: 'small' });
    await board.play('lead 6S');
    await board.sees('That lead does not win');
    assert.equal(await page.getByText('That is the lead').count(), 0);
  });

  test("makes puzzles under Play's rules, and has a control for them", async (board, page) => {
    await board.open({ position: ACE_WINS, rules: 'contest', mode: 'play' });
    await board.choose('Rules', 'With transfers');
    await board.tab('Puzzles');
    await board.until(async () => (await board.address()).rules, 'transfer');
    await board.choose('Rules', 'No transfers');
    await board.until(async () => (await board.address()).rules, 'classic');
    await page.getByRole('radio', { name: 'Small' }).focus();
    await page.keyboard.press('ArrowRight');
    await page.waitForURL(/size=medium/);
    assert.equal(await page.evaluate(() => document.activeElement.parentElement.textContent), 'Medium');
  });

  test('makes the size that a link asks for', async (board) => {
    await board.open({ mode: 'puzzle', size: 'large' });
    await board.sees('Find the one winning lead');
    assert.equal((await standing(board)).step.hands.attacker.length, 7);
  });

  test('says so when the win is thrown away after the right lead', async (board, page) => {
    await board.open({ position: 'H: 6S 6C / 7D 8D', mode: 'puzzle', size: 'small', moves: 'lead 6S,take' });
    await board.sees('Now win the game');
    await board.open({ position: ACE_WINS, mode: 'puzzle', size: 'small', moves: thrownAway() });
    await board.sees('the win is gone');
    assert.equal(await page.getByText('Now win the game').count(), 0);
  });

  test('hides the values again for the next puzzle', async (board, page) => {
    await board.open({ position: ACE_WINS, mode: 'puzzle', size: 'small' });
    await page.getByLabel('Show the values').check();
    await board.verdict('attacker');
    await board.press('New puzzle');
    assert.equal(await page.locator('.mark, [data-winner]').count(), 0);
  });
}
