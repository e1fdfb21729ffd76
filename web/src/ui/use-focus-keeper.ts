import { useLayoutEffect } from 'preact/hooks';

// What to do next, best first. The felt itself holds the focus while the opponent thinks.
const HEIRS = ['[data-next]', '.choices button', '.hand button', '.actions button', '.felt'];

/** A played card or a pressed button leaves the page and takes the focus with it: hand the focus on. */
export function useFocusKeeper(): void {
  useLayoutEffect(() => {
    let last: Element | null = null;
    const note = () => (last = document.activeElement);
    const observer = new MutationObserver(() => {
      const focused = document.activeElement;
      const dropped = focused === document.body && last?.isConnected === false;
      if (!dropped && !focused?.matches('.felt')) return;
      const heir = HEIRS.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
      heir?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    addEventListener('focusin', note);
    return () => {
      observer.disconnect();
      removeEventListener('focusin', note);
    };
  }, []);
}
