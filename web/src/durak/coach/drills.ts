// Which games tell of the user's progress, and which of his slips a drill asks.

import type { GameReview, Slip } from '../../engine/coach-protocol';
import { HIDDEN } from '../../engine/protocol';
import type { GameDocument } from '../document/document';

const FOUND = 'found';
const MOST_IN_DRILL = 10;
const MS_IN_MINUTE = 60_000;

/** The drill of slips of any kind. */
export const EVERY_KIND = 'all';

export interface Reviewed {
  game: GameDocument;
  review: GameReview;
}

export interface OwnSlip {
  game: GameDocument;
  slip: Slip;
}

export const costOf = ({ score, best_score }: Pick<Slip, 'score' | 'best_score'>): number =>
  best_score - score;

/** By the user's own clock. */
function today(): string {
  const now = Date.now();
  return new Date(now - new Date(now).getTimezoneOffset() * MS_IN_MINUTE).toISOString().slice(0, 10);
}

/** In a second try he has seen the cards. A review of a game under way would show them to him. */
export function tellsProgress(game: GameDocument): boolean {
  const { deleted, stage, summary, deal, start, lines, againstFaceup, origin } = game;
  const whole = summary?.whole ?? (deal !== undefined || start.includes(HIDDEN));
  const settled = againstFaceup ? Boolean(summary?.result) && !origin : !deal || Boolean(summary?.result);
  return whole && settled && !deleted && !stage && lines[0].moves.length > 0;
}

export const ownSlips = (games: Reviewed[]): OwnSlip[] =>
  games.flatMap(({ game, review }) =>
    review.slips.filter(({ player }) => player === game.you).map((slip) => ({ game, slip })),
  );

/** One that was missed `waits` for the rest of that day, and is then `back`. */
export function standingOf({ game, slip }: OwnSlip): 'new' | 'found' | 'waits' | 'back' {
  const last = game.drilled?.[slip.decision];
  if (last === undefined || last === FOUND) return last ?? 'new';
  return last === today() ? 'waits' : 'back';
}

/** To find it on the day on which he saw the answer does not count. */
export function drilledAfter(
  { drilled }: GameDocument,
  decision: number,
  found: boolean,
): GameDocument['drilled'] {
  const counts = found && drilled?.[decision] !== today();
  return { ...drilled, [decision]: counts ? FOUND : today() };
}

/** Those that are back, then new ones, the costliest first. If there are neither, he may practise the others. */
export function drillOf(slips: OwnSlip[], kind: string): OwnSlip[] {
  const ofKind = slips
    .filter(({ slip }) => slip.view && (kind === EVERY_KIND || slip.kind === kind))
    .sort((a, b) => costOf(b.slip) - costOf(a.slip));
  const due = (['back', 'new'] as const).flatMap((standing) =>
    ofKind.filter((it) => standingOf(it) === standing),
  );
  return (due.length > 0 ? due : ofKind).slice(0, MOST_IN_DRILL);
}
