// The page's operations on whole games, held to the library's plain ones.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { call } from './engine.js';
import { dealtGame, lineOf, playedBadly } from './games.js';

const TABLES = [
  { deal: '7', players: '2', pack: '24' },
  { deal: '2', players: '3', rules: 'transfer', pack: '24' },
  { deal: '3', players: '4', pack: '36' },
  { deal: '4', players: '6', rules: 'transfer', pack: '36' },
];
const GAMES = TABLES.map((table) => dealtGame(playedBadly(table)));

/** The first line as the user saw it. */
function viewOf({ record: [start], steps: [{ hands, stock }], you }) {
  const hidden = [
    ...Object.entries(hands).flatMap(([seat, cards]) => (seat === you ? [] : cards)),
    ...stock.slice(0, -1),
  ];
  return start
    .replace(/ \/ shown.*/, '')
    .replace(/\b[2-9TJQKA][SCDH]\b/g, (card) => (hidden.includes(card) ? '?' : card));
}

/** Enters a game from the user's seat by the moves on offer, and checks that no guess is ever shown as known. */
function entered(game, forgets) {
  const { rules, you, moves, steps } = game;
  const record = [viewOf(game)];
  const standing = () => call('board.replay', { ...rules, record, from: record.length - 1 }).steps.at(-1);
  const tap = (wanted) => {
    const { legal, hands } = standing();
    const fits = (cards, real) =>
      cards.length === real.length && cards.every((card, index) => [real[index], '?'].includes(card));
    const offers = legal.filter(
      ({ verb, by, cards, targets }) =>
        verb === wanted.verb &&
        (by === wanted.by || verb === 'done') &&
        fits(cards, wanted.cards) &&
        fits(targets, wanted.targets),
    );
    const inHisSight = wanted.cards.some((card) => hands[you]?.includes(card));
    const forgotten = !inHisSight && forgets() && offers.find(({ cards }) => cards.includes('?'));
    const move = forgotten || offers.find(({ cards }) => !cards.includes('?'));
    assert.ok(move, `${wanted.text} is not offered after\n${record.join('\n')}`);
    record.push(lineOf(move));
  };
  moves.forEach((move, index) => {
    if (move.passes) return;
    // Without transfers a lead of several is entered card by card.
    const singly = move.verb === 'lead' && rules.rules !== 'transfer';
    if (!singly) tap(move);
    else
      move.cards.forEach((card, place) =>
        tap({ ...move, verb: place === 0 ? 'lead' : 'throw', cards: [card] }),
      );
    const truth = steps[index + 1];
    for (const card of truth.hands[you]?.filter((each) => steps[index].stock.slice(0, -1).includes(each)) ??
      [])
      if (standing().draws) tap({ verb: 'draw', by: you, cards: [card], targets: [], text: `draw ${card}` });
    const { hands, gone } = standing();
    for (const [seat, cards] of Object.entries(truth.hands)) {
      assert.equal(hands[seat].length, cards.length);
      assert.deepEqual(
        hands[seat].filter((card) => card !== '?' && !cards.includes(card)),
        [],
        record.join('\n'),
      );
    }
    assert.deepEqual(
      gone.filter((card) => card !== '?' && !truth.gone.includes(card)),
      [],
      record.join('\n'),
    );
  });
  assert.deepEqual(standing().fools, game.step.fools);
  return record;
}

// The board's reasons are for people, so their cards have the signs of the suits.
const inLetters = (text) =>
  text.replace(/(10)?([♠♣♦♥])/g, (_, ten, suit) => (ten ? 'T' : '') + 'SCDH'['♠♣♦♥'.indexOf(suit)]);

function reviewed(request) {
  const { parts } = call('board.review', { ...request, part: 0 });
  const answers = Array.from({ length: parts }, (_, part) => call('board.review', { ...request, part }));
  // Another question makes this engine forget the parts.
  call('board.review', { ...request, seed: 2, part: parts });
  const found = answers.map((answer) => answer.found).reverse();
  return {
    slips: answers.flatMap(({ slips }) => slips),
    ...call('board.review', { ...request, found: found.join('') }),
  };
}

for (const game of GAMES) {
  const { rules, record, you, players } = game;

  test(`a game of ${players.length} can be entered from one seat, also with cards forgotten, and reads back`, () => {
    const chance = fc.sample(fc.nat(5), { numRuns: 2000, seed: 1, unbiased: true });
    for (const forgetful of [false, true]) {
      const lines = entered(game, () => forgetful && chance.pop() === 0);
      assert.equal(lines.slice(1).join().includes('?'), forgetful);
      const [opened] = call('board.open', { ...rules, text: lines.join('\n') }).games;
      assert.equal(opened.you, you);
      assert.deepEqual(call('board.replay', { record: opened.record }).moves.map(lineOf), lines.slice(1));
      assert.ok(call('durak.review', { ...rules, record: lines, level: 1 }).scores);
    }
  });

  test(`at ${players.length}, skipping ahead makes the moves that come one by one`, () => {
    const ply = game.steps.findIndex(({ to_move }, index) => index > 5 && to_move !== you);
    const question = { ...rules, level: 4, seed: 9 };
    const sofar = record.slice(0, ply + 1);
    const { moves } = call('board.ahead', { ...question, record: sofar, you });
    assert.ok(moves.length > 0);
    for (const move of moves) {
      assert.ok(move.endsWith(call('durak.choose', { ...question, record: sofar }).move), move);
      sofar.push(move);
    }
  });
}

