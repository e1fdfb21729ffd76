// What the engine's coach answers. Scores are a player's expected result, from 0 to 1.

import type { Language } from '../i18n';
import type { BySeat, Game, Move, Seat } from './protocol';

/** What a move has cost. */
export interface Judgement {
  grade: 'inaccuracy' | 'mistake' | 'blunder' | null;
  score: number;
  best_score: number;
  exact: boolean;
  /** One move, or the cards of one go. */
  better: Move[];
  reason: Record<Language, string> | null;
}

/** A position of its own, in which the slip's player has the seat `you`. */
export interface Opening {
  start: string;
  rules: Game['rules'];
  you: Seat;
}

/** A choice with a grade. */
export interface Slip extends Judgement {
  player: Seat;
  /** Among his decisions, from 0. */
  decision: number;
  /** How many of the game's moves came before it. */
  ply: number;
  kind: string;
  played: Move[];
  taking: boolean;
  /** What he knew. Null where a game from memory leaves that in doubt. */
  view: Opening | null;
  /** How each of the two moves may go on. Cards that he could not see are `made_up` in it. */
  example: Opening & Record<'played' | 'better', string[]>;
  made_up: boolean;
}

export interface Figures {
  /** The user's, at the start and after each move. */
  chances: { ply: number; score: number; exact: boolean }[];
  /** Of the user, and of a single opponent whose hand is shown. */
  players: BySeat<{ lost: number; luck: number }>;
  /** How many of the user's choices were judged, and of how many moves too much is forgotten. */
  decisions: number;
  left_out: number;
  /** For `board.progress`. */
  totals: string;
}

/** The slips come one by one, and the figures last. */
export interface GameReview {
  slips: Slip[];
  figures: Figures | null;
  /** From 0 to 1. */
  done: number;
}

export interface Stretch {
  games: number;
  decisions: number;
  lost_per_decision: number;
}

/** As in `faceup durak progress --json`. */
export interface Progress extends Stretch {
  level: number | null;
  level_range: [number, number] | null;
  trend: { direction: 'unclear' | 'falling' | 'rising'; earlier: Stretch; later: Stretch } | null;
  stretches: Stretch[];
}
