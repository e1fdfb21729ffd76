import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Layout } from './layout';

const FLIGHT = { duration: 280, easing: 'cubic-bezier(.2,.7,.3,1)', fill: 'backwards' } as const;
const DRAW_GAP_MS = 55;

interface Point {
  x: number;
  y: number;
}

/** The middle of `element`. Offsets, unlike client rectangles, ignore scrolling and flights still under way. */
function placeOf(element: HTMLElement, felt: HTMLElement): Point {
  const point = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 };
  for (
    let box: Element | null = element;
    box instanceof HTMLElement && box !== felt;
    box = box.offsetParent
  ) {
    point.x += box.offsetLeft;
    point.y += box.offsetTop;
  }
  return point;
}

const shift = (from: Point, to: Point): string => `${from.x - to.x}px ${from.y - to.y}px`;

interface Lying extends Point {
  element: HTMLElement;
  width: number;
}

/** By the card's name, or a back's side and number. */
function cardsOn(felt: HTMLElement): Map<string, Lying> {
  const elements = [...felt.querySelectorAll<HTMLElement>('[data-card], [data-back]')];
  return new Map(
    elements.map((element) => [
      element.dataset.card ?? element.dataset.back ?? '',
      { ...placeOf(element, felt), element, width: element.offsetWidth },
    ]),
  );
}

function spotOn(felt: HTMLElement, name: string): Point | null {
  const spot = felt.querySelector<HTMLElement>(`[data-spot=${name}]`);
  return spot && placeOf(spot, felt);
}

/** A card that has left the page flies off as a copy of its face. */
function depart(felt: HTMLElement, card: Lying, to: Point): void {
  const copy = document.createElement('span');
  copy.append(card.element.querySelector('.card')?.cloneNode(true) ?? '');
  Object.assign(copy.style, { left: `${card.x}px`, top: `${card.y}px`, width: `${card.width}px` });
  felt.querySelector('.departures')?.append(copy);
  const flight = copy.animate({ translate: ['0 0', shift(to, card)], opacity: [1, 1, 0] }, FLIGHT);
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** When `layout` changes, flies each card from where it last lay, from the stock or from a hidden hand. */
export function useCardFlight(area: RefObject<HTMLElement>, layout: Layout, dealing: boolean): void {
  const last = useRef<{ cards: Map<string, Lying>; stock: number } | null>(null);
  useLayoutEffect(() => {
    const felt = area.current;
    if (!felt) return;
    const before = last.current ?? (dealing ? { cards: new Map<string, Lying>(), stock: Infinity } : null);
    const cards = cardsOn(felt);
    last.current = { cards, stock: layout.stock.length };
    if (!before || matchMedia('(prefers-reduced-motion: reduce)').matches) return;

    const stock = layout.stock.length < before.stock ? spotOn(felt, 'stock') : null;
    let drawn = 0;
    for (const [name, card] of cards) {
      const lay = before.cards.get(name);
      const onTable = card.element.closest('.table') !== null;
      const from = lay ?? (onTable ? spotOn(felt, 'opponent') : stock);
      if (!from || (from.x === card.x && from.y === card.y)) continue;
      const delay = from === stock ? DRAW_GAP_MS * ++drawn : 0;
      const opacity = from === stock ? [0, 1, 1] : [1, 1];
      card.element.animate({ translate: [shift(from, card), '0 0'], opacity }, { ...FLIGHT, delay });
    }
    for (const [name, card] of before.cards) {
      if (cards.has(name) || !card.element.dataset.card) continue;
      const picksUp =
        !layout.discards.includes(name) && felt.querySelector('.opponent .backs, .sitters') !== null;
      depart(
        felt,
        card,
        spotOn(felt, picksUp ? 'opponent' : 'discards') ?? { x: felt.offsetWidth, y: card.y },
      );
    }
  }, [JSON.stringify(layout)]);
}
