// All that a person can do. Each step is offered where the screens offer it, and says what he means by it:
//   looks    nothing at all is written
//   moves    the game that he saw is to have these moves now, or ones that pass this test
//   begins   a game with these moves is to be on the board, and the one that he saw is to stay
//   redraws  the first position of the game that he saw may change
//   deletes  the game of this id goes to the deleted ones
//   erases   the deleted games may go
//   drills   `[id, decision]`: what that game remembers of this drill may change
//   keeps    what is on the board is to be among his games
// Whatever a step does not say stays as it was.

import assert from 'node:assert/strict';
import { call } from '../engine.js';
import { GOES_ROUND } from '../positions.js';
import { Window } from './browser.js';

const TABS = [
  'analyse',
  'analyse',
  'setup',
  'play',
  'play',
  'games',
  'puzzle',
  'blackjack',
  'progress',
  'rules',
];
const SMALL = 'H: 6S 7D / 8S 9C';
const LARGER = 'H: 6S 6C 9D / 7D 8D KD';
const VIEW = 'H: 9S TS / 2? / stock 2? 9H';
const TABLE = 'H: Ann: 6S 7D / B, b: 8S 9C / <i>: 6C 8D';
const TABLE_VIEW = 'H: left: 2? / right: 2? / me: 9S TS / stock 2? 9H';

const link = (fields) => `#${new URLSearchParams(fields)}`;
const LINKS = [
  link({ position: SMALL }),
  link({ position: SMALL, mode: 'play', you: 'defender' }),
  link({ position: LARGER, rules: 'transfer', moves: 'lead 6S,take,throw 6C', tried: '0,lead 9D', ply: 1 }),
  link({ position: LARGER, moves: 'lead 6S', mode: 'play' }),
  link({ position: SMALL, mode: 'puzzle', size: 'small' }),
  link({ deal: 7, level: 1, pack: 24, mode: 'play' }),
  link({ deal: 7, level: 1, pack: 24, players: 3, mode: 'play' }),
  link({
    position: TABLE,
    you: 'third',
    moves: 'lead 6S,take,done',
    tried: '1,B, b: cover 6S-8S',
    mode: 'play',
  }),
  link({ position: SMALL, moves: 'lead AH' }),
  link({ position: SMALL, mode: 'setup' }),
  link({ ...GOES_ROUND, mode: 'play' }),
  '#mode=games',
  '#mode=puzzle&size=large',
  '',
];
const TEXTS = [
  SMALL,
  `${LARGER}\nlead 6S\ntake\n# you: defender`,
  `${VIEW}  # --pack 24\nlead 9S\ncover 9S-JS\ndone\ndraw AS`,
  `${TABLE}\nlead 6S\ncover 8S\ndone\n# you: B, b`,
  `${TABLE_VIEW}  # --pack 24\nlead 9C\ncover ?\nme: throw 9S`,
  '1 1 H\n6S\n7S',
  `${SMALL}\nlead 6S\n\n${LARGER}  # --rules transfer\n# you: defender`,
];

const pick = (items, number) => items[number % items.length];
const gameOf = ({ lines }) => lines[0].moves;
const pathOf = ({ tree }) => tree.lines[tree.line].moves.slice(0, tree.ply);
const stepOf = ({ replays, tree }) => replays[tree.line].steps[tree.ply];
const isOver = ({ replays, lines }) => replays[0].steps.at(-1).fools !== null || Boolean(lines[0].claimed);
const inPlay = ({ page, board }) =>
  page.mode === (board.puzzle ? 'puzzle' : 'play') && !JSON.stringify(stepOf(board).hands).includes('?');
const isLive = ({ page, board }) =>
  board.againstFaceup && !page.swapped && !isOver(board) && pathOf(board).join() === gameOf(board).join();
const isUnfinished = ({ stage, draft }) => stage === 'sketch' && draft.pending;
const inAnalyse = ({ page, board }) => page.mode === 'analyse' && !isUnfinished(board);
const hidesCards = ({ start }) => start.includes('?');
const hasTwoOpenHands = (board) => !board.deal && !hidesCards(board) && !board.rules.players;
const LOOKS = { looks: true };

/** What a review is true of. */
export const reviewedAs = ({ start, rules, you, lines }) =>
  JSON.stringify([start, rules, you, lines[0].moves, globalThis.engineStamp]);

