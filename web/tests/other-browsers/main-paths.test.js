// The main paths in Firefox and in Safari's engine, from the file on disk.

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { call } from '../engine.js';
import { eventually } from '../eventually.js';
import { playedBadly } from '../games.js';
import { ACE_WINS } from '../positions.js';
import { serveSite } from '../site-server.js';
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

    it('plays at a table, and enters a forgotten card at another', async () => {
      await tab.open({ deal: '1', players: '6', level: '3', mode: 'play' });
      await tab.click('.you.to-move button.laid');
      await tab.has('.sitter.to-move');
      await tab.has('.you.to-move button.laid, [data-move]');
      await tab.open({ position: 'H: Ann: 6? / Bob: 6? / me: 6S 7S AD 9C TC QH / stock 17? 9H' });
      await tab.click('[data-pick="6C"]');
      await tab.sees('Bob: which card?');
      await tab.click('[data-pick="?"]');
      await eventually(async () => (await tab.address()).moves === 'Ann: lead 6C,Bob: cover 6C-?');
    });

    it('reviews a table, asks a slip, and drills it from the page of progress', async () => {
      await tab.open({
        ...playedBadly({ deal: '2', players: '3', pack: '24', rules: 'transfer' }),
        mode: 'play',
      });
      await tab.press('Keep');
      await tab.has('.review .chart');
      await tab.click('.turning-point button');
      await tab.press('Show the answer');
      await tab.press('Next move');
      await tab.open({ mode: 'progress' });
      await tab.has('[data-level]');
      await tab.click('.kinds button');
      await tab.press('Show the answer');
      await tab.press('Back to progress');
      await tab.sees('to come back on another day: 1');
    });

    it('starts the site without its server', async () => {
      const site = await serveSite();
      cleanUps.push(site.stop);
      await tab.send('go', { url: site.address });
      await eventually(() => tab.run(() => navigator.serviceWorker.controller !== null));
      site.stop();
      await tab.send('go', { url: 'about:blank' });
      await tab.send('go', { url: `${site.address}?again` });
      await tab.has('[data-winner=attacker]');
    });
  });
}
