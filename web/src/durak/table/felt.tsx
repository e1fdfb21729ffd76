// Two hands and the table between them. It knows where cards lie, and is told what a tap does.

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
  opponentName?: string | undefined;
  toMove?: Side | null;
  /** Lies on the table once the game is over. */
  banner?: string | null;
  activity?: string | undefined;
  /** Null for a card that cannot be tapped. */
  control: (card: CardName) => CardControl | null;
  children?: ComponentChildren;
}

const CARDS_IN_NARROW_ROW = 9;
const CARDS_IN_WIDE_ROW = 12;
const PILES_IN_ROW = 6;

/** Shares the cards evenly among as few rows as hold them. */
function columns(cards: number, most: number): number {
  return cards === 0 ? 1 : Math.ceil(cards / Math.ceil(cards / most));
}

function LaidCard({ card, layout, control }: { card: CardName } & FeltProps) {
  const handle = control(card);
  const Tag = handle ? 'button' : 'span';
  return (
    <Tag
      class={suitOf(card) === layout.trump ? 'laid trump' : 'laid'}
      data-card={card}
      aria-pressed={handle?.selected}
      onClick={handle?.onTap}
    >
      <CardFace card={card} />
      {handle?.worth !== undefined && <Mark value={handle.worth} best={handle.best} />}
    </Tag>
  );
}

function Backs({ count }: { count: number }) {
  return (
    <div class="backs" role="img" aria-label={useWords().hiddenCards(count)} style={{ '--count': count }}>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} data-back={index}>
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
  const role = layout.attacking === side ? 'attacking' : defence;
  return (
    <div class={`seat ${side} ${toMove === side ? 'to-move' : ''}`}>
      <p class="nameplate">
        <strong>{(side === 'opponent' ? opponentName : null) ?? words.sides[side]}</strong>{' '}
        {!banner && <span class={role}>{words.roles[role]}</span>}
        {toMove === side && <em>{words.toMove}</em>}
      </p>
      <div class="held" role="group" aria-label={words.hands[side]} data-spot={side}>
        {backs > 0 && <Backs count={backs} />}
        {(faces.length > 0 || backs === 0) && (
          <div
            class="hand"
            style={{
              '--narrow': columns(faces.length, CARDS_IN_NARROW_ROW),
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

function Terms({ layout: { trump }, rules, activity }: FeltProps) {
  const words = useWords();
  const { label, choice } = words.ruleControls;
  return (
    <p class="terms">
      <span class="trump-sign">{trump ? [words.trump, ' ', <SuitIcon suit={trump} />] : words.noTrump}</span>
      {activity && <strong>{activity}</strong>}
      <span>{words.ruleSets[rules.rules]}</span>
      {catalogue.rules.map(({ option }) => {
        const value = rules[option];
        return value && <span key={option}>{`${label(option)}: ${choice(value)}`}</span>;
      })}
    </p>
  );
}

export function Felt(props: FeltProps) {
  const words = useWords();
  const { layout, piles, banner, dealing = false, children } = props;
  const area = useRef<HTMLDivElement>(null);
  useCardFlight(area, layout, dealing);
  return (
    <div class="felt" ref={area} tabIndex={-1}>
      <Terms {...props} />
      <StockOrder cards={layout.stock} />
      <Hand side="opponent" {...props} />
      <div class="middle">
        {piles && <Stock cards={layout.stock} />}
        <div
          class="table"
          role="group"
          aria-label={words.table}
          style={{ '--piles': columns(layout.table.length, PILES_IN_ROW) }}
        >
          {layout.table.map(({ card, cover }) => (
            <div key={card} class="pile">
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
