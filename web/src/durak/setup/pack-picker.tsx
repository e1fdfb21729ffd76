import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { spokenCard } from '../../cards/card';
import { CardFace } from '../../cards/faces';
import { packOf } from '../../engine/catalogue';
import { useWords } from '../../i18n';
import { Segments } from '../../ui/controls';
import { CardGrid } from '../table/card-grid';
import { placed, unplacedCover } from './covers';
import {
  type Draft,
  otherPlaces,
  type Place,
  placeOf,
  PLACES,
  restToOpponent,
  restUnknown,
  tapped,
} from './draft';
import { nameAt } from './seating-options';

const PLACE_SIGNS: Record<Place, string> = {
  you: '↓',
  opponent: '↑',
  table: '○',
  cover: '●',
  stock: '≡',
  discards: '×',
};

export interface DraftProps {
  draft: Draft;
  /** Takes a function, so that the second of two quick taps sees the first. */
  onChange: (change: (draft: Draft) => Draft) => void;
}

function PlaceSign({ place }: { place: Place }) {
  return (
    <span class={`place-sign in-${place}`} aria-hidden="true">
      {PLACE_SIGNS[place]}
    </span>
  );
}

function CoverQuestion({ draft, onChange }: DraftProps) {
  const words = useWords();
  const asked = unplacedCover(draft);
  if (!asked) return null;
  const question = words.whichCovered(spokenCard(asked.cover, words));
  return (
    <div class="small-cards question" role="group" aria-label={question}>
      <p aria-live="polite">{question}</p>
      {asked.cards.map((card) => (
        <button key={card} onClick={() => onChange((now) => placed(now, asked.cover, card))}>
          <CardFace card={card} plain />
        </button>
      ))}
    </div>
  );
}

/** `children` are more buttons. */
export function PackPicker({ draft, onChange, children }: DraftProps & { children: ComponentChildren }) {
  const words = useWords();
  const [place, setPlace] = useState<Place>('you');
  const [chosenSitter, setSitter] = useState(1);
  const sitter = otherPlaces(draft).find((each) => each === chosenSitter) ?? otherPlaces(draft)[0] ?? 1;
  const cardButton = (card: string) => {
    const lies = placeOf(draft, card);
    return (
      <button
        key={card}
        class={lies ? `placed in-${lies}` : ''}
        data-pick={card}
        onClick={() => onChange((now) => tapped(now, card, place, sitter))}
      >
        <CardFace card={card} plain />
        {lies && [<PlaceSign place={lies} />, <span class="unseen">{words.places[lies]}</span>]}
      </button>
    );
  };
  return (
    <div class="panel">
      <Segments
        label={words.placeIn}
        options={PLACES}
        value={place}
        onChange={setPlace}
        show={(option) => [<PlaceSign place={option} />, words.places[option]]}
      />
      {draft.seating && place === 'opponent' && (
        <Segments
          label={words.whoseHand}
          options={otherPlaces(draft)}
          value={sitter}
          onChange={setSitter}
          show={(each) => nameAt(draft, each, words)}
        />
      )}
      <p class="hint">{words.placeHints[place]}</p>
      <CardGrid label={words.pack} pack={packOf(draft.pack)} show={cardButton} />
      <CoverQuestion draft={draft} onChange={onChange} />
      <div class="buttons">
        {!draft.seating && (
          <button onClick={() => onChange(restToOpponent)}>{words.opponentHoldsRest}</button>
        )}
        <button onClick={() => onChange(restUnknown)}>{words.restUnknown}</button>
        {children}
      </div>
    </div>
  );
}
