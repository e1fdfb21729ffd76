// A control for each rule that the engine's table offers.

import { catalogue } from '../engine/catalogue';
import type { RuleOptions } from '../engine/protocol';
import { useWords } from '../i18n';
import { Checkbox, Segments, Select } from '../ui/controls';

/** The choice for a rule that follows another unless it is set. */
const SAME = 'same';

export interface HouseRulesProps {
  rules: RuleOptions;
  onChange: (changed: RuleOptions) => void;
  /** A game that faceup deals, or one at a real table. Without it, only the rules of a single position. */
  wholeGame?: 'dealt' | 'entered' | undefined;
}

/** How many play. It is chosen so often that it stands outside the house rules. */
export function PlayerCount({ count, onChange }: { count: number; onChange: (count: number) => void }) {
  const offered = catalogue.rules.find(({ option }) => option === 'players')?.offered ?? [];
  const label = useWords().ruleControls.label('players');
  return (
    <Segments label={label} options={offered.map(Number)} value={count} onChange={onChange} show={String} />
  );
}

export function HouseRules({ rules, onChange, wholeGame }: HouseRulesProps) {
  const words = useWords().ruleControls;
  const set = catalogue.rule_sets.find(({ name }) => name === rules.rules) ?? catalogue.rule_sets[0];
  const usual: RuleOptions = { ...set, ...(wholeGame === 'dealt' && catalogue.dealt) };
  // Set up has the pack beside its cards.
  const elsewhere = wholeGame === 'entered' ? ['players', 'pack'] : ['players'];
  const shown = catalogue.rules.filter(
    ({ option, offered, whole_game }) =>
      offered.length > 0 && !elsewhere.includes(option) && (wholeGame !== undefined || !whole_game),
  );
  return (
    <div class="fields wide">
      {shown.map(({ option, offered, is_switch }) => {
        const options = usual[option] === undefined ? [SAME, ...offered] : offered;
        const [label, value] = [words.label(option), rules[option] ?? usual[option] ?? SAME];
        const choose = (chosen: string) => onChange({ [option]: chosen === SAME ? undefined : chosen });
        if (is_switch) {
          return (
            <Checkbox
              key={option}
              label={label}
              checked={value === '1'}
              onChange={(on) => choose(on ? '1' : SAME)}
            />
          );
        }
        const control = { label, options, value, onChange: choose, show: words.choice };
        return options.every(Number) ? (
          <Segments key={option} {...control} />
        ) : (
          <Select key={option} {...control} />
        );
      })}
    </div>
  );
}
