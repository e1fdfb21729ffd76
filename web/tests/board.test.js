// One file, so that one browser serves all the topics.

import { describe } from 'node:test';
import { analysis } from './board/analysis.js';
import { blackjack } from './board/blackjack.js';
import { coach } from './board/coach.js';
import { firstMinute } from './board/first-minute.js';
import { gameList } from './board/game-list.js';
import { keeping } from './board/keeping.js';
import { links } from './board/links.js';
import { phone } from './board/phone.js';
import { puzzles } from './board/puzzles.js';
import { everyone } from './board/everyone.js';
import { play } from './board/play.js';
import { searching } from './board/searching.js';
import { setup } from './board/setup.js';
import { sharing } from './board/sharing.js';
import { straying } from './board/straying.js';
import { tables } from './board/tables.js';
import { walking } from './board/walking.js';
import { wholeGames } from './board/whole-games.js';
import { suite } from './browser.js';

suite('the board', (test) => {
  for (const topic of [
    analysis,
    setup,
    play,
    wholeGames,
    tables,
    coach,
    firstMinute,
    puzzles,
    keeping,
    straying,
    gameList,
    walking,
    blackjack,
    sharing,
    links,
    everyone,
    phone,
    searching,
  ]) {
    describe(topic.name, () => topic(test));
  }
});
