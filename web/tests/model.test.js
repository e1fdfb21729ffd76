// Whatever a person does, no game is lost. model/long-walk.js takes more walks.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadPage } from './model/load.js';
import { STEPS } from './model/steps.js';
import { takeWalks } from './model/walk.js';

test('every game stays as it was, unless it is changed on purpose', async (context) => {
  const taken = await takeWalks(await loadPage(), { numRuns: 200, seed: 1 });
  assert.deepEqual(Object.keys(taken).sort(), Object.keys(STEPS).sort());
  context.diagnostic(`steps: ${Object.values(taken).reduce((sum, count) => sum + count)}`);
});

test('keeping a position that is kept already leaves its date', async () => {
  const keptAgain = [
    ['tab', 954],
    ['tap', 106],
    ['tap', 0],
    ['tab', 344],
    ['keep', 340],
  ];
  await takeWalks(await loadPage(), { examples: [[keptAgain]], numRuns: 1 });
});

for (const [rule, ...fault] of [
  ['an old revision writes over a new one', 'game.revision === (stored?.revision ?? 0) + 1', 'true'],
  ['a link is stored before it is changed', 'if (!library.has(board.id))', 'if (false)'],
  [
    'a retry takes the place of its game',
    'id: newId(), revision: 0, date',
    'id: content.origin?.id ?? newId(), revision: content.origin ? 1 : 0, date',
  ],
  ['exploring changes the game', 'tried(tree, move) :', 'continued(asGame(tree, pathOf(tree)), [move]) :'],
  ['a refused write is forgotten', 'unsaved: true', 'unsaved: false'],
  ['a review outlives its engine', 'engine === globalThis.engineStamp', 'true'],
  [
    'a review outlives a change of its game',
    'JSON.stringify([start, rules, you, game])',
    'JSON.stringify([start, rules, you])',
  ],
  ['a review is not stored', 'if (lasting)', 'if (false)'],
  ['a drill forgets the others', '{ ...drilled, [decision]', '{ [decision]'],
  ['the export loses the drills', 'drilled: Object.entries', 'other: Object.entries'],
  ['the export loses a side', '# you: ${you}\n# board', '# you: attacker\n# board'],
]) {
  test(`the walks notice if ${rule}`, async () => {
    const broken = await loadPage(fault);
    await assert.rejects(takeWalks(broken, { numRuns: 2000, seed: 1, endOnFailure: true }), /AssertionError/);
  });
}
