import { moving, restoringLine, suggesting } from '../../actions/analysing';
import { choosingTab, leavingPuzzle, lookingAt } from '../../actions/looking';
import { playingFrom } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { useSearch } from '../../engine/client';
import { useWords } from '../../i18n';
import type { Words } from '../../i18n/en';
import { Button, Checkbox, Panel } from '../../ui/controls';
import { SearchProgress } from '../../ui/search-progress';
import { useStateFor } from '../../ui/use-state-for';
import {
  type Board,
  endOf,
  hasUnknownCards,
  isOpen,
  isWholeGame,
  outcomeOf,
  spotOf,
  stepOf,
} from '../document/board';
import { isTable, lineOf, textsOf, unfinishedCards } from '../document/document';
import { backToGame } from '../document/tree';
import { MoveList, SidesKey } from '../move-list';
import { turnText } from '../names';
import { GameOffer } from '../play/new-game';
import { useReview } from '../review/use-review';
import { UnfinishedPosition } from '../setup/unfinished';
import { ShareBoard } from '../share-board';
import { GameTable } from '../table/game-table';
import { ScreenFrame } from '../table/screen-frame';
import { UnseenCards } from '../table/unseen-cards';
import { useWorths, type Worths } from '../use-worths';
import { Headline, Legend, Verdict } from '../verdict';
import { ActivitySwitch } from './activity-switch';
import { MoveTree } from './move-tree';
import { Stepper } from './stepper';

function adviceFor(board: Board, { ratings, hint }: Worths): keyof Words['advice'] {
  const { to_move, draws } = stepOf(board);
  if (outcomeOf(board)) return 'over';
  if (draws) return 'draw';
  if (isTable(board) && hasUnknownCards(stepOf(board))) return 'table';
  if (!isOpen(board) && hint.status !== 'idle') return 'chances';
  if (!isOpen(board)) return to_move === board.you ? 'yours' : 'theirs';
  if (to_move !== board.you) return 'opponent';
  const values = Object.values(ratings.answer?.moves ?? {});
  const oneWins = values.filter((winner) => winner === board.you).length === 1;
  return oneWins && values.length > 1 && !values.includes('unknown') ? 'only' : 'you';
}

function Analysis(props: ScreenProps) {
  const words = useWords();
  const { page, board, update } = props;
  const { waiting, activity } = page;
  const step = stepOf(board);
  const over = outcomeOf(board) !== null;
  const [allShown, setAllShown] = useStateFor(board.id, !board.deal || endOf(board) !== null);
  // The values of the opponent's moves would tell his cards.
  const secret = !allShown && step.to_move !== board.you && !isOpen(board) && !over;
  const worths = useWorths(board, true);
  const line = useSearch('board.line', worths.ratings.status === 'done' ? spotOf(board) : null);
  const review = useReview(props, !isWholeGame(board) || endOf(board) !== null);

  const bestLine = line.answer?.moves ?? [];
  const hinted = step.legal.find(
    ({ text, by, verb }) => text === worths.hint.answer?.best && (by === step.advised || verb === 'done'),
  );
  const best = bestLine[0] ?? hinted;
  if (review.lesson) return review.lesson;

  const status = (
    <>
      {secret ? (
        <Headline>{turnText(board, step.to_move, words)}</Headline>
      ) : (
        <Verdict board={board} worths={worths} />
      )}
      <p class="advice">{words.advice[secret ? 'secret' : adviceFor(board, worths)]}</p>
      {board.stage === 'example' && <GameOffer {...props} />}
      {step.repeated && <p class="hint">{words.repeated}</p>}
      {board.draft?.pending && (
        <Button onClick={() => update(choosingTab('setup'))}>{words.draftWaits}</Button>
      )}
      {board.puzzle && props.games.some(({ id }) => id === waiting?.id) && (
        <Button onClick={() => update(leavingPuzzle)}>{words.leavePuzzle}</Button>
      )}
      <SearchProgress searches={[worths.ratings, worths.hint, line, review.search]} />
    </>
  );
  const stage = (
    <>
      <GameTable
        board={board}
        sight={allShown || isOpen(board) ? 'all' : 'remembered'}
        worths={secret ? null : worths}
        onMove={secret ? null : (move) => update(moving(board, lineOf(move)))}
        activity={words.activities[activity]}
      />
      <div class="under-felt">
        <Stepper {...props} />
        <Button
          primary
          next={over}
          onClick={best ? () => update(moving(board, lineOf(best), 'solver')) : null}
        >
          {words.playBest}
        </Button>
        <Legend board={board} />
      </div>
      <ActivitySwitch {...props} />
    </>
  );
  return (
    <ScreenFrame {...props} status={status} stage={stage}>
      {isWholeGame(board) && review.panel}
      <Panel title={words.moves}>
        <SidesKey board={board} />
        <div class="move-tree">
          <MoveTree {...props} index={0} mistakes={review.mistakes} />
        </div>
        <div class="buttons">
          {board.tree.line > 0 && (
            <Button onClick={() => update(lookingAt(board, backToGame(board.tree)))}>
              {words.backToGame}
            </Button>
          )}
          {!over && !hasUnknownCards(step) && (
            <Button onClick={() => update(playingFrom(board, board.tree))}>{words.playFromHere}</Button>
          )}
          {Boolean(board.deletedLines?.length) && (
            <Button onClick={() => update(restoringLine)}>{words.restoreLine}</Button>
          )}
        </div>
        {board.deal && <Checkbox label={words.showAllCards} checked={allShown} onChange={setAllShown} />}
      </Panel>
      {!isWholeGame(board) && review.mistakes.length > 0 && review.panel}
      {bestLine.length > 0 && (
        <Panel title={words.bestLine}>
          <MoveList
            moves={bestLine}
            taking={step.taking}
            board={board}
            onPick={(number) => update(suggesting(board, textsOf(bestLine), number))}
          />
        </Panel>
      )}
      {hasUnknownCards(step) && <UnseenCards board={board} />}
      <ShareBoard {...props} />
    </ScreenFrame>
  );
}

export function AnalysisScreen(props: ScreenProps) {
  const cards = unfinishedCards(props.board);
  if (!cards) return <Analysis {...props} />;
  return (
    <main class="narrow">
      <UnfinishedPosition {...props} cards={cards} />
    </main>
  );
}
