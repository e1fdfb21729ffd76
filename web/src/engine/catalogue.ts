// What the engine can be asked for: packs and rules. It is read once, before the page is drawn.

import { ask } from './client';
import type { CardName, Catalogue, RuleOptions } from './protocol';

export const USUAL_PACK = 36;

export let catalogue: Catalogue;

export async function loadCatalogue(): Promise<void> {
  catalogue = await ask('board.catalogue', {});
}

export const packOf = (size: number): CardName[] =>
  catalogue.packs.find((pack) => pack.size === size)?.cards ?? [];

export const ruleNames = (): string[] => ['rules', ...catalogue.rules.map(({ option }) => option)];

/** The rules that a single position has a use for. */
export function positionRules(rules: RuleOptions): RuleOptions {
  const ofGames = catalogue.rules.filter((rule) => rule.whole_game).map(({ option }) => option);
  return Object.fromEntries(Object.entries(rules).filter(([option]) => !ofGames.includes(option)));
}
