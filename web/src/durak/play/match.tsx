import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { choosingTab } from '../../actions/looking';
import { claimingDraw, goesOn, playing, playingFrom, resigning, takingBack } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button, Checkbox, Panel } from '../../ui/controls';
import { Icon } from '../../ui/icons';
import { SearchProgress } from '../../ui/search-progress';
import { useStateFor } from '../../ui/use-state-for';
import { useTutor } from '../coach/tutor';
import { type Board, isWholeGame, outcomeOf, replayOf, stepOf } from '../document/board';
import { lineOf } from '../document/document';
import { atGameEnd, isBare, START } from '../document/tree';
import { MoveList, SidesKey } from '../move-list';
import { turnText } from '../names';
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

/** It asks first, since a played game is final. */
function Resignation({ board, update }: ScreenProps) {
  const words = useWords();
  const [asking, setAsking] = useStateFor(board.id, false);
  return (
    <>
      <Button onClick={() => setAsking(!asking)}>{asking ? words.playOn : words.verbs.resign}</Button>
      {asking && <Button onClick={() => update(resigning(board), 'replace')}>{words.resignNow}</Button>}
    </>
  );
}

/** A game against faceup. */
export function Match(props: MatchProps) {
  const words = useWords();
  const { page, board, update, headline, paused = false } = props;
  const { tree, you } = board;
  const { to_move, repeated, hands } = stepOf(board);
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
  const { search: opponent, skip } = useOpponent(props, paused);
  const tutor = useTutor(board, (move) => update(playing(board, lineOf(move)), atRest ? 'push' : 'replace'));
  if (review.lesson) return review.lesson;

  const lastChoice = beforeYourLastMove(board);
  const takeBack = () => update(takingBack(board, lastChoice), goesOn(page, board) ? 'replace' : 'push');
  const undo = <Button onClick={lastChoice < 0 ? null : takeBack}>{words.undo}</Button>;
  const hidingSight: Sight = counting ? 'remembered' : 'own';
  const waitingText = whole || atRest ? turnText(board, to_move, words) : words.thinking;
  const yourText = tutor.holding ? words[tutor.warning ? 'tutorObjects' : 'tutorLooks'] : words.yourTurn;
  const turn = to_move === you ? yourText : you in hands ? waitingText : words.tableEndings.you;

  const rating = helping && !tutor.holding;

  const status = (
    <>
      {(headline ?? !(outcome ?? (whole && rating))) && <Headline>{headline ?? turn}</Headline>}
      {(outcome ?? rating) && <Verdict board={board} worths={worths} />}
      {tutor.warning}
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
        board={tutor.board}
        sight={board.deal && !outcome ? hidingSight : 'all'}
        worths={rating ? worths : null}
        onMove={yourTurn && !paused && !tutor.holding ? tutor.offer : null}
        ownMovesOnly
      >
        {outcome && props.next}
        {outcome && whole && <Button onClick={review.open}>{words.seeReview}</Button>}
        {skip && (
          <button class="skip" onClick={skip}>
            {words.skipAhead} <Icon name="last" />
          </button>
        )}
      </GameTable>
      {whole ? (
        <div class="buttons">
          <Button onClick={yourTurn && !outcome ? () => setHinted(true) : null}>{words.hint}</Button>
          <button aria-pressed={counting} onClick={() => setCounting(!counting)}>
            {words.unseenCards}
          </button>
          <button aria-pressed={tutor.on} onClick={() => tutor.setOn(!tutor.on)}>
            {words.tutor}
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
    <ScreenFrame
      {...props}
      // While the others move at a table, he may scroll away from it.
      place={skip ? 'others' : undefined}
      news={tutor.warning ? words.tutorObjects : headline}
      status={status}
      stage={stage}
    >
      {counting && <UnseenCards board={board} asked />}
      {outcome && review.panel}
      {props.children}
      <Panel title={words.moves}>
        <SidesKey board={board} />
        <div class="move-tree">
          <MoveList
            moves={replayOf(board).moves}
            current={atRest ? tree.ply : undefined}
            taking={board.replays[0].steps[0].taking}
            board={board}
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
          {whole && goesOn(page, board) && you in hands && <Resignation {...props} />}
          <Button onClick={() => update(choosingTab('analyse'))}>{words.analyseGame}</Button>
        </div>
      </Panel>
      <ShareBoard {...props} />
    </ScreenFrame>
  );
}