/** A tap on a card, or the opponent's move where that is due: `[edit, meaning]`. */
function tap({ app, shown, n }) {
  const { page, board } = shown;
  const { legal, to_move, fools } = stepOf(board);
  if (page.mode === 'setup') {
    const [card, place] = [
      pick(['6S', '7D', '8S', '9C', 'AH'], n),
      pick(['you', 'opponent', 'table'], n >> 3),
    ];
    return [app.drafting((draft) => app.tapped(draft, card, place)), { redraws: Boolean(board.stage) }];
  }
  if (fools) return null;
  const move = app.lineOf(pick(legal, n));
  const moves = [...pathOf(board), move];
  if (inAnalyse(shown)) {
    const edit = app.moving(board, move, n % 5 ? 'user' : 'solver');
    if (page.activity === 'exploring') return [edit, {}];
    const corrected = (now) => moves.every((each, ply) => each === now[ply]);
    return [
      edit,
      { moves: page.activity === 'entering' ? moves : corrected, keeps: page.activity === 'entering' },
    ];
  }
  if (!inPlay(shown)) return null;
  if (to_move === board.you)
    return [app.playing(board, move), { [isLive(shown) ? 'moves' : 'begins']: moves, keeps: true }];
  const known = shown.games.some(({ id }) => id === board.id);
  return [
    app.replying(board, move),
    isLive(shown) && known && !board.deleted ? { moves, quietly: true } : LOOKS,
  ];
}

