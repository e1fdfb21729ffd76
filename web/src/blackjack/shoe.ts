// What is entered on the blackjack tab. The results are always worked out from it anew.

import { type Fields, givenRules, picked } from '../durak/document/link';
import { catalogue } from '../engine/catalogue';
import { ask, randomSeed } from '../engine/client';
import type { Blackjack, Play, Queries, ShoeOptions } from '../engine/protocol';
import { messageOf } from '../engine/refusal';

export interface Shoe {
  /** As typed. */
  deck: string;
  /** The deck is as the engine writes one, from a shuffle or a link, and is shown in the signs of the language. */
  translated?: boolean;
  /** The casino's rules stay here while the contest's are chosen. */
  options: ShoeOptions;
  /** How many the next shuffle takes. */
  packs: number;
}

export const PACK_COUNTS = [1, 2, 4, 6, 8];

/** The options that apply under the chosen rule set. */
export function optionsOf({ options }: Shoe): ShoeOptions {
  const { rules = 'casino', reserve } = options;
  return rules === 'contest' ? { rules, ...(reserve !== undefined && { reserve }) } : { rules, ...options };
}

export interface Solved extends Blackjack {
  /** Or why the deck is too short for that question. It can still be played as a shoe. */
  firstRound: Play[] | string;
}

export async function solveDeck(request: ShoeOptions & { deck: string }): Promise<Solved> {
  const answer = await ask('board.blackjack', request);
  const firstRound = await ask('blackjack.solve', { deck: answer.shoe.deck }).then(
    ({ plays }) => plays,
    messageOf,
  );
  return { ...answer, firstRound };
}

export type BoxedDeck = Queries['board.decks'][1]['decks'][number];

interface SolvedBox {
  decks: BoxedDeck[];
  line: number;
  /** Null if that is one of several decks, and cannot be played. The list says why. */
  solved: Solved | null;
}

/** The box has a deck a line. The one whose line is `chosen`, or else the first, is solved. */
export async function solveBox(request: {
  options: ShoeOptions;
  text: string;
  chosen: number;
}): Promise<SolvedBox> {
  const { decks } = await ask('board.decks', { deck: request.text });
  const { deck = '', line = 1 } = decks.find((each) => each.line === request.chosen) ?? decks[0] ?? {};
  const solving = solveDeck({ ...request.options, deck });
  return { decks, line, solved: await (decks.length > 1 ? solving.catch(() => null) : solving) };
}

export async function shuffledShoe(shoe: Omit<Shoe, 'deck'>): Promise<Shoe> {
  const { deck } = await ask('blackjack.deck', { seed: randomSeed(), decks: shoe.packs });
  return { ...shoe, deck, translated: true };
}

export function readShoe(fields: URLSearchParams): Shoe | Promise<Shoe> {
  const options = picked(fields, [
    'rules',
    'natural-pays',
    'double-on',
    'charlie',
    'reserve',
    ...catalogue.house_rules,
  ]);
  const packs = PACK_COUNTS.find((count) => String(count) === fields.get('packs')) ?? 1;
  const deck = fields.get('deck');
  if (deck === null) return shuffledShoe({ options, packs });
  return { deck, options, packs, translated: /^[2-9TJQKA]+$/.test(deck) };
}

export function shoeFields(shoe: Shoe): Fields {
  const fields = {
    deck: shoe.deck,
    ...optionsOf(shoe),
    ...(shoe.packs > 1 && { packs: String(shoe.packs) }),
  };
  return givenRules(fields);
}
