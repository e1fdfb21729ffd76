import type { ComponentChildren } from 'preact';
import { lookingAt } from '../../actions/looking';
import { playingFrom } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button } from '../../ui/controls';
import { hasUnknownCards, sideOf } from '../document/board';
import { MoveLabel } from '../move-label';
import { roundOf } from '../move-list';

interface TurningPointProps extends ScreenProps {
  /** Of the game's move, counted from 1. */
  number: number;
  better: string[];
  estimated?: boolean;
  /** What the move cost. */
  children: ComponentChildren;
  reason?: string | null;
}

/** A move that changed the game. A tap shows the position before it. */
export function TurningPoint(props: TurningPointProps) {
  const words = useWords();
  const { board, update, number, better, reason } = props;
  const { moves, steps } = board.replays[0];
  const [move, before] = [moves[number - 1], steps[number - 1]];
  if (!move || !before) return null;
  const { taking } = before;
  const cursor = { line: 0, ply: number - 1 };
  return (
    <div class={props.estimated ? 'turning-point estimated' : 'turning-point'}>
      <button onClick={() => update(lookingAt(board, cursor))}>
        <span>
          <strong>{`${words.roundNumber(roundOf(moves, number))}. ${words.sides[sideOf(move.by, board.you)]}: `}</strong>
          <MoveLabel move={move} taking={taking} />
        </span>
        <span>{props.children}</span>
        <span>
          {words.better}{' '}
          {before.legal
            .filter(({ text }) => better.includes(text))
            .map((other, index) => [index > 0 && ', ', <MoveLabel move={other} taking={taking} />])}
        </span>
        {reason && <span class="hint">{reason}</span>}
      </button>
      {move.by === board.you && !hasUnknownCards(before) && (
        <Button onClick={() => update(playingFrom(board, cursor))}>{words.tryFromHere}</Button>
      )}
    </div>
  );
}
