// Turns taps into one of the legal moves that the engine listed.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { fanned } from '../../cards/card';
import { CardFace } from '../../cards/faces';
import type { CardName, Move, Step } from '../../engine/protocol';
import { useWords } from '../../i18n';
import type { Words } from '../../i18n/en';
import { IconButton, Mark } from '../../ui/icons';
import { useWindowEvent } from '../../ui/use-window-event';
import { type Board, isWholeGame, outcomeOf, replayOf, resultOf, sideOf, stepOf } from '../document/board';
import { MoveLabel } from '../move-label';
import type { Worths } from '../use-worths';
import { type CardControl, Felt } from './felt';
import { layoutOf, type Sight } from './layout';

interface GameTableProps {
  board: Board;
  sight: Sight;
  /** Null hides the values. */
  worths: Worths | null;
  /** Null when it is not for the user to move. */
  onMove: ((move: Move) => void) | null;
  /** What a move does to the game, in a word. */
  activity?: string;
  /** Lies where the moves' buttons do. */
  children?: ComponentChildren;
}

function promptFor({ legal, to_draw }: Step): keyof Words['prompts'] {
  if (to_draw > 0) return 'draw';
  if (legal.every(({ cards }) => cards.length === 0)) return 'forced';
  if (legal.some(({ verb }) => verb === 'take')) return 'defend';
  return legal.some(({ verb }) => verb === 'done') ? 'throw' : 'lead';
}

/** Without transfers nothing is gained by leading several cards at once, so in a whole game one tap leads. */
function movesOffered(board: Board): Move[] {
  const { legal } = stepOf(board);
  const singly = isWholeGame(board) && board.rules.rules !== 'transfer';
  return singly ? legal.filter(({ cards }) => cards.length <= 1) : legal;
}

function LastMove({ board }: { board: Board }) {
  const words = useWords();
  const { moves, steps } = replayOf(board);
  const move = moves[board.tree.ply - 1];
  return (
    <p class="unseen" aria-live="polite">
      {move && [
        `${words.sides[sideOf(move.by, board.you)]}: `,
        <MoveLabel move={move} taking={steps[board.tree.ply - 1]?.taking ?? false} />,
      ]}
    </p>
  );
}

export function GameTable({ board, sight, worths, onMove, activity, children }: GameTableProps) {
  const words = useWords();
  const step = stepOf(board);
  const outcome = outcomeOf(board);
  const layout = layoutOf(board, sight);
  const [choice, setChoice] = useState({ step, cards: [] as CardName[] });
  const selected = choice.step === step ? choice.cards : [];
  const select = (cards: CardName[]) => setChoice({ step, cards });
  useWindowEvent('keydown', ({ key }) => {
    if (key === 'Escape') select([]);
  });

  const legal = onMove && !outcome ? movesOffered(board) : [];
  const movesWith = (cards: CardName[]) =>
    legal.filter((move) => cards.every((card) => move.cards.includes(card)));
  const play = (move: Move) => {
    select([]);
    onMove?.(move);
  };

  function control(card: CardName): CardControl | null {
    const [move, ...others] = movesWith([card]);
    if (!move) return null;
    const joined = movesWith([...selected, card]);
    const onTap = () => {
      if (others.length === 0) play(move);
      else if (selected.includes(card)) select(selected.filter((other) => other !== card));
      else select(joined.length > 0 ? [...selected, card] : [card]);
    };
    const rated = worths?.of(joined.length > 0 ? joined : [move, ...others]);
    return { onTap, ...rated, selected: others.length > 0 ? selected.includes(card) : undefined };
  }

  const offered = selected.length > 0 ? movesWith(selected) : legal.filter(({ cards }) => cards.length === 0);
  // The cards that a hidden hand may hold, or that may have been drawn.
  const inSight = [...layout.hands.you, ...layout.hands.opponent];
  const unknown = [...new Set(legal.flatMap(({ cards }) => cards))].filter((card) => !inSight.includes(card));
  const prompt = unknown.length > 0 && step.to_draw === 0 ? 'theirs' : promptFor(step);
  return (
    <div>
      <Felt
        key={board.start}
        layout={layout}
        rules={board.rules}
        piles={board.replays[0].steps[0].stock.length > 0}
        dealing={board.deal && board.tree.ply === 0}
        opponentName={board.deal && words.levelName(board.deal.level)}
        toMove={outcome ? null : sideOf(step.to_move, board.you)}
        control={control}
        activity={activity}
        banner={outcome && words.endings[resultOf(outcome, board.you)]}
      >
        {unknown.length > 0 && (
          <div class="small-cards choices" role="group" aria-label={words.prompts[prompt]}>
            <p>{words.prompts[prompt]}</p>
            {fanned(unknown, step.trump).map((card) => {
              const handle = control(card);
              return (
                <button key={card} data-pick={card} aria-pressed={handle?.selected} onClick={handle?.onTap}>
                  <CardFace card={card} plain />
                </button>
              );
            })}
          </div>
        )}
        <div class="actions">
          {legal.length > 0 && unknown.length === 0 && (
            <p>{words.prompts[selected.length > 0 ? 'choose' : prompt]}</p>
          )}
          {offered.map((move) => {
            const rated = worths?.of([move]);
            return (
              <button key={move.text} data-move={move.text} onClick={() => play(move)}>
                <MoveLabel move={move} taking={step.taking} />
                {rated && <Mark value={rated.worth} best={rated.best} />}
              </button>
            );
          })}
          {selected.length > 0 && <IconButton icon="close" label={words.cancel} onClick={() => select([])} />}
          {children}
        </div>
      </Felt>
      <LastMove board={board} />
    </div>
  );
}
