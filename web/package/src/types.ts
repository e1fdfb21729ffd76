/** As "6S" or "TH". */
export type Card = string;
/** As "lead 6S", "cover 6S-8S" or "take". */
export type Move = string;
export type Winner = 'attacker' | 'defender' | 'draw' | 'unknown';
export type Level = 1 | 2 | 3 | 4 | 5;
export type Language = 'en' | 'ru' | 'az';

type Value = string | number | bigint | boolean | null | undefined;
/** By the command line's names, with _ for -. A list stands for a text with those lines. */
export type Options = Readonly<Record<string, Value | readonly Value[]>>;

export interface CallSettings {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** The classic game for two, unless changed. */
export interface DealOptions {
  /** For a deal that repeats. Without it nobody can foresee one. */
  seed?: number | bigint | string;
  players?: number;
  rules?: 'classic' | 'transfer' | 'contest';
  pack?: 24 | 36 | 52;
  hand?: number;
  limit?: number | null;
  first_limit?: number | 'none';
  first_round_limit?: number | 'none';
  no_first_transfer?: boolean;
  both_out?: 'draw' | 'attacker';
  throwers?: 'all' | 'neighbours';
  lead?: 'lowest-trump' | 'any';
  lang?: Language;
}

export interface ThinkingOptions extends CallSettings {
  level?: Level;
  seed?: number | bigint | string;
  /** In seconds. */
  time_limit?: number;
  node_limit?: number;
  lang?: Language;
}

/** All that one seat knows, and nothing more: it is safe to send to its player. */
export interface SeatState {
  rules: Record<string, string>;
  seat: number;
  /** The seat that led first. */
  first: number;
  trump: 'S' | 'C' | 'D' | 'H' | null;
  /** The card that was dealt face up, also after it was drawn. */
  trump_card: Card | null;
  hand: Card[];
  /** By seat: how many cards, and those that all saw it get. */
  seats: { cards: number; known: Card[]; out: boolean }[];
  attacker: number;
  defender: number;
  stock: number;
  /** Each attacking card with its cover, in the order played. */
  table: [Card, Card | null][];
  taking: boolean;
  discards: Card[];
  history: { seat: number; move: Move }[];
  /** Empty unless this seat is to move. */
  legal: Move[];
  to_move: number | null;
  /** Once the game is over: for each seat, 1 less its share of being the fool. */
  scores: number[] | null;
}

/** The fields that are not listed are in the manual. */
export type Answer = Record<string, unknown>;

export interface Solution extends Answer {
  winner: Winner;
  best?: Move;
  moves?: { move: Move; winner: Winner }[];
  line?: Move[];
  complete: boolean;
}

export interface Hint extends Answer {
  /** Null once the game is over. */
  best: Move | null;
  /** Best first. A score is an estimate unless it is `exact`. */
  moves: { move: Move; score: number; exact: boolean; reasons?: { code: string; text: string }[] }[];
  complete: boolean;
}

export interface Answers {
  'durak.solve': Solution;
  'durak.hint': Hint;
  'durak.choose': Answer & { move: Move | null };
  'game.state': SeatState;
}

export type AnswerOf<Name extends string> = Name extends keyof Answers ? Answers[Name] : Answer;

/** An answer, and how its call went. */
export interface Outcome<Of = Answer> {
  answer: Of;
  /** False if a limit left something unknown. */
  complete: boolean;
  nodes: number;
}

export type Call = <Name extends string>(
  operation: Name,
  options?: Options,
  settings?: CallSettings,
) => Promise<AnswerOf<Name>>;
