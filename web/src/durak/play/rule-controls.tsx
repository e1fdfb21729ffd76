// The player's own rules, for the games that Play deals and for puzzles.

import { useState } from 'preact/hooks';
import { chooseTerms, storedTerms, type Terms } from '../../app/own-rules';
import type { RuleOptions } from '../../engine/protocol';
import { useWords } from '../../i18n';
import { Segments } from '../../ui/controls';
import type { Level } from '../document/document';
import { HouseRules, type HouseRulesProps } from '../house-rules';

export function useTerms(): [Terms, (changed: RuleOptions, level?: Level) => void] {
  const [, setTerms] = useState<Terms>();
  const choose = (changed: RuleOptions, level?: Level) => {
    chooseTerms(changed, level);
    setTerms(storedTerms());
  };
  return [storedTerms(), choose];
}

export function RuleControls(props: HouseRulesProps) {
  const { rules, onChange } = props;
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
        <HouseRules {...props} />
      </details>
    </>
  );
}
