// tarball.test.js copies this beside the installed package, and runs it in each Node.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { Worker } from 'node:worker_threads';
import { FaceupError, Game, load } from 'faceup';
import { ENDLESS_SEARCH } from './positions.js';

const SMALL = { position: 'H: 6C 7S / 6S 6H', best: true };
const faceup = await load();
const endless = (engine, signal) => engine.call('durak.solve', { position: ENDLESS_SEARCH }, { signal });

test('every operation is there, and refuses other options with a code', async () => {
  assert.equal((await faceup.call('durak.solve', SMALL)).best, 'lead 7S');
  const { operations } = await faceup.call('describe');
  assert.ok(operations.length > 25);
  for (const { name } of operations) {
    await assert.rejects(faceup.call(name, { colour: 1 }), (error) => {
      assert.ok(error instanceof FaceupError);
      return /^(unknown_option|no_options)$/.test(error.code);
    });
  }
  await assert.rejects(faceup.call('durak.slove'), { code: 'unknown_operation' });
  await assert.rejects(faceup.call('durak.solve', { ...SMALL, time_limit: NaN }), { code: 'bad_option' });
  const record = [SMALL.position, 'lead 9D'];
  await assert.rejects(faceup.call('durak.review', { record, lang: 'ru' }), { line: 2, message: /ход/ });
});

test('proofs, matches, shoes and limits work without threads or files', async () => {
  const { proof } = await faceup.call('durak.prove', { position: SMALL.position });
  assert.equal((await faceup.call('durak.verify', { proof })).holds, true);
  assert.equal((await faceup.call('durak.match', { a: 2, b: 'cheapest', deals: 2, players: 3 })).games, 6);
  assert.equal((await faceup.call('blackjack.shoe', { deck: 'K9Q8' })).profit, 1);
  assert.equal((await faceup.call('durak.puzzles', { cards: '3,3' })).puzzles.length, 1);
  const { answer, complete } = await faceup.run('durak.solve', {
    position: ENDLESS_SEARCH,
    time_limit: 0.05,
  });
  assert.deepEqual([answer.winner, complete], ['unknown', false]);
});

test('a long call blocks neither this thread nor a quick call, and can be cancelled', async () => {
  const control = new AbortController();
  const long = endless(faceup, control.signal);
  await sleep(100);
  assert.equal((await faceup.call('durak.solve', SMALL)).winner, 'attacker');
  control.abort();
  await assert.rejects(long, { name: 'AbortError' });
  await assert.rejects(endless(faceup, control.signal), { name: 'AbortError' });
});

test('the only worker serves again after a cancel, and not after a close', async () => {
  const engine = await load({ workers: 1 });
  const calls = [endless(engine, AbortSignal.timeout(100)), endless(engine, AbortSignal.timeout(50))];
  await Promise.all(calls.map((call) => assert.rejects(call, { name: 'TimeoutError' })));
  assert.equal((await engine.call('durak.solve', SMALL)).winner, 'attacker');
  const left = [endless(engine), endless(engine)];
  engine.close();
  await Promise.all([...left, engine.deal()].map((call) => assert.rejects(call, { code: 'closed' })));
});

for (const players of [2, 3, 6]) {
  test(`a game of ${players} is played, saved and restored`, async () => {
    let game = await faceup.deal({ players, seed: 2n ** 64n - 1n, rules: 'transfer' });
    assert.ok(game instanceof Game);
    assert.doesNotMatch(JSON.stringify(game) + inspect(game, { depth: 9 }), /stock|seat0/);
    while (game.toMove !== null) {
      const [seat, move] = [game.toMove, await game.choose({ level: 2 })];
      assert.ok((await game.state(seat)).legal.includes(move));
      await assert.rejects(game.play((seat + 1) % players, move), { code: 'not_your_turn' });
      await game.play(seat, move);
      game = await faceup.restore(game.save());
    }
    assert.equal(Math.round(game.scores.reduce((sum, score) => sum + score)), players - 1);
    assert.deepEqual((await game.state(1)).scores, game.scores);
    await assert.rejects(game.choose(), { code: 'game_over' });
  });
}

test('a seed deals as everywhere, and without one each deal is new', async () => {
  const { hand } = await (await faceup.deal({ seed: 1 })).state(0);
  assert.deepEqual(hand, ['6S', '6C', '7C', '9D', 'QC', 'KC']);
  const engines = [faceup, faceup, await load({ workers: 0 }), await load({ workers: 0 })];
  const games = await Promise.all(engines.map((engine) => engine.deal()));
  assert.equal(new Set(games.map((game) => game.save())).size, 4);
});

test('moves that are sent at once take effect in their order', async () => {
  const game = await faceup.deal({ seed: 1 });
  const sent = [game.play(0, 'lead 6S'), game.play(0, 'lead 9D'), game.play(1, 1)];
  const [state, hint] = [game.state(1), game.hint({ level: 1 })];
  const statuses = (await Promise.allSettled(sent)).map(({ status }) => status);
  assert.deepEqual(statuses, ['fulfilled', 'rejected', 'fulfilled']);
  assert.deepEqual(
    (await state).history.map(({ move }) => move),
    ['lead 6S', 'take'],
  );
  assert.equal((await hint).moves.length, 2);
});

test("it runs in a worker of the app's", async () => {
  const script = `import('faceup').then(({ load }) => load()).then((faceup) => faceup.deal({ players: 5 }))
    .then((game) => require('node:worker_threads').parentPort.postMessage(game.players));`;
  assert.deepEqual(await once(new Worker(script, { eval: true }), 'message'), [5]);
});
