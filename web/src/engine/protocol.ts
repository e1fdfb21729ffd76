// What the page may ask the engine, and what comes back. src/api/board/operations.cpp lists the other side.

import type { GameReview, Judgement, Progress } from './coach-protocol';

/** Rank, then suit: `6S`, `TH`. */
export type CardName = string;
/** Stands in a hand or the stock for a card that is not known. */
export const HIDDEN = '?';
export type Suit = 'S' | 'C' | 'D' | 'H';

/** The players, by their places in the game's first position, clockwise. Seats never swap. */
export const SEATS = ['attacker', 'defender', 'third', 'fourth', 'fifth', 'sixth'] as const;
export type Seat = (typeof SEATS)[number];
export type BySeat<Value> = Partial<Record<Seat, Value>>;
export type Winner = Seat | 'draw' | 'unknown';

/** The command line's options, as typed: the engine lists them, and reads and checks them. */
export type RuleOptions = Partial<Record<string, string>>;

/** A row of the engine's table of rules. */
export interface Rule {
  option: string;
  /** A single position has no use for it. */
  whole_game: boolean;
  is_switch: boolean;
  /** The values that a control has. */
  offered: string[];
}

/** With the value of each rule that has one of its own. */
export type RuleSet = RuleOptions & { name: string };

export interface Catalogue {
  /** The first is the default. */
  rule_sets: [RuleSet, ...RuleSet[]];
  rules: Rule[];
  /** What goes without saying in a game that faceup deals. */
  dealt: RuleOptions;
  /** By trump and by card, the cards that cover it, with spaces between. */
  covers: Record<Suit | 'none', Record<CardName, string>>;
  /** From the smallest. */
  packs: { size: number; cards: CardName[] }[];
  /** Blackjack's rules that are on or off. */
  house_rules: string[];
}

export interface Move {
  /** As its player says it. */
  text: string;
  /** As a record has it, where that differs: with his name, or as all the passes that end a round. */
  written?: string;
  by: Seat;
  verb: 'lead' | 'throw' | 'cover' | 'transfer' | 'take' | 'done' | 'draw' | 'resign';
  /** It is a "done" after which another is asked. */
  passes?: true;
  /** What leaves the hand, or is drawn into it. A card that is forgotten is hidden, here and on the table. */
  cards: CardName[];
  /** For a cover, the card under each of `cards`. */
  targets: CardName[];
}

export interface Pile {
  card: CardName;
  cover: CardName | null;
}

/** One position of a game. */
export interface Step {
  position: string;
  trump: Suit | null;
  /** Of those who are not out. */
  hands: BySeat<CardName[]>;
  table: Pile[];
  taking: boolean;
  /** From the top. The last card lies face up. */
  stock: CardName[];
  gone: CardName[];
  /** The cards of each hand that the others know. */
  known: BySeat<CardName[]>;
  /** The player to move is to name a card that he drew. */
  draws: boolean;
  attacking: Seat;
  defending: Seat;
  to_move: Seat;
  /** Whose choice a hint would be about. */
  advised: Seat | null;
  /** Once the game is over. Several share it in a draw. */
  fools: Seat[] | null;
  /** Some card before it is forgotten. */
  from_memory: boolean;
  repeated: boolean;
  /** Whether it is one for the exact solver. */
  open_cards: boolean;
  /** Where a hand is hidden, with the throws out of turn. */
  legal: Move[];
}

export interface Game {
  /** With only those changes that differ from the named set. */
  rules: RuleOptions & { rules: string };
  /** `name` is the record's, or empty. */
  players: { seat: Seat; name: string; resignation: Move }[];
  /** `steps[n]` is the position after `n` moves. */
  steps: [Step, ...Step[]];
  moves: Move[];
  /** False for a whole game, in which a choice is judged by what its player knew. */
  open_cards: boolean;

  /** As a file, with the rules in a comment. */
  record: string;
}

/** A position by its parts, for the engine to read and write out. */
export interface Parts {
  trump: Suit | undefined;
  attacker: CardName[];
  defender: CardName[];
  /** Each attacking card, with its cover after a dash. */
  table: string[];
  taking: boolean;
  stock: CardName[];
  gone: CardName[];
  /** At a table: each further hand, with spaces between its cards, and the names of all. */
  others?: string[];
  names?: string[];
}

/** A `record` or a `view`, for a player who knows only what its mover could. */
export interface Question extends RuleOptions {
  level: string;
  seed: string;
}

