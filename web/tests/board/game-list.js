// The list, and games on their way in and out. tests/released/ has what earlier releases stored and exported.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { recordsIn } from '../browser.js';

const released = (name) => readFileSync(new URL(`../released/${name}`, import.meta.url), 'utf8');
const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.slice(1)));
const withoutPack = ({ start, moves, you = 'attacker' }) => [start.replace(' --pack 36', ''), moves, you];

export function gameList(test) {
  test('keeps the documents of a store that has no reviews yet', async (board, page) => {
    const documents = JSON.parse(released('documents.1.json'));
    await page.addInitScript((games) => {
      indexedDB.open('faceup', 1).onupgradeneeded = ({ target: { result } }) => {
        const store = result.createObjectStore('games', { keyPath: 'id' });
        for (const game of games) store.put(game);
        result.onversionchange = () => result.close();
      };
    }, documents);
    await board.open({ mode: 'games' });
    assert.equal(await board.rows().count(), 2);
    assert.deepEqual(await board.stored('games'), documents);
    assert.deepEqual(await board.stored('reviews'), []);
    await board.change(() => board.rows().first().click());
    assert.equal((await board.address()).tried, '0,lead 7D');
  });

  test('brings over the stored games of version 1, whole and once', async (board, page) => {
    const { games } = JSON.parse(released('games.1.json'));
    const stored = JSON.stringify({ version: 1, games: [...games, 'damaged'] });
    await page.addInitScript((text) => localStorage.setItem('faceup.games.1', text), stored);
    await board.open({ mode: 'games' });
    await board.sees('could not be read: 1');
    assert.match(await board.rows().first().innerText(), /^Unfinished.*Played · Level 2 · Transfer/s);
    assert.match(await board.rows().nth(1).innerText(), /^The game is drawn.*Entered/s);
    const text = await board.exportText();
    const expected = recordsIn(released('export.1.txt')).map(withoutPack);
    expected[0][0] += ' --lead lowest-trump'; // by which that game was dealt
    assert.deepEqual(recordsIn(text).map(withoutPack), expected);
    assert.ok(games.every(({ saved }) => text.includes(encodeURIComponent(new Date(saved).toISOString()))));

    await board.change(() => board.rows().last().click());
    assert.deepEqual({ ...(await board.address()), line: '2' }, fieldsOf(games.at(-1).link));
    await board.tab('Games');
    await board.button('Forget this game').last().click();
    await board.button('Undo').waitFor();
    await board.reload();
    await page.getByText('Deleted games: 1').click();
    await board.button('Delete them for good').click();
    await board.button('Yes, for good').click();
    await page.getByText('Deleted games').waitFor({ state: 'detached' });
    await board.reload();
    assert.equal(await board.rows().count(), games.length - 1);
  });

  test('imports an export whole, once, and goes on with its dealt game', async (board, page) => {
    const text = released('export.2.txt');
    await board.open();
    await board.import(`\uFEFF${(text + text).replaceAll('\n', '\r\n\r\n')}`);
    await board.sees('Added to your games: 8. Already among them: 8.');
    assert.equal(await board.exportText(), text.replace(/kind=\w+/g, 'kind=received'));
    await board.import(Buffer.from(`\uFEFF${text}`, 'utf16le'));
    await board.sees('Added to your games: 0. Already among them: 8.');
    await board.change(() => board.rows().filter({ hasText: 'Level 2' }).click());
    await page.locator('.you.to-move').waitFor();
    assert.equal(await board.cardsIn('Opponent’s hand'), '');
  });

  test('imports an export of version 1, each game with its own side and rules', async (board) => {
    const text = released('export.1.txt');
    await board.open();
    // It names no pack of 36, and one of its views could as well be a whole pack of 24.
    await board.import(text);
    await board.sees(/Added to your games: 6\..*line 25.*--pack 24 or --pack 36/s);
    await board.import(text.replace('11? 9H  # --rules classic', '$& --pack 36'));
    await board.sees('Added to your games: 1. Already among them: 6.');
    const games = (all) => recordsIn(all).map(withoutPack).sort();
    assert.deepEqual(games(await board.exportText()), games(text));
  });

  test('gives a pasted game its own side, keeps the others, and names the one that does not read', async (board, page) => {
    await board.open();
    await board.pasteOnPage(
      [
        'H: 6S 7S / 8S  # --rules classic\nlead 6S\ncover 6S-8S\ndone\n',
        'H: 6S / 7S\nlead <b>\n',
        '# you: defender\nH: 6C 7C / 8C\nlead 6C\ncover 6C-8C\ndone\n',
      ].join('\n'),
    );
    await board.verdict('defender');
    await board.sees('Opponent wins');
    await page
      .getByRole('alert')
      .getByText(/at line 6 was left out: line 7: .*<b/)
      .waitFor();
    await board.tab('Games');
    assert.deepEqual((await board.rows().locator('strong').allInnerTexts()).sort(), [
      'Opponent won',
      'You won',
    ]);
  });
}
