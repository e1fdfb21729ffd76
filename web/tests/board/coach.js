import assert from 'node:assert/strict';
import { PHONE } from '../browser.js';
import { call } from '../engine.js';
import { dealtGame, playedBadly } from '../games.js';

const TERMS = { deal: '2', players: '3', pack: '24', rules: 'transfer', level: '3' };
// He takes where he could cover, twice, and then gives up.
const TAKES = playedBadly(
  TERMS,
  ({ moves, you }) => moves.filter(({ by, verb }) => by === you && verb === 'take').length === 2,
);
const LOST = { ...TAKES, moves: `${TAKES.moves},seat0: resign`, mode: 'play' };

/** Keeps the game, and gives its slips once they are stored, the costliest first. */
async function keptAndReviewed(board) {
  await board.open(LOST);
  await board.button('Keep').click();
  await board.until(async () => (await board.stored('reviews')).length, 1);
  const [{ review }] = await board.stored('reviews');
  return review.slips.sort((a, b) => b.best_score - b.score - (a.best_score - a.score));
}

/** In a lesson a move changes no address. */
async function answer(board, { text, cards: [card] }) {
  if (card) await board.card(card).click();
  const chosen = card && (await board.page.locator('.laid[aria-pressed=true]').count()) === 0;
  if (!chosen) await board.page.locator(`[data-move="${text}"]`).click();
}

