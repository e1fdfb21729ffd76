// Whole games for the tests, played by the engine under Node.

import { call } from './engine.js';

export const SEATS = ['attacker', 'defender', 'third', 'fourth', 'fifth', 'sixth'];
export const lineOf = ({ written, text }) => written ?? text;

/** The game of an address with `deal`, with every card. `step` is where it stands. */
export function dealtGame(address) {
  const { deal, moves, rules, pack, players } = address;
  const terms = { rules, pack, players };
  const { position, first } = call('durak.game', { seed: deal, ...terms });
  const record = [position, ...(moves?.split(',') ?? [])];
  const game = call('board.replay', { ...terms, lead: 'lowest-trump', record });
  const you = SEATS[(game.players.length - first) % game.players.length];
  return { ...game, rules: { pack: '36', ...game.rules }, record, you, step: game.steps.at(-1) };
}

/** The address after the game has gone on to its end, or until `enough`. The user takes whenever he can. */
export function playedBadly(address, enough = () => false) {
  for (let link = address; ;) {
    const game = dealtGame(link);
    const { record, rules, you, step } = game;
    if (step.fools || enough(game)) return link;
    const { moves } = call('board.ahead', { ...rules, record, you, level: 3 });
    if (moves.length === 0)
      moves.push(lineOf(step.legal.find(({ verb }) => verb === 'take') ?? step.legal[0]));
    link = { ...link, moves: [...record.slice(1), ...moves].join() };
  }
}
