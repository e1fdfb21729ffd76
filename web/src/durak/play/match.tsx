import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { choosingTab } from '../../actions/looking';
import { claimingDraw, goesOn, playing, playingFrom, takingBack } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button, Checkbox, Panel } from '../../ui/controls';
import { SearchProgress } from '../../ui/search-progress';
import { useStateFor } from '../../ui/use-state-for';
import { type Board, isWholeGame, outcomeOf, replayOf, stepOf } from '../document/board';
import { atGameEnd, isBare, START } from '../document/tree';
import { MoveList, SidesKey } from '../move-list';
import { useReview } from '../review/use-review';
import { ShareBoard } from '../share-board';
import { GameTable } from '../table/game-table';
import type { Sight } from '../table/layout';
import { ScreenFrame } from '../table/screen-frame';
import { UnseenCards } from '../table/unseen-cards';
import { useWorths } from '../use-worths';
import { Headline, Legend, Verdict } from '../verdict';
import { forcedDone, useOpponent } from './use-opponent';

interface MatchProps extends ScreenProps {
  /** Takes the place of whose turn it is. */
  headline?: string | undefined;
  /** Nobody moves while this is set. */
  paused?: boolean;
  /** Under the headline while the game goes on. */
  intro?: ComponentChildren;
  /** What to do once it is over, on the felt. */
  next: ComponentChildren;
  /** Panels above the moves, and a button below them. */
  children?: ComponentChildren;
  extraButton?: ComponentChildren;
}

/** How many moves came before the last one that the user made himself, or -1. */
function beforeYourLastMove(board: Board): number {
  const { tree, you } = board;
  return replayOf(board)
    .moves.slice(0, tree.ply)
    .map(({ by }, ply) => by === you && !forcedDone({ ...board, tree: { ...tree, ply } }))
    .lastIndexOf(true);
}

/** A game against faceup. */
export function Match(props: MatchProps) {
  const words = useWords();
  const { page, board, update, headline, paused = false } = props;
  const { tree, you } = board;
  const { to_move, repeated } = stepOf(board);
  const outcome = outcomeOf(board);
  const whole = isWholeGame(board);
  const yourTurn = to_move === you && !forcedDone(board);
  // Nobody moves in a game that is only shown here. The user's move, or a button, begins a new one.
  const atRest = !outcome && !goesOn(page, board);
  const offersGame = atRest && !(isBare(board) && yourTurn);

  // An endgame shows its values until told not to; a whole game gives one hint at a time.
  const [valuesShown, setValuesShown] = useStateFor(board.start, false);
  const [hinted, setHinted] = useStateFor(tree, false);
  const [counting, setCounting] = useState(false);
  const helping = whole ? hinted : valuesShown;
  const worths = useWorths(board, helping);
  const review = useReview(props, outcome !== null || valuesShown);
  const opponent = useOpponent(props, paused);

  const lastChoice = beforeYourLastMove(board);
  const takeBack = () => update(takingBack(board, lastChoice), goesOn(page, board) ? 'replace' : 'push');
  const undo = <Button onClick={lastChoice < 0 ? null : takeBack}>{words.undo}</Button>;
  const hidingSight: Sight = counting ? 'remembered' : 'own';
  const waitingText = whole || atRest ? words.theirTurn : words.thinking;

  const status = (
    <>
      {(headline ?? !(outcome ?? (whole && helping))) && (
        <Headline>{headline ?? (to_move === you ? words.yourTurn : waitingText)}</Headline>
      )}
      {(outcome ?? helping) && <Verdict board={board} worths={worths} />}
      {!outcome && !offersGame && props.intro}
      {offersGame && (
        <>
          <p class="hint">{words.staysAsItIs}</p>
          <Button primary onClick={() => update(playingFrom(board, tree))}>
            {words.playFromHere}
          </Button>
        </>
      )}
      {repeated && !outcome && (
        <>
          <p class="hint">{words.repeated}</p>
          <Button onClick={() => update(claimingDraw(board), 'replace')}>{words.claimDraw}</Button>
        </>
      )}
      {opponent.status === 'idle' ? (
        <SearchProgress searches={[worths.ratings, worths.hint, review.search]} />
      ) : (
        // Until the solver has a first guess, there is no move to make now.
        Boolean(opponent.answer ?? opponent.error) && (
          <SearchProgress searches={[opponent]} stopLabel={words.moveNow} />
        )
      )}
    </>
  );
  const stage = (
    <>
      <GameTable
        board={board}
        sight={board.deal && !outcome ? hidingSight : 'all'}
        worths={helping ? worths : null}
        onMove={
          yourTurn && !paused ? ({ text }) => update(playing(board, text), atRest ? 'push' : 'replace') : null
        }
      >
        {outcome && props.next}
      </GameTable>
      {whole ? (
        <div class="buttons">
          <Button onClick={yourTurn && !outcome ? () => setHinted(true) : null}>{words.hint}</Button>
          <button aria-pressed={counting} onClick={() => setCounting(!counting)}>
            {words.unseenCards}
          </button>
          {undo}
        </div>
      ) : (
        <div class="under-felt">
          <Checkbox label={words.showValues} checked={valuesShown} onChange={setValuesShown} />
          {valuesShown && <Legend board={board} />}
        </div>
      )}
    </>
  );
  return (
    <ScreenFrame {...props} news={headline} status={status} stage={stage}>
      {counting && <UnseenCards board={board} asked />}
      {outcome && review.panel}
      {props.children}
      <Panel title={words.moves}>
        <SidesKey />
        <div class="move-tree">
          <MoveList
            moves={replayOf(board).moves}
            current={atRest ? tree.ply : undefined}
            taking={board.replays[0].steps[0].taking}
            you={you}
            mistakes={atGameEnd(tree) ? review.mistakes : []}
          />
        </div>
        <div class="buttons">
          {board.againstFaceup && !atGameEnd(tree) && (
            <Button onClick={() => update(choosingTab(page.mode))}>{words.backToGame}</Button>
          )}
          {!whole && undo}
          <Button onClick={lastChoice < 0 ? null : () => update(playingFrom(board, START))}>
            {words.restart}
          </Button>
          {props.extraButton}
          <Button onClick={() => update(choosingTab('analyse'))}>{words.analyseGame}</Button>
        </div>
      </Panel>
      <ShareBoard {...props} />
    </ScreenFrame>
  );
}