export function coach(test) {
  test(
    'asks for a better move before it tells, and then steps through the line',
    async (board, page) => {
      const [first, second] = await keptAndReviewed(board);
      assert.doesNotMatch(await board.region('Review').innerText(), /Better/);
      await board.button('See the review').tap();
      await board.sees('Review · 1 of');
      await board.inSight(page.locator('.you .hand'));
      assert.equal(await page.locator('.reason, .felt .estimate').count(), 0);
      await answer(board, first.played[0]);
      await board.sees('That is what you played');
      assert.equal(await page.locator('.reason').count(), 0);
      await answer(board, first.better[0]);
      await board.sees('Right');
      assert.equal(await page.locator('.reason').innerText(), first.reason.en);

      const { start, rules, played } = first.example;
      const { steps } = call('board.replay', { ...rules, record: [start, ...played] });
      const tableAt = (ply) =>
        steps[ply].table.flatMap(({ card, cover }) => (cover ? [card, cover] : [card])).sort();
      const onTable = async () => (await board.cardsIn('Table')).split(' ').filter(Boolean).sort();
      await page.getByRole('radio', { name: 'Your move' }).check();
      await board.until(onTable, tableAt(0));
      await board.region('Your move').locator('button.move').last().click();
      await board.until(onTable, tableAt(played.length));
      await board.button('Next move').press('ArrowLeft');
      await board.until(async () => (await onTable()).length > 0, true);

      await page.getByLabel('Language').selectOption('ru');
      await board.until(() => page.locator('.reason').innerText(), first.reason.ru);
      await board.button('Дальше').tap();
      await board.button('Показать ответ').tap();
      await board.until(() => page.locator('.reason').innerText(), second.reason.ru);
      await board.go(-1);
      await board.inSight(board.region('Разбор').getByRole('heading').first());
    },
    PHONE,
  );

  test('judges an answer that is neither the played move nor the better one', async (board) => {
    const [{ view, better, played, decision }] = await keptAndReviewed(board);
    const { legal } = call('board.replay', { ...view.rules, record: view.start }).steps[0];
    const other = legal.find(
      ({ by, text }) => by === view.you && ![...better, ...played].some((move) => move.text === text),
    );
    const { record, rules, you } = dealtGame(LOST);
    const { right } = call('board.grade', { ...rules, record, you, decision, move: other.text });
    await board.button('See the review').click();
    await answer(board, other);
    await board.sees(right ? 'Right: as good as the best' : 'That loses too');
  });

  test('keeps a review with its game, makes it again for another engine, and erases it with the game', async (board, page) => {
    const slips = await keptAndReviewed(board);
    const [{ review, engine }] = await board.stored('reviews');
    await board.stored('reviews', { review: { ...review, slips: [] } });
    await board.reload();
    await board.sees('No choice cost more');
    await board.stored('reviews', { engine: 'an older one' });
    await board.reload();
    await board.until(
      () => board.stored('reviews').then(([it]) => [it.engine, it.review.slips.length]),
      [engine, slips.length],
    );

    await board.tab('Games');
    await board.button('Forget this game').click();
    await board.tab('Play');
    await board.tab('Games');
    await page.getByText('Deleted games: 1').click();
    await board.button('Delete them for good').click();
    await board.button('Yes, for good').click();
    await board.until(() => board.stored('reviews'), []);
  });

  test('sums up imported games as the command line does, drills a kind, and brings a miss back on another day', async (board, page) => {
    const { record, rules, you } = dealtGame(LOST);
    const text = `${record[0]}  # --rules transfer --pack 24 --lead lowest-trump\n${record.slice(1).join('\n')}\n# you: ${you}\n`;
    await board.open({ mode: 'progress' });
    await board.sees('Finish a whole game');
    await board.import(text);
    await board.sees('Added to your games: 1');
    await board.tab('Progress');
    const { level, kinds } = call('durak.progress', { ...rules, records: text });
    await page.locator(`[data-level="${level}"]`).waitFor();
    await page.getByRole('img', { name: /^Chances lost for each choice/ }).waitFor();
    assert.deepEqual(
      kinds.map(({ kind, count }) => [kind, count]),
      [['take_instead_of_cover', 2]],
    );

    const [{ review }] = await board.stored('reviews');
    const [missed, found] = review.slips.sort((a, b) => b.best_score - b.score - (a.best_score - a.score));
    await page.getByRole('button', { name: /^Taking where a cover is better.*Times: 2/ }).click();
    await board.sees('Drill · 1 of 2');
    await answer(board, missed.played[0]);
    await board.sees('That is what you played');
    await answer(board, missed.better[0]);
    await board.button('Next').click();
    await board.sees('Drill · 2 of 2');
    await answer(board, found.better[0]);
    await board.button('Next').click();
    await board.sees('Found at once: 1 of 2');
    await board.button('Back to progress').click();
    await board.sees('to come back on another day: 1');

    await page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 24 * 3600_000;
    });
    await board.reload();
    await board.sees('back today: 1');
    await board.button('Drill your costliest slips').click();
    await board.sees('Drill · 1 of 1');
    await answer(board, missed.better[0]);
    await board.button('Back to progress').click();
    await board.region('Your kinds of slip').waitFor();
    await board.until(() => page.getByText(/back today|another day/).count(), 0);
  });

  test('has a tutor who holds a mistake back, and lets a good move pass', async (board, page) => {
    const moves = TAKES.moves.split(',');
    const before = moves.slice(0, moves.indexOf('seat0: take')).join();
    await board.open({ ...TERMS, moves: before, mode: 'play' });
    await board.button('Tutor').click();
    await board.reload();
    await page.locator('[data-move=take]').click();
    const warning = page.getByRole('alert');
    await warning.getByText('Blunder').waitFor();
    assert.equal((await board.address()).moves, before);
    assert.doesNotMatch(await warning.innerText(), /Better/);
    await board.button('Why?').click();
    await warning.getByText('Better:').waitFor();
    await board.button('Choose again').click();

    const { record, rules } = dealtGame({ ...TERMS, moves: before });
    const { best } = call('durak.hint', { ...rules, record });
    await board.play(best);
    assert.ok((await board.address()).moves.startsWith(`${before},seat0: ${best}`));

    await board.open({ ...TERMS, moves: before, mode: 'play' });
    await page.locator('[data-move=take]').click();
    await board.press('Play it anyway');
    assert.ok((await board.address()).moves.startsWith(`${before},seat0: take`));
  });
}
