import type { ComponentChildren } from 'preact';
import type { Winner } from '../engine/protocol';
import { usePercent, useWords } from '../i18n';
import { Mark } from '../ui/icons';
import { type Board, isOpen, otherSeat, outcomeOf, resultOf, stepOf, valueFor } from './document/board';
import { isTable } from './document/document';
import { endingText, nameOf, turnText } from './names';
import { worthOfScore, type Worths } from './use-worths';

export function Headline({ children }: { children: ComponentChildren }) {
  return (
    <h2 class="headline" aria-live="polite">
      {children}
    </h2>
  );
}

/** Who wins. `data-winner` is missing while the search runs, and `unknown` if it ended too soon. */
function Result({ board, winner, solving }: { board: Board; winner: Winner; solving: boolean }) {
  const words = useWords();
  const over = outcomeOf(board) !== null;
  return (
    <h2 class="headline" aria-live="polite" data-winner={solving || isTable(board) ? undefined : winner}>
      <span aria-hidden="true">
        <Mark value={valueFor(board.you, winner)} />
      </span>
      <span class={solving ? 'pending' : ''}>
        {solving
          ? words.solving
          : (endingText(board, words) ??
            words[isTable(board) ? 'tableVerdicts' : 'verdicts'][resultOf(winner, board.you)])}{' '}
        {!over && winner !== 'unknown' && <small>{words.withBestPlay}</small>}
      </span>
    </h2>
  );
}

function Chances({ chance }: { chance: number }) {
  const words = useWords();
  return (
    <h2 class="headline" aria-live="polite" data-chance={chance}>
      <span>
        {words.yourChances} ≈{usePercent()(chance)} <small>{words.anEstimate}</small>
      </span>
    </h2>
  );
}

export function Verdict({ board, worths: { ratings, hint } }: { board: Board; worths: Worths }) {
  const words = useWords();
  const { to_move, advised, draws } = stepOf(board);
  const outcome = outcomeOf(board);
  if (outcome ?? ratings.status !== 'idle') {
    const winner = outcome ?? ratings.answer?.winner ?? 'unknown';
    return (
      <Result board={board} winner={winner} solving={winner === 'unknown' && ratings.status === 'running'} />
    );
  }
  if (hint.status === 'idle' || !advised) {
    const turn = to_move === board.you ? words.yourTurn : turnText(board, to_move, words);
    return <Headline>{draws ? words.yourDraw : turn}</Headline>;
  }
  if (!hint.answer) return <Result board={board} winner="unknown" solving={hint.status === 'running'} />;
  const { score, exact } = hint.answer;
  // Among three or more, his chances do not tell the user's.
  if (isTable(board) && advised !== board.you) {
    return (
      <Headline>
        {words.turnOf(nameOf(board, advised, words))} <Mark value={worthOfScore(score, exact)} />
      </Headline>
    );
  }
  if (!exact) return <Chances chance={advised === board.you ? score : 1 - score} />;
  const winner = score === 1 ? advised : score === 0 ? otherSeat(advised) : 'draw';
  return <Result board={board} winner={winner} solving={false} />;
}

export function Legend({ board }: { board: Board }) {
  const words = useWords();
  const proved = (['win', 'draw', 'loss'] as const).map((value) => (
    <span key={value}>
      <Mark value={value} /> {words.values[value]}
    </span>
  ));
  return (
    <p class="legend" aria-hidden="true">
      {words.legend}
      {isOpen(board) ? (
        proved
      ) : (
        <span>
          <Mark value={0.6} /> {words.estimatedChances}
        </span>
      )}
    </p>
  );
}
