import { type CardName, HIDDEN, type Suit } from '../engine/protocol';
import type { Words } from '../i18n/en';

export const SUITS: Suit[] = ['S', 'C', 'D', 'H'];
export const SUIT_SIGNS: Record<Suit, string> = { S: '♠', C: '♣', D: '♦', H: '♥' };
const DISPLAY_ORDER = '23456789TJQKA';

export const rankOf = (card: CardName): string => card.charAt(0);
export const suitOf = (card: CardName): Suit => card.charAt(1) as Suit;
const strengthOf = (card: CardName): number => DISPLAY_ORDER.indexOf(rankOf(card));
export const colourOf = (suit: Suit): string => (suit === 'D' || suit === 'H' ? 'red' : 'black');

export const rankSign = (card: CardName, words: Words): string =>
  words.rankSigns[rankOf(card)] ?? rankOf(card);
export const spokenCard = (card: CardName, words: Words): string =>
  card === HIDDEN ? words.forgottenCard : words.cardName(rankOf(card), suitOf(card));

/** As players hold them: rising, with the trumps on the right. */
export function fanned(cards: CardName[], trump: Suit | null): CardName[] {
  const place = (card: CardName) =>
    card === HIDDEN
      ? 1000
      : (suitOf(card) === trump ? 100 : 0) + strengthOf(card) * 4 + SUITS.indexOf(suitOf(card));
  return [...cards].sort((a, b) => place(a) - place(b));
}
