import { useEffect, useMemo } from 'preact/hooks';
import { goesOn, replying } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { positionRules } from '../../engine/catalogue';
import { type Search, useSearch } from '../../engine/client';
import { type Board, isWholeGame, questionOf, stepOf } from '../document/board';
import { USUAL_LEVEL } from '../document/document';

// Long enough to see one's own card land first.
const REPLY_PAUSE_MS = 400;
// And to see the last cover before the table is cleared. It is the same for a forced "done", or it would tell.
const DONE_PAUSE_MS = 750;

/** In a whole game nobody is asked to say "done" when he has nothing to throw. */
export function forcedDone(board: Board): string | undefined {
  const [only, ...others] = stepOf(board).legal;
  return isWholeGame(board) && others.length === 0 && only?.verb === 'done' ? only.text : undefined;
}

/** Makes the moves that are not the user's. A search that is stopped gives its best move so far. */
export function useOpponent({ page, board, update }: ScreenProps, paused: boolean): Search {
  const playing = !paused && !board.deleted && goesOn(page, board);
  const done = playing ? forcedDone(board) : undefined;
  const thinks = playing && !done && stepOf(board).to_move !== board.you;
  const whole = isWholeGame(board);
  const reply = useSearch(
    'durak.reply',
    thinks && !whole ? { ...positionRules(board.rules), position: stepOf(board).position } : null,
  );
  const choice = useSearch(
    'durak.choose',
    thinks && whole ? questionOf(board, board.deal?.level ?? USUAL_LEVEL) : null,
  );
  const search = whole ? choice : reply;
  const move = done ?? (search.status === 'running' ? undefined : search.answer?.move);

  // The pause runs while the opponent thinks, and not after.
  const since = useMemo(() => performance.now(), [board.tree]);
  useEffect(() => {
    if (!move) return;
    const pause = (whole && move === 'done' ? DONE_PAUSE_MS : REPLY_PAUSE_MS) - (performance.now() - since);
    const timer = setTimeout(() => update(replying(board, move), 'replace'), pause);
    return () => clearTimeout(timer);
  }, [move, board.tree]);
  return search;
}
