// A tutor who looks at each move before it counts, and warns of a mistake.

import type { ComponentChildren } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { useStored } from '../../app/preferences';
import { useQuery, useSearch } from '../../engine/client';
import type { Judgement } from '../../engine/coach-protocol';
import type { Move } from '../../engine/protocol';
import { LanguageContext, useWords } from '../../i18n';
import { Button } from '../../ui/controls';
import { useStateFor } from '../../ui/use-state-for';
import { type Board, boardOf, isWholeGame, stepOf } from '../document/board';
import { lineOf, recordOf, withPack } from '../document/document';
import { linesOf, pathOf } from '../document/tree';
import { MoveLabels } from '../move-label';
import { Cost } from './cost';

export interface Tutor {
  on: boolean;
  setOn: (on: boolean) => void;
  /** Plays the move, unless the tutor objects. */
  offer: (move: Move) => void;
  /** Whether a move waits for the tutor or the user. */
  holding: boolean;
  /** What to show: with that move on the table, so that the tap is answered at once. */
  board: Board;
  warning: ComponentChildren;
}

interface WarningProps {
  judgement: Judgement;
  taking: boolean;
  onChooseAgain: () => void;
  onPlay: () => void;
}

function Warning({ judgement, taking, onChooseAgain, onPlay }: WarningProps) {
  const words = useWords();
  const language = useContext(LanguageContext);
  const [told, setTold] = useStateFor(judgement, false);
  return (
    <div class="warning" role="alert">
      <p>
        <Cost {...judgement} />
      </p>
      {told && (
        <p>
          {words.better} <MoveLabels moves={judgement.better} taking={taking} />.{' '}
          {judgement.reason?.[language]}
        </p>
      )}
      <div class="buttons">
        <Button primary next onClick={onChooseAgain}>
          {words.chooseAgain}
        </Button>
        <Button onClick={onPlay}>{words.playAnyway}</Button>
        {!told && <Button onClick={() => setTold(true)}>{words.why}</Button>}
      </div>
    </div>
  );
}

export function useTutor(board: Board, play: (move: Move) => void): Tutor {
  const [stored, store] = useStored('tutor');
  const on = stored === '1' && isWholeGame(board);
  const { start, rules, tree, you } = board;
  const { legal, taking } = stepOf(board);
  const [held, hold] = useStateFor<Move | null>(tree, null);
  const record = recordOf(start, pathOf(tree));
  const search = useSearch('board.grade', held && { ...withPack(rules), record, you, move: held.text });
  const objects = on && ['mistake', 'blunder'].includes(search.answer?.grade ?? '');
  const passed = held && !objects && (!on || search.status !== 'running') ? held : null;
  useEffect(() => {
    if (passed) play(passed);
  }, [passed]);

  // The end of a round would show him the cards that he draws.
  const shownMove = held && held.verb !== 'done' ? lineOf(held) : null;
  const after = useQuery(
    async () => (shownMove ? boardOf({ ...board, lines: linesOf([...pathOf(tree), shownMove]) }) : null),
    [record, shownMove],
  );
  return {
    on,
    setOn: (wanted) => store(wanted ? '1' : '0'),
    offer: (move) => (on && legal.length > 1 ? hold(move) : play(move)),
    holding: held !== null,
    board: (after.current ? after.answer : null) ?? board,
    warning: held && objects && search.answer && (
      <Warning
        judgement={search.answer}
        taking={taking}
        onChooseAgain={() => hold(null)}
        onPlay={() => play(held)}
      />
    ),
  };
}
