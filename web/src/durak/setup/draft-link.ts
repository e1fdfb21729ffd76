// A draft as one field of an address. It need not be a position, so the engine's notation cannot hold it.

import { SUITS } from '../../cards/card';
import { catalogue, USUAL_PACK } from '../../engine/catalogue';
import { type CardName, HIDDEN, SEATS } from '../../engine/protocol';
import { linkedRules } from '../document/link';
import { type Draft, keeping } from './draft';

// In the place of a player's cards.
const OUT = 'out';

export function draftField({
  hands,
  table,
  stock,
  discards,
  trump,
  attacking,
  taking,
  pack,
  rules,
  revises,
  loose = [],
  seating,
}: Draft): string {
  const lists = {
    ...hands,
    table: table.map(({ card }) => card),
    covers: table.map(({ cover }) => cover ?? ''),
    stock,
    discards,
    loose,
  };
  const fields = new URLSearchParams({ ...rules, trump: trump ?? '', attacking, cards: String(pack) });
  for (const [name, cards] of Object.entries(lists)) if (cards.length > 0) fields.set(name, cards.join('.'));
  for (const { name, cards, out } of seating?.sitters ?? []) {
    fields.append('name', name);
    fields.append('held', out ? OUT : cards.join('.'));
  }
  if (seating) fields.set('attacker', String(seating.attacker));
  if (taking) fields.set('taking', '1');
  if (revises) fields.set('revises', '1');
  return fields.toString();
}

function readSeating(fields: URLSearchParams, most: number): Draft['seating'] {
  const held = fields.getAll('held');
  const sitters = fields
    .getAll('name')
    .slice(0, SEATS.length)
    .map((name, place) => ({
      name,
      cards: place === 0 ? [] : (held[place]?.split('.').slice(0, most) ?? []),
      ...(held[place] === OUT && { out: true }),
    }));
  const attacker = Number(fields.get('attacker'));
  return sitters.length > 2 ? { sitters, attacker: attacker in sitters ? attacker : 0 } : undefined;
}

export function readDraft(field: string | null): Draft | null {
  if (field === null) return null;
  const fields = new URLSearchParams(field);
  const largest = catalogue.packs.at(-1)?.cards ?? [];
  const pack = catalogue.packs.find(({ size }) => String(size) === fields.get('cards'));
  const list = (name: string): CardName[] => fields.get(name)?.split('.').slice(0, largest.length) ?? [];
  const draft: Draft = {
    hands: { you: list('you'), opponent: list('opponent') },
    table: list('table').map((card, index) => ({ card, cover: list('covers')[index] ?? null })),
    stock: list('stock'),
    discards: list('discards'),
    trump: SUITS.find((suit) => suit === fields.get('trump')) ?? null,
    attacking: fields.get('attacking') === 'opponent' ? 'opponent' : 'you',
    taking: fields.has('taking'),
    pack: pack?.size ?? USUAL_PACK,
    rules: { rules: catalogue.rule_sets[0].name, ...linkedRules(fields) },
    revises: fields.has('revises'),
    loose: list('loose'),
    seating: readSeating(fields, largest.length),
  };
  return keeping(draft, (card) => card === HIDDEN || largest.includes(card));
}
