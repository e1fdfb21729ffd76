// A control for each rule that the engine's table offers.

import { catalogue } from '../engine/catalogue';
import type { RuleOptions } from '../engine/protocol';
import { useWords } from '../i18n';
import { Segments, Select } from '../ui/controls';

/** The choice for a rule that follows another unless it is set. */
const SAME = 'same';

export interface HouseRulesProps {
  rules: RuleOptions;
  onChange: (changed: RuleOptions) => void;
  /** Without it, only the rules of a single position. */
  wholeGame?: boolean;
}

export function HouseRules({ rules, onChange, wholeGame }: HouseRulesProps) {
  const words = useWords().ruleControls;
  const set = catalogue.rule_sets.find(({ name }) => name === rules.rules) ?? catalogue.rule_sets[0];
  const shown = catalogue.rules.filter(
    (rule) => rule.offered.length > 0 && (wholeGame === true || !rule.whole_game),
  );
  return (
    <div class="fields wide">
      {shown.map(({ option, offered }) => {
        const options = set[option] === undefined ? [SAME, ...offered] : offered;
        const control = {
          label: words.label(option),
          options,
          value: rules[option] ?? set[option] ?? SAME,
          onChange: (value: string) => onChange({ [option]: value === SAME ? undefined : value }),
          show: words.choice,
        };
        return options.every(Number) ? (
          <Segments key={option} {...control} />
        ) : (
          <Select key={option} {...control} />
        );
      })}
    </div>
  );
}
