import { type CardName, HIDDEN, type Suit } from '../engine/protocol';
import { useWords } from '../i18n';
import { CourtFigure } from './artwork';
import { colourOf, rankOf, rankSign, spokenCard, suitOf } from './card';

// For each rank, the heights of the pips in the two side columns and in the middle one.
const PIPS: Record<string, [sides: number[], middle: number[]]> = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[28, 56, 84, 112], [70]],
  T: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

function Pip({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }) {
  const turn = y > 70 ? 180 : 0;
  return (
    <use href={`#suit-${suit}`} transform={`translate(${x} ${y}) scale(${size / 100}) rotate(${turn})`} />
  );
}

function Centre({ card }: { card: CardName }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (rank === 'A') return <Pip suit={suit} x={50} y={70} size={48} />;
  const pips = PIPS[rank];
  if (!pips) return <CourtFigure rank={rank} />;
  const [sides, middle] = pips;
  const column = (x: number, heights: number[]) =>
    heights.map((y) => <Pip suit={suit} x={x} y={y} size={16.5} />);
  return <>{[column(36.5, sides), column(50, middle), column(63.5, sides)]}</>;
}

interface FaceProps {
  card: CardName;
  /** Only the rank and one large suit, for cards too small for pips. */
  plain?: boolean;
}

export function CardFace({ card, plain = false }: FaceProps) {
  const words = useWords();
  const suit = suitOf(card);
  const sign = rankSign(card, words);
  const corner = (
    <>
      <text
        x="14"
        y="26"
        font-size="23"
        {...(sign.length > 1 && { textLength: 22, lengthAdjust: 'spacingAndGlyphs' })}
      >
        {sign}
      </text>
      <Pip suit={suit} x={14} y={40} size={17} />
    </>
  );
  return (
    <svg
      class={`card ${colourOf(suit)}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={spokenCard(card, words)}
    >
      {card === HIDDEN ? (
        <text x="50" y="98" font-size="80">
          {HIDDEN}
        </text>
      ) : plain ? (
        <>
          <text x="50" y="60" font-size="58">
            {sign}
          </text>
          <use href={`#suit-${suit}`} transform="translate(50 100) scale(.52)" />
        </>
      ) : (
        <>
          <Centre card={card} />
          {corner}
          <g transform="rotate(180 50 70)">{corner}</g>
        </>
      )}
    </svg>
  );
}

export function SuitIcon({ suit }: { suit: Suit }) {
  return (
    <svg
      class={`suit ${colourOf(suit)}`}
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={useWords().suits[suit]}
    >
      <use href={`#suit-${suit}`} />
    </svg>
  );
}

export function CardBack() {
  return (
    <svg class="card" viewBox="0 0 100 140" aria-hidden="true">
      <use href="#back" />
    </svg>
  );
}
