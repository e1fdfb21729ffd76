import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { studying } from '../../actions/coaching';
import { lookingAt } from '../../actions/looking';
import type { ScreenProps } from '../../app/page';
import type { Search } from '../../engine/client';
import type { Mistake } from '../../engine/protocol';
import { useWords } from '../../i18n';
import { Button, Panel } from '../../ui/controls';
import { useStateFor } from '../../ui/use-state-for';
import { endOf, isWholeGame, resultOf } from '../document/board';
import { recordOf } from '../document/document';
import { MoveLabels } from '../move-label';
import { TurningPoint } from './turning-point';
import { useGameReview } from './use-game-review';
import { useMistakes } from './use-mistakes';
import { costliest, ReviewLesson, WholeGameReview } from './whole-game';

export interface Review {
  /** The numbers of the game's moves that were mistakes. */
  mistakes: number[];
  panel: ComponentChildren;
  /** That of an endgame, which may be long. A whole game's panel shows its own progress. */
  search: Search;
  /** Takes the screen's place, while the user is asked about a slip. */
  lesson: JSX.Element | null;
  /** Goes to his costliest slip or, until that is known, to the panel. */
  open: () => void;
}

function EndgameReview({ mistakes, ...props }: ScreenProps & { mistakes: Mistake[] }) {
  const words = useWords();
  const { board } = props;
  const { moves, steps } = board.replays[0];
  return (
    <Panel title={words.turned}>
      {mistakes.length === 0 && <p>{words.neverTurned}</p>}
      {mistakes.map(({ number, before, after, better }) => {
        const ply = number - 1;
        const { legal = [], taking = false } = steps[ply] ?? {};
        return (
          <TurningPoint
            key={number}
            {...props}
            ply={ply}
            played={moves.slice(ply, number)}
            opening={lookingAt(board, { line: 0, ply })}
          >
            <span>{`${words.verdicts[resultOf(before, board.you)]} → ${words.verdicts[resultOf(after, board.you)]}`}</span>
            <span>
              {words.better}{' '}
              <MoveLabels moves={legal.filter(({ text }) => better.includes(text))} taking={taking} />
            </span>
          </TurningPoint>
        );
      })}
    </Panel>
  );
}

const showPanel = () => document.querySelector('.review')?.scrollIntoView();

/** The review of the game itself, wherever the cursor is. That of a whole game can also be asked for. */
export function useReview({ page, board, games, reviews, update }: ScreenProps, wanted: boolean): Review {
  const words = useWords();
  const props = { page, board, games, reviews, update };
  const whole = isWholeGame(board);
  const [game] = board.lines;
  const [asked, setAsked] = useStateFor(recordOf(board.start, game.moves), false);
  const [mistakes, endgameSearch] = useMistakes(wanted && !whole ? board.replays[0] : null);
  // Until a dealt game is over, its review would tell the opponent's cards.
  const offered = whole && game.moves.length > 0 && (!board.deal || endOf(board) !== null);
  const begun = wanted || asked || page.lesson !== null || reviews.of(board) !== undefined;
  const [review, search] = useGameReview(props, offered && begun ? board : undefined);
  // Once he has left a lesson, he is where he came from.
  useEffect(() => (page.lesson === null ? undefined : showPanel), [page.lesson === null]);
  if (!whole) {
    const ready = mistakes.length > 0 || endgameSearch.status === 'done';
    return {
      mistakes: mistakes.map(({ number }) => number),
      panel: ready && <EndgameReview {...props} mistakes={mistakes} />,
      search: endgameSearch,
      lesson: null,
      open: showPanel,
    };
  }
  const slip = review?.slips.find(
    ({ player, decision }) => player === board.you && String(decision) === page.lesson,
  );
  const [first] = review?.figures ? costliest(review, 'you', board.you) : [];
  return {
    mistakes: review?.slips.map(({ ply }) => ply + 1) ?? [],
    panel: offered && (
      <Panel title={words.review} class="review">
        {review && <WholeGameReview {...props} review={review} />}
        {search.status === 'running' && (
          <label>
            {words.reviewing}
            <progress value={review?.done ?? 0} />
          </label>
        )}
        {!begun && <Button onClick={() => setAsked(true)}>{words.reviewGame}</Button>}
        {search.error && (
          <p class="problem" role="alert">
            {words.failed} {search.error}
          </p>
        )}
      </Panel>
    ),
    search: endgameSearch,
    lesson: review && slip ? <ReviewLesson {...props} review={review} slip={slip} /> : null,
    open: first ? () => update(studying(String(first.decision))) : showPanel,
  };
}
