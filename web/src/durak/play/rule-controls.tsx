// The player's own rules, for the games that Play deals and for puzzles.

import { useLayoutEffect, useState } from 'preact/hooks';
import { chooseTerms, storedTerms, type Terms } from '../../app/own-rules';
import type { RuleOptions } from '../../engine/protocol';
import { useWords } from '../../i18n';
import { Segments } from '../../ui/controls';
import type { Level } from '../document/document';
import { HouseRules, type HouseRulesProps } from '../house-rules';

const watchers = new Set<(terms: Terms) => void>();

/** Every control on the page that shows the terms follows a change by another. */
export function useTerms(): [Terms, (changed: RuleOptions, level?: Level) => void] {
  const [, setTerms] = useState<Terms>();
  useLayoutEffect(() => {
    watchers.add(setTerms);
    return () => watchers.delete(setTerms);
  }, []);
  const choose = (changed: RuleOptions, level?: Level) => {
    chooseTerms(changed, level);
    for (const watcher of watchers) watcher(storedTerms());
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
