import { useLayoutEffect } from 'preact/hooks';

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** ← and →, unless they belong to a form's field or to the browser. */
export function useArrowKeys(left: (() => void) | null, right: (() => void) | null): void {
  useWindowEvent('keydown', ({ target, key, altKey, metaKey }) => {
    const inField =
      target instanceof Element && target.matches('textarea, select, input:not([type=checkbox])');
    if (inField || altKey || metaKey) return;
    if (key === 'ArrowLeft') left?.();
    if (key === 'ArrowRight') right?.();
  });
}

/** Whether a paste belongs to a box of text, and not to the page. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input[type=text]');
}
