// Ways in which a player strays. Each leaves his game as it was.

import assert from 'node:assert/strict';
import { CLIPBOARD, recordsIn } from '../browser.js';
import { playOut } from '../playing.js';
import { ACE_WINS } from '../positions.js';

const SHORT = 'H: 6S 7D / 8S 9C';
const VIEW = 'H: 6S 7S 9C TC QH AD / 6? / stock 23? 9H';
const GAME = ['lead JC', 'take', 'done'];

const movesOn = async (board) => (await board.address()).moves;
const pick = (board, card) => board.change(() => board.page.locator(`[data-pick="${card}"]`).click());

/** Opens a game of the list. */
async function reopen(board, text) {
  await board.tab('Games');
  await board.change(() => board.rows().filter({ hasText: text }).first().click());
}

/** A game against the solver that is lost from its first move on, and waits for the user's second. */
async function startLosing(board) {
  await board.open({ position: ACE_WINS, mode: 'play' });
  await board.play('lead JC');
  await board.page.locator('.you.to-move').waitFor();
}

async function finish(board) {
  await playOut(board, board.page);
  return movesOn(board);
}

function acrossStopsAndWindows(test) {
  test('Back to a game that has since been finished finds it finished', async (board) => {
    await startLosing(board);
    await board.open({ position: SHORT });
    await reopen(board, 'Unfinished');
    const moves = await finish(board);
    await board.go(-2);
    await board.holds('Your hand', '6S 7D');
    await board.go(-1);
    await board.sees('Opponent won');
    assert.deepEqual(await board.exportedMoves(), [moves]);
  });

  test('a window takes the game that another has finished, and its own tap writes nothing over it', async (board, page) => {
    // As a window that sleeps, and hears nothing from the others.
    await page.addInitScript(() => {
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });
      addEventListener('focus', (event) => event.stopImmediatePropagation(), true);
    });
    await startLosing(board);
    const other = await board.otherWindow();
    await other.open({ mode: 'games' });
    await reopen(other, 'Unfinished');
    const moves = await finish(other);
    await board.button('Undo').click();
    await board.sees('Another window has changed this game');
    await board.tab('Analyse');
    await board.reload();
    assert.equal(await movesOn(board), moves);
    await other.hasMoves(moves);
    assert.deepEqual(await board.exportedMoves(), [moves]);
  });

  test('Set up and Solve after Back, and long jumps through the history, keep the moves', async (board) => {
    const moves = [...GAME, 'lead AH', 'take'];
    await board.open({ mode: 'setup' });
    await board.change(() => board.paste(ACE_WINS));
    await board.tab('Set up');
    await board.press('Solve');
    await board.play(...moves);
    await board.go(-5);
    await board.until(async () => (await board.address()).ply, '0');
    await board.go(5);
    await board.holds('Table', 'AH');
    await board.go(-6);
    await board.press('Solve');
    assert.deepEqual(await board.address(), { position: ACE_WINS, rules: 'classic', moves: moves.join() });
    assert.deepEqual(await board.exportedMoves(), [moves.join()]);
  });
}

function afterTheGame(test) {
  test('the Play tab neither cuts an entered or pasted game nor adds to it', async (board, page) => {
    await board.open({ position: ACE_WINS });
    await board.play('lead JC');
    await board.tab('Play');
    await board.sees('This game stays as it is');
    await board.change(() => board.pasteOnPage(`${SHORT}\nlead 6S\n# you: defender`));
    await board.tab('Play');
    await board.press('Play from here');
    await page.locator('.you.to-move').waitFor();
    assert.deepEqual((await board.exportedMoves()).slice(1), ['lead 6S', 'lead JC']);
  });

  test('a look at a costly choice does not cut the game', async (board, page) => {
    await startLosing(board);
    const moves = await finish(board);
    await board.change(() => page.getByRole('button', { name: /^Round 1/ }).click());
    await board.play('lead AH');
    await reopen(board, 'Opponent won');
    await page.locator('.banner').waitFor();
    assert.deepEqual(await board.exportedMoves(), [moves]);
  });

  test('each kind of retry is a game of its own', async (board, page) => {
    await startLosing(board);
    const moves = await finish(board);
    const retries = [
      'Try again from here',
      'Start again',
      'Play again',
      'Swap sides',
      'Undo',
      'Play from here',
    ];
    for (const label of retries) {
      if (label === 'Play from here') {
        await board.tab('Analyse');
        await board.press('To the start');
      }
      await board.press(label);
      await page.goBack();
      await board.hasMoves(moves);
      await page.getByRole('button', { name: /^Round 1\. You: Lead jack/ }).waitFor();
    }
    const games = recordsIn(await board.exportText());
    assert.equal(games.length, 1 + retries.length);
    assert.deepEqual([games.at(-1).moves, games.at(-1).you], [moves, 'attacker']);
  });
}