/** Scores are the mover's expected result, from 0 to 1. */
export interface Hint {
  best: string;
  score: number;
  exact: boolean;
  moves: { move: string; score: number; exact: boolean }[];
}

export interface Ratings {
  winner: Winner;
  /** By the move's text. */
  moves: Record<string, Winner>;
}

export interface Mistake {
  /** Counted from 1. */
  number: number;
  before: Winner;
  after: Winner;
  better: string[];
}

/** By the command line's names. A house rule is `1` or `0`. */
export type ShoeOptions = Partial<Record<string, string>>;

/** A row of `faceup blackjack solve --json`. Here and below, cards are a string of ranks. */
export interface Play {
  draws: number;
  player: number;
  dealer: number | null;
  win: boolean | null;
  player_cards: string;
  dealer_cards: string;
}

/** A round of `faceup blackjack shoe --json`. */
export interface Round {
  first_card: number;
  hands: {
    cards: string;
    total: number;
    decisions: ('stand' | 'hit' | 'double' | 'split' | 'surrender' | 'insure')[];
  }[];
  dealer_cards: string;
  dealer: number;
  gain: number;
  running_total: number;
  sacrifice: boolean;
  voided: boolean;
}

export interface Blackjack {
  shoe: { deck: string; rules: string; profit: number; rounds: Round[] };
  /** As they apply, whether set or not. */
  natural_pays: string;
  reserve: string;
}

/** A position to search: its text, and who attacks in it. */
export interface Spot extends RuleOptions {
  position: string;
  attacking: Seat;
}

type WithRules<Fields> = Partial<Record<string, string | number | boolean>> & Fields;
type Calls<Table extends Record<string, [unknown, unknown]>> = Table;

/** Answered at once: `[request, answer]`. */
export type Queries = Calls<{
  'board.catalogue': [object, Catalogue];
  /**
   * A `pasted` text may bring rules that beat the options. A bad game has no record, and if it is the `needed` one
   * the call is refused. `skipped` counts the contest deals after the first.
   */
  'board.open': [
    WithRules<{ text: string; pasted?: boolean; needed?: number }>,
    { games: { line: number; record: string | null; you: Seat }[]; skipped: number },
  ];
  'durak.compose': [Parts, { position: string }];
  /** It leaves out the steps before `from`, and the moves that lead to them. In a link `done` is one pass. */
  'board.replay': [WithRules<{ record: string; from?: number; linked?: boolean }>, Game];
  /** `first` is how many places after the user the leader sits. */
  'durak.game': [RuleOptions & { seed: string }, { record: string; first: number }];
  'board.progress': [{ totals: string[] }, Progress];
  'blackjack.deck': [{ seed: number; decks: number }, { deck: string }];
  'blackjack.solve': [{ deck: string }, { plays: Play[] }];
  'board.decks': [{ deck: string }, { decks: { line: number; deck: string }[] }];
  'board.blackjack': [ShoeOptions & { deck: string }, Blackjack];
}>;

/** Answered slice by slice, each answer holding what is proved so far. */
export type Searches = Calls<{
  'board.ratings': [Spot, Ratings];
  'board.line': [Spot, { moves: Move[] }];
  'board.puzzle': [WithRules<{ seed: number; cards: string }>, { position: string | null }];
  'durak.reply': [RuleOptions & { position: string }, { move: string }];
  'durak.review': [RuleOptions & { record: string }, { mistakes: Mistake[] }];
  'board.review': [RuleOptions & { record: string; you: Seat }, GameReview];
  /** Without a `decision` of the review, the move is the record's next. */
  'board.grade': [
    WithRules<{ record: string; you: Seat; move: string; decision?: number }>,
    Judgement & { right: boolean },
  ];
  /** The next moves, as written, until the user has a turn. There may be more after them. */
  'board.ahead': [Question & { you: Seat }, { moves: string[] }];
  'durak.choose': [Question, { move: string }];
  'durak.hint': [Question, Hint];
}>;

/** These bound their own work, and get no limit on nodes. */
export const SELF_BOUNDED: (keyof Searches)[] = [
  'board.review',
  'board.grade',
  'board.ahead',
  'durak.choose',
  'durak.hint',
];

export interface Job {
  call: keyof Queries | keyof Searches;
  request: object;
  /** The language of errors and reasons. */
  lang: string;
  /** Each turn gets a limit on nodes. */
  limited: boolean;
  /** From the last unfinished answer: what needs no second search. */
  resume?: string;
}

export interface Fault {
  message: string;
  input_line?: number;
}

export type Result = { answer: object; done: boolean; nodes: number } | { error: Fault };
