// The document as the engine has played it through: what the screens draw.

import { positionRules } from '../../engine/catalogue';
import {
  type Game,
  HIDDEN,
  type Question,
  type Seat,
  type Spot,
  type Step,
  type Winner,
} from '../../engine/protocol';
import type { Value } from '../../ui/icons';
import { type GameDocument, recordOf, replay, type Summary, withPack } from './document';
import { atGameEnd, gameEnd, pathOf, type Tree } from './tree';

export interface Board extends GameDocument {
  /** The document's lines, with the window's cursor. */
  tree: Tree;
  /** One for each line of the tree, so the first is the game. */
  replays: [Game, ...Game[]];
}

export type Side = 'you' | 'opponent';

export const otherSeat = (seat: Seat): Seat => (seat === 'attacker' ? 'defender' : 'attacker');
export const sideOf = (seat: Seat, you: Seat): Side => (seat === you ? 'you' : 'opponent');

export const sideShown = (document: GameDocument, swapped: boolean): GameDocument =>
  swapped ? { ...document, you: otherSeat(document.you) } : document;

const KEPT_REPLAYS = 64;
const replays = new Map<string, Promise<Game>>();

/** A move changes one line, so the engine is not asked about the others again. */
function keptReplay({ start, rules }: GameDocument, moves: string[]): Promise<Game> {
  const key = JSON.stringify([start, moves, rules]);
  const game = replays.get(key) ?? replay(start, moves, rules);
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
  const [{ trump, hands }] = board.replays[0].steps;
  const end = endOf(board);
  return { result: end && resultOf(end, board.you), trump, hand: hands[board.you] };
}

/** The line that the cursor follows. */
export const replayOf = ({ replays, tree }: Board): Game => replays[tree.line] ?? replays[0];
export const stepOf = (board: Board): Step =>
  replayOf(board).steps[board.tree.ply] ?? board.replays[0].steps[0];

/** How the game itself ended, wherever the cursor is. */
export function endOf({ replays: [game], tree }: Board): Winner | null {
  const last = game.steps.at(-1);
  return last?.outcome ?? (tree.lines[0].claimed && last?.repeated ? 'draw' : null);
}

export const outcomeOf = (board: Board): Winner | null =>
  atGameEnd(board.tree) ? endOf(board) : stepOf(board).outcome;

export const hasUnknownCards = ({ hands, stock }: Step): boolean =>
  [...hands.attacker, ...hands.defender, ...stock].includes(HIDDEN);

export const isWholeGame = ({ replays: [game] }: Board): boolean => !game.open_cards;
export const isOpen = (board: Board): boolean => stepOf(board).open_cards;

export function resultOf(winner: Winner, you: Seat): Side | 'draw' | 'unknown' {
  return winner === 'draw' || winner === 'unknown' ? winner : sideOf(winner, you);
}

export function valueFor(seat: Seat, winner: Winner): Value {
  if (winner === 'draw' || winner === 'unknown') return winner;
  return winner === seat ? 'win' : 'loss';
}

/** What to solve. Null once the game is over. */
export function spotOf(board: Board, { position, attacking, outcome } = stepOf(board)): Spot | null {
  return outcome ? null : { ...positionRules(board.rules), position, attacking };
}

/** What to ask a player that sees only its own cards. */
export function questionOf({ start, tree, rules, deal }: Board, level: number): Question {
  return {
    ...withPack(rules),
    record: recordOf(start, pathOf(tree)),
    level: String(level),
    seed: deal?.seed ?? '1',
  };
}