function inAnalyse(test) {
  test('a better move that is tried does not become the game', async (board, page) => {
    await board.open({ position: ACE_WINS });
    await board.play('lead JC');
    await page.locator('.felt').getByText('Entering').waitFor();
    await board.choose('Each move', 'Exploring');
    await board.press('Undo');
    await board.play('lead AH', 'take');
    await page.locator('.felt').getByText('Exploring').waitFor();
    await board.press('Swap sides');
    assert.deepEqual(
      recordsIn(await board.exportText()).map(({ moves, you }) => [moves, you]),
      [['lead JC', 'attacker']],
    );
  });

  test(
    'a slip that is undone or corrected leaves the record, and the best move joins it',
    async (board, page) => {
      await board.open({ position: VIEW });
      await board.play('lead 7S');
      await pick(board, 'JS');
      await board.press('Undo');
      await pick(board, '8S');
      await board.play('done');
      await pick(board, 'KS');
      await board.press('Undo');
      await pick(board, 'KD');
      const rest = 'done,draw KD';
      assert.deepEqual(await board.address(), {
        position: VIEW,
        rules: 'classic',
        moves: `lead 7S,cover 7S-8S,${rest}`,
      });

      await board.change(() => board.region('Moves').locator('.moves .move').first().click());
      await board.change(() => page.getByRole('button', { name: /^Correct:/ }).click());
      await board.play('lead 6S');
      await pick(board, '6D');
      await board.press('Next best move');
      const record = (await board.copy('Copy record')).trimEnd().split('\n');
      assert.equal(record.slice(1, -1).join(), `lead 6S,cover 6S-8S,${rest},lead 6D`);
      assert.equal(await page.locator('.side-line').count(), 0);
    },
    CLIPBOARD,
  );

  test('moves that are taken back, or that a correction leaves out, can be had again', async (board, page) => {
    const moves = [...GAME, 'lead AH'];
    await board.open({ position: ACE_WINS });
    await board.play(...moves);
    await board.press('Undo');
    await board.press('Undo');
    await board.press('To the end');
    assert.equal(await movesOn(board), moves.join());
    await board.change(() => board.region('Moves').locator('.moves .move').nth(1).click());
    await board.change(() => page.getByRole('button', { name: /^Correct:/ }).click());
    await board.play('cover JC-QD');
    await board.sees('no longer legal: 1');
    assert.equal(await movesOn(board), 'lead JC,cover JC-QD,done');
    await board.change(() =>
      page.getByRole('group', { name: 'Taken back' }).getByRole('button').first().click(),
    );
    assert.equal(await movesOn(board), moves.join());
  });
}

