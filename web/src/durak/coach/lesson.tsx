// One of the user's slips. It asks for a better move before it tells, and then shows how each move goes on.

import { useContext, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useQuery, useSearch } from '../../engine/client';
import type { Judgement, Opening, Slip } from '../../engine/coach-protocol';
import type { Move } from '../../engine/protocol';
import { LanguageContext, useWords } from '../../i18n';
import { Button, Panel, Segments } from '../../ui/controls';
import { IconButton } from '../../ui/icons';
import { useArrowKeys } from '../../ui/use-window-event';
import { type Board, boardOf, plyBeside, replayOf } from '../document/board';
import { type GameDocument, newDocument } from '../document/document';
import { linesOf } from '../document/tree';
import { MoveLabels } from '../move-label';
import { MoveList } from '../move-list';
import { coachedGame } from '../review/use-game-review';
import { GameTable } from '../table/game-table';
import { Frame } from '../table/screen-frame';
import { UnseenCards } from '../table/unseen-cards';
import { Headline } from '../verdict';
import { Cost } from './cost';

interface LessonProps {
  game: GameDocument;
  slip: Slip;
  title: string;
  /** Told once, whether his first answer was right. */
  onAnswer?: (found: boolean) => void;
  /** Goes to the next lesson, if there is one. */
  onNext: (() => void) | undefined;
  /** The label of the way out. */
  leaving: string;
  onLeave: () => void;
}

type Outcome = 'right' | 'asGood' | 'same' | 'wrong' | 'shown';

/** A line of play as a game that no store has. */
function useLine(
  { start, rules, you }: Opening,
  moves: string[],
): { board: Board | null; error: string | null } {
  const { answer, error } = useQuery((line) => boardOf(newDocument({ ...line, kind: 'received' })), {
    start,
    rules,
    you,
    lines: linesOf(moves),
  });
  return { board: answer, error };
}

function WaysOn({ onNext, leaving, onLeave, done }: LessonProps & { done: boolean }) {
  const words = useWords();
  return (
    <>
      {onNext && (
        <Button primary={done} onClick={onNext}>
          {done ? words.nextLesson : words.skipLesson}
        </Button>
      )}
      <Button primary={done && !onNext} onClick={onLeave}>
        {leaving}
      </Button>
    </>
  );
}

function Question(props: LessonProps & { view: Opening; onOutcome: (outcome: Outcome) => void }) {
  const words = useWords();
  const { game, slip, title, view, onOutcome } = props;
  const { board, error } = useLine(view, []);
  const [answer, setAnswer] = useState<Move | null>(null);
  // The review's own two moves need no second opinion, which might differ from it by noise.
  const isAmong = (moves: Move[]) => moves.some(({ text }) => text === answer?.text);
  const known = isAmong(slip.better) ? 'right' : isAmong(slip.played) ? 'same' : null;
  const search = useSearch(
    'board.grade',
    answer && !known ? { ...coachedGame(game), decision: slip.decision, move: answer.text } : null,
  );
  const outcome = known ?? (search.answer && (search.answer.right ? 'asGood' : 'wrong'));
  useEffect(() => {
    if (outcome) onOutcome(outcome);
  }, [outcome]);

  const remark = (judgement: Judgement | null) => (
    <>
      <MoveLabels moves={answer ? [answer] : []} taking={slip.taking} />.{' '}
      {outcome === 'same' || outcome === 'wrong' ? words.answers[outcome] : words.tutorLooks}{' '}
      {judgement && <Cost {...judgement} />}
    </>
  );
  const status = (
    <>
      <Headline>
        <span>
          {words.findBetter} <small>{title}</small>
        </span>
      </Headline>
      <p aria-live="polite">
        {answer ? (
          remark(search.answer)
        ) : (
          <>
            {words.youPlayed} <MoveLabels moves={slip.played} taking={slip.taking} />. <Cost {...slip} />
          </>
        )}
      </p>
      {(error ?? search.error) && <p class="problem">{error ?? search.error}</p>}
    </>
  );
  const stage = (
    <>
      {board && <GameTable board={board} sight="remembered" worths={null} onMove={setAnswer} ownMovesOnly />}
      <div class="buttons">
        <Button onClick={() => onOutcome('shown')}>{words.showAnswer}</Button>
        <WaysOn {...props} done={false} />
      </div>
    </>
  );
  return (
    <Frame news={answer && `${answer.text} ${outcome ?? ''}`} status={status} stage={stage}>
      {board && <UnseenCards board={board} />}
    </Frame>
  );
}

function Answer(props: LessonProps & { outcome: Outcome }) {
  const words = useWords();
  const language = useContext(LanguageContext);
  const { slip, title, outcome } = props;
  const [which, setWhich] = useState<'better' | 'played'>('better');
  const [ply, setPly] = useState(0);
  const line = useLine(slip.example, slip.example[which]);
  const board = line.board && {
    ...line.board,
    tree: { ...line.board.tree, ply: Math.min(ply, line.board.tree.ply) },
  };
  const step = (direction: 1 | -1) => {
    const next = board && plyBeside(board, direction);
    return next === null || next === board?.tree.ply ? null : () => setPly(next);
  };
  useArrowKeys(step(-1), step(1));
  useLayoutEffect(() => scrollTo(0, 0), []);

  const status = (
    <>
      <Headline>
        <span>
          {words.answers[outcome]} <small>{title}</small>
        </span>
      </Headline>
      <p>
        <strong>
          {words.better} <MoveLabels moves={slip.better} taking={slip.taking} />.
        </strong>{' '}
        {words.youPlayed} <MoveLabels moves={slip.played} taking={slip.taking} />. <Cost {...slip} />
      </p>
      <p class="reason">{slip.reason?.[language]}</p>
      {line.error && <p class="problem">{line.error}</p>}
      <div class="buttons">
        <WaysOn {...props} done />
      </div>
    </>
  );
  const stage = (
    <>
      {board && (
        <GameTable board={board} sight="hands" worths={null} onMove={null}>
          <div class="stepper" data-repeats>
            <IconButton icon="previous" label={words.stepBack} onClick={step(-1)} />
            <Button next onClick={step(1)}>
              {words.stepOn}
            </Button>
          </div>
        </GameTable>
      )}
      <Segments
        label={slip.made_up ? words.madeUpLine : words.provedLine}
        options={['better', 'played'] as const}
        value={which}
        onChange={(chosen) => {
          setWhich(chosen);
          setPly(0);
        }}
        show={(option) => words.lines[option]}
      />
    </>
  );
  return (
    <Frame place={`${which} ${ply}`} status={status} stage={stage}>
      {board && (
        <Panel title={words.lines[which]}>
          <MoveList
            moves={replayOf(board).moves}
            taking={slip.taking}
            board={board}
            current={ply}
            onPick={setPly}
          />
        </Panel>
      )}
    </Frame>
  );
}

/** It needs a `key` of its own for each slip. */
export function Lesson(props: LessonProps) {
  const { slip, onAnswer } = props;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const answered = useRef(false);
  useLayoutEffect(() => scrollTo(0, 0), []);
  function onOutcome(next: Outcome): void {
    if (!answered.current) onAnswer?.(next === 'right' || next === 'asGood');
    answered.current = true;
    if (next !== 'same' && next !== 'wrong') setOutcome(next);
  }
  if (!outcome && slip.view) return <Question {...props} view={slip.view} onOutcome={onOutcome} />;
  return <Answer {...props} outcome={outcome ?? 'shown'} />;
}
