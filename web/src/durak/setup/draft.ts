// A position being set up. It may be anything: whether it is valid is for the engine to say.

import { suitOf } from '../../cards/card';
import { catalogue, packOf, USUAL_PACK } from '../../engine/catalogue';
import { type CardName, type Game, HIDDEN, type RuleOptions, type Step } from '../../engine/protocol';
import { type Board, endOf } from '../document/board';
import { numberedName } from '../names';
import { cardsOn, type Layout, layoutAt, othersCards, placesInTurn, type Sitter } from '../table/layout';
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
const cardsOf = (layout: Layout): CardName[] => [
  ...layout.hands.you,
  ...othersCards(layout),
  ...cardsOn(layout.table),
  ...layout.stock,
  ...layout.discards,
];

/** The hand of another player, by his place after the user's. A single opponent has the first. */
export const handAt = ({ hands, seating }: Layout, place: number): CardName[] =>
  seating ? (seating.sitters[place]?.cards ?? []) : hands.opponent;

export const otherPlaces = ({ seating }: Layout): number[] =>
  seating ? placesInTurn({ ...seating, attacker: 0 }).filter((place) => place > 0) : [1];

export function withSitters(draft: Draft, change: (sitter: Sitter, place: number) => Partial<Sitter>): Draft {
  const { seating } = draft;
  if (!seating) return draft;
  const sitters = seating.sitters.map((sitter, place) => ({ ...sitter, ...change(sitter, place) }));
  return { ...draft, seating: { ...seating, sitters } };
}

function withHandAt(draft: Draft, place: number, cards: CardName[]): Draft {
  if (!draft.seating) return { ...draft, hands: { ...draft.hands, opponent: cards } };
  return withSitters(draft, (_, each) => (each === place ? { cards } : {}));
}

/** `place` is 0 for the user. */
export const withAttacker = (draft: Draft, place: number): Draft => ({
  ...draft,
  attacking: place === 0 ? 'you' : 'opponent',
  ...(draft.seating && { seating: { ...draft.seating, attacker: place } }),
});

export const attackerIn = ({ seating, attacking }: Layout): number =>
  seating?.attacker ?? Number(attacking !== 'you');

/** The others keep their names and known cards, as far as they stay. Unknown cards are shared out anew. */
export function withPlayers(draft: Draft, count: number): Draft {
  const sitters = Array.from({ length: count }, (_, place) => ({
    name: draft.seating?.sitters[place]?.name ?? numberedName(place),
    cards: place === 0 || (place > 1 && !draft.seating) ? [] : handAt(draft, place),
  }));
  const seated = withAttacker(
    {
      ...draft,
      hands: { ...draft.hands, opponent: count > 2 ? [] : handAt(draft, 1) },
      seating: count > 2 ? { sitters, attacker: 0 } : undefined,
    },
    Math.min(attackerIn(draft), count - 1),
  );
  return hasUnknown(draft) ? restUnknown(seated) : seated;
}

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

export const cleared = (draft: Draft): Draft => ({
  ...withSitters(
    keeping(draft, () => false),
    () => ({ out: undefined }),
  ),
  revises: false,
});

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
export const lacksCards = (draft: Draft): boolean =>
  draft.table.length === 0 &&
  (draft.hands.you.length === 0 || otherPlaces(draft).some((place) => handAt(draft, place).length === 0));

export function placeOf(draft: Draft, card: CardName): Place | null {
  const { hands, table, stock, discards } = draft;
  if (hands.you.includes(card)) return 'you';
  if (othersCards(draft).includes(card)) return 'opponent';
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
    ...withSitters(draft, ({ cards }) => ({ cards: cards.filter(keep) })),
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

/** Moves the card to `place`, or back to the pack if it is there already. `sitter` says which opponent. */
export function tapped(draft: Draft, card: CardName, place: Place, sitter = 1): Draft {
  const others = (all: Draft) => keeping(all, (other) => other !== card);
  const isThere =
    place === 'opponent' ? handAt(draft, sitter).includes(card) : placeOf(draft, card) === place;
  if (isThere) return others(draft);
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
    case 'opponent':
      return withHandAt(rest, sitter, [...handAt(rest, sitter), card]);
    case 'you':
      return { ...rest, hands: { ...rest.hands, you: [...rest.hands.you, card] } };
  }
}

/** In the stock, or in the hand of the player at that place. */
export function withUnknown(draft: Draft, place: number | 'stock', count: number): Draft {
  const refilled = (cards: CardName[]) => [...Array<CardName>(count).fill(HIDDEN), ...cards.filter(isKnown)];
  if (place === 'stock') return { ...draft, stock: refilled(draft.stock) };
  return withHandAt(draft, place, refilled(handAt(draft, place)));
}

/** How many cards of the pack are nowhere, not even as unknown ones. */
export const spareCards = (draft: Draft): number => draft.pack - cardsOf(inPack(draft)).length;

export function restToOpponent(draft: Draft): Draft {
  const known = keeping(draft, isKnown);
  const rest = packOf(draft.pack).filter((card) => !placeOf(known, card));
  return { ...known, hands: { ...known.hands, opponent: [...known.hands.opponent, ...rest] } };
}

/** As at a real table: the others' hands are filled with unknown cards, and the rest are in the stock. */
export function restUnknown(draft: Draft): Draft {
  const { table, rules, seating } = draft;
  const size = Number(rules.hand ?? catalogue.rule_sets[0].hand);
  let filled = keeping(draft, isKnown);
  // Where the whole pack is dealt, the card that names the trump is in a hand.
  if (seating && seating.sitters.length * size >= draft.pack) filled = { ...filled, stock: [] };
  const [attacker, defender] = seating ? placesInTurn(seating) : [attackerIn(draft), 1 - attackerIn(draft)];
  for (const place of otherPlaces(draft)) {
    const played = table.filter(({ cover }) => place === attacker || (place === defender && cover));
    const missing = size - handAt(filled, place).length - played.length;
    filled = withUnknown(filled, place, Math.max(Math.min(missing, spareCards(filled)), 0));
  }
  return withUnknown(filled, 'stock', spareCards(filled));
}

export const hasUnknown = (draft: Draft): boolean => unknownIn(cardsOf(draft)) > 0;
