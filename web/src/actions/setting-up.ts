// Set up. Its changes are a draft on the document that they were made on, and are stored as they are made.

import { rulesForPositions, storedTerms } from '../app/own-rules';
import { type Edit, opened, type Page, typedOn } from '../app/page';
import { type Board, boardOf, outcomeOf, stepOf } from '../durak/document/board';
import {
  areUsual,
  type GameDocument,
  gameIn,
  openExample,
  playersUnder,
  unfinishedCards,
} from '../durak/document/document';
import { START } from '../durak/document/tree';
import { cleared, type Draft, draftAt, draftOf, withPlayers, withRules } from '../durak/setup/draft';
import { draftField } from '../durak/setup/draft-link';
import { openDraft, pageOfDraft, sketched } from '../durak/setup/open-draft';
import { USUAL_PACK } from '../engine/catalogue';
import { type Library, unlessOutdated } from '../store/library';
import { choosingTab } from './looking';
import { pasting } from './opening';
import { playingFrom } from './playing';
import { saved } from './saving';

const MOST_UNDONE = 60;

const same = (one: Draft, other: Draft): boolean =>
  draftField({ ...one, revises: other.revises }) === draftField(other);

/** The cards of the game's first position. The example stands for none, under the player's rules. */
function cardsOf(board: Board): Draft {
  if (board.stage !== 'example') return board.setUpAs ?? draftOf(board);
  return withRules(cleared(draftOf(board)), areUsual(board.rules) ? rulesForPositions() : board.rules);
}

export const cardsInSetUp = (board: Board): Draft => board.draft?.cards ?? cardsOf(board);

/** Moves on to another document, and takes the box's text along. */
function goingOnWith(page: Page, document: GameDocument): Page {
  return { ...opened(page, document, 'setup'), typed: { id: document.id, text: typedOn(page) } };
}

async function withCards(page: Page, library: Library, cards: Draft, earlier: Draft[]): Promise<Page> {
  const { document } = page;
  if (document.stage) return saved(page, library, await sketched(document, cards, earlier));
  const pending = !same(cards, cardsOf(await boardOf(document)));
  // Only a link brings a draft that is no change to its game.
  const revises = !document.draft?.pending || document.draft.cards.revises;
  return saved(page, library, { draft: { cards: { ...cards, revises }, earlier, pending } });
}

/** Takes a function, so that the second of two quick taps sees the first. */
export const drafting =
  (change: (draft: Draft) => Draft): Edit =>
  async (page, library) => {
    const before = cardsInSetUp(await boardOf(page.document));
    const cards = change(before);
    if (page.mode !== 'setup' || same(cards, before)) return page;
    return withCards(
      page,
      library,
      cards,
      [...(page.document.draft?.earlier ?? []), before].slice(-MOST_UNDONE),
    );
  };

export const droppingDraft: Edit = async (page, library) => {
  const cards = cardsOf(await boardOf(page.document));
  return drafting(page.document.stage ? cleared : () => cards)(page, library);
};

/** A position of its own. The game on the board stays as it is, and Undo returns to it. */
async function withNewPosition(page: Page, cards: Draft): Promise<Page> {
  const origin = { id: page.document.id, ply: 0 };
  return goingOnWith(page, { ...(await sketched(await openExample(), cards, [])), origin });
}

/** Only cards that make no position yet are cleared where they are. */
export const clearing: Edit = async (page, library) => {
  const { document } = page;
  const emptied = (cards: Draft) => withRules(cleared(cards), rulesForPositions());
  if (document.stage === 'example' || unfinishedCards(document)) return drafting(emptied)(page, library);
  return withNewPosition(page, emptied(cardsInSetUp(await boardOf(document))));
};

/** Begins the first position of a game at a real table, under the player's terms. */
export const enteringGame: Edit = async (page) => {
  const { rules } = storedTerms();
  const empty = withRules(cleared(draftOf(await boardOf(await openExample()))), rules);
  return withNewPosition(page, {
    ...withPlayers(empty, playersUnder(rules)),
    pack: Number(rules.pack ?? USUAL_PACK),
  });
};

export const usingBoard =
  (board: Board): Edit =>
  async (page, library) =>
    saved(await withNewPosition(page, { ...draftAt(stepOf(board), board), revises: false }), library);

export const canUndoDraft = ({ draft, stage, origin }: GameDocument): boolean =>
  Boolean(draft?.earlier.length) || (stage === 'sketch' && origin !== undefined);

export const undoingDraft: Edit = (page, library) => {
  const { draft, stage, origin } = page.document;
  const earlier = [...(draft?.earlier ?? [])];
  const cards = earlier.pop();
  if (cards) return withCards(page, library, cards, earlier);
  const before = stage === 'sketch' && origin && library.find(origin.id);
  return before ? goingOnWith(page, before) : page;
};

export const typing =
  (text: string): Edit =>
  (page) => ({ ...page, typed: { id: page.document.id, text } });

/** Whether the draft is a correction of the game that is being entered, and no new game. */
export const correctsGame = ({ activity, document }: Page): boolean =>
  activity === 'entering' && document.lines[0].moves.length > 0 && Boolean(document.draft?.cards.revises);

async function withDraftTaken(page: Page, library: Library): Promise<Page> {
  const { document } = page;
  const { draft, stage } = document;
  if (!draft || !(draft.pending || stage)) return page;
  const taken = await openDraft(document, draft.cards);
  const { start, rules, you, lines, setUpAs } = taken.document;
  const isSameGame = gameIn(taken.document) === gameIn(document);
  if (stage ?? (taken.whole && (isSameGame || correctsGame(page)))) {
    // A deleted line may no longer be legal.
    const deletedLines = isSameGame ? document.deletedLines : undefined;
    const changes = { start, rules, you, lines, setUpAs, deletedLines, draft: { ...draft, pending: false } };
    return saved(page, library, {
      ...changes,
      stage: undefined,
      origin: stage ? undefined : document.origin,
    });
  }
  const next = pageOfDraft(page, taken);
  const { document: stored } = await saved(next, library);
  if (library.has(document.id)) await library.save({ ...document, draft: undefined }).catch(unlessOutdated);
  return { ...next, document: stored };
}

/** Opens the box's text if it has any, and else the cards. */
export const solving =
  (mode: 'analyse' | 'play'): Edit =>
  async (before, library) => {
    if (before.mode !== 'setup') return before;
    const text = typedOn(before);
    const page = await (text.trim() ? pasting(text)(before, library) : withDraftTaken(before, library));
    if (page.mode !== 'setup' && page.mode !== 'analyse') return page;
    if (mode === 'analyse') return { ...page, mode };
    if (page.document.againstFaceup) return choosingTab(mode)(page, library);
    const board = await boardOf(page.document, page.cursor);
    return playingFrom(board, outcomeOf(board) ? START : page.cursor)(page, library);
  };
