// The player's own rules, for the games that Play deals and for puzzles.

import { useState } from 'preact/hooks';
import { chooseTerms, storedTerms, type Terms } from '../../app/own-rules';
import { catalogue, USUAL_PACK } from '../../engine/catalogue';
import type { RuleOptions } from '../../engine/protocol';
import { useWords } from '../../i18n';
import { Segments, Select } from '../../ui/controls';
import type { Level } from '../document/document';

const SAME = 'same';

export function useTerms(): [Terms, (changed: RuleOptions, level?: Level) => void] {
  const [, setTerms] = useState<Terms>();
  const choose = (changed: RuleOptions, level?: Level) => {
    chooseTerms(changed, level);
    setTerms(storedTerms());
  };
  return [storedTerms(), choose];
}

interface RuleControlsProps {
  rules: RuleOptions;
  onChange: (changed: RuleOptions) => void;
  /** A single position has no use for a pack or a first limit. */
  wholeGame?: boolean;
}

export function RuleControls({ rules, onChange, wholeGame }: RuleControlsProps) {
  const words = useWords();
  return (
    <>
      <Segments
        label={words.rules}
        options={['classic', 'transfer'] as const}
        value={rules.rules === 'transfer' ? 'transfer' : 'classic'}
        onChange={(name) => onChange({ rules: name })}
        show={(name) => words.gameKinds[name]}
      />
      <details>
        <summary>{words.houseRules}</summary>
        <div class="fields wide">
          <Select
            label={words.limit}
            options={['5', '6', 'none']}
            value={rules.limit ?? catalogue.rule_sets[0].limit}
            onChange={(limit) => onChange({ limit })}
            show={(limit) => (limit === 'none' ? words.noLimit : limit)}
          />
          {wholeGame && (
            <>
              <Select
                label={words.firstLimit}
                options={[SAME, '5']}
                value={rules['first-limit'] ?? SAME}
                onChange={(limit) => onChange({ 'first-limit': limit === SAME ? undefined : limit })}
                show={(limit) => (limit === SAME ? words.sameLimit : limit)}
              />
              <Segments
                label={words.pack}
                options={catalogue.packs.map(({ size }) => String(size))}
                value={rules.pack ?? String(USUAL_PACK)}
                onChange={(pack) => onChange({ pack })}
                show={String}
              />
            </>
          )}
        </div>
      </details>
    </>
  );
}
