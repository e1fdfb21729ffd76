// Turns taps into one of the moves that the engine listed.

import type { CardName, Move, Seat, Step } from '../../engine/protocol';
import { useStateFor } from '../../ui/use-state-for';
import { useWindowEvent } from '../../ui/use-window-event';
import type { Worths } from '../use-worths';
import type { CardControl } from './felt';

interface TapsProps {
  step: Step;
  you: Seat;
  legal: Move[];
  /** The cards that can be tapped where they lie. */
  inSight: CardName[];
  worths: Worths | null;
  onMove: (move: Move) => void;
}

export interface Taps {
  control: (card: CardName) => CardControl | null;
  /** The moves that get a button: those without a card, or those of the selected cards. */
  offered: Move[];
  selected: CardName[];
  unselect: () => void;
  play: (move: Move) => void;
  /** Those who may play a card that is not in sight. One of them at a time has such cards to `pick` from. */
  pickers: Seat[];
  picker: Seat | undefined;
  pick: CardName[];
  choosePicker: (seat: Seat) => void;
}

export function useTaps({ step, you, legal, inSight, worths, onMove }: TapsProps): Taps {
  const [selected, select] = useStateFor<CardName[]>(step, []);
  const [chosen, choose] = useStateFor<Seat | null>(step, null);
  useWindowEvent('keydown', ({ key }) => {
    if (key === 'Escape') select([]);
  });

  const outOfSight = (move: Move) => move.cards.filter((card) => !inSight.includes(card));
  const pickers = [...new Set(legal.filter((move) => outOfSight(move).length > 0).map(({ by }) => by))];
  // While it is the user's turn, another's cards come only when he asks for them.
  const usual = pickers.find((seat) => seat === step.to_move || (step.to_move !== you && seat !== you));
  const picker = chosen ?? usual;
  const active = legal.filter((move) => move.by === picker || outOfSight(move).length === 0);
  const movesWith = (cards: CardName[]) =>
    active.filter((move) => cards.every((card) => move.cards.includes(card)));
  const play = (move: Move) => {
    select([]);
    onMove(move);
  };

  function control(card: CardName): CardControl | null {
    const [move, ...others] = movesWith([card]);
    if (!move) return null;
    const joined = movesWith([...selected, card]);
    const onTap = () => {
      if (others.length === 0) play(move);
      else if (selected.includes(card)) select(selected.filter((other) => other !== card));
      else select(joined.length > 0 ? [...selected, card] : [card]);
    };
    const rated = worths?.of(joined.length > 0 ? joined : [move, ...others]);
    return { onTap, ...rated, selected: others.length > 0 ? selected.includes(card) : undefined };
  }

  return {
    control,
    offered: selected.length > 0 ? movesWith(selected) : legal.filter(({ cards }) => cards.length === 0),
    selected,
    unselect: () => select([]),
    play,
    pickers,
    picker,
    pick: [...new Set(active.flatMap(outOfSight))],
    choosePicker: (seat) => {
      select([]);
      choose(seat === chosen ? null : seat);
    },
  };
}
