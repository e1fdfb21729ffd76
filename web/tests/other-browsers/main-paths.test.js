// The main paths in Firefox and in Safari's engine, from the file on disk.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { call } from '../engine.js';
import { eventually } from '../eventually.js';
import { ACE_WINS } from '../positions.js';
import { BROWSERS } from './drivers.js';
import { Tab } from './tab.js';

for (const [name, start] of Object.entries(BROWSERS)) {
  describe(`the board in ${name}`, () => {
    const cleanUps = [];
    let tab;
    before(async () => {
      tab = new Tab(await start((cleanUp) => cleanUps.unshift(cleanUp)));
    });
    after(async () => {
      for (const cleanUp of cleanUps) await cleanUp();
    });

    it('solves the example, and keeps a move through Back and a reload', async () => {
      await tab.open();
      await tab.has('[data-winner=attacker]');
      await tab.click('button[data-card=JC]');
      await tab.has('[data-winner=defender]');
      await tab.send('back');
      await tab.has('[data-winner=attacker]');
      await tab.send('reload');
      await tab.click('.moves button');
      await tab.has('.table [data-card=JC]');
    });

    it('keeps a draft through a reload, and solves it', async () => {
      await tab.open({ mode: 'setup' });
      await tab.click('[data-pick=AS]');
      await tab.has('.you [data-card=AS]');
      await tab.send('reload');
      await tab.click('.segments label', '↑');
      await tab.click('[data-pick=KS]');
      await tab.has('.opponent [data-card=KS]');
      await tab.press('Solve');
      await tab.has('[data-winner=attacker]');
    });

    it('lists a game in a page that is opened anew', async () => {
      await tab.open({ position: 'H: 6S 7D / 8S 9C' });
      await tab.click('button[data-card="7D"]');
      await tab.has('.table [data-card="7D"]');
      await tab.open({ mode: 'games' });
      await tab.click('.games button');
      await tab.has('.table [data-card="7D"]');
    });

    it('copies a record, and pastes it back', async () => {
      const game = { position: ACE_WINS, rules: 'transfer', moves: 'lead AH', you: 'defender' };
      await tab.open(game);
      await tab.has('[data-winner]');
      await tab.sees('Best line');
      await tab.press('Copy record');
      await tab.sees('Copied.');
      await tab.open({ position: 'H: 6S / 7S' });
      await tab.click('h1');
      await tab.paste();
      await tab.has('[data-card=AH]');
      assert.deepEqual(await tab.address(), { ...game, ply: '0' });
    });

    it('opens a link with the longest deck, and keeps it through a reload', async () => {
      const deck = 'A2K2T97Q5J'.repeat(5000);
      const shown = `[data-profit="${call('board.blackjack', { deck }).shoe.profit}"]`;
      await tab.open({ mode: 'blackjack', deck });
      await tab.has(shown);
      await tab.send('reload');
      await tab.has(shown);
      assert.equal((await tab.address()).deck, deck);
    });

    it('deals a whole game, which a reload goes on with', async () => {
      await tab.open();
      await tab.press('Play a whole game');
      await tab.has('.backs');
      await tab.click('.you.to-move button.laid, [data-move=take]');
      const { deal, moves } = await eventually(async () => {
        const address = await tab.address();
        return address.moves?.includes(',') && address;
      });
      await tab.send('reload');
      await tab.has('.you.to-move');
      const again = await tab.address();
      assert.equal(again.deal, deal);
      assert.ok(again.moves.startsWith(moves));
      await tab.press('Hint');
      await tab.has('.estimate.best');
    });
  });
}
