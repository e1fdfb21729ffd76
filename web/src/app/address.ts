// The page as the part of its address after `#`: what the tab shows, for a link.

import { readShoe, shoeFields } from '../blackjack/shoe';
import { boardOf, hasUnknownCards, sideShown } from '../durak/document/board';
import { type GameDocument, openExample } from '../durak/document/document';
import {
  cursorFields,
  documentFields,
  type Fields,
  fieldsText,
  linkedCursor,
  linkedRules,
  linkedSize,
  readDocument,
} from '../durak/document/link';
import { fieldsIn } from '../durak/document/link-text';
import { isBare } from '../durak/document/tree';
import { draftField, readDraft } from '../durak/setup/draft-link';
import { sketched } from '../durak/setup/open-draft';
import type { Reader } from '../store/library';
import { type Mode, MODES, opened, type Page, showsGame } from './page';

// What a link has in place of the path of a file on the user's disk.
const FILE_NAME = 'index.html';

async function linkedDocument(fields: URLSearchParams, mode: Mode): Promise<GameDocument> {
  const document = await readDocument(fields);
  const cards = mode === 'setup' && readDraft(fields.get('draft'));
  if (cards && !cards.revises && isBare(document)) return sketched(document, cards, []);
  if (cards) return { ...document, draft: { cards, earlier: [], pending: true } };
  const [game] = (await boardOf(document)).replays;
  const played = mode === 'play' && !game.steps.every(hasUnknownCards);
  return played || document.puzzle ? { ...document, againstFaceup: true } : document;
}

/** A link that asks for a new puzzle leaves the game as it is, to wait. */
async function withPuzzleOrdered(page: Page, fields: URLSearchParams, library: Reader): Promise<Page> {
  const rules = linkedRules(fields);
  const order = { size: linkedSize(fields) ?? 'small', rules: Object.keys(rules).length > 0 ? rules : null };
  if (!page.document.puzzle) return { ...page, mode: 'puzzle', order };
  const game = page.waiting && library.find(page.waiting.id);
  return { ...opened(page, game ?? (await openExample()), 'puzzle', (game && page.waiting) ?? {}), order };
}

/** The page after following a link to `hash`. Its game is a new document; what it does not speak of stays. */
export async function readAddress(hash: string, page: Page, library: Reader): Promise<Page> {
  const fields = fieldsIn(hash);
  const mode = MODES.find((name) => name === fields.get('mode')) ?? 'analyse';
  const namesGame = fields.has('position') || fields.has('deal');
  if (mode === 'blackjack') return { ...page, mode, shoe: await readShoe(fields) };
  if (!showsGame(mode) && !namesGame) return { ...page, mode, lesson: null };
  if (mode === 'puzzle' && !namesGame) return withPuzzleOrdered(page, fields, library);
  const document = await linkedDocument(fields, mode);
  const next = opened(page, document, mode, { cursor: linkedCursor(fields, document.lines) });
  return mode === 'puzzle' && !document.puzzle ? withPuzzleOrdered(next, fields, library) : next;
}

function fieldsOf({ mode, document, cursor, swapped, order, shoe }: Page): Fields {
  if (mode === 'blackjack' && shoe) return [['mode', mode], ...shoeFields(shoe)];
  if (!showsGame(mode)) return [['mode', mode]];
  if (mode === 'puzzle' && !document.puzzle) {
    return Object.entries({ mode, ...(order && { size: order.size, ...order.rules }) });
  }
  const { lines, draft, stage } = document;
  const fields = documentFields(sideShown(document, swapped), cursorFields(lines, cursor));
  if (mode !== 'analyse') fields.push(['mode', mode]);
  // An endgame's position has no discards.
  if (mode === 'setup' && draft && (draft.pending || stage === 'sketch' || draft.cards.discards.length > 0)) {
    fields.push(['draft', draftField(draft.cards)]);
  }
  return fields;
}

export const writeAddress = (page: Page): string => `#${fieldsText(fieldsOf(page))}`;

export const isOnTheWeb = (): boolean => location.protocol.startsWith('http');

export const linkTo = (page: Page): string =>
  `${isOnTheWeb() ? location.href.replace(/#.*/, '') : FILE_NAME}${writeAddress(page)}`;
