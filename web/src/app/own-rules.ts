// The player's own choice of rules. Only his controls change it: a link or a paste has rules of its own.

import { type Level, LEVELS } from '../durak/document/document';
import { givenRules, linkedRules } from '../durak/document/link';
import { positionRules } from '../engine/catalogue';
import type { RuleOptions } from '../engine/protocol';
import { readStored, writeStored } from './storage';

/** What Play deals, and what puzzles are made under. */
export interface Terms {
  level: Level;
  rules: RuleOptions;
}

const FIRST_LEVEL = 3;

function store(name: string, fields: RuleOptions): void {
  writeStored(name, new URLSearchParams(givenRules(fields)).toString());
}

export function storedTerms(): Terms {
  const fields = new URLSearchParams(readStored('terms') ?? '');
  const level = LEVELS.find((number) => String(number) === fields.get('level')) ?? FIRST_LEVEL;
  return { level, rules: linkedRules(fields) };
}

/** Those of a new position, tapped in or pasted: each as it was last chosen, in Set up too. */
export function rulesForPositions(): RuleOptions {
  const fields = new URLSearchParams(readStored('rules') ?? readStored('terms') ?? '');
  return positionRules(linkedRules(fields));
}

export function choosePositionRules(changed: RuleOptions): void {
  store('rules', { ...rulesForPositions(), ...changed });
}

export function chooseTerms(changed: RuleOptions, level = storedTerms().level): void {
  choosePositionRules(changed);
  store('terms', { level: String(level), ...storedTerms().rules, ...changed });
}
