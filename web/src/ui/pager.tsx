import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { IconButton } from './icons';
import { useStateFor } from './use-state-for';

const ON_PAGE = 20;

interface PagerProps {
  /** Other items begin at the first page. */
  items: unknown[];
  labels: { earlier: string; later: string; shown: (first: number, last: number, all: number) => string };
  /** Shows the items from `first` up to `end`. */
  children: (first: number, end: number) => ComponentChildren;
}

export function Pager({ items, labels, children }: PagerProps) {
  const [first, setFirst] = useStateFor(items, 0);
  const end = Math.min(first + ON_PAGE, items.length);
  const top = useRef<HTMLDivElement>(null);
  const turnTo = (to: number) => {
    if (!(to in items)) return null;
    return () => {
      setFirst(to);
      top.current?.scrollIntoView({ block: 'nearest' });
    };
  };
  return (
    <>
      <div ref={top} />
      {children(first, end)}
      {items.length > ON_PAGE && (
        <div class="stepper">
          <IconButton icon="previous" label={labels.earlier} onClick={turnTo(first - ON_PAGE)} />
          {labels.shown(first + 1, end, items.length)}
          <IconButton icon="next" label={labels.later} onClick={turnTo(first + ON_PAGE)} />
        </div>
      )}
    </>
  );
}
