import { catalogue } from '../engine/catalogue';
import type { Blackjack, ShoeOptions } from '../engine/protocol';
import { useNumberFormat, useWords } from '../i18n';
import { Checkbox, Select } from '../ui/controls';

interface ShoeRulesProps {
  options: ShoeOptions;
  /** Has the values that apply where none is set. */
  answer: Blackjack | null;
  onChange: (part: ShoeOptions) => void;
}

export function ShoeRules({ options, answer, onChange }: ShoeRulesProps) {
  const words = useWords();
  const format = useNumberFormat({ maximumFractionDigits: 9 });
  const rules = options.rules ?? 'casino';
  const number = (name: string, label: string, values: [string, ...string[]], usual = values[0]) => (
    <Select
      label={label}
      options={values}
      value={options[name] ?? usual}
      onChange={(value) => onChange({ [name]: value })}
      show={(value) => (Number.isNaN(Number(value)) ? value : format(Number(value)))}
    />
  );
  return (
    <>
      <div class="fields">
        <Select
          label={words.rules}
          options={['casino', 'contest']}
          value={rules}
          onChange={(name) => onChange({ rules: name })}
          show={(name) => words.ruleSets[name] ?? name}
        />
        {number('reserve', words.reserve, ['4', '13', '26', '52'], answer?.reserve)}
        {rules !== 'contest' &&
          number('natural-pays', words.naturalPays, ['1.5', '1.2', '1', '2'], answer?.natural_pays)}
        {rules !== 'contest' && (
          <>
            <Select
              label={words.doubleOn}
              options={['any', '9-11', '10-11']}
              value={options['double-on'] ?? 'any'}
              onChange={(totals) => onChange({ 'double-on': totals === 'any' ? undefined : totals })}
              show={(totals) => (totals === 'any' ? words.anyTotal : totals.replace('-', '–'))}
            />
            <Select
              label={words.charlie}
              options={['none', '5', '6', '7']}
              value={options.charlie ?? 'none'}
              onChange={(cards) => onChange({ charlie: cards === 'none' ? undefined : cards })}
              show={(cards) => (cards === 'none' ? words.noCharlie : cards)}
            />
          </>
        )}
      </div>
      {rules !== 'contest' && (
        <div class="house-rules">
          {catalogue.house_rules.map((name) => (
            <Checkbox
              key={name}
              label={words.shoeFlags[name] ?? name}
              checked={options[name] === '1'}
              onChange={(on) => onChange({ [name]: on ? '1' : '0' })}
            />
          ))}
        </div>
      )}
    </>
  );
}
