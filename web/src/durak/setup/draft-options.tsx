import { choosePositionRules } from '../../app/own-rules';
import { SUITS } from '../../cards/card';
import { SuitIcon } from '../../cards/faces';
import { catalogue } from '../../engine/catalogue';
import { useWords } from '../../i18n';
import { Checkbox, Counter, Segments, Select } from '../../ui/controls';
import { HouseRules } from '../house-rules';
import { type Draft, spareCards, unknownIn, withUnknown } from './draft';
import type { DraftProps } from './pack-picker';

export function DraftOptions({ draft, onChange }: DraftProps) {
  const words = useWords();
  const { packs, rule_sets } = catalogue;
  const { rules } = draft;
  const change = (part: Partial<Draft>) => onChange((now) => ({ ...now, ...part }));
  const changeRules = (part: Partial<Draft['rules']>) => {
    choosePositionRules(part);
    onChange((now) => ({ ...now, rules: { ...now.rules, ...part } }));
  };
  const unknownCounter = (place: 'opponent' | 'stock', count: number) => (
    <Counter
      label={words.unknownCards[place]}
      value={count}
      most={count + spareCards(draft)}
      onChange={(next) => onChange((now) => withUnknown(now, place, next))}
    />
  );
  return (
    <div class="panel">
      <Segments
        label={words.trump}
        options={[...SUITS, null]}
        value={draft.trump}
        onChange={(trump) => change({ trump })}
        show={(suit) => (suit ? <SuitIcon suit={suit} /> : words.noTrump)}
      />
      <div class="fields">
        <Segments
          label={words.whoAttacks}
          options={['you', 'opponent'] as const}
          value={draft.attacking}
          onChange={(attacking) => change({ attacking })}
          show={(side) => words.sides[side]}
        />
        <Segments
          label={words.pack}
          options={packs.map(({ size }) => size)}
          value={draft.pack}
          onChange={(pack) => change({ pack })}
          show={String}
        />
      </div>
      <div class="fields">
        {unknownCounter('opponent', unknownIn(draft.hands.opponent))}
        {unknownCounter('stock', unknownIn(draft.stock))}
      </div>
      {draft.table.length > 0 && (
        <Checkbox
          label={words.defenderTakes}
          checked={draft.taking}
          onChange={(taking) => change({ taking })}
        />
      )}
      <Select
        label={words.rules}
        options={rule_sets.map(({ name }) => name)}
        value={rules.rules}
        onChange={(name) => changeRules({ rules: name })}
        show={(name) => words.ruleSets[name] ?? name}
      />
      <HouseRules rules={rules} onChange={changeRules} />
    </div>
  );
}
