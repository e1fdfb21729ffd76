import { useLayoutEffect } from 'preact/hooks';

const SETTLE_MS = 350;
const GUARDED = ':is(button, summary, label, [data-tappable]):not([data-repeats] *)';

/**
 * A control often puts something else under the finger, on which the second half of a double tap would land. So for
 * a moment a shield lies where the tap was. Taps elsewhere, keys, and buttons marked `data-repeats` are not held up.
 */
export function useTapGuard(): void {
  useLayoutEffect(() => {
    const shield = Object.assign(document.createElement('div'), { className: 'tap-shield' });
    // Without a handler of its own, a phone would hand the tap to the nearest button.
    shield.onmousedown = shield.onclick = (event) => event.preventDefault();
    let timer: number | undefined;
    let guarded = false;

    // `detail` counts the taps in a row, and is 0 for a key.
    function onClick(event: MouseEvent): void {
      const { target, detail, clientX, clientY } = event;
      const isSecond = guarded && detail === 2;
      guarded = false;
      if (isSecond) {
        event.preventDefault();
        event.stopPropagation();
      } else if (detail > 0 && target instanceof Element && target.closest(GUARDED)) {
        guarded = detail === 1;
        Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
        document.documentElement.append(shield);
        clearTimeout(timer);
        timer = window.setTimeout(() => shield.remove(), SETTLE_MS);
      }
    }
    addEventListener('click', onClick, true);
    return () => removeEventListener('click', onClick, true);
  }, []);
}
