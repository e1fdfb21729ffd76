// The hands and the table between them. It knows where cards lie, and is told what a tap does.

import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { fanned, suitOf } from '../../cards/card';
import { CardBack, CardFace, SuitIcon } from '../../cards/faces';
import { catalogue } from '../../engine/catalogue';
import { type CardName, type Game, HIDDEN } from '../../engine/protocol';
import { useWords } from '../../i18n';
import { Mark, type Worth } from '../../ui/icons';
import type { Side } from '../document/board';
import type { Layout } from './layout';
import { Attack, roleAt, type Round, type SitterControl, Sitters } from './sitters';
import { Discards, Stock, StockOrder } from './stock';
import { useCardFlight } from './use-card-flight';

export interface CardControl {
  onTap: () => void;
  worth?: Worth | undefined;
  best?: boolean;
  selected?: boolean | undefined;
}

interface FeltProps {
  layout: Layout;
  rules: Game['rules'];
  /** Shows the stock and the discards, also once the stock is gone. */
  piles: boolean;
  /** Deals the first hands from the stock. */
  dealing?: boolean;
  /** At a table it stands among the terms. */
  opponentName?: string | undefined;
  toMove?: Side | null;
  /** Lies on the table once the game is over. */
  banner?: string | null;
  activity?: string | undefined;
  /** Null for a card that cannot be tapped. */
  control: (card: CardName) => CardControl | null;
  /** At a table. */
  round?: Round;
  sitterControl?: SitterControl;
  children?: ComponentChildren;
}

const CARDS_IN_NARROW_ROW = 9;
// At a table, so that twenty take two rows.
const CARDS_IN_CLOSE_ROW = 10;
const CARDS_IN_WIDE_ROW = 12;
const PILES_IN_ROW = 6;

/** Shares the cards evenly among as few rows as hold them. */
function columns(cards: number, most: number): number {
  return cards === 0 ? 1 : Math.ceil(cards / Math.ceil(cards / most));
}

function LaidCard({ card, layout, control }: { card: CardName } & FeltProps) {
  const handle = card === HIDDEN ? null : control(card);
  const Tag = handle ? 'button' : 'span';
  return (
    <Tag
      class={suitOf(card) === layout.trump ? 'laid trump' : 'laid'}
      data-card={card === HIDDEN ? undefined : card}
      aria-pressed={handle?.selected}
      onClick={handle?.onTap}
    >
      <CardFace card={card} />
      {handle?.worth !== undefined && <Mark value={handle.worth} best={handle.best} />}
    </Tag>
  );
}

function Backs({ count, side }: { count: number; side: Side }) {
  return (
    <div class="backs" role="img" aria-label={useWords().hiddenCards(count)} style={{ '--count': count }}>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} data-back={`${side} ${index}`}>
          <CardBack />
        </span>
      ))}
      <b>{count}</b>
    </div>
  );
}

function Hand({ side, ...felt }: { side: Side } & FeltProps) {
  const words = useWords();
  const { layout, toMove, banner, opponentName } = felt;
  const faces = fanned(layout.hands[side], layout.trump).filter((card) => card !== HIDDEN);
  const backs = layout.hands[side].length - faces.length;
  const defence = layout.taking ? 'taking' : 'defending';
  const { seating } = layout;
  const role = seating ? roleAt(0, layout, seating) : layout.attacking === side ? 'attacking' : defence;
  return (
    <div class={`seat ${side} ${toMove === side ? 'to-move' : ''}`}>
      <p class="nameplate">
        <strong>{(side === 'opponent' ? opponentName : null) ?? words.sides[side]}</strong>{' '}
        {!banner && role && <span class={role}>{words.roles[role]}</span>}
        {toMove === side && <em>{words.toMove}</em>}
      </p>
      <div class="held" role="group" aria-label={words.hands[side]} data-spot={side}>
        {backs > 0 && <Backs count={backs} side={side} />}
        {(faces.length > 0 || backs === 0) && (
          <div
            class="hand"
            style={{
              '--narrow': columns(faces.length, seating ? CARDS_IN_CLOSE_ROW : CARDS_IN_NARROW_ROW),
              '--wide': columns(faces.length, CARDS_IN_WIDE_ROW),
            }}
          >
            {faces.map((card) => (
              <LaidCard key={card} card={card} {...felt} />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}

function Terms({ layout: { trump, seating }, rules, activity, banner, opponentName }: FeltProps) {
  const words = useWords();
  const { label, choice } = words.ruleControls;
  const changed = catalogue.rules.flatMap(({ option, is_switch }) => {
    const value = rules[option];
    // The seats show how many play, and who leads is plain at the deal.
    if (!value || option === 'players' || option === 'lead') return [];
    return is_switch ? label(option) : `${label(option)}: ${choice(value)}`;
  });
  const named = [seating && opponentName, words.ruleSets[rules.rules], ...changed].filter(Boolean);
  return (
    <p class="terms">
      <span class="trump-sign">{trump ? [words.trump, ' ', <SuitIcon suit={trump} />] : words.noTrump}</span>
      {seating && !banner && <Attack seating={seating} />}
      {activity && <strong class="activity-name">{activity}</strong>}
      {seating ? (
        <span class="named">{named.join(' · ')}</span>
      ) : (
        named.map((text) => <span key={text}>{text}</span>)
      )}
    </p>
  );
}

export function Felt(props: FeltProps) {
  const words = useWords();
  const { layout, piles, banner, dealing = false, children } = props;
  const { seating } = layout;
  const area = useRef<HTMLDivElement>(null);
  useCardFlight(area, layout, dealing);
  return (
    <div class={seating ? 'felt crowded' : 'felt'} ref={area} tabIndex={-1}>
      <Terms {...props} />
      <StockOrder cards={layout.stock} />
      {seating ? (
        <Sitters
          {...{ layout, seating }}
          round={props.round}
          over={Boolean(banner)}
          control={props.sitterControl}
        />
      ) : (
        <Hand side="opponent" {...props} />
      )}
      <div class="middle">
        {piles && <Stock cards={layout.stock} />}
        <div
          class="table"
          role="group"
          aria-label={words.table}
          style={{ '--piles': columns(layout.table.length, PILES_IN_ROW) }}
        >
          {layout.table.map(({ card, cover }, index) => (
            <div key={card === HIDDEN ? index : card} class="pile">
              <LaidCard card={card} {...props} />
              {cover && <LaidCard card={cover} {...props} />}
            </div>
          ))}
          {banner && <p class="banner">{banner}</p>}
        </div>
        {piles && <Discards count={layout.discards.length} />}
      </div>
      {children}
      <Hand side="you" {...props} />
      <div class="departures" aria-hidden="true" />
    </div>
  );
}
