// The words that the page has in common with the command line, from the catalogue that both read.

import type blackjack from '../../../src/text/catalogue/en/blackjack.json';
import type words from '../../../src/text/catalogue/en/words.json';

export const suitsOf = (texts: typeof words) => ({
  S: texts.spades,
  C: texts.clubs,
  D: texts.diamonds,
  H: texts.hearts,
});

export const decisionsOf = (texts: typeof blackjack) => ({
  stand: texts.decision_stand,
  hit: texts.decision_hit,
  double: texts.decision_double,
  split: texts.decision_split,
  surrender: texts.decision_surrender,
  insure: texts.decision_insure,
});

/** The title of a kind of slip, by its word. */
export const slipKindsOf = (texts: Partial<Record<string, string>>) => (kind: string) =>
  texts[`kind_${kind}`] ?? kind;

/** The words for a rule of Durak, by its option, and for one of its values. A number stands for itself. */
export const ruleControlsOf = (texts: Partial<Record<string, string>>) => ({
  label: (option: string) => texts[`control_${option.replaceAll('-', '_')}`] ?? option,
  choice: (value: string) => texts[`choice_${value.replaceAll('-', '_')}`] ?? value,
});
