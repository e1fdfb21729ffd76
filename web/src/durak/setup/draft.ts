// A position being set up. It may be anything: whether it is valid is for the engine to say.

import { suitOf } from '../../cards/card';
import { catalogue, packOf, USUAL_PACK } from '../../engine/catalogue';
import { type CardName, type Game, HIDDEN, type RuleOptions, type Step } from '../../engine/protocol';
import { type Board, endOf } from '../document/board';
import { cardsOn, type Layout, layoutAt } from '../table/layout';
import { covered } from './covers';

export const PLACES = ['you', 'opponent', 'table', 'cover', 'stock', 'discards'] as const;
export type Place = (typeof PLACES)[number];

export interface Draft extends Layout {
  pack: number;
  rules: Game['rules'];
  /** It is a change to the start of the game on the board, whose moves stay for as long as they are legal. */
  revises: boolean;
  /** Covers that fit several cards, of which the user has not said which is meant. */
  loose?: CardName[];
}

const isKnown = (card: CardName): boolean => card !== HIDDEN;
export const unknownIn = (cards: CardName[]): number => cards.filter((card) => !isKnown(card)).length;
const cardsOf = ({ hands, table, stock, discards }: Layout): CardName[] => [
  ...hands.you,
  ...hands.opponent,
  ...cardsOn(table),
  ...stock,
  ...discards,
];

export function draftAt(step: Step, board: Board): Draft {
  const layout = layoutAt(step, board, board.deal && !endOf(board) ? 'remembered' : 'all');
  const used = cardsOf(layout).filter(isKnown);
  const least = Number(board.rules.pack ?? USUAL_PACK);
  const pack = catalogue.packs.find(
    ({ size, cards }) => size >= least && used.every((card) => cards.includes(card)),
  );
  return {
    ...layout,
    pack: pack?.size ?? least,
    rules: board.rules,
    revises: step === board.replays[0].steps[0],
  };
}

export const cleared = (draft: Draft): Draft => ({ ...keeping(draft, () => false), revises: false });

/** Where Set up begins: at the game's first position. */
export const draftOf = (board: Board): Draft => draftAt(board.replays[0].steps[0], board);

export const withRules = (draft: Draft, rules: RuleOptions): Draft => ({
  ...draft,
  rules: { rules: catalogue.rule_sets[0].name, ...rules },
});

/** The cards that count. Those that a smaller pack lacks stay in the draft, and are back with a larger one. */
export const inPack = (draft: Draft): Draft =>
  keeping(draft, (card) => card === HIDDEN || packOf(draft.pack).includes(card));

/** Whether it is too early to ask what is wrong with it. */
export const lacksCards = ({ hands, table }: Draft): boolean =>
  table.length === 0 && (hands.you.length === 0 || hands.opponent.length === 0);

export function placeOf({ hands, table, stock, discards }: Draft, card: CardName): Place | null {
  if (hands.you.includes(card)) return 'you';
  if (hands.opponent.includes(card)) return 'opponent';
  if (table.some((pile) => pile.card === card)) return 'table';
  if (table.some((pile) => pile.cover === card)) return 'cover';
  if (stock.includes(card)) return 'stock';
  return discards.includes(card) ? 'discards' : null;
}

/** Puts back every card that fails `keep`, and the cover of any such card. */
export function keeping(draft: Draft, keep: (card: CardName) => boolean): Draft {
  const table = draft.table
    .filter(({ card }) => keep(card))
    .map(({ card, cover }) => ({ card, cover: cover && keep(cover) ? cover : null }));
  return {
    ...draft,
    hands: { you: draft.hands.you.filter(keep), opponent: draft.hands.opponent.filter(keep) },
    table,
    taking: draft.taking && table.length > 0,
    stock: draft.stock.filter(keep),
    discards: draft.discards.filter(keep),
    loose: draft.loose?.filter(keep),
  };
}

/** The first card of a stock is the one that lies face up, and names the trump. Later ones go on top. */
function stocked(draft: Draft, card: CardName): Draft {
  if (draft.stock.some(isKnown)) return { ...draft, stock: [card, ...draft.stock] };
  return { ...draft, stock: [...draft.stock, card], trump: draft.trump && suitOf(card) };
}

/** Moves the card to `place`, or back to the pack if it is there already. */
export function tapped(draft: Draft, card: CardName, place: Place): Draft {
  const others = (all: Draft) => keeping(all, (other) => other !== card);
  if (placeOf(draft, card) === place) return others(draft);
  // Where a cover or a card of the stock goes depends on the others, and only those in sight may count.
  const rest = others(place === 'cover' || place === 'stock' ? inPack(draft) : draft);
  switch (place) {
    case 'table':
      return { ...rest, table: [...rest.table, { card, cover: null }] };
    case 'cover':
      return rest.table.some(({ cover }) => !cover) ? covered(rest, card) : draft;
    case 'stock':
      return stocked(rest, card);
    case 'discards':
      return { ...rest, discards: [...rest.discards, card] };
    default:
      return { ...rest, hands: { ...rest.hands, [place]: [...rest.hands[place], card] } };
  }
}

export function withUnknown(draft: Draft, place: 'opponent' | 'stock', count: number): Draft {
  const refilled = (cards: CardName[]) => [...Array<CardName>(count).fill(HIDDEN), ...cards.filter(isKnown)];
  if (place === 'stock') return { ...draft, stock: refilled(draft.stock) };
  return { ...draft, hands: { ...draft.hands, opponent: refilled(draft.hands.opponent) } };
}

/** How many cards of the pack are nowhere, not even as unknown ones. */
export const spareCards = (draft: Draft): number => draft.pack - cardsOf(inPack(draft)).length;

export function restToOpponent(draft: Draft): Draft {
  const known = keeping(draft, isKnown);
  const rest = packOf(draft.pack).filter((card) => !placeOf(known, card));
  return { ...known, hands: { ...known.hands, opponent: [...known.hands.opponent, ...rest] } };
}

/** As at a real table: the opponent's hand is filled with unknown cards, and the others are in the stock. */
export function restUnknown(draft: Draft): Draft {
  const known = keeping(draft, isKnown);
  const { table, attacking, hands, rules } = known;
  const played = attacking === 'opponent' ? table : table.filter(({ cover }) => cover);
  const missing = Number(rules.hand ?? catalogue.rule_sets[0].hand) - hands.opponent.length - played.length;
  const held = Math.max(Math.min(missing, spareCards(known)), 0);
  return withUnknown(withUnknown(known, 'opponent', held), 'stock', spareCards(known) - held);
}
