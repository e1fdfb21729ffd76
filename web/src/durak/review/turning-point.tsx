import type { ComponentChildren } from 'preact';
import { playingFrom } from '../../actions/playing';
import type { Edit, ScreenProps } from '../../app/page';
import type { Move } from '../../engine/protocol';
import { useWords } from '../../i18n';
import { Button } from '../../ui/controls';
import { hasUnknownCards } from '../document/board';
import { MoveLabels } from '../move-label';
import { roundOf } from '../move-list';
import { nameOf } from '../names';

interface TurningPointProps extends ScreenProps {
  /** How many of the game's moves came before it. */
  ply: number;
  /** Of one player, in one go. */
  played: Move[];
  estimated?: boolean;
  /** What a tap does. */
  opening: Edit;
  /** What the move cost, and what was better. */
  children: ComponentChildren;
}

/** A move that changed the game. */
export function TurningPoint({
  board,
  update,
  ply,
  played,
  estimated,
  opening,
  children,
}: TurningPointProps) {
  const words = useWords();
  const { moves, steps } = board.replays[0];
  const [player, before] = [played[0]?.by, steps[ply]];
  if (!player || !before) return null;
  return (
    <div class={estimated ? 'turning-point estimated' : 'turning-point'}>
      <button onClick={() => update(opening)}>
        <span>
          <strong>{`${words.roundNumber(roundOf(moves, ply + 1))}. ${nameOf(board, player, words)}: `}</strong>
          <MoveLabels moves={played} taking={before.taking} />
        </span>
        {children}
      </button>
      {player === board.you && !hasUnknownCards(before) && (
        <Button onClick={() => update(playingFrom(board, { line: 0, ply }))}>{words.tryFromHere}</Button>
      )}
    </div>
  );
}
