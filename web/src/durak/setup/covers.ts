// Which card of the table a tapped cover lies on. Where that is not certain, the user is asked.

import { catalogue } from '../../engine/catalogue';
import type { CardName, Pile } from '../../engine/protocol';
import type { Draft } from './draft';

const beats = ({ trump }: Draft, top: CardName, card: CardName): boolean =>
  catalogue.covers[trump ?? 'none'][card]?.includes(top) ?? false;

/** Lays `cover` on an open card that it beats, moving loose covers if that makes room. */
export function covered(draft: Draft, cover: CardName): Draft {
  const loose = draft.loose ?? [];
  const piles = draft.table.map((pile) => ({ ...pile }));
  const isFree = (pile: Pile) => !pile.cover || loose.includes(pile.cover);
  const fitting = (top: CardName) => piles.filter((pile) => isFree(pile) && beats(draft, top, pile.card));
  const certain = fitting(cover).length <= 1;
  const tried = new Set<Pile>();
  function canBeFreed(pile: Pile): boolean {
    if (tried.has(pile) || !pile.cover) return false;
    tried.add(pile);
    return lay(pile.cover);
  }
  function lay(top: CardName): boolean {
    const under = fitting(top).find((pile) => !pile.cover) ?? fitting(top).find(canBeFreed);
    if (under) under.cover = top;
    return under !== undefined;
  }
  // One that beats nothing still goes on the table, where the engine says what is wrong with it.
  const open = lay(cover) ? undefined : piles.find((pile) => !pile.cover);
  if (open) open.cover = cover;
  return { ...draft, table: piles, loose: certain ? loose : [...loose, cover] };
}

/** A loose cover that could as well lie on a card that is still open, with all the cards that it may be meant for. */
export function unplacedCover(draft: Draft): { cover: CardName; cards: CardName[] } | undefined {
  return (draft.loose ?? [])
    .map((cover) => {
      const piles = draft.table.filter(
        (pile) => (pile.cover ?? cover) === cover && beats(draft, cover, pile.card),
      );
      return { cover, cards: piles.map(({ card }) => card) };
    })
    .find(({ cards }) => cards.length > 1);
}

/** The user's answer: `cover` lies on `card`, and stays there. */
export function placed(draft: Draft, cover: CardName, card: CardName): Draft {
  const topOf = (pile: Pile) => (pile.card === card ? cover : pile.cover === cover ? null : pile.cover);
  return {
    ...draft,
    table: draft.table.map((pile) => ({ ...pile, cover: topOf(pile) })),
    loose: draft.loose?.filter((other) => other !== cover),
  };
}
