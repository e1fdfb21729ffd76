import { useRef } from 'preact/hooks';
import { positionRules } from '../../engine/catalogue';
import { type Search, useSearch } from '../../engine/client';
import type { Game, Mistake } from '../../engine/protocol';
import { recordOf, textsOf } from '../document/document';

const textOf = ({ steps, moves }: Game, count = moves.length): string =>
  recordOf(steps[0].position, textsOf(moves.slice(0, count)));

/** The game up to its move `number`, with its rules: all that decides whether that move is a mistake. */
function upTo(game: Game, number: number): string {
  return JSON.stringify([game.rules, textOf(game, number)]);
}

/** The mistakes of `game`. Those that it shares with the game reviewed before are there at once. */
export function useMistakes(game: Game | null): [Mistake[], Search] {
  const search = useSearch(
    'durak.review',
    game?.moves.length ? { ...positionRules(game.rules), record: textOf(game) } : null,
  );
  const last = useRef<{ game: Game; mistakes: Mistake[] }>();
  if (!game) return [[], search];

  const found = search.answer?.mistakes ?? [];
  if (search.status === 'done') last.current = { game, mistakes: found };
  const earlier = last.current;
  const kept =
    earlier?.mistakes.filter(({ number }) => upTo(earlier.game, number) === upTo(game, number)) ?? [];
  return [[...kept, ...found.filter(({ number }) => number > (kept.at(-1)?.number ?? 0))], search];
}
