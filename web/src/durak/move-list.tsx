import type { ComponentChildren } from 'preact';
import type { Move } from '../engine/protocol';
import { useWords } from '../i18n';
import { type Board, sideOf } from './document/board';
import { isTable } from './document/document';
import { MoveLabel } from './move-label';
import { nameOf } from './names';

interface MoveListProps {
  moves: Move[];
  /** Whether the defender was taking before the first move. */
  taking: boolean;
  board: Board;
  /** How many of the moves to leave out. Moves count from 1. */
  skipped?: number;
  current?: number | undefined;
  /** The numbers of the moves that get a question mark. */
  mistakes?: number[] | undefined;
  onPick?: (number: number) => void;
  /** What goes under the row that holds the moves `first` to `last`. */
  below?: (first: number, last: number) => ComponentChildren;
}

interface Entry {
  move: Move;
  number: number;
  taking: boolean;
}

/** A draw belongs to the round before it. */
function roundsOf(moves: Move[], taking: boolean): Entry[][] {
  const rounds: Entry[][] = [];
  moves.forEach((move, index) => {
    if (index === 0 || move.verb === 'lead') rounds.push([]);
    rounds.at(-1)?.push({ move, number: index + 1, taking });
    taking = move.verb === 'take' || (taking && (move.verb !== 'done' || Boolean(move.passes)));
  });
  return rounds;
}

export const roundOf = (moves: Move[], number: number): number =>
  roundsOf(moves.slice(0, number), false).length;

/** One row a round. A pass is shown only where it is marked. */
export function MoveList({
  moves,
  taking,
  board,
  skipped = 0,
  current,
  mistakes,
  onPick,
  below,
}: MoveListProps) {
  const words = useWords();
  if (moves.length === 0) return <p class="hint">{words.noMoves}</p>;
  const Tag = onPick ? 'button' : 'span';
  const isShown = ({ move, number }: Entry) =>
    !move.passes || number === current || mistakes?.includes(number);
  const isNamed = ({ move }: Entry) =>
    isTable(board) && move.by !== board.you && (move.verb !== 'done' || move.passes);
  const chip = (entry: Entry) => (
    <Tag
      key={entry.number}
      class={`move ${sideOf(entry.move.by, board.you)}`}
      aria-current={entry.number === current}
      onClick={() => onPick?.(entry.number)}
    >
      <span class={isNamed(entry) ? 'mover' : 'unseen'}>{nameOf(board, entry.move.by, words)}: </span>
      <MoveLabel move={entry.move} taking={entry.taking} />{' '}
      {mistakes?.includes(entry.number) && (
        <span class="mistake" role="img" aria-label={words.mistake} title={words.mistake}>
          ?
        </span>
      )}
    </Tag>
  );
  return (
    <ol class="moves">
      {roundsOf(moves, taking).map((round, index) => {
        const shown = round.filter(({ number }) => number > skipped);
        const first = shown[0]?.number;
        return (
          first && (
            <li key={index} data-round={index + 1}>
              {shown.filter(isShown).map(chip)}
              {below?.(first, first + shown.length - 1)}
            </li>
          )
        );
      })}
    </ol>
  );
}

export function SidesKey({ board }: { board: Board }) {
  const { sides, theOthers } = useWords();
  return (
    <p class="sides-key" aria-hidden="true">
      <span class="move you">{sides.you}</span>
      <span class="move opponent">{isTable(board) ? theOthers : sides.opponent}</span>
    </p>
  );
}
