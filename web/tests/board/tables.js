// Three to six players.

import assert from 'node:assert/strict';
import { PHONE } from '../browser.js';
import { call } from '../engine.js';
import { dealtGame, playedBadly } from '../games.js';

const TWENTY = '2S 2C 3S 3D 4C 4H 5S 5D 6C 7S 7D 8C 9H TS TC JD QS QH KC AD';
const CROWDED = {
  position: `H: seat5: 4? / seat0: ${TWENTY} / seat2: 3? / seat3: 12? / seat4: ? / 9S-JS 9C`,
  pack: '52',
  players: '6',
};
const YOUR_TURN = '.you button.laid, [data-move=take], .banner';

const sitters = (page) =>
  page.locator('.sitter').evaluateAll((all) => all.map((sitter) => sitter.getAttribute('aria-label')));

export function tables(test) {
  test(
    'plays a table of four to its end, skipping ahead, and shows no hidden card',
    async (board, page) => {
      await board.open({ deal: '1', players: '4', level: '3', mode: 'play' });
      const skip = page.locator('.skip');
      for (let game; !game?.step.fools;) {
        // The button goes by itself when his turn comes.
        await page.locator(`.skip, ${YOUR_TURN}`).first().waitFor();
        await skip.evaluateAll(([button]) => button?.click());
        await page.locator(YOUR_TURN).first().waitFor();
        game = dealtGame(await board.address());
        const { step, you, players } = game;
        if (step.fools) break;
        const told = await page
          .locator('main')
          .evaluate((main) => [...main.querySelectorAll('.felt [data-card]')].map((it) => it.dataset.card));
        const seen = [
          ...step.hands[you],
          ...step.table.flatMap(({ card, cover }) => (cover ? [card, cover] : [card])),
        ];
        assert.deepEqual(told.sort(), seen.sort());
        assert.equal(await page.locator('.known-cards').innerText(), '');
        const sizes = [1, 2, 3].map(
          (number) => step.hands[players.find(({ name }) => name === `seat${number}`).seat]?.length,
        );
        assert.deepEqual(
          (await sitters(page)).map((label) => /cards: (\d+)/.exec(label)?.[1] ?? label.endsWith('out')),
          sizes.map((size) => size?.toString() ?? true),
        );
        const { move } = call('durak.choose', { ...game.rules, record: game.record, level: 2 });
        await board.play(move.startsWith('lead') ? move.slice(0, 7) : move);
      }
      const { step, you, players } = dealtGame(await board.address());
      const fool = players.find(({ seat }) => seat === step.fools[0]);
      assert.equal(
        await page.locator('.banner').innerText(),
        fool.seat === you ? 'You are the fool' : `The fool: Player ${Number(fool.name.at(-1)) + 1}`,
      );
      const review = call('durak.replay', { record: await board.exportText() });
      assert.deepEqual(review.steps.at(-1).scores, step.scores);
    },
    PHONE,
  );

  test('makes the others’ moves one at a time, and goes on after a reload', async (board, page) => {
    const link = playedBadly({ deal: '3', players: '5', level: '2' }, ({ moves }) => moves.length > 12);
    const moves = link.moves.split(',');
    const theirs = moves.findIndex((move) => /^seat[1-4]: lead/.test(move));
    await board.open({ ...link, moves: moves.slice(0, theirs + 1).join(), mode: 'play' });
    const counts = new Set();
    await board.until(
      async () => counts.add((await board.address()).moves.split(',').length).size >= 3,
      true,
    );
    await board.button('Keep').click();
    const before = (await board.address()).moves;
    await board.reload();
    assert.ok((await board.address()).moves.startsWith(before));
    assert.equal((await board.stored('games')).length, 1);
    assert.equal(await page.locator('.sitter').count(), 4);
  });

  for (const locale of ['en', 'ru', 'az']) {
    test(
      `shows a whole table of six, and twenty cards, on a phone in ${locale}`,
      async (board, page) => {
        await board.open(CROWDED);
        for (const part of await page.locator('.attack, .sitter, .you [data-card], .you .nameplate').all())
          await board.inSight(part);
        assert.equal(await page.evaluate(() => scrollY), 0);
        const corners = await page.locator('.you [data-card]').evaluateAll(
          (cards) =>
            cards.filter((card) => {
              const { left, top } = card.getBoundingClientRect();
              return card.contains(document.elementFromPoint(left + 24, top + 24));
            }).length,
        );
        assert.equal(corners, 20);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      },
      { ...PHONE, locale },
    );
  }

  test('tells a screen reader who attacks whom, who is asked and who is out', async (board, page) => {
    const link = playedBadly(
      { deal: '1', players: '4' },
      ({ step }) => Object.keys(step.hands).length === 3 && step.table.length > 0,
    );
    const { step, players, you } = dealtGame(link);
    const nameOf = (wanted) =>
      wanted === you
        ? 'You'
        : `Player ${Number(players.find(({ seat }) => seat === wanted).name.at(-1)) + 1}`;
    await board.open(link);
    await page
      .getByRole('img', {
        name: `Attacking: ${nameOf(step.attacking)}. Defending: ${nameOf(step.defending)}`,
      })
      .waitFor();
    const out = players.find(({ seat }) => !(seat in step.hands)).seat;
    assert.ok((await sitters(page)).includes(`${nameOf(out)}, out`));
    assert.equal(await page.locator('.you.to-move').count(), 1);
  });

  // Seed 1 deals the same game whoever may lead, so its cards do not tell that rule. Those of seed 4 do.
  for (const seed of [1, 4]) {
    test(`deals under the house rules that were chosen, and remembers them, with seed ${seed}`, async (board, page) => {
      await board.open({ mode: 'play' });
      await board.choose('Players', '5');
      await board.choose('Rules', 'With transfers');
      await page.getByText('House rules').click();
      assert.equal(await page.getByLabel('Who leads first').inputValue(), 'lowest-trump');
      await page.getByLabel('Who may throw in').selectOption('neighbours');
      await page.getByLabel('Who leads first').selectOption('any');
      await page.getByLabel('Cards in the first round').selectOption('5');
      await page.getByLabel('No transfer in the first round').check();
      await board.reload();
      await page.evaluate(
        (chance) => {
          const { random } = Math;
          Math.random = () => {
            Math.random = random;
            return chance;
          };
        },
        seed / 2 ** 32,
      );
      await board.press('Deal');
      const house = {
        deal: String(seed),
        players: '5',
        throwers: 'neighbours',
        lead: 'any',
        'first-round-limit': '5',
        'no-first-transfer': '1',
      };
      const address = await board.address();
      assert.deepEqual({ ...address, ...house }, address);

      // In another browser it is still a deal, whose cards are kept from sight.
      const text = await board.exportText();
      await board.button('Forget this game').click();
      await board.import(text);
      await board.change(() => board.rows().first().click());
      const again = await board.address();
      assert.deepEqual({ ...again, ...house }, again);
      assert.equal(await page.locator('.known-cards').innerText(), '');
    });
  }

  test(
    'enters a real game with names, a throw out of turn and forgotten cards, at one or two taps a card',
    async (board, page) => {
      const [ann, bob] = ['<b>Ann', 'Bob, Jr'];
      const pick = (card) => board.change(() => page.locator(`[data-pick="${card}"]`).tap());
      await board.open({ mode: 'games' });
      await board.press('Enter a real game');
      await board.choose('Players', '3');
      await page.getByLabel('Name of player 2').fill('a/b');
      await board.put('You', '6S 7S 9C TC QH AD');
      await board.put('Stock', '9H');
      await board.press('The rest is unknown');
      await board.sees('is not a name');
      await page.getByLabel('Name of player 2').fill(ann);
      await page.getByLabel('Name of player 3').fill(bob);
      await page.getByLabel('Name of player 3').press('Enter');
      await board.choose('Who attacks', ann);
      await board.press('Solve');

      await board.sees(`${ann}: which card?`);
      await pick('6C');
      // Before Bob has covered it.
      await board.change(() => board.card('6S').tap());
      await page.locator('[data-pick="8C"]').waitFor();
      await pick('8C');
      await pick('?');
      await board.change(() => page.locator('[data-move=done]').tap());
      await board.sees('Which card did you draw?');
      await pick('?');
      await page
        .getByRole('group', { name: 'Your hand' })
        .getByRole('img', { name: 'Hidden cards: 1' })
        .waitFor();
      await pick('JD');
      // He covers with the card that he forgot, and Ann throws before Bob is asked.
      await pick('KD');
      await page
        .getByRole('button', { name: new RegExp(`^${ann}`) })
        .first()
        .tap();
      await pick('KS');
      const moves = [
        `${ann}: lead 6C`,
        'seat0: throw 6S',
        `${bob}: cover 6C-8C`,
        `${bob}: cover 6S-?`,
        `${ann}: done seat0: done`,
        'seat0: draw ?',
        `${bob}: lead JD`,
        'seat0: cover JD-KD',
        `${ann}: throw KS`,
      ].join();
      await board.hasMoves(moves);
      assert.equal(await page.locator('main b b, .sitter strong b').count(), 0);

      const link = page.url();
      await board.button('Review the game').tap();
      await board.sees('Luck of the cards');
      const text = await board.exportText();
      assert.ok(call('durak.review', { record: text, level: 1 }).decisions.length > 0);
      assert.deepEqual(
        call('durak.review', { record: link, level: 1 }),
        call('durak.review', { record: text, level: 1 }),
      );
      await board.import(text);
      await board.sees('Already among them: 1');
      await board.follow(link);
      await board.hasMoves(moves);
    },
    PHONE,
  );

  test('keeps the moves of a game that is being entered when a player gets another name', async (board, page) => {
    await board.open({ position: 'H: me: 6S 7S AD 9C TC QH / Ann: 6? / Bob: 6? / stock 17? 9H' });
    await board.play('lead 6S', 'take', 'done');
    await board.tab('Set up');
    await page.getByLabel('Name of player 3').fill('Боб');
    await board.change(() => page.getByLabel('Name of player 3').press('Enter'));
    await board.press('Solve');
    assert.deepEqual(await board.exportedMoves(), ['me: lead 6S,Ann: take,me: done Боб: done']);
  });

  test('goes on showing why a deal is refused while the others move', async (board, page) => {
    await board.open({ deal: '1', players: '6', level: '1', mode: 'play' });
    await board.choose('Players', '6');
    await page.getByText('House rules').click();
    await board.choose('Pack', '24');
    await board.play('lead 6S');
    await board.button('Deal').click();
    await page.getByRole('alert').waitFor();
    await page.locator(YOUR_TURN).first().waitFor();
    assert.match(await page.getByRole('alert').innerText(), /24/);
  });

  test('resigns only when asked twice, and reads a resigned record as over', async (board) => {
    await board.open({ deal: '1', players: '3', level: '1', mode: 'play' });
    await board.button('Resign').click();
    await board.press('Yes, resign');
    await board.sees('You are the fool');
    await board.import('H: 6S 7D / 8S 9C\nlead 6S\nsecond: resign');
    await board.until(
      async () => (await board.rows().allInnerTexts()).map((row) => row.split('\n')[0]),
      ['You won', 'You are the fool'],
    );
  });
}
