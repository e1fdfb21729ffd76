import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { CLIPBOARD, FILE } from '../browser.js';
import { ACE_WINS } from '../positions.js';

export function sharing(test) {
  test('opens a link under its rules', async (board) => {
    await board.open({ position: 'H: 6S / 7S', rules: 'contest' });
    await board.verdict('attacker');
    await board.open({ position: 'H: 6S / 7S' });
    await board.verdict('draw');
    await board.open({ position: 'H: 6S / 7S', 'both-out': 'attacker' });
    await board.verdict('attacker');
  });

  test("leaves a link's rules, and a contest deal's, with their own games", async (board) => {
    await board.open({ position: ACE_WINS, rules: 'contest' });
    await board.change(() => board.pasteOnPage('H: 6S / 7S'));
    await board.verdict('draw');
    await board.change(() => board.pasteOnPage('1 1 H\n8S\n9S'));
    await board.verdict('attacker');
    const clearAndSolve = async () => {
      await board.press('Clear');
      await board.put('You', '6S');
      await board.put('Opponent', '7S');
      await board.holds('Opponent’s hand', '7S');
      await board.press('Solve');
      await board.verdict('draw');
    };
    await board.tab('Set up');
    await clearAndSolve();
    await board.open({ mode: 'setup', draft: 'rules=contest&trump=H&you=AS' });
    await board.holds('Your hand', 'AS');
    await clearAndSolve();
  });

  test('opens a link among words, and one that has lost its encoding', async (board, page) => {
    const deal = { deal: '3', level: '2', rules: 'classic' };
    const game = { position: 'H: 6S 7D / 8S 9C', rules: 'classic', moves: 'lead 6S', you: 'defender' };
    const address = (fields) => `https://example.org/faceup/#${new URLSearchParams(fields)}`;
    await board.open();
    for (const [text, fields] of [
      [`${address(game)} what would you do?`, game],
      [`Look:\n(index.html#deal=3&level=2).\nNot bad`, deal],
      [`Game #2, #durak: ${address(game)}—your turn`, game],
      ['index.html#deal=3&level=2😀', deal],
      [decodeURIComponent(address(game).replaceAll('+', ' ')), game],
    ]) {
      await board.change(() => board.pasteOnPage(text));
      assert.deepEqual(await board.address(), fields);
    }
    await page.goto(`${FILE}#deal=3&level=2 have a look`);
    await board.until(() => board.address(), deal);
  });

  test('keeps the game in the address, through Back, Forward and a reload', async (board, page) => {
    await board.open();
    assert.deepEqual(await board.address(), { position: ACE_WINS, rules: 'classic' });
    await board.press('jack of clubs loses');
    await board.verdict('defender');
    await page.goBack();
    await board.verdict('attacker');
    await page.goForward();
    await board.verdict('defender');
    await page.reload();
    await board.verdict('defender');
    assert.equal(await board.cardsIn('Table'), 'JC');
  });

  test('shows markup in a bad link as text, and keeps the board', async (board, page) => {
    const markup = '<img/src=x/onerror=a()>';
    await board.open({ rules: markup });
    await board.verdict('attacker');
    for (const fields of [
      { position: `H: 6S ${markup.replaceAll('/', '')} / 7S` },
      { rules: markup },
      { moves: markup },
    ]) {
      await board.button('Dismiss').click();
      await board.open({ position: 'H: 6S / 7S' });
      await board.verdict('draw');
      await board.open(fields);
      assert.match(await page.getByRole('alert').innerText(), /<img/);
      assert.equal(await page.locator('img').count(), 0);
      assert.equal(await board.cardsIn('Your hand'), '6S');
      assert.equal((await board.address()).position, 'H: 6S / 7S');
    }
  });

  test(
    'copies a position and a record, which paste back',
    async (board, page) => {
      const game = { position: ACE_WINS, rules: 'transfer', limit: '4', moves: 'lead AH,take' };
      await board.open(game);
      assert.equal(await board.copy('Copy link'), `index.html${new URL(page.url()).hash}`);
      assert.equal(
        await board.copy('Copy position'),
        'D: 7D TD TH JC / 7S 7C 9C QD KD / AH / taking  # --rules transfer --limit 4',
      );
      assert.equal(
        await board.copy('Copy record'),
        `${ACE_WINS}  # --rules transfer --limit 4\nlead AH\ntake\n`,
      );
      await board.open({ position: 'H: 6S / 7S' });
      await board.verdict('draw');
      await board.change(() => page.keyboard.press('ControlOrMeta+V'));
      assert.deepEqual(await board.address(), { ...game, ply: '0' });
    },
    CLIPBOARD,
  );

  test(
    'opens a pasted link, also after a click on a segment',
    async (board, page) => {
      await board.open({ position: ACE_WINS, moves: 'lead JC', you: 'defender' });
      const link = await board.copy('Copy link');
      await board.open({ mode: 'setup' });
      await board.choose('Pack', '52');
      await page.keyboard.press('ControlOrMeta+V');
      await page.waitForURL(new URL(link, FILE).href);
    },
    CLIPBOARD,
  );

  test(
    'works from a static host, and carries its notices',
    async (board, page) => {
      const server = createServer((_, response) =>
        response.setHeader('Content-Type', 'text/html').end(readFileSync(FILE)),
      );
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      try {
        await page.goto(`http://127.0.0.1:${server.address().port}/faceup/index.html`);
        await board.verdict('attacker');
        assert.equal(await board.copy('Copy link'), page.url());
        await page.getByText('Licences').click();
        await board.sees(
          /Preact.*Niels Lohmann.*fast_float.*Emscripten.*Permission is hereby granted.*utfcpp/s,
        );
      } finally {
        server.close();
      }
    },
    { offline: false, ...CLIPBOARD },
  );
}
