import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { ScreenProps } from '../../app/page';
import { type Search, useSearch } from '../../engine/client';
import type { GameReview, Mistake } from '../../engine/protocol';
import { LanguageContext, useWords } from '../../i18n';
import { Button, Panel } from '../../ui/controls';
import { useStateFor } from '../../ui/use-state-for';
import { type Board, isWholeGame, resultOf } from '../document/board';
import { recordOf, withPack } from '../document/document';
import { TurningPoint } from './turning-point';
import { useMistakes } from './use-mistakes';
import { WholeGameReview } from './whole-game';

export interface Review {
  /** The numbers of the game's moves that were mistakes. */
  mistakes: number[];
  panel: ComponentChildren;
  /** That of an endgame, which may be long. A whole game's panel shows its own progress. */
  search: Search;
}

function EndgameReview(props: ScreenProps & { mistakes: Mistake[] }) {
  const words = useWords();
  const { board, mistakes } = props;
  return (
    <Panel title={words.turned}>
      {mistakes.length === 0 && <p>{words.neverTurned}</p>}
      {mistakes.map(({ number, before, after, better }) => (
        <TurningPoint key={number} {...props} number={number} better={better}>
          {`${words.verdicts[resultOf(before, board.you)]} → ${words.verdicts[resultOf(after, board.you)]}`}
        </TurningPoint>
      ))}
    </Panel>
  );
}

const finished = new Map<string, GameReview>();

/** A review takes seconds, so the tabs share the last one. */
function useWholeGameReview(
  { start, tree, rules }: Board,
  wanted: boolean,
): [GameReview | null, Search<GameReview>] {
  const request = {
    ...withPack(rules),
    record: recordOf(start, tree.lines[0].moves),
    reasons_in: useContext(LanguageContext),
  };
  const key = JSON.stringify(request);
  const search = useSearch('board.review', wanted && !finished.has(key) ? request : null);
  if (search.status === 'done' && search.answer) {
    finished.clear();
    finished.set(key, search.answer);
  }
  return [finished.get(key) ?? null, search];
}

/** The review of the game itself, wherever the cursor is. That of a whole game can also be asked for. */
export function useReview({ page, board, games, update }: ScreenProps, wanted: boolean): Review {
  const words = useWords();
  const props = { page, board, games, update };
  const whole = isWholeGame(board);
  const [game] = board.lines;
  const [asked, setAsked] = useStateFor(recordOf(board.start, game.moves), false);
  const [mistakes, endgameSearch] = useMistakes(wanted && !whole ? board.replays[0] : null);
  const [review, search] = useWholeGameReview(board, whole && (wanted || asked));
  if (!whole) {
    const ready = mistakes.length > 0 || endgameSearch.status === 'done';
    return {
      mistakes: mistakes.map(({ number }) => number),
      panel: ready && <EndgameReview {...props} mistakes={mistakes} />,
      search: endgameSearch,
    };
  }
  // Until a dealt game is over, its review would tell the opponent's cards.
  const offered = game.moves.length > 0 && (wanted || !board.deal);
  const progress = search.answer && search.answer.steps_done / search.answer.steps;
  return {
    mistakes: review?.decisions.filter(({ grade }) => grade).map(({ step }) => step + 1) ?? [],
    panel: offered && (
      <Panel title={words.review} class="review">
        {review && <WholeGameReview {...props} review={review} />}
        {!review && search.status === 'idle' && (
          <Button onClick={() => setAsked(true)}>{words.reviewGame}</Button>
        )}
        {search.status === 'running' && (
          <label>
            {words.reviewing}
            <progress value={progress ?? 0} />
          </label>
        )}
        {search.error && (
          <p class="problem" role="alert">
            {words.failed} {search.error}
          </p>
        )}
      </Panel>
    ),
    search: endgameSearch,
  };
}
