import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { call, lastStep, memoryBytes, search, slice, spot } from './engine.js';
import { ACE_WINS, ENDLESS_SEARCH } from './positions.js';
import { table } from './tables.js';

test('every Durak position and move has the value in the table, also in tiny slices', () => {
  for (const [options, position, winner, moves] of [...table('durak-solve'), ...table('durak-stock')]) {
    const step = lastStep([position], options);
    const ratings = search('board.ratings', spot(step, options), 20);
    const rated = step.legal.map(({ text }) => `${text}=${ratings.moves[text]}`);
    assert.deepEqual([ratings.winner, rated.sort()], [winner, moves.split(';').sort()], position);
  }
});

test('a review has the scores of the native engine', () => {
  const record = readFileSync(new URL('../../examples/game.txt', import.meta.url), 'utf8');
  const whole = call('durak.review', { record, level: 1 });
  const native = execFileSync(
    fileURLToPath(new URL('../../scripts/run', import.meta.url)),
    ['durak', 'review', '--level=1', '--json'],
    { input: record },
  );
  assert.deepEqual(whole, JSON.parse(native));
});

test('values come as they are proved, and none changes later', () => {
  const request = { position: ACE_WINS, attacking: 'defender', limit: '5' };
  const answers = [];
  for (let done = false, nodes = 1; !done; nodes = Math.ceil(nodes * 1.2)) {
    const result = slice('board.ratings', { ...request, resume: answers.at(-1)?.resume, node_limit: nodes });
    answers.push({ ...result.answer, moves: Object.values(result.answer.moves) });
    done = result.done;
  }
  const final = answers.at(-1).moves;
  assert.equal(answers.at(-1).winner, 'defender');
  assert.ok(answers.some(({ moves }) => moves.includes('unknown') && new Set(moves).size > 1));
  for (const { moves } of answers) {
    assert.ok(moves.every((winner, index) => [final[index], 'unknown'].includes(winner)));
  }
});

test('every shoe has the profit in the table', () => {
  for (const [options, deck, profit] of [...table('blackjack-shoe'), ...table('blackjack-house')]) {
    assert.equal(call('board.blackjack', { ...options, deck }).shoe.profit, Number(profit), deck);
  }
});

test("the solver's replies keep the result, and finish a won game", () => {
  for (const [options, position, winner] of table('durak-solve').filter((_, row) => row % 12 === 0)) {
    const lines = [position];
    let step = lastStep(lines, options);
    while (!step.outcome && !(step.repeated && winner === 'draw')) {
      lines.push(search('durak.reply', { ...options, position: step.position }, 50).move);
      step = lastStep(lines, options);
    }
    assert.equal(step.outcome ?? 'draw', winner, lines.join('\n'));
  }
});

test('a lost solver leaves the most ways to go wrong', () => {
  let choices = 0;
  for (const [options, position, winner] of table('durak-solve')) {
    const step = lastStep([position], options);
    if (step.table.length > 0 || winner !== 'defender') continue;
    const traps = (lead) =>
      Object.values(call('board.ratings', spot(lastStep([position, lead], options), options)).moves).filter(
        (after) => after !== winner,
      ).length;
    const counts = step.legal.map(({ text }) => traps(text));
    assert.equal(traps(call('durak.reply', { ...options, position }).move), Math.max(...counts), position);
    if (new Set(counts).size > 1) choices++;
  }
  assert.ok(choices > 20, `only ${choices} positions offered a choice`);
});

test('a long search keeps to its nodes and to the memory of a phone', () => {
  const request = { position: ENDLESS_SEARCH, attacking: 'attacker' };
  const { done, nodes } = slice('board.ratings', { ...request, node_limit: 3e6 });
  assert.equal(done, false);
  assert.ok(nodes > 2.9e6 && nodes < 3.1e6, `${nodes} nodes`);
  assert.ok(memoryBytes() <= 160 * 2 ** 20, `${memoryBytes()} bytes`);
});

test('bad input gets a message with its place and cause', () => {
  const game =
    (text, options = {}) =>
    () =>
      call('board.open', { ...options, text });
  assert.throws(game('H: 6S / 7S\nlead 8S'), /^Error: line 2: .*8S/);
  assert.throws(game('1 1 H\n6S\n7S\n1 1 H\n6S\n7X'), /line 6: .*7X/);
  assert.throws(game('H: 6S / 7S', { rules: 'poker' }), /poker/);
  assert.throws(game(''), /empty/);
  assert.throws(game('H: 6S \ud800 / 7S'), /expected/);
  const shoe =
    (deck, options = {}) =>
    () =>
      call('board.blackjack', { ...options, deck });
  const box = (deck) => () => call('board.decks', { deck });
  assert.throws(box('2345\nJOKER\n6789'), /line 3: .*JOKER/);
  assert.throws(box('2'.repeat(50_001)), /too long/);
  assert.throws(shoe('2345', { surrender: 'maybe' }), /maybe/);
  assert.throws(shoe('2345', { reserve: '-1' }), /reserve/);
});