/** Those that are one edit of the page: each gives `[edit, meaning]`, or nothing where it is not offered. */
const EDITS = {
  tap,
  undo({ app, shown, n }) {
    const { page, board } = shown;
    if (page.mode === 'setup') return [app.undoingDraft, { redraws: board.stage === 'sketch' }];
    if (board.tree.ply === 0) return null;
    if (inAnalyse(shown)) {
      return [
        app.undoing(board),
        page.activity === 'entering' ? { moves: gameOf(board).slice(0, -1) } : LOOKS,
      ];
    }
    const moves = pathOf(board).slice(0, n % board.tree.ply);
    return (
      inPlay(shown) && [app.takingBack(board, moves.length), { [isLive(shown) ? 'moves' : 'begins']: moves }]
    );
  },
  redo: ({ app, shown: { page, board } }) =>
    page.mode === 'analyse' && [
      app.redoing(board, 1),
      page.activity === 'entering' ? { moves: (now) => now.join().startsWith(gameOf(board).join()) } : LOOKS,
    ],
  tab: ({ app, n }) => [app.choosingTab(pick(TABS, n)), { ...LOOKS, mayBeRefused: true }],
  activity: ({ app, shown, n }) =>
    inAnalyse(shown) && [app.switchingTo(n % 3 ? 'entering' : 'exploring'), LOOKS],
  lookAt: ({ app, shown, n }) =>
    (inAnalyse(shown) || inPlay(shown)) && [
      app.lookingAt(shown.board, { line: n % 2, ply: (n >> 1) % 4 }),
      LOOKS,
    ],
  bestLine({ app, shown, n }) {
    const { legal, fools } = stepOf(shown.board);
    return inAnalyse(shown) && !fools && [app.suggesting(shown.board, [app.lineOf(pick(legal, n))], 1), {}];
  },
  leavePuzzle: ({ app, shown }) => inAnalyse(shown) && [app.leavingPuzzle, LOOKS],
  correct: ({ app, shown }) => inAnalyse(shown) && [app.startingCorrection(shown.board), {}],
  swap: ({ app, shown }) =>
    inAnalyse(shown) &&
    hasTwoOpenHands(shown.board) && [
      app.swappingSides(shown.board),
      shown.page.activity === 'entering' ? { redraws: true } : LOOKS,
    ],
  sideLine({ app, shown, n }) {
    const { board } = shown;
    const index = n % board.lines.length;
    if (!inAnalyse(shown)) return null;
    if (index === 0) return [app.restoringLine, {}];
    if (n % 3) return [app.deletingLine(board, index), {}];
    return [app.promoting(board, index), board.againstFaceup ? LOOKS : { moves: board.lines[index].moves }];
  },
  retry({ app, shown, n }) {
    const { board } = shown;
    if (!(inAnalyse(shown) || inPlay(shown)) || hidesCards(board)) return null;
    const ply = n % (gameOf(board).length + 1);
    const you = hasTwoOpenHands(board) ? pick([board.you, 'defender'], n >> 4) : board.you;
    return [app.playingFrom(board, { line: 0, ply }, you), { begins: gameOf(board).slice(0, ply) }];
  },
  claimDraw: ({ app, shown }) =>
    inPlay(shown) &&
    stepOf(shown.board).repeated && [
      app.claimingDraw(shown.board),
      { [isLive(shown) ? 'moves' : 'begins']: pathOf(shown.board), keeps: true },
    ],
  deal: ({ app, n }) => [
    app.dealing({ level: 1, rules: { pack: '24', players: pick(['2', '3', '4'], n >> 1) } }, n % 2),
    { begins: [], keeps: true },
  ],
  resign({ app, shown }) {
    const { board } = shown;
    if (!inPlay(shown) || !isLive(shown) || !(board.you in stepOf(board).hands)) return null;
    const moves = (now) => now.slice(0, -1).join() === gameOf(board).join() && now.at(-1)?.endsWith('resign');
    return [app.resigning(board), { moves, keeps: true }];
  },
  skipAhead({ app, shown }) {
    const { board } = shown;
    if (!inPlay(shown) || !isLive(shown) || !board.rules.players || stepOf(board).to_move === board.you)
      return null;
    const request = { ...board.rules, record: [board.start, ...gameOf(board)], you: board.you, level: 1 };
    const { moves } = call('board.ahead', request);
    const stored = shown.games.some(({ id }) => id === board.id) && !board.deleted;
    return [
      app.replying(board, ...moves),
      stored ? { moves: [...gameOf(board), ...moves], quietly: true } : LOOKS,
    ];
  },
  enterGame: ({ app }) => [app.enteringGame, LOOKS],
  lesson: ({ app, n }) => [app.studying(pick(['0', 'all', null], n)), LOOKS],
  puzzle: ({ app, shown }) => shown.page.mode === 'puzzle' && [app.settingPuzzle(LARGER, {}, 'small'), LOOKS],
  paste: ({ app, n }) => [app.pasting(pick(TEXTS, n)), { keeps: true }],
  pasteLink: ({ app, n }) => [
    app.pasting(`see index.html${pick(LINKS, n)} now`),
    { ...LOOKS, mayBeRefused: true },
  ],
  setUp({ app, shown: { page, board }, n }) {
    if (page.mode !== 'setup') return null;
    const sketch = { redraws: Boolean(board.stage) };
    const solves = { redraws: Boolean(board.stage) || page.activity === 'entering', mayBeRefused: true };
    return pick(
      [
        [app.solving('analyse'), solves],
        [app.solving('analyse'), solves],
        [app.solving('play'), solves],
        [app.clearing, { redraws: board.stage === 'example' || isUnfinished(board) }],
        [app.usingBoard(board), { begins: [], keeps: true }],
        [app.droppingDraft, sketch],
        [app.drafting((draft) => ({ ...draft, rules: { rules: 'classic', limit: '1' } })), sketch],
        [app.drafting((draft) => app.restUnknown(app.withPlayers(draft, 2 + ((n >> 4) % 3)))), sketch],
        [app.typing(pick(['', SMALL], n >> 4)), LOOKS],
      ],
      n,
    );
  },
  keep: ({ app, shown }) => inAnalyse(shown) && [app.keeping, { keeps: true }],
  openGame: ({ app, shown: { games }, n }) => games.length > 0 && [app.openingGame(pick(games, n).id), LOOKS],
  deleteGame({ app, shown: { games }, n }) {
    const { id, deleted } = pick(games, n) ?? {};
    return id && (deleted ? [app.restoringGame(id), {}] : [app.deletingGame(id), { deletes: id }]);
  },
  erase: ({ app, shown }) => [
    app.erasing(shown.games.map(({ id }) => id)),
    { erases: true, mayBeRefused: true },
  ],
  saveAgain: ({ app }) => [app.savingAgain, {}],
};

const byEdit =
  (choose, perform = (window, edit, n) => window.session.update(edit, n % 4 ? 'push' : 'replace')) =>
  async (context) => {
    const [edit, meaning] = choose(context) || [];
    if (!edit) return null;
    await perform(context.window, edit, context.n);
    // Where cards are hidden the page may offer a little too much. What does not fit must change nothing.
    const { refusal } = context.window.session;
    const unfit = refusal instanceof context.app.ImpossibleMove && hidesCards(context.shown.board);
    return unfit ? { ...LOOKS, mayBeRefused: true } : meaning;
  };

const looking = (act) => async (context) => {
  await act(context);
  return { ...LOOKS, mayBeRefused: true };
};