for (const { rules, record, you, players, moves } of GAMES.slice(0, 2)) {
  test(`at ${players.length}, a review in parts is the review in one piece, and each slip makes a lesson`, () => {
    const request = { ...rules, record, level: 1 };
    const review = reviewed({ ...request, you });
    const { name } = players.find(({ seat }) => seat === you);
    const marked = [...record, `# you: ${you}`];
    const whole = call('durak.review', { ...request, record: marked, lang: 'en' });
    const own = whole.decisions.filter(({ player }) => player === (name || you));
    const slips = review.slips.filter(({ player }) => player === you).sort((a, b) => a.ply - b.ply);
    assert.ok(slips.length > 0);
    assert.deepEqual(
      slips.map((slip) => [slip.decision, slip.ply, slip.grade, slip.kind, slip.score, slip.better[0].text]),
      own.flatMap((it, index) => (it.grade ? [[index, it.step, it.grade, it.kind, it.score, it.best]] : [])),
    );
    for (const { reason, decision } of slips) {
      for (const sentence of inLetters(reason.en).split('. '))
        assert.ok(own[decision].reason.includes(sentence), sentence);
    }
    const yours = ({ score }) => (name || you === 'attacker' ? score : 1 - score);
    review.chances.forEach(({ score }, index) =>
      assert.ok(Math.abs(score - yours(whole.chances[index])) < 0.0015),
    );
    assert.equal(review.chances.length, moves.length + 1);

    const figures = call('board.progress', { totals: [review.totals] });
    const plain = call('durak.progress', { ...rules, records: marked, level: 1 });
    assert.deepEqual({ ...plain, ...figures }, plain);

    for (const { view, example, better, played, decision } of slips) {
      const open = ({ start, rules: own }, line) =>
        call('board.replay', { pack: '36', ...own, record: [start, ...line] });
      const { legal } = open(view, []).steps[0];
      for (const [which, [{ text }]] of Object.entries({ better, played })) {
        assert.ok(
          legal.some((move) => move.text === text && move.by === view.you),
          text,
        );
        const [first] = open(example, example[which]).moves;
        assert.deepEqual([first.text, first.by], [text, example.you]);
      }
      assert.equal(
        call('board.grade', { ...rules, record, you, decision, move: played[0].text }).right,
        false,
      );
    }
  });
}

test('a card that a player picked up is no longer known once he may have played it as a forgotten one', () => {
  const record = ['H: me: 6S 7S AD 9C TC QH / a: 4? 8S 8D / b: 6? / stock 17? 9H', 'lead 6S', 'cover ?'];
  assert.deepEqual(call('board.replay', { record }).steps.at(-1).hands.defender, ['8D', '?', '?', '?', '?']);
});

test('a cover of a forgotten card stays on that card', () => {
  const moves = ['lead 6S', 'throw ?', 'cover ?-AH'];
  for (const card of ['6C', '6D', '6H', 'QC']) {
    const game = call('board.replay', { record: [`H: 6? / AH KD ${card} / stock 7? 9H`, ...moves] });
    assert.deepEqual(game.moves.map(lineOf), moves);
    assert.deepEqual(
      game.steps.at(-1).table.find(({ cover }) => !cover),
      { card: '6S', cover: null },
    );
  }
});

test('a name is only a name, whatever else it looks like', () => {
  const hand = ['6S', '7S', 'AD', '9C', 'TC', 'QH'];
  const unknown = (count) => Array(count).fill('?');
  for (const name of [
    '7',
    'KS',
    'done',
    'Бью',
    'trump',
    'draw',
    'second',
    '__proto__',
    '"A" <b>',
    '=1+1',
    'J. R. 2',
  ]) {
    const { position } = call('durak.compose', {
      ...{ trump: 'H', attacker: hand, defender: unknown(6), others: [unknown(6).join(' ')] },
      ...{ names: ['me', 'other', name], stock: [...unknown(17), '9H'] },
    });
    const moves = [
      'me: lead 6S',
      'other: cover 6S-?',
      `${name}: throw 6D`,
      'other: take',
      `me: done ${name}: done`,
      'me: draw ?',
      `${name}: lead 8C`,
    ];
    assert.deepEqual(call('board.replay', { record: [position, ...moves] }).moves.map(lineOf), moves);
  }
  assert.throws(() => call('durak.compose', { names: ['a / b', 'c'] }), /is not a name/);
});

test('a resignation is the last move, and names the fool', () => {
  for (const { rules, record, players } of GAMES) {
    const { seat, resignation } = players.at(-1);
    const { moves, steps } = call('board.replay', {
      ...rules,
      record: [...record.slice(0, 3), resignation.text],
    });
    assert.deepEqual([moves.at(-1), steps.at(-1).fools, steps.at(-1).legal], [resignation, [seat], []]);
  }
});
