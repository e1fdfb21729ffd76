// A game's position on the felt, with what can be done in it.

import type { ComponentChildren } from 'preact';
import { fanned } from '../../cards/card';
import { CardFace } from '../../cards/faces';
import { HIDDEN, type Move, type Step } from '../../engine/protocol';
import { useWords } from '../../i18n';
import type { Words } from '../../i18n/en';
import { Button } from '../../ui/controls';
import { IconButton, Mark } from '../../ui/icons';
import { type Board, isWholeGame, outcomeOf, replayOf, sideOf, stepOf } from '../document/board';
import { isTable } from '../document/document';
import { MoveLabel } from '../move-label';
import { endingText, nameOf } from '../names';
import type { Worths } from '../use-worths';
import { Felt } from './felt';
import { layoutOf, placeOfSeat, playersFromYou, type Sight } from './layout';
import type { Round } from './sitters';
import { type Taps, useTaps } from './use-taps';

interface GameTableProps {
  board: Board;
  sight: Sight;
  /** Null hides the values. */
  worths: Worths | null;
  /** Null when it is not for the user to move. */
  onMove: ((move: Move) => void) | null;
  /** Leaves out what the others may do out of turn. */
  ownMovesOnly?: boolean;
  /** What a move does to the game, in a word. */
  activity?: string | undefined;
  /** Lies where the moves' buttons do. */
  children?: ComponentChildren;
}

function promptFor({ legal, to_move }: Step): keyof Words['prompts'] {
  const own = legal.filter(({ by }) => by === to_move);
  if (own.every(({ cards }) => cards.length === 0)) return 'forced';
  if (own.some(({ verb }) => verb === 'take')) return 'defend';
  if (own.some(({ passes }) => passes)) return 'throwOrPass';
  return own.some(({ verb }) => verb === 'done') ? 'throw' : 'lead';
}

/** Without transfers nothing is gained by leading several cards at once, so in a whole game one tap leads. */
function movesOffered(board: Board, ownOnly: boolean): Move[] {
  const singly = isWholeGame(board) && board.rules.rules !== 'transfer';
  return stepOf(board).legal.filter(
    ({ cards, by }) => (!singly || cards.length <= 1) && (!ownOnly || by === board.you),
  );
}

function roundOf(board: Board): Round {
  const { moves, steps } = replayOf(board);
  const played = moves.slice(0, board.tree.ply);
  const since = played.map(({ verb, passes }) => verb === 'throw' || Boolean(passes)).lastIndexOf(false) + 1;
  const last = played.at(-1);
  const latest = last?.verb === 'done' ? steps[played.length - 1]?.defending : last?.by;
  return {
    asked: outcomeOf(board) ? null : placeOfSeat(board, stepOf(board).to_move),
    passed: played.slice(since).flatMap(({ passes, by }) => (passes ? [placeOfSeat(board, by)] : [])),
    latest: latest ? placeOfSeat(board, latest) : null,
  };
}

/** For a screen reader, which passes would only interrupt. */
function LastMove({ board }: { board: Board }) {
  const words = useWords();
  const { moves, steps } = replayOf(board);
  const index = moves
    .slice(0, board.tree.ply)
    .map(({ passes }) => !passes)
    .lastIndexOf(true);
  const move = moves[index];
  return (
    <p class="unseen" aria-live="polite">
      {move && [
        `${nameOf(board, move.by, words)}: `,
        <MoveLabel move={move} taking={steps[index]?.taking ?? false} />,
      ]}
    </p>
  );
}

/** The cards that a hand out of sight may play, or that may have been drawn. */
function CardPicker({ board, taps: { picker, pick, control } }: { board: Board; taps: Taps }) {
  const words = useWords();
  const { trump, draws } = stepOf(board);
  if (!picker) return null;
  const theirs = isTable(board) ? words.whichPlayed(nameOf(board, picker, words)) : words.prompts.theirs;
  const prompt = picker === board.you ? words.prompts[draws ? 'draw' : 'yours'] : theirs;
  const question = draws && picker !== board.you ? words.whichDrawn(nameOf(board, picker, words)) : prompt;
  return (
    <div class="small-cards choices" role="group" aria-label={question}>
      <p>{question}</p>
      {fanned(pick, trump).map((card) => {
        const handle = control(card);
        return (
          <button
            key={card}
            data-pick={card}
            title={card === HIDDEN ? words.forgottenCard : undefined}
            aria-pressed={handle?.selected}
            onClick={handle?.onTap}
          >
            <CardFace card={card} plain />
            {handle?.worth !== undefined && <Mark value={handle.worth} best={handle.best} />}
          </button>
        );
      })}
    </div>
  );
}

export function GameTable({
  board,
  sight,
  worths,
  onMove,
  ownMovesOnly = false,
  activity,
  children,
}: GameTableProps) {
  const words = useWords();
  const { you, deal } = board;
  const step = stepOf(board);
  const outcome = outcomeOf(board);
  const layout = layoutOf(board, sight);
  const legal = onMove && !outcome ? movesOffered(board, ownMovesOnly) : [];
  const inSight = [...layout.hands.you, ...layout.hands.opponent].filter((card) => card !== HIDDEN);
  const taps = useTaps({ step, you, legal, inSight, worths, onMove: (move) => onMove?.(move) });
  const { selected, pickers, picker, choosePicker } = taps;

  function sitterControl(place: number) {
    const seat = pickers.find((each) => each === playersFromYou(board)[place]?.seat);
    return seat ? { onTap: () => choosePicker(seat), selected: seat === picker } : null;
  }
  // At a table the others are tapped where they sit.
  const withButton = pickers.filter((seat) => seat !== picker && (seat === you || !isTable(board)));
  const opponentName = deal ? words.levelName(deal.level) : undefined;
  const namedOpponent = isTable(board) ? undefined : playersFromYou(board)[1]?.seat;

  return (
    <div>
      <Felt
        key={board.start}
        layout={layout}
        rules={board.rules}
        piles={board.replays[0].steps[0].stock.length > 0}
        dealing={deal && board.tree.ply === 0}
        opponentName={opponentName ?? (namedOpponent && nameOf(board, namedOpponent, words))}
        toMove={outcome ? null : sideOf(step.to_move, you)}
        control={taps.control}
        round={roundOf(board)}
        sitterControl={sitterControl}
        activity={activity}
        banner={endingText(board, words)}
      >
        <CardPicker board={board} taps={taps} />
        <div class="actions">
          {legal.length > 0 && !picker && (
            <p>{words.prompts[selected.length > 0 ? 'choose' : promptFor(step)]}</p>
          )}
          {taps.offered.map((move) => {
            const rated = worths?.of([move]);
            return (
              <button key={move.text} data-move={move.text} onClick={() => taps.play(move)}>
                <MoveLabel move={move} taking={step.taking} />
                {rated && <Mark value={rated.worth} best={rated.best} />}
              </button>
            );
          })}
          {selected.length > 0 ? (
            <IconButton icon="close" label={words.cancel} onClick={taps.unselect} />
          ) : (
            withButton.map((seat) => (
              <Button key={seat} onClick={() => choosePicker(seat)}>
                {words.otherCardOf[sideOf(seat, you)]}
              </Button>
            ))
          )}
          {children}
        </div>
      </Felt>
      <LastMove board={board} />
    </div>
  );
}
