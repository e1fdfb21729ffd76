// The document as the engine has played it through: what the screens draw.

import { positionRules } from '../../engine/catalogue';
import {
  type CardName,
  type Game,
  HIDDEN,
  type Question,
  type Seat,
  type Spot,
  type Step,
  type Winner,
} from '../../engine/protocol';
import type { Value } from '../../ui/icons';
import { type GameDocument, isTable, recordOf, replay, type Summary, withPack } from './document';
import { atGameEnd, gameEnd, pathOf, type Tree } from './tree';

export interface Board extends GameDocument {
  /** The document's lines, with the window's cursor. */
  tree: Tree;
  /** One for each line of the tree, so the first is the game. */
  replays: [Game, ...Game[]];
}

export type Side = 'you' | 'opponent';

/** Of two players. */
export const otherSeat = (seat: Seat): Seat => (seat === 'attacker' ? 'defender' : 'attacker');
export const sideOf = (seat: Seat, you: Seat): Side => (seat === you ? 'you' : 'opponent');

export const sideShown = (document: GameDocument, swapped: boolean): GameDocument =>
  swapped ? { ...document, you: otherSeat(document.you) } : document;

const KEPT_REPLAYS = 64;
const replays = new Map<string, Promise<Game>>();

const keyOf = ({ start, rules }: GameDocument, moves: string[]): string =>
  JSON.stringify([start, moves, rules]);

/** A table's game is long, so after a move the engine is asked only for the new step. */
async function replayed(document: GameDocument, moves: string[]): Promise<Game> {
  const { start, rules } = document;
  const earlier =
    moves.length > 0 && (await replays.get(keyOf(document, moves.slice(0, -1)))?.catch(() => null));
  // What a later move shows of a forgotten card changes the earlier steps.
  if (!earlier || earlier.steps.at(-1)?.from_memory) return replay(start, moves, rules);
  const later = await replay(start, moves, rules, { from: earlier.steps.length });
  return { ...later, steps: [...earlier.steps, ...later.steps], moves: [...earlier.moves, ...later.moves] };
}

/** A move changes one line, so the engine is not asked about the others again. */
function keptReplay(document: GameDocument, moves: string[]): Promise<Game> {
  const key = keyOf(document, moves);
  const game = replays.get(key) ?? replayed(document, moves);
  replays.delete(key);
  replays.set(key, game);
  game.catch(() => replays.delete(key));
  for (const oldest of [...replays.keys()].slice(0, -KEPT_REPLAYS)) replays.delete(oldest);
  return game;
}

export async function boardOf(document: GameDocument, cursor = gameEnd(document.lines)): Promise<Board> {
  const games = await Promise.all(document.lines.map(({ moves }) => keptReplay(document, moves)));
  return { ...document, tree: { ...cursor, lines: document.lines }, replays: games as Board['replays'] };
}

export async function summaryOf(document: GameDocument): Promise<Summary> {
  const board = await boardOf(document);
  const [first] = board.replays[0].steps;
  const end = endOf(board);
  return {
    result: end && resultOf(end, board.you),
    trump: first.trump,
    hand: handOf(first, board.you),
    whole: isWholeGame(board),
  };
}

/** The line that the cursor follows. */
export const replayOf = ({ replays, tree }: Board): Game => replays[tree.line] ?? replays[0];
export const stepOf = (board: Board): Step =>
  replayOf(board).steps[board.tree.ply] ?? board.replays[0].steps[0];

export const handOf = ({ hands }: Step, seat: Seat): CardName[] => hands[seat] ?? [];

function foolsAtEnd({ replays: [game], tree }: Board): Seat[] | null {
  const last = game.steps.at(-1);
  return last?.fools ?? (tree.lines[0].claimed && last?.repeated ? [last.attacking, last.defending] : null);
}

/** Once the game on the board is over. */
export const foolsOf = (board: Board): Seat[] | null =>
  atGameEnd(board.tree) ? foolsAtEnd(board) : stepOf(board).fools;

/** At a table this tells only how it ends for the user: all win who are not the fool. */
export function winnerBeside(fools: Seat[] | null, you: Seat): Winner | null {
  if (!fools?.includes(you)) return fools && you;
  return fools.length > 1 ? 'draw' : otherSeat(you);
}

/** How the game itself ended, wherever the cursor is. */
export const endOf = (board: Board): Winner | null => winnerBeside(foolsAtEnd(board), board.you);
export const outcomeOf = (board: Board): Winner | null => winnerBeside(foolsOf(board), board.you);

export const hasUnknownCards = ({ hands, stock, from_memory }: Step): boolean =>
  from_memory || [...Object.values(hands).flat(), ...stock].includes(HIDDEN);

/** The next ply, forward or back, that a pass does not lead to. Nothing moves on the table at a pass. */
export function plyBeside(board: Board, direction: 1 | -1): number {
  const { moves, steps } = replayOf(board);
  const isChoice = (step?: Step) => step?.to_move === board.you && step.legal.length > 1;
  let ply = board.tree.ply + direction;
  while (moves[ply - 1]?.passes && ply < moves.length && !isChoice(steps[ply])) ply += direction;
  return Math.min(Math.max(ply, 0), moves.length);
}

export const isWholeGame = ({ replays: [game] }: Board): boolean => !game.open_cards;
export const isOpen = (board: Board): boolean => stepOf(board).open_cards && !isTable(board);

export function resultOf(winner: Winner, you: Seat): Side | 'draw' | 'unknown' {
  return winner === 'draw' || winner === 'unknown' ? winner : sideOf(winner, you);
}

export function valueFor(seat: Seat, winner: Winner): Value {
  if (winner === 'draw' || winner === 'unknown') return winner;
  return winner === seat ? 'win' : 'loss';
}

/** What to solve. Null once the game is over. */
export function spotOf(board: Board, { position, attacking, fools } = stepOf(board)): Spot | null {
  return fools ? null : { ...positionRules(board.rules), position, attacking };
}

/** What to ask a player that sees only its own cards. */
export function questionOf(board: Board, level: number): Question {
  const { start, tree, rules, deal } = board;
  const { from_memory, position } = stepOf(board);
  return {
    ...withPack(rules),
    ...(from_memory ? { view: position } : { record: recordOf(start, pathOf(tree)) }),
    level: String(level),
    seed: deal?.seed ?? '1',
  };
}
