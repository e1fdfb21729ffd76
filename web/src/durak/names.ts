// What the screens call the players, and how a game ended for them.

import type { Seat } from '../engine/protocol';
import type { Words } from '../i18n/en';
import { type Board, foolsOf, outcomeOf, resultOf } from './document/board';
import { type GameDocument, isTable, type Summary } from './document/document';

/** The name of a seat that has no better, as the engine has it. The user's is the first. */
export const numberedName = (place: number): string => `seat${place}`;

/** The place that such a name stands for. */
export function numberIn(name: string): number | null {
  const digit = /^seat(\d)$/.exec(name)?.[1];
  return digit === undefined ? null : Number(digit);
}

/** Of another player, by the name that a record has for him. */
export function shownName(name: string, words: Words): string {
  const place = numberIn(name);
  return place === null ? name || words.sides.opponent : words.playerNumber(place + 1);
}

export function nameOf({ replays: [{ players }], you }: Board, seat: Seat, words: Words): string {
  if (seat === you) return words.sides.you;
  return shownName(players.find((player) => player.seat === seat)?.name ?? '', words);
}

/** Whose turn it is, if not the user's. */
export const turnText = (board: Board, seat: Seat, words: Words): string =>
  isTable(board) ? words.turnOf(nameOf(board, seat, words)) : words.theirTurn;

export const resultText = (
  game: GameDocument,
  result: NonNullable<Summary['result']>,
  words: Words,
): string => words[isTable(game) ? 'tableEndings' : 'endings'][result];

/** Null while the game on the board goes on. */
export function endingText(board: Board, words: Words): string | null {
  const [outcome, fools] = [outcomeOf(board), foolsOf(board) ?? []];
  if (!isTable(board) || outcome !== board.you)
    return outcome && resultText(board, resultOf(outcome, board.you), words);
  return words.foolIs(fools.map((seat) => nameOf(board, seat, words)).join(', '));
}
