// A document as the fields of an address. Links are kept, so every name here is public.

import { catalogue, ruleNames } from '../../engine/catalogue';
import { type Game, HIDDEN, type RuleOptions, type Seat } from '../../engine/protocol';
import {
  type Deal,
  documentOf,
  EXAMPLE,
  type GameDocument,
  isTable,
  LEVELS,
  openDeal,
  PUZZLE_SIZES,
  type PuzzleSize,
  readGame,
  replay,
  textsOf,
  USUAL_LEVEL,
  withPack,
} from './document';
import { type Cursor, type Line, type Lines, sharedMoves } from './tree';

export type Fields = [name: string, value: string][];

const SIDE_LINE_KINDS = ['tried', 'suggested', 'undone'] as const;

export function picked(fields: URLSearchParams, names: readonly string[]): Record<string, string> {
  return Object.fromEntries([...fields].filter(([name]) => names.includes(name)).reverse());
}

export const fieldsText = (fields: Fields): string =>
  fields.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&');

export const givenRules = (rules: RuleOptions): Fields =>
  Object.entries(rules).flatMap(([name, value]): Fields => (value === undefined ? [] : [[name, value]]));

export const linkedRules = (fields: URLSearchParams): RuleOptions => picked(fields, ruleNames());

export const linkedSize = (fields: URLSearchParams): PuzzleSize | undefined =>
  PUZZLE_SIZES.find((size) => size === fields.get('size'));

export function linkedDeal(fields: URLSearchParams): Deal | undefined {
  const seed = fields.get('deal');
  const level = LEVELS.find((number) => String(number) === fields.get('level')) ?? USUAL_LEVEL;
  return seed === null ? undefined : { seed, level };
}

/** At a table a link may name him, and else he is the first whose hand it shows. */
function linkedSeat(word: string | null, game: Game): Seat {
  const { players, steps } = game;
  const named =
    players.find(({ seat }) => seat === word) ?? players.find(({ name }) => name && name === word);
  const shown = isTable(game)
    ? players.find(({ seat }) => !steps[0].hands[seat]?.includes(HIDDEN))
    : undefined;
  return (named ?? shown)?.seat ?? 'attacker';
}

async function readStart(fields: URLSearchParams): Promise<GameDocument> {
  const [position, deal, rules] = [fields.get('position'), linkedDeal(fields), linkedRules(fields)];
  if (deal) return { ...(await openDeal(deal, rules)), kind: 'received' };
  // A link names every pack but the usual one.
  const game = await readGame(position ?? EXAMPLE, position?.includes(HIDDEN) ? withPack(rules) : rules);
  const you = linkedSeat(fields.get('you'), game);
  if (position === null) return { ...documentOf(game, 'entered', you), stage: 'example' };
  return { ...documentOf(game, 'received', you), puzzle: isTable(game) ? undefined : linkedSize(fields) };
}

/** The moves as the engine writes them, with any `done` that was left out. */
async function readMoves({ start, rules }: GameDocument, moves: string[]): Promise<string[]> {
  return moves.length > 0 ? textsOf((await replay(start, moves, rules, { linked: true })).moves) : [];
}

/** A comma parts the moves, unless it is within a name of the first position's. */
const splitMoves = ({ start }: GameDocument, text: string): string[] =>
  text
    .replace(/,(?=([^:]*:)?)/g, (comma, rest?: string) => (rest && start.includes(`,${rest}`) ? comma : '\n'))
    .split('\n');

/** The game with its side lines. Each of those is the number of moves that it shares with the game, and then its own. */
export async function readLines(
  fields: URLSearchParams,
  document: GameDocument,
  game: string[],
): Promise<Lines> {
  const lines: Lines = [
    { kind: 'game', moves: game, ...(fields.get('claimed') === '1' && { claimed: true }) },
  ];
  for (const [name, value] of fields) {
    const kind = SIDE_LINE_KINDS.find((known) => known === name);
    if (!kind) continue;
    const [shared, ...own] = splitMoves(document, value);
    lines.push({ kind, moves: await readMoves(document, [...game.slice(0, Number(shared)), ...own]) });
  }
  return lines;
}

export async function readDocument(fields: URLSearchParams): Promise<GameDocument> {
  const document = await readStart(fields);
  const linked = fields.get('moves');
  const moves = [...document.lines[0].moves, ...(linked === null ? [] : splitMoves(document, linked))];
  return { ...document, lines: await readLines(fields, document, await readMoves(document, moves)) };
}

export function linkedCursor(fields: URLSearchParams, lines: Lines): Cursor {
  const upTo = (most: number, name: string) => {
    const number = Number(fields.get(name) ?? NaN);
    return Number.isInteger(number) && number >= 0 && number <= most ? number : null;
  };
  const line = upTo(lines.length - 1, 'line') ?? 0;
  const { length } = (lines[line] ?? lines[0]).moves;
  return { line, ply: upTo(length, 'ply') ?? length };
}

/** All that `readLines` reads. */
export function lineFields([game, ...others]: Lines): Fields {
  const sideLine = ({ kind, moves }: Line): Fields[number] => {
    const shared = sharedMoves(moves, game.moves);
    return [kind, [shared, ...moves.slice(shared)].join(',')];
  };
  return [...Object.entries(game.claimed ? { claimed: '1' } : {}), ...others.map(sideLine)];
}

export function cursorFields(lines: Lines, { line, ply }: Cursor): Fields {
  return Object.entries({
    ...(line > 0 && { line: String(line) }),
    ...(ply !== lines[line]?.moves.length && { ply: String(ply) }),
  });
}

/** A dealt game is named by its seed, so that a glance at the address shows no hidden card. */
export function documentFields(
  { start, rules, lines, you, deal, puzzle }: GameDocument,
  cursor: Fields = [],
): Fields {
  const { moves } = lines[0];
  return [
    ...Object.entries(deal ? { deal: deal.seed, level: String(deal.level) } : { position: start }),
    ...givenRules(rules).filter(
      ([name, value]) => !(deal && name === 'lead' && value === catalogue.dealt.lead),
    ),
    ...Object.entries(moves.length > 0 ? { moves: moves.join(',') } : {}),
    // The command line counts a link's side lines, and knows two kinds.
    ...lineFields(lines).map(([name, value]): Fields[number] => [name === 'undone' ? 'tried' : name, value]),
    ...cursor,
    ...Object.entries({ ...(!deal && you !== 'attacker' && { you }), ...(puzzle && { size: puzzle }) }),
  ];
}
