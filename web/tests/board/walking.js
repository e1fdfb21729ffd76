// The model test's shorter form: random walks through the real page, its history and its store.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { recordsIn } from '../browser.js';

const SHORT = 'H: 6S 7D / 8S 9C';
const LINKS = [
  { position: SHORT },
  { position: SHORT, mode: 'play' },
  { position: SHORT, moves: 'lead 7D,take', ply: '1' },
];
const PLAYABLE = '.durak button.laid, [data-move]';
const RETRIES = /^(Try again from here|Play from here|Start again|Play again|Swap sides)$/;

const pick = (items, n) => items[n % items.length];

/** Presses one of these as soon as it is asked to, if there is any. The opponent may be moving meanwhile. */
const press = (locator, n, times = 1) =>
  locator.evaluateAll(
    (all, [index, count]) => {
      for (let time = 0; time < count; time++) all[index % all.length]?.click();
    },
    [n, times],
  );

/** Waits until the page has done all that it was asked: it refuses a bad paste only after that. */
async function atRest(board) {
  const marker = `no-position-${Math.random().toString(36).slice(2, 8)}`;
  await board.pasteOnPage(marker);
  await board.sees(marker);
}

const LOOKS = {
  tab: ({ page }, n) => press(page.locator('nav button:not(:last-child)'), n),
  async jump(board, n) {
    const steps = await board.page.evaluate(
      (count) => {
        const { index } = window.navigation.currentEntry;
        return Math.min(Math.max(index + count, 0), window.navigation.entries().length - 1) - index;
      },
      pick([-1, -2, -5, 1, 3], n),
    );
    if (steps !== 0) await board.go(steps);
  },
  link: (board, n) => board.open(pick(LINKS, n)),
  reload: (board) => board.reload(),
  async openGame(board, n) {
    await board.tab('Games');
    await press(board.rows(), n);
  },
  refuse: (board, n) => board.refuseWrites(n % 2 === 0),
};
// These may change the game on the board, and no other.
const CHANGES = {
  tap: ({ page }, n) => press(page.locator(PLAYABLE), n),
  doubleTap: ({ page }, n) => press(page.locator(PLAYABLE), n, 2),
  undo: ({ page }) =>
    press(page.locator('.durak .stage [aria-label=Undo], .durak button:text-is("Undo")'), 0),
  retry: ({ page }, n) => press(page.getByRole('button', { name: RETRIES }), n),
  paste: (board, n) => board.pasteOnPage(pick([SHORT, `${SHORT}\nlead 6S\n# you: defender`], n)),
  async deleteAndUndo(board, n) {
    await board.tab('Games');
    await press(board.button('Forget this game'), n);
    await atRest(board);
    await press(board.button('Undo'), 0);
  },
};

const storedGames = (board) => board.stored('games');

const movesOf = ({ lines }) => lines[0].moves.join();

function checkKept(before, after, mayChange) {
  for (const game of before) {
    const now = after.find(({ id }) => id === game.id);
    const over = game.againstFaceup && game.summary.result;
    if (mayChange(game.id) && !over) {
      assert.equal(now.start, game.start);
    } else if (game.againstFaceup && !over) {
      // The opponent moves when he is ready.
      assert.ok(movesOf(now).startsWith(movesOf(game)));
    } else {
      assert.deepEqual(
        [now.start, now.you, now.date, movesOf(now)],
        [game.start, game.you, game.date, movesOf(game)],
      );
    }
  }
}

async function walk(boards, steps) {
  // A game whose write was refused changes in the store only later.
  const touched = new Set();
  for (const [name, n] of steps) {
    if (name === 'otherWindow') boards.reverse();
    const [board] = boards;
    const before = await storedGames(board);
    if (name in CHANGES) touched.add(await board.page.evaluate(() => history.state.stop.id));
    await (LOOKS[name] ?? CHANGES[name])?.(board, n);
    await atRest(board);
    checkKept(before, await storedGames(board), (id) => touched.has(id));
    const warnings = await Promise.all(boards.map(({ page }) => page.getByText('Not saved').count()));
    if (!warnings.some(Boolean)) touched.clear();
  }
}

export function walking(test) {
  test('no walk loses a game', async (board) => {
    const boards = [board, await board.otherWindow()];
    for (const each of boards) {
      each.page.on('dialog', (dialog) => dialog.accept());
      await each.open({ position: SHORT });
    }
    const names = [...Object.keys({ ...LOOKS, ...CHANGES }), 'otherWindow', 'tab', ...Array(5).fill('tap')];
    const step = fc.tuple(fc.constantFrom(...names), fc.nat(59));
    await walk(
      boards,
      fc.sample(step, { numRuns: 100, seed: Number(process.env.SEED ?? 1), unbiased: true }),
    );

    for (const each of boards) {
      await each.refuseWrites(false);
      await each.tab('Games');
      await press(each.button('Try the store again'), 0);
      await atRest(each);
    }
    const games = (await storedGames(board)).filter(({ deleted }) => !deleted);
    assert.ok(games.length > 3, `only ${games.length} games were made`);
    assert.deepEqual(
      recordsIn(await board.exportText())
        .map(({ moves }) => moves)
        .sort(),
      games.map(movesOf).sort(),
    );
  });
}
