// The other players at a table of three or more, from the user's left to his right.

import { fanned } from '../../cards/card';
import { CardBack } from '../../cards/faces';
import { HIDDEN } from '../../engine/protocol';
import { useWords } from '../../i18n';
import type { Words } from '../../i18n/en';
import { CardText } from '../move-label';
import { shownName } from '../names';
import { type Layout, placesInTurn, type Seating } from './layout';

/** Where the round stands, by the places of the seating. */
export interface Round {
  asked: number | null;
  /** Those who have said "done" since the defender's last move. */
  passed: number[];
  /** Whose hand the cards that have just moved came from, or went to. */
  latest: number | null;
}

export type SitterControl = (place: number) => { onTap: () => void; selected: boolean } | null;

interface SittersProps {
  layout: Layout;
  seating: Seating;
  round?: Round | undefined;
  /** Once the game is over nobody has a role. */
  over: boolean;
  control?: SitterControl | undefined;
}

export function roleAt(place: number, { taking }: Layout, seating: Seating): keyof Words['roles'] | null {
  const [attacker, defender] = placesInTurn(seating);
  if (seating.sitters[place]?.out) return 'out';
  if (place === defender) return taking ? 'taking' : 'defending';
  return place === attacker ? 'attacking' : null;
}

/** Who attacks whom. */
export function Attack({ seating }: { seating: Seating }) {
  const words = useWords();
  const [attacker = '', defender = ''] = placesInTurn(seating).map((place) =>
    place === 0 ? words.sides.you : shownName(seating.sitters[place]?.name ?? '', words),
  );
  return (
    <strong class="attack" role="img" aria-label={words.attackOn(attacker, defender)}>
      <bdi>{attacker}</bdi> → <bdi>{defender}</bdi>
    </strong>
  );
}

function SitterChip({ place, layout, seating, round, over, control }: SittersProps & { place: number }) {
  const words = useWords();
  const { name = '', cards = [] } = seating.sitters[place] ?? {};
  const role = over ? (cards.length === 0 ? 'out' : null) : roleAt(place, layout, seating);
  const [asked, handle] = [round?.asked === place, control?.(place)];
  const state = round?.passed.includes(place) ? words.pass : role && words.roles[role];
  const label = [
    shownName(name, words),
    role !== 'out' && words.cardCount(cards.length),
    state,
    asked && words.toMove,
  ];
  const Tag = handle ? 'button' : 'div';
  return (
    <Tag
      class={`sitter ${role ?? ''} ${asked ? 'to-move' : ''}`}
      role={handle ? undefined : 'group'}
      aria-label={label.filter(Boolean).join(', ')}
      aria-pressed={handle?.selected}
      data-spot={round?.latest === place ? 'opponent' : undefined}
      onClick={handle?.onTap}
    >
      <strong>{shownName(name, words)}</strong>
      <span class="size">{role !== 'out' && [<CardBack />, <b>{cards.length}</b>]}</span>
      <small>{state ?? (asked && words.toMove)}</small>
    </Tag>
  );
}

export function Sitters(props: SittersProps) {
  const words = useWords();
  const { layout, seating } = props;
  const [, ...others] = seating.sitters;
  return (
    <div>
      <div class="sitters" role="group" aria-label={words.theOthers}>
        {others.map((_, index) => (
          <SitterChip key={index} {...props} place={index + 1} />
        ))}
      </div>
      <div class="known-cards">
        {others.map(({ name, cards }) => {
          const known = fanned(cards, layout.trump).filter((card) => card !== HIDDEN);
          return (
            known.length > 0 && (
              <p key={name}>
                <bdi>{shownName(name, words)}</bdi>: {known.map((card) => [<CardText card={card} />, ' '])}
              </p>
            )
          );
        })}
      </div>
    </div>
  );
}
