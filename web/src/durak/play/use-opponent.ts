import { useEffect, useMemo } from 'preact/hooks';
import { goesOn, replying } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { positionRules } from '../../engine/catalogue';
import { type Search, useSearch } from '../../engine/client';
import type { Move } from '../../engine/protocol';
import { useStateFor } from '../../ui/use-state-for';
import { type Board, isWholeGame, questionOf, stepOf } from '../document/board';
import { isTable, lineOf, USUAL_LEVEL } from '../document/document';

// Long enough to see one's own card land first.
const REPLY_PAUSE_MS = 400;
// At a table, also to see who played the one before.
const TABLE_PAUSE_MS = 800;
// And to see the last cover before the table is cleared. Both are the same for a forced "done", or they would tell.
const DONE_PAUSE_MS = 750;
const PASS_PAUSE_MS = 200;

function pauseBefore({ verb, passes }: Move, board: Board): number {
  if (verb === 'done' && isWholeGame(board)) return passes ? PASS_PAUSE_MS : DONE_PAUSE_MS;
  return isTable(board) ? TABLE_PAUSE_MS : REPLY_PAUSE_MS;
}

/** In a whole game nobody is asked to say "done" when he has nothing to throw. */
export function forcedDone(board: Board): Move | undefined {
  const [only, ...others] = stepOf(board).legal;
  return isWholeGame(board) && others.length === 0 && only?.verb === 'done' ? only : undefined;
}

export interface Opponent {
  /** If it is stopped, it gives its best move so far. */
  search: Search;
  /** Goes on to the user's next turn without a pause. Null unless the others are moving at a table. */
  skip: (() => void) | null;
}

/** Makes the moves that are not the user's. */
export function useOpponent({ page, board, update }: ScreenProps, paused: boolean): Opponent {
  const { legal, to_move, position } = stepOf(board);
  const playing = !paused && !board.deleted && goesOn(page, board);
  const done = playing ? forcedDone(board) : undefined;
  const theirs = playing && (done !== undefined || to_move !== board.you);
  const [skipping, setSkipping] = useStateFor(theirs && board.id, false);
  const thinks = theirs && !done && !skipping;
  const whole = isWholeGame(board);
  const question = () => questionOf(board, board.deal?.level ?? USUAL_LEVEL);
  const reply = useSearch(
    'durak.reply',
    thinks && !whole ? { ...positionRules(board.rules), position } : null,
  );
  const choice = useSearch('durak.choose', thinks && whole ? question() : null);
  const ahead = useSearch('board.ahead', skipping ? { ...question(), you: board.you } : null);
  const search = whole ? choice : reply;
  const chosen = search.status === 'running' ? undefined : search.answer?.move;
  const move = skipping ? undefined : (done ?? legal.find(({ text }) => text === chosen));

  // The pause runs while the opponent thinks, and not after.
  const since = useMemo(() => performance.now(), [board.tree]);
  useEffect(() => {
    if (!move) return;
    const pause = pauseBefore(move, board) - (performance.now() - since);
    const timer = setTimeout(() => update(replying(board, lineOf(move)), 'background'), pause);
    return () => clearTimeout(timer);
  }, [move, board.tree]);
  useEffect(() => {
    if (ahead.answer) update(replying(board, ...ahead.answer.moves), 'background');
  }, [ahead.answer, board.tree]);
  return {
    search: skipping ? ahead : search,
    skip: theirs && isTable(board) ? () => setSkipping(true) : null,
  };
}