function inSetUp(test) {
  test('a draft stays with its own position', async (board) => {
    await board.open({ mode: 'setup' });
    await board.put('You', 'AS KS');
    await board.change(() => board.pasteOnPage(SHORT));
    await board.tab('Set up');
    await board.tab('Analyse');
    await board.page.locator('[data-winner]').waitFor();
    assert.equal((await board.address()).position, SHORT);
    await reopen(board, 'Being set up');
    await board.holds('Your hand', 'KS AS');
  });

  test('a position that was tapped in outlasts the page and a puzzle', async (board, page) => {
    await board.open({ mode: 'setup' });
    await board.put('You', '6S');
    await board.put('Opponent', '7S');
    await board.holds('Opponent’s hand', '7S');
    await page.goto('about:blank');
    await board.open();
    await board.press('Go on with your game');
    await board.press('Solve');
    await board.tab('Puzzles');
    await board.sees('Find the one winning lead');
    await board.change(() => board.choose('Rules', 'With transfers'));
    await board.tab('Set up');
    await page.getByLabel('Attacking cards in a round').selectOption('3');
    await board.tab('Play');
    await board.holds('Your hand', '6S');
    assert.match(await board.exportText(), /^\w+: 6S \/ 7S {2}# --rules classic --pack 36\n/);
  });

  test('Clear leaves a position among the games, also one that was never solved', async (board) => {
    await board.open({ mode: 'setup' });
    await board.put('You', '6S');
    await board.put('Opponent', '7S');
    await board.tab('Analyse');
    await board.tab('Set up');
    await board.press('Clear');
    await board.put('You', 'AS');
    await board.tab('Analyse');
    await board.sees('is not finished. Give both players some cards.');
    assert.match(await board.exportText(), /^# board, being set up: .*\n\n\w+: 6S \/ 7S /);
  });

  test('Clear, a smaller pack and each ✕ can be undone, and a double tap deletes one', async (board, page) => {
    const cross = (name) => board.button(name).first();
    await board.open({ position: SHORT });
    await board.play('lead 6S');
    await board.open({ position: ACE_WINS, moves: 'lead JC', tried: '0,lead 7D', suggested: '0,lead AH' });
    const sideLines = () => page.locator('.side-line').count();
    await board.doubleTap(cross('Delete this line'), board.button('Bring back the deleted line'));
    await board.tab('Set up');
    await board.press('Clear');
    await board.put('You', '6S 9S');
    await board.choose('Pack', '24');
    await board.holds('Your hand', '9S');
    await board.choose('Pack', '36');
    await board.holds('Your hand', '6S 9S');
    await board.press('Clear');
    await board.reload();
    await board.press('Undo');
    await board.holds('Your hand', '6S 9S');

    await board.tab('Games');
    await board.doubleTap(cross('Forget this game'), board.button('Undo'));
    await board.reload();
    assert.equal(await board.rows().count(), 2);
    await page.getByText('Deleted games: 1').click();
    await board.button('Restore').click();
    await board.until(() => board.rows().count(), 3);
    await reopen(board, 'J♣');
    assert.equal(await sideLines(), 1);
    await board.press('Bring back the deleted line');
    assert.equal(await sideLines(), 2);
  });
}

function inTheStore(test) {
  test("friends' links are not his games, a look changes no date, and there is no cap", async (board) => {
    await board.open({ position: SHORT, moves: 'lead 6S' });
    await board.open({ position: ACE_WINS, moves: 'lead JC', mode: 'play' });
    await board.sees('Your move');
    await board.tab('Games');
    await board.sees('No games yet');
    await board.open({ position: SHORT, moves: 'lead 7D' });
    await board.button('Keep').click();
    await board.import(Array(60).fill(`${ACE_WINS}\nlead JC\n`).join(''));
    await board.until(() => board.rows().filter({ hasText: 'Received' }).count(), 61);

    const before = await board.exportText();
    await board.change(() => board.rows().last().click());
    await board.press('Undo');
    for (const tab of ['Play', 'Set up', 'Analyse']) await board.tab(tab);
    await board.reload();
    assert.equal(await board.exportText(), before);
  });

  test('a puzzle is stored at its first move, and the browser is asked to keep the store', async (board, page) => {
    await board.open({ mode: 'puzzle', size: 'small', position: ACE_WINS });
    await page.evaluate(() => void (navigator.storage.persist = async () => (window.asked = true)));
    await board.play('lead JC');
    await page.waitForFunction(() => window.asked);
    await page.goto('about:blank');
    await board.open();
    await reopen(board, 'Played · Puzzle');
    await board.sees('That lead does not win');
  });

  test('games that the browser clears under an open window are not taken for saved', async (board, page) => {
    await board.open();
    await board.play('lead JC');
    await page.evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('faceup').onsuccess = () => done())),
    );
    await board.tab('Games');
    await board.button('Try the store again').click();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await board.reload();
    assert.deepEqual(await board.exportedMoves(), ['lead JC']);
  });

  test('a refused write is shown, and its game is exported and saved later', async (board, page) => {
    await board.open({ position: ACE_WINS });
    await board.refuseWrites(true);
    await board.play('lead JC', 'take');
    assert.match(await page.getByRole('alert').innerText(), /Not saved.*quota/s);
    assert.deepEqual(await board.exportedMoves(), ['lead JC,take']);
    page.on('dialog', (dialog) => dialog.accept());
    await board.reload();
    await board.button('Try the store again').click();
    await page.getByRole('alert').waitFor({ state: 'detached' });
    const other = await board.otherWindow();
    await other.open({ mode: 'games' });
    assert.deepEqual(await other.exportedMoves(), ['lead JC,take']);
  });
}

export function straying(test) {
  for (const part of [acrossStopsAndWindows, afterTheGame, inAnalyse, inSetUp, inTheStore]) part(test);
}
