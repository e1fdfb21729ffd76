// The stops in the browser's history.

import type { History } from './session';
import type { Stop } from './stop';

// Changes only if an older Stop can no longer be read. Its game then opens from its address, as a copy.
const VERSION = 2;
const RETRY_MS = 1000;

let retry: number | undefined;

export const remember: History = (stop, address, how) => {
  const present = presentStop();
  const isHere = address === location.hash && present?.id === stop.id && present.lesson === stop.lesson;
  try {
    history[isHere ? 'replaceState' : (`${how}State` as const)]({ version: VERSION, stop }, '', address);
  } catch {
    // Browsers limit how often an address changes, some with an error and some without.
  }
  clearTimeout(retry);
  if (JSON.stringify(presentStop()) !== JSON.stringify(stop)) {
    retry = window.setTimeout(() => remember(stop, address, how), RETRY_MS);
  }
};

/** Null if the browser came here by a link. */
export function presentStop(): Stop | null {
  clearTimeout(retry);
  const state = history.state as { version?: number; stop: Stop } | null;
  return state?.version === VERSION ? state.stop : null;
}
