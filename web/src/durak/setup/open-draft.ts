import { opened, type Page, treeOn } from '../../app/page';
import { ask } from '../../engine/client';
import type { Game, Parts, RuleOptions, Seat } from '../../engine/protocol';
import { Refusal } from '../../engine/refusal';
import { boardOf } from '../document/board';
import { documentOf, type GameDocument, openDeal, seatAt } from '../document/document';
import { inheritedLines } from '../document/revising';
import { gameEnd, isBare, pathOf, seek } from '../document/tree';
import { cardsOn, placesInTurn, playersFromYou } from '../table/layout';
import { unplacedCover } from './covers';
import { attackerIn, type Draft, draftOf, handAt, hasUnknown, inPack } from './draft';

interface DraftRequest {
  layout: Parts;
  options: RuleOptions;
}

/** In the order of a position's hands. The user's is 0. */
const placesOf = (draft: Draft): number[] =>
  draft.seating ? placesInTurn(draft.seating) : [attackerIn(draft), 1 - attackerIn(draft)];

/** The discards and the pack only matter where they tell what the unknown cards can be. */
function requestFor(draft: Draft): DraftRequest {
  const shown = inPack(draft);
  const { trump, hands, table, taking, stock, discards, pack, seating } = shown;
  const places = placesOf(shown);
  const [attacker = [], defender = [], ...others] = places.map((place) =>
    place === 0 ? hands.you : handAt(shown, place),
  );
  const piles = table.map((pile) => cardsOn([pile]).join('-'));
  const counted = hasUnknown(shown) || seating !== undefined;
  const options: RuleOptions = { ...draft.rules, players: seating && String(seating.sitters.length) };
  if (counted || options.pack) options.pack = String(pack);
  return {
    layout: {
      trump: trump ?? undefined,
      attacker,
      defender,
      table: piles,
      taking,
      stock,
      gone: counted ? discards : [],
      ...(seating && {
        others: others.map((cards) => cards.join(' ')),
        names: places.map((place) => seating.sitters[place]?.name ?? ''),
      }),
    },
    options,
  };
}

export async function gameOfDraft(draft: Draft): Promise<Game> {
  if (unplacedCover(inPack(draft))) throw Refusal.of((words) => words.coverUnplaced);
  const { layout, options } = requestFor(draft);
  return ask('board.replay', { ...options, record: (await ask('durak.compose', layout)).position });
}

const seatIn = (draft: Draft): Seat => seatAt(placesOf(draft).indexOf(0));

/** A position that is being tapped in. Whenever its cards make one, that is the document's. */
export async function sketched(
  document: GameDocument,
  cards: Draft,
  earlier: Draft[],
): Promise<GameDocument> {
  const game = await gameOfDraft(cards).catch(() => null);
  return {
    ...document,
    ...(game && { start: game.steps[0].position, rules: game.rules, you: seatIn(cards) }),
    stage: 'sketch',
    setUpAs: { ...cards, revises: true },
    draft: { cards, earlier, pending: !game },
  };
}

export interface OpenedDraft {
  document: GameDocument;
  /** Whether every move of every line is still legal. */
  whole: boolean;
}

/** The new document that a draft on `source` describes. */
export async function openDraft(source: GameDocument, draft: Draft): Promise<OpenedDraft> {
  const board = await boardOf(source);
  const { layout, options } = requestFor(draft);
  const sameCards = JSON.stringify(layout) === JSON.stringify(requestFor(draftOf(board)).layout);
  // The draft of a dealt game lacks its hidden cards.
  const fresh =
    source.deal && sameCards
      ? await openDeal(source.deal, options)
      : {
          ...documentOf(await gameOfDraft(draft), 'entered', seatIn(draft)),
          setUpAs: { ...draft, revises: true },
        };
  if (!draft.revises || isBare(source)) return { document: fresh, whole: isBare(source) };
  const names = new Map(
    playersFromYou(board).map(({ name }, place) => [name, draft.seating?.sitters[place]?.name ?? name]),
  );
  const { lines, whole } = await inheritedLines(fresh, source.lines, board.replays[0].moves, names);
  const kind = source.kind === 'received' ? source.kind : fresh.kind;
  return {
    document: { ...fresh, kind, lines, origin: { id: source.id, ply: lines[0].moves.length } },
    whole,
  };
}

/** Puts that document on the board, as near as it can be to where the page was. */
export function pageOfDraft(page: Page, { document }: OpenedDraft): Page {
  const { lines, origin } = document;
  if (!origin) return opened(page, document, page.mode);
  const { activity } = page;
  const cursor = activity === 'entering' ? gameEnd(lines) : seek(lines, pathOf(treeOn(page)));
  const count = page.document.lines[0].moves.length - origin.ply;
  return {
    ...opened(page, document, page.mode, { cursor, activity }),
    note: count > 0 ? { kind: 'droppedMoves', count } : null,
  };
}
