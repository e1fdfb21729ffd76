// After a change early in a game, the later moves stay for as long as they are legal.

import type { Move } from '../../engine/protocol';
import { type GameDocument, lineOf, replay, textsOf } from './document';
import { asGame, type Lines, START, type Tree, withMoves } from './tree';

/** As the engine writes them, which at a table is with names. */
async function legalPart({ start, rules }: GameDocument, moves: string[]): Promise<string[]> {
  let [legal, tooMany] = [[] as string[], moves.length + 1];
  for (let count = moves.length; count > legal.length; count = (legal.length + tooMany) >> 1) {
    const game = await replay(start, moves.slice(0, count), rules).catch(() => null);
    // The engine supplies a `done` that is left out, which would shift the moves.
    if (game?.moves.length === count) legal = textsOf(game.moves);
    else tooMany = count;
  }
  return legal;
}

/** `first`, and then as many of `later` as can follow. A cover whose card was corrected goes on the new one. */
async function followedBy(document: GameDocument, first: string[], later: Move[]): Promise<string[]> {
  const kept = await legalPart(document, [...first, ...textsOf(later)]);
  const [next, ...rest] = later.slice(kept.length - first.length);
  if (next?.verb !== 'cover') return kept;
  const moves = [...kept, `cover ${next.cards.join(' ')}`];
  const game = await replay(document.start, moves, document.rules).catch(() => null);
  return game?.moves.length === moves.length ? followedBy(document, textsOf(game.moves), rest) : kept;
}

/** A move under other names for its players. One that ends a round may have several passes. */
const renamed = (move: string, names: Map<string, string>): string =>
  move.replace(/(?<=^|: done )[^:]+(?=: )/g, (name) => names.get(name) ?? name);

/**
 * Gives `document` the lines of another, with its own `names` for the other's. `whole` tells whether every move
 * of every line has stayed.
 */
export async function inheritedLines(
  document: GameDocument,
  lines: Lines,
  game: Move[],
  names: Map<string, string>,
): Promise<{ lines: Lines; whole: boolean }> {
  const own = game.map((move) => ({ ...move, written: renamed(lineOf(move), names) }));
  const kept = await Promise.all(
    lines.map(({ moves }, index) =>
      index === 0
        ? followedBy(document, [], own)
        : legalPart(
            document,
            moves.map((move) => renamed(move, names)),
          ),
    ),
  );
  return {
    lines: withMoves({ lines, ...START }, kept).lines,
    whole: lines.every(({ moves }, index) => moves.length === kept[index]?.length),
  };
}

/** Puts `move` in the place of the game's move at the cursor. If later ones cannot stay, the old game does. */
export async function corrected(
  document: GameDocument,
  tree: Tree,
  game: Move[],
  move: string,
): Promise<Tree> {
  const moves = await followedBy(
    document,
    [...textsOf(game.slice(0, tree.ply)), move],
    game.slice(tree.ply + 1),
  );
  if (moves.length < game.length) return asGame(tree, moves, 'undone');
  return withMoves(tree, [moves, ...tree.lines.slice(1).map((line) => line.moves)]);
}
