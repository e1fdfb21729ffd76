import { useEffect } from 'preact/hooks';
import { keepingReview } from '../../actions/coaching';
import type { ScreenProps } from '../../app/page';
import { type Search, useSearch } from '../../engine/client';
import type { GameReview } from '../../engine/coach-protocol';
import { type GameDocument, recordOf, withPack } from '../document/document';

/** What the coach needs to know of a game. */
export const coachedGame = ({ start, rules, lines, you }: GameDocument) => ({
  ...withPack(rules),
  record: recordOf(start, lines[0].moves),
  you,
});

/** The stored review of a whole game. If there is none it is made, given as it grows, and stored. */
export function useGameReview(
  { reviews, update }: ScreenProps,
  game: GameDocument | undefined,
): [GameReview | null, Search] {
  const stored = game && reviews.of(game);
  const search = useSearch('board.review', game && !stored ? coachedGame(game) : null);
  const finished = search.status === 'done' && search.answer;
  useEffect(() => {
    if (game && finished) update(keepingReview(game, finished), 'background');
  }, [finished]);
  return [stored ?? search.answer, search];
}
