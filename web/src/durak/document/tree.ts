// A tree of moves with a cursor. It is kept as its branches, each written out from the first move, which is
// how the engine reads them. Moves are texts here; whether they are legal is for the engine to say.

export interface Line {
  /** The game itself, a line that the user tried, one that the solver suggested, or moves taken back in entering. */
  kind: 'game' | 'tried' | 'suggested' | 'undone';
  moves: string[];
  /** The game was ended as a draw, at a position that had come up before. */
  claimed?: boolean;
}

/** The game comes first. A move belongs to the first line that has it. */
export type Lines = [Line, ...Line[]];

/** The line that is followed, and how many of its moves are on the board. */
export interface Cursor {
  line: number;
  ply: number;
}

export interface Tree extends Cursor {
  lines: Lines;
}

export const linesOf = (moves: string[]): Lines => [{ kind: 'game', moves }];
export const START: Cursor = { line: 0, ply: 0 };
export const gameEnd = ([game]: Lines): Cursor => ({ line: 0, ply: game.moves.length });

/** The cursor, or the nearest that these lines have. */
export function within(lines: Lines, { line, ply }: Cursor): Cursor {
  const followed = lines[line];
  return followed ? { line, ply: Math.min(ply, followed.moves.length) } : gameEnd(lines);
}

const lineOf = (tree: Tree): Line => tree.lines[tree.line] ?? tree.lines[0];

/** The moves on the board. */
export const pathOf = (tree: Tree): string[] => lineOf(tree).moves.slice(0, tree.ply);

export function sharedMoves(one: string[], other: string[]): number {
  const differs = one.findIndex((move, index) => move !== other[index]);
  return differs < 0 ? one.length : differs;
}

const holds = (line: Line, path: string[]): boolean => sharedMoves(path, line.moves) === path.length;

/** The line to which the last move of `path` belongs, or -1. */
export const ownerOf = (tree: Tree, path = pathOf(tree)): number =>
  tree.lines.findIndex((line) => holds(line, path));

export const isBare = ({ lines }: { lines: Lines }): boolean =>
  lines.length === 1 && lines[0].moves.length === 0;
export const atGameEnd = (tree: Tree): boolean =>
  ownerOf(tree) === 0 && tree.ply === tree.lines[0].moves.length;

/** Where a side line leaves the lines before it: after `ply` moves of `parent`. */
export function forkOf(tree: Tree, index: number): { parent: number; ply: number } {
  const moves = tree.lines[index]?.moves ?? [];
  const shared = tree.lines.slice(0, index).map((line) => sharedMoves(moves, line.moves));
  const ply = Math.max(...shared);
  return { parent: shared.indexOf(ply), ply };
}

/** Drops the lines that have no move of their own, and puts the cursor as far along `path` as they go. */
function rebuilt([game, ...others]: Lines, path: string[]): Tree {
  const lines: Lines = [game];
  for (const line of others) if (!lines.some((earlier) => holds(earlier, line.moves))) lines.push(line);
  const shared = lines.map((line) => sharedMoves(path, line.moves));
  const ply = Math.max(...shared);
  return { lines, line: shared.indexOf(ply), ply };
}

const goTo = ({ lines }: Tree, line: number, ply: number): Tree => ({ lines, line, ply });
export const backToGame = (tree: Tree): Tree => goTo(tree, 0, sharedMoves(pathOf(tree), tree.lines[0].moves));

/** Puts the cursor at `path`, or as near as the lines allow. */
export const seek = rebuilt;

/** Replaces the moves of each line, as when other rules leave only some of them legal. */
export function withMoves(tree: Tree, moves: string[][]): Tree {
  const lines = tree.lines.map(({ kind }, index) => ({ kind, moves: moves[index] ?? [] }));
  return rebuilt(lines as Lines, pathOf(tree));
}

/** Adds `moves` at the cursor: to the line that ends there, if it is of this kind, or else as a branch. */
function grown(tree: Tree, kind: Line['kind'], moves: string[], shown: number): Tree {
  const line = { kind, moves: [...pathOf(tree), ...moves] };
  const lines: Lines = [...tree.lines];
  const owner = ownerOf(tree);
  const endsHere = lines[owner]?.kind === kind && lines[owner].moves.length === tree.ply;
  lines[endsHere ? owner : lines.length] = line;
  return rebuilt(lines, line.moves.slice(0, tree.ply + shown));
}

/** Makes `moves` the game. What the old one had beyond them stays beside it, as a line of this kind. */
export function asGame(tree: Tree, moves: string[], kind: Line['kind'] = 'tried'): Tree {
  const [game, ...others] = tree.lines;
  // Moves that are taken back one by one make one line.
  const old = others.some((line) => line.kind === kind && holds(line, game.moves))
    ? []
    : [{ kind, moves: game.moves }];
  return rebuilt([{ kind: 'game', moves }, ...old, ...others], pathOf(tree));
}

/** Takes the game back to its first `ply` moves. */
export const cutTo = (tree: Tree, ply: number, kind: Line['kind']): Tree =>
  asGame(goTo(tree, 0, ply), tree.lines[0].moves.slice(0, ply), kind);

export const promoted = (tree: Tree, index: number): Tree =>
  asGame(tree, (tree.lines[index] ?? tree.lines[0]).moves);

/** A side line, with the lines that branch from it. */
export function branchOf(tree: Tree, index: number): Line[] {
  const stem = tree.lines[index]?.moves.slice(0, forkOf(tree, index).ply + 1) ?? [];
  return tree.lines.slice(1).filter((line) => holds(line, stem));
}

export function without(tree: Tree, gone: Line[]): Tree {
  const [game, ...others] = tree.lines;
  return rebuilt([game, ...others.filter((line) => !gone.includes(line))], pathOf(tree));
}

export const withLines = (tree: Tree, more: Line[]): Tree => rebuilt([...tree.lines, ...more], pathOf(tree));

/** The game's next moves. A single move that was taken back here was a slip, and they replace it. */
export function continued(tree: Tree, moves: string[]): Tree {
  const [game, ...others] = tree.lines;
  const isSlip = (line: Line) =>
    line.kind === 'undone' && line.moves.length === game.moves.length + 1 && holds(line, game.moves);
  const all = [...game.moves, ...moves];
  return rebuilt([{ kind: 'game', moves: all }, ...others.filter((line) => !isSlip(line))], all);
}

/** The moves that were taken back from the game's end, and can be entered again. */
export function undoneMoves({ lines: [game, ...others] }: Tree): string[] {
  const undone = others.find((line) => line.kind === 'undone' && holds(line, game.moves));
  return undone?.moves.slice(game.moves.length) ?? [];
}

/** A move beside the game. Where a line has it already, the cursor only follows. */
export function tried(tree: Tree, move: string): Tree {
  const path = [...pathOf(tree), move];
  return holds(lineOf(tree), path) ? { ...tree, ply: path.length } : grown(tree, 'tried', [move], 1);
}

/** Adds the solver's line at the cursor, and shows the first `shown` of its moves. */
export const suggested = (tree: Tree, moves: string[], shown: number): Tree =>
  grown(tree, 'suggested', moves, shown);

export function drawClaimed(tree: Tree): Tree {
  const [game, ...others] = tree.lines;
  return { ...tree, lines: [{ ...game, claimed: true }, ...others] };
}
