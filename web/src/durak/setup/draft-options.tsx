import { choosePositionRules, chooseTerms } from '../../app/own-rules';
import { SUITS } from '../../cards/card';
import { SuitIcon } from '../../cards/faces';
import { catalogue, positionRules } from '../../engine/catalogue';
import { useWords } from '../../i18n';
import { Checkbox, Counter, Segments, Select } from '../../ui/controls';
import { HouseRules } from '../house-rules';
import {
  attackerIn,
  type Draft,
  handAt,
  hasUnknown,
  otherPlaces,
  spareCards,
  unknownIn,
  withAttacker,
  withUnknown,
} from './draft';
import type { DraftProps } from './pack-picker';
import { nameAt } from './seating-options';

export function DraftOptions({ draft, onChange }: DraftProps) {
  const words = useWords();
  const { packs, rule_sets } = catalogue;
  const { rules } = draft;
  const change = (part: Partial<Draft>) => onChange((now) => ({ ...now, ...part }));
  const changeRules = (part: Partial<Draft['rules']>) => {
    const ofPositions = Object.keys(positionRules(part)).length > 0;
    (ofPositions ? choosePositionRules : chooseTerms)(part);
    onChange((now) => ({ ...now, rules: { ...now.rules, ...part } }));
  };
  const unknownCounter = (place: number | 'stock', label: string, count: number) => (
    <Counter
      key={place}
      label={label}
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
      <div class={draft.seating ? 'fields single' : 'fields'}>
        <Segments
          label={words.whoAttacks}
          options={[0, ...otherPlaces(draft)]}
          value={attackerIn(draft)}
          onChange={(place) => onChange((now) => withAttacker(now, place))}
          show={(place) => nameAt(draft, place, words)}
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
        {otherPlaces(draft).map((place) =>
          unknownCounter(
            place,
            draft.seating ? words.unknownWith(nameAt(draft, place, words)) : words.unknownCards.opponent,
            unknownIn(handAt(draft, place)),
          ),
        )}
        {unknownCounter('stock', words.unknownCards.stock, unknownIn(draft.stock))}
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
      {draft.seating || hasUnknown(draft) ? (
        <details>
          <summary>{words.houseRules}</summary>
          <HouseRules rules={rules} onChange={changeRules} wholeGame="entered" />
        </details>
      ) : (
        <HouseRules rules={rules} onChange={changeRules} />
      )}
    </div>
  );
}