/** Each does something and gives its meaning, or null if it was not on offer. */
export const STEPS = {
  ...Object.fromEntries(Object.entries(EDITS).map(([name, choose]) => [name, byEdit(choose)])),
  // Both are meant for what was on the screen before the first.
  doubleTap: byEdit(
    (context) => context.shown.page.mode !== 'setup' && tap(context),
    (window, edit) => Promise.all([1, 2].map(() => window.session.update(edit))),
  ),
  async tapAndBack(context) {
    const hasty = byEdit(tap, (window, edit) => Promise.all([window.session.update(edit), window.go(-1)]));
    const meaning = await hasty(context);
    return meaning && { ...meaning, left: true, mayBeRefused: true };
  },
  back: looking(({ window, n }) => window.go(-1 - (n % 5))),
  forward: looking(({ window, n }) => window.go(1 + (n % 5))),
  reload: looking(({ window }) => window.reload()),
  link: looking(({ window, n }) => window.follow(pick(LINKS, n))),
  wake: looking(({ window }) => window.session.refresh()),
  otherWindow: looking(({ windows }) => windows.reverse()),
  // The other is closed, unless it warns of unsaved games. The new one shows the same address, or the same game.
  newWindow: looking(async ({ app, store, windows, window, n }) => {
    if (windows[1]?.session.library.unsaved().length > 0) return;
    windows[1] = await Window.open(app, store, n % 3 ? '' : window.address);
    if (n % 3) await windows[1].session.update(app.openingGame(window.shown.board.id));
  }),
  async importExport({ app, window, windows, n }) {
    const text = await pick(windows, n).exported();
    if (!text) return null;
    await window.session.update(app.importing(text));
    return {};
  },
  // It ends after the game was seen, and the game may have changed meanwhile. A reload still has it.
  async review({ app, store, window, shown, n }) {
    const game = n % 2 ? shown.board : pick(shown.games, n >> 1);
    if (!game) return null;
    await window.session.update(app.keepingReview(game, { of: reviewedAs(game) }), 'replace');
    assert.equal(window.shown.reviews.of(game).of, reviewedAs(game));
    const stored = shown.games.find(({ id }) => id === game.id);
    const lasts = stored && reviewedAs(stored) === reviewedAs(game) && !window.session.library.isFailing();
    if (lasts && !store.refusing && !store.games.get(game.id).erased) {
      const { shown: later } = await Window.open(app, store);
      assert.equal(later.reviews.of(game)?.of, reviewedAs(game));
    }
    return LOOKS;
  },
  newEngine: looking(async ({ windows }) => {
    globalThis.engineStamp++;
    for (const window of windows) await window.reload();
  }),
  async drill({ app, window, shown, n }) {
    const [seen, decision, found] = [pick(shown.games, n), (n >> 3) % 2, (n >> 4) % 2 === 0];
    if (!seen) return null;
    const { library } = window.session;
    await library.refresh(seen.id);
    const standing = () => app.standingOf({ game: library.find(seen.id), slip: { decision } });
    const before = library.find(seen.id) && standing();
    // Such a game may become one of its own.
    const waited = library.unsaved().some(({ id }) => id === seen.id);
    await window.session.update(app.answeringDrill(seen.id, decision, found), 'replace');
    if (before && !waited) assert.equal(standing(), found && before !== 'waits' ? 'found' : 'waits');
    return { drills: [seen.id, decision] };
  },
  nextDay: looking(({ app, shown }) => {
    globalThis.sleepOver();
    for (const game of shown.games) {
      const slips = [0, 1].map((decision) => ({
        game,
        slip: { decision, view: {}, score: 0, best_score: 1 },
      }));
      const missed = slips.filter(({ slip }) => (game.drilled?.[slip.decision] ?? 'found') !== 'found');
      assert.deepEqual(app.drillOf(slips, 'all').slice(0, missed.length), missed);
      for (const slip of missed) assert.equal(app.standingOf(slip), 'back');
    }
  }),
  refuse: looking(({ store, n }) => (store.refusing = n % 3 === 0)),
};

/** How often each comes up, where that is not once. */
export const WEIGHTS = {
  tap: 16,
  tab: 6,
  undo: 3,
  setUp: 5,
  activity: 2,
  back: 2,
  otherWindow: 3,
  openGame: 2,
  retry: 2,
  claimDraw: 3,
  skipAhead: 3,
  review: 2,
  drill: 2,
};
