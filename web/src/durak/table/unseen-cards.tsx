import { useLayoutEffect, useRef } from 'preact/hooks';
import { CardFace } from '../../cards/faces';
import { packOf, USUAL_PACK } from '../../engine/catalogue';
import { useWords } from '../../i18n';
import { Panel } from '../../ui/controls';
import type { Board } from '../document/board';
import { CardGrid } from './card-grid';
import { cardsOn, layoutOf, othersCards } from './layout';

/** What a player with a perfect memory has not seen yet. If he has just `asked`, it comes into sight. */
export function UnseenCards({ board, asked }: { board: Board; asked?: boolean }) {
  const words = useWords();
  const hint = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (asked) hint.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  const layout = layoutOf(board, 'remembered');
  const { hands, table, stock, discards } = layout;
  const seen = [...hands.you, ...othersCards(layout), ...cardsOn(table), ...stock, ...discards];
  const pack = packOf(Number(board.rules.pack ?? USUAL_PACK));
  const show = (card: string) =>
    seen.includes(card) ? (
      <span key={card} class="gap" />
    ) : (
      <span key={card} data-unseen={card}>
        <CardFace card={card} plain />
      </span>
    );
  return (
    <Panel title={words.unseenCards}>
      <CardGrid label={words.unseenCards} pack={pack} show={show} />
      <p class="hint" ref={hint}>
        {layout.seating ? words.unseenAtTable : words.unseenHint}
      </p>
    </Panel>
  );
}
