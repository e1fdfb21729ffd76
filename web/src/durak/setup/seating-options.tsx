// How many play, and what the others are called.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWords } from '../../i18n';
import type { Words } from '../../i18n/en';
import { PlayerCount } from '../house-rules';
import { numberedName, numberIn, shownName } from '../names';
import { type Draft, otherPlaces, withPlayers, withSitters } from './draft';
import type { DraftProps } from './pack-picker';

export const nameAt = ({ seating }: Draft, place: number, words: Words): string =>
  place === 0 ? words.sides.you : shownName(seating?.sitters[place]?.name ?? '', words);

function NameBox({ draft, onChange, place }: DraftProps & { place: number }) {
  const words = useWords();
  const name = draft.seating?.sitters[place]?.name ?? '';
  const box = useRef<HTMLInputElement>(null);
  // Only when the name changes, as by Undo: any other drawing would take away what he is typing.
  useLayoutEffect(() => {
    if (box.current) box.current.value = numberIn(name) === null ? name : '';
  }, [name]);
  const rename = (typed: string) =>
    onChange((now) =>
      withSitters(now, (_, each) => (each === place ? { name: typed.trim() || numberedName(place) } : {})),
    );
  return (
    <input
      ref={box}
      type="text"
      aria-label={words.nameOfPlayer(place + 1)}
      placeholder={words.playerNumber(place + 1)}
      autocomplete="off"
      onChange={({ currentTarget }) => rename(currentTarget.value)}
    />
  );
}

export function SeatingOptions(props: DraftProps) {
  const words = useWords();
  const { draft, onChange } = props;
  return (
    <div class="panel">
      <PlayerCount
        count={draft.seating?.sitters.length ?? 2}
        onChange={(count) => onChange((now) => withPlayers(now, count))}
      />
      {draft.seating && (
        <fieldset class="field">
          <legend>{words.namesFromLeft}</legend>
          <div class="fields names">
            {otherPlaces(draft).map((place) => (
              <NameBox key={place} {...props} place={place} />
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}
