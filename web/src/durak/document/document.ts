// A game as the store keeps it, and the ways to come by one. It is plain data.

import { catalogue, USUAL_PACK } from '../../engine/catalogue';
import { ask, randomSeed } from '../../engine/client';
import {
  type CardName,
  type Game,
  type Move,
  type RuleOptions,
  type Seat,
  SEATS,
  type Suit,
} from '../../engine/protocol';
import type { Draft } from '../setup/draft';
import { type Line, type Lines, linesOf } from './tree';

export const PUZZLE_SIZES = ['small', 'medium', 'large'] as const;
export type PuzzleSize = (typeof PUZZLE_SIZES)[number];

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];
export const USUAL_LEVEL = 4;

export interface Deal {
  seed: string;
  level: Level;
}

/** What the list of games shows, so that it need not play them through. */
export interface Summary {
  result: 'you' | 'opponent' | 'draw' | 'unknown' | null;
  trump: Suit | null;
  /** The user's, in the first position. */
  hand: CardName[];
  /** Whether it is a whole game, in which cards are hidden from a player. */
  whole?: boolean;
}

export interface GameDocument {
  id: string;
  /** Of the stored version that this is, or was made from. 0 if there is none. */
  revision: number;
  kind: 'played' | 'entered' | 'received';
  /** When the game itself last changed, in milliseconds since 1970. Side lines do not count. */
  date: number;
  /** The game that this one was made from, and how many moves it began with. */
  origin?: { id: string; ply: number };

  /** The first position, in the engine's words. */
  start: string;
  rules: Game['rules'];
  you: Seat;
  lines: Lines;

  /** Its moves are made in Play, and nowhere else. */
  againstFaceup?: boolean;
  /** Set for a whole game that the page dealt. The opponent's cards are in `start`, and are kept from sight. */
  deal?: Deal;
  puzzle?: PuzzleSize;
  /** The endgame that a first visit shows; or a position that is still being tapped in, and is only its draft. */
  stage?: 'example' | 'sketch';
  /** Set up's cards, with those before each change. While `pending`, they are not yet those of `start`. */
  draft?: { cards: Draft; earlier: Draft[]; pending: boolean };
  /** The cards as they were tapped in, with what `start` has no use for, such as an endgame's discards. */
  setUpAs?: Draft;

  /** By a slip's decision, how its drill last went: `found`, or the day on which it was missed. */
  drilled?: Partial<Record<string, string>>;

  /** The side lines of each deletion, the latest last. */
  deletedLines?: Line[][];
  deleted?: boolean;
  /** Set when it is saved. */
  summary?: Summary;
}

// Only giving away the ace wins.
export const EXAMPLE = 'D: 7D TD TH JC AH / 7S 7C 9C QD KD';

export const newId = (): string => `${randomSeed().toString(36)}${randomSeed().toString(36)}`;

export const recordOf = (start: string, moves: string[]): string => [start, ...moves].join('\n');
/** A move as a document has it. */
export const lineOf = ({ written, text }: Move): string => written ?? text;
export const textsOf = (moves: Move[]): string[] => moves.map(lineOf);

/** Another move of the same player's, as a document has it. */
export const inPlaceOf = (move: Move, text: string): string =>
  lineOf(move).slice(0, -move.text.length) + text;

/** It is the same for as long as the game itself is. */
export const gameIn = ({ start, rules, you, lines: [game] }: GameDocument): string =>
  JSON.stringify([start, rules, you, game]);

export const playersUnder = ({ players }: RuleOptions): number => Number(players ?? 2);
/** Whether the game began with three players or more. */
export const isTable = ({ rules }: { rules: RuleOptions }): boolean => playersUnder(rules) > 2;

export const seatAt = (place: number): Seat => SEATS[place] ?? SEATS[0];

/** A document's rules leave the usual pack out, and the engine must not take it for another. */
export const withPack = (rules: RuleOptions): RuleOptions => ({
  ...rules,
  pack: rules.pack ?? String(USUAL_PACK),
});

export const replay = (
  start: string,
  moves: string[],
  rules: RuleOptions,
  how: { from?: number; linked?: boolean } = {},
): Promise<Game> => ask('board.replay', { ...withPack(rules), record: recordOf(start, moves), ...how });

export const areUsual = (rules: RuleOptions): boolean =>
  Object.values(rules).filter(Boolean).join() === catalogue.rule_sets[0].name;

/** A document that no store has yet. */
export function newDocument(
  content: Pick<GameDocument, 'kind' | 'start' | 'rules' | 'you' | 'lines'> & Partial<GameDocument>,
): GameDocument {
  return { ...content, id: newId(), revision: 0, date: Date.now() };
}

export function documentOf(game: Game, kind: GameDocument['kind'], you: Seat = 'attacker'): GameDocument {
  const lines = linesOf(textsOf(game.moves));
  return newDocument({ kind, start: game.steps[0].position, rules: game.rules, you, lines });
}

/** The first game of a position, a view, a contest deal or a record. */
export async function readGame(text: string, options: RuleOptions): Promise<Game> {
  const { games } = await ask('board.open', { ...options, text });
  return ask('board.replay', { record: games[0]?.record ?? '' });
}

export async function openExample(): Promise<GameDocument> {
  return { ...documentOf(await readGame(EXAMPLE, {}), 'entered'), stage: 'example' };
}

/** The user has seat 0. */
export async function openDeal(deal: Deal, options: RuleOptions): Promise<GameDocument> {
  const { record, first } = await ask('durak.game', { ...options, seed: deal.seed });
  const game = await readGame(record, {});
  const { length } = game.players;
  const document = documentOf(game, 'played', seatAt((length - first) % length));
  // A record leaves out `lead=any`, but the seed needs it to deal the same game again.
  const rules = { ...document.rules, ...(options.lead !== undefined && { lead: options.lead }) };
  return { ...document, rules, deal, againstFaceup: true };
}

/** The cards of a position that is being tapped in, while they do not make one. */
export const unfinishedCards = ({ stage, draft }: GameDocument): Draft | null =>
  stage === 'sketch' && draft?.pending ? draft.cards : null;

/** Whether the game's own moves may be entered and corrected. Those of a played game are final. */
export const canBeEntered = ({ againstFaceup, puzzle }: GameDocument): boolean => !againstFaceup && !puzzle;
