// Where the cards lie, and which of them the user may see. A hidden card never reaches the screen.

import {
  type CardName,
  type Game,
  HIDDEN,
  type Pile,
  type Seat,
  type Step,
  type Suit,
} from '../../engine/protocol';
import { type Board, handOf, otherSeat, replayOf, type Side, sideOf, stepOf } from '../document/board';
import { isTable } from '../document/document';

/** One of three or more players. */
export interface Sitter {
  /** As a record has it. */
  name: string;
  cards: CardName[];
  out?: boolean;
}

export interface Seating {
  /** Clockwise from the user, whose cards are not here. */
  sitters: Sitter[];
  /** His place among those. */
  attacker: number;
}

export interface Layout {
  hands: Record<Side, CardName[]>;
  table: Pile[];
  trump: Suit | null;
  attacking: Side;
  taking: boolean;
  /** From the top. The last card lies face up. */
  stock: CardName[];
  discards: CardName[];
  /** At a table, where there is no single opponent. */
  seating?: Seating | undefined;
}

/** Every card; every hand; the user's own, and those that he saw the others pick up; or only his own. */
export type Sight = 'all' | 'hands' | 'remembered' | 'own';

export const cardsOn = (table: Pile[]): CardName[] =>
  table.flatMap(({ card, cover }) => (cover ? [card, cover] : [card]));

export const othersCards = ({ hands, seating }: Layout): CardName[] => [
  ...hands.opponent,
  ...(seating?.sitters.flatMap(({ cards }) => cards) ?? []),
];

/** The places of those who are not out, clockwise from the attacker. The second defends. */
export const placesInTurn = ({ sitters, attacker }: Seating): number[] =>
  sitters.map((_, index) => (attacker + index) % sitters.length).filter((place) => !sitters[place]?.out);

/** The game's players, clockwise from the user. */
export function playersFromYou({ replays: [{ players }], you }: Board): Game['players'] {
  const own = players.findIndex(({ seat }) => seat === you);
  return [...players.slice(own), ...players.slice(0, own)];
}

export const placeOfSeat = (board: Board, seat: Seat): number =>
  playersFromYou(board).findIndex((player) => player.seat === seat);

export function layoutAt(step: Step, board: Board, sight: Sight): Layout {
  const { you } = board;
  const handInSight = (seat: Seat) => {
    if (sight === 'all' || sight === 'hands') return handOf(step, seat);
    const seen = sight === 'remembered' ? step.known[seat] : [];
    return handOf(step, seat).map((card) => (seen?.includes(card) ? card : HIDDEN));
  };
  const sitters = playersFromYou(board).map(({ seat, name }) => ({
    name,
    cards: seat === you ? [] : handInSight(seat),
    ...(!(seat in step.hands) && { out: true }),
  }));
  const last = step.stock.length - 1;
  return {
    hands: { you: handOf(step, you), opponent: isTable(board) ? [] : handInSight(otherSeat(you)) },
    ...(isTable(board) && { seating: { sitters, attacker: placeOfSeat(board, step.attacking) } }),
    table: step.table,
    trump: step.trump,
    attacking: sideOf(step.attacking, you),
    taking: step.taking,
    stock: step.stock.map((card, index) => (sight === 'all' || index === last ? card : HIDDEN)),
    discards: step.gone,
  };
}

/** The position on the board, with the table in the order of play. */
export function layoutOf(board: Board, sight: Sight): Layout {
  const played = replayOf(board)
    .moves.slice(0, board.tree.ply)
    .flatMap(({ cards }) => cards);
  const layout = layoutAt(stepOf(board), board, sight);
  const table = [...layout.table].sort((a, b) => played.lastIndexOf(a.card) - played.lastIndexOf(b.card));
  return { ...layout, table };
}
