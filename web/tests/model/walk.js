// Random walks, and what must hold after each of their steps.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MemoryStore, Window } from './browser.js';
import { reviewedAs, STEPS, WEIGHTS } from './steps.js';

const LONGEST_WALK = 120;

const startOf = ({ start, rules, you }) => JSON.stringify([start, rules, you]);
const movesOf = ({ lines }) => lines[0].moves;
const gameOf = (game) => `${startOf(game)} ${movesOf(game).join()}`;
const begins = (moves, first) => first.every((move, ply) => move === moves[ply]);
const allLines = ({ lines, deletedLines = [] }) => [...lines, ...deletedLines.flat()];
const draftOf = ({ draft }) => (draft?.pending ? JSON.stringify(draft.cards) : null);

/** A single move that was taken back is a slip, and need not stay. */
function keepsLines(before, after) {
  const isSlip = ({ kind, moves }) => kind === 'undone' && moves.length === movesOf(before).length + 1;
  return allLines(before).every(
    (line) => isSlip(line) || allLines(after).some(({ moves }) => begins(moves, line.moves)),
  );
}

/** Every game that must be there: those that wait in a window, and the stored ones that none of those continues. */
function gamesIn({ store, windows }) {
  const unsaved = windows.flatMap(({ held }) => held.flatMap((it) => (it.unsaved ? [it.document] : [])));
  const stored = [...store.games.values()].filter(
    ({ id, revision, erased }) =>
      !erased && !unsaved.some((game) => game.id === id && game.revision === revision),
  );
  return { unsaved, all: [...stored, ...unsaved] };
}

function keepsDrills(before, after, { drills = [] }) {
  const rest = ({ drilled }) =>
    JSON.stringify({ ...drilled, ...(drills[0] === before.id && { [drills[1]]: null }) });
  return rest(after) === rest(before);
}

function isAsItWas(before, after, meaning, onBoard) {
  return (
    gameOf(after) === gameOf(before) &&
    (after.date === before.date || meaning.redraws) &&
    after.kind === before.kind &&
    (!after.deleted || before.deleted || meaning.deletes === before.id) &&
    (onBoard || draftOf(after) === draftOf(before)) &&
    keepsLines(before, after)
  );
}

function isAsMeant(before, after, { moves, redraws }) {
  if (before.againstFaceup && before.summary.result) return false;
  if (redraws) return movesOf(after).length === movesOf(before).length;
  if (!moves || startOf(after) !== startOf(before)) return false;
  if (Array.isArray(moves)) return movesOf(after).join() === moves.join() && keepsLines(before, after);
  return (
    moves(movesOf(after)) && (movesOf(after).length >= movesOf(before).length || keepsLines(before, after))
  );
}

function checkKept(before, after, seen, meaning) {
  for (const game of before.all) {
    if (after.all.includes(game) || (meaning.erases && game.deleted)) continue;
    const wasSeen = game.id === seen.id && gameOf(game) === gameOf(seen);
    // One that waited may have had to become a game of its own.
    const heirs = after.all.filter(({ id }) => id === game.id || before.unsaved.includes(game));
    assert.ok(
      heirs.some(
        (heir) =>
          keepsDrills(game, heir, meaning) &&
          (isAsItWas(game, heir, meaning, wasSeen) || (wasSeen && isAsMeant(game, heir, meaning))),
      ),
      `lost: ${JSON.stringify(game)}\nleft: ${JSON.stringify(heirs)}`,
    );
  }
}

/** What he meant has happened, or the page has said why not. */
function checkDone(
  { session, store },
  after,
  seen,
  { moves, begins: begun, keeps, quietly, left, mayBeRefused },
) {
  const { page, board } = session.shown;
  if (!mayBeRefused) assert.equal(session.refusal, null);
  if (left || quietly || page.note?.kind === 'outdated') return;
  const meant = begun ?? moves;
  if (Array.isArray(meant)) assert.deepEqual(movesOf(board), meant);
  if (begun && movesOf(seen).length > begun.length) assert.notEqual(board.id, seen.id);
  if (keeps)
    assert.ok(
      [...after.all, store.games.get(board.id)].some(
        (game) => game?.id === board.id && gameOf(game) === gameOf(page.document),
      ),
    );
}

/** No review is shown for another game than its own, or from another engine. */
function checkReviews({ shown: { reviews, games, board } }) {
  for (const game of [board, ...games]) {
    const review = reviews.of(game);
    if (review) assert.equal(review.of, reviewedAs(game));
  }
}

async function checkExport(window, { store }) {
  const text = await window.exported();
  const own = window.held.flatMap((it) => (it.unsaved ? [it.document] : []));
  const stored = [...store.games.values()].filter(({ id }) => !own.some((game) => game.id === id));
  const games = [...stored, ...own].filter(({ erased, deleted }) => !erased && !deleted);
  const records = text.split('\n\n').filter(Boolean);
  assert.equal(records.length, games.length);
  for (const game of games.filter((it) => it.stage !== 'sketch')) {
    const [first, ...rest] = records.find((record) => record.includes(`id=${game.id}&`)).split('\n');
    assert.ok(first.startsWith(`${game.start}  # --rules ${game.rules.rules}`), first);
    assert.deepEqual(rest.slice(0, movesOf(game).length + 1), [...movesOf(game), `# you: ${game.you}`]);
  }
  return { text, games };
}

/** The export brings each game, whole, into a browser that has none. */
async function checkImport(app, { text, games }) {
  if (games.length === 0) return;
  const window = await Window.open(app, new MemoryStore(app));
  await window.session.update(app.importing(text));
  const whole = (game) => {
    const { id, date, lines, deal, puzzle, stage, draft, drilled } = game;
    const unfinished = stage === 'sketch' && draft.pending;
    const cards = draft?.pending && [draft.cards.hands, draft.cards.table, draft.cards.seating];
    return JSON.stringify([
      id,
      date,
      !unfinished && gameOf(game),
      lines,
      deal,
      puzzle,
      cards || null,
      drilled,
    ]);
  };
  assert.deepEqual(window.shown.games.map(whole).sort(), games.map(whole).sort());
}

async function walk(app, steps, taken) {
  const store = new MemoryStore(app);
  const world = { app, store, windows: [await Window.open(app, store)] };
  for (const [name, n] of steps) {
    const [window] = world.windows;
    const [before, { attempts }, { shown }] = [gamesIn(world), store, window];
    const meaning = await STEPS[name]({ ...world, window, shown, n });
    if (!meaning) continue;
    taken[name] = (taken[name] ?? 0) + 1;
    const after = gamesIn(world);
    if (meaning.looks) assert.equal(store.attempts, attempts, `${name} wrote`);
    checkKept(before, after, shown.page.document, meaning);
    checkDone(window, after, shown.page.document, meaning);
    checkReviews(window);
    assert.ok(
      window.session.library.isFailing() || !window.held.some(({ unsaved }) => unsaved),
      'a refusal is not shown',
    );
    if (store.attempts !== attempts) await checkExport(window, world);
  }
  await checkImport(app, await checkExport(world.windows[0], world));
}

const step = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name))),
  fc.nat(1023),
);

/** Rejects with a walk that breaks a rule, and else tells how often each step was taken. */
export async function takeWalks(app, parameters) {
  const taken = {};
  const steps = fc.array(step, { maxLength: LONGEST_WALK, size: 'max' });
  await fc.assert(
    fc.asyncProperty(steps, (each) => walk(app, each, taken)),
    { unbiased: true, includeErrorInReport: true, ...parameters },
  );
  return taken;
}
