// The game in a few pictures, for one who has never played it.

import type { ComponentChildren } from 'preact';
import type { ScreenProps } from '../app/page';
import { suitOf } from '../cards/card';
import { CardFace } from '../cards/faces';
import { HIDDEN } from '../engine/protocol';
import { useWords } from '../i18n';
import type { Words } from '../i18n/en';
import { Panel } from '../ui/controls';
import { DealOffer } from './play/new-game';
import { Discards, Stock } from './table/stock';

const TRUMP = 'H';

function Card({ card }: { card: string }) {
  return (
    <span class={suitOf(card) === TRUMP ? 'laid trump' : 'laid'}>
      <CardFace card={card} />
    </span>
  );
}

function Fan({ cards }: { cards: string }) {
  return (
    <div class="fan">
      {cards.split(' ').map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}

function Pile({ card, cover }: { card: string; cover?: string }) {
  return (
    <div class="pile">
      <Card card={card} />
      {cover && <Card card={cover} />}
    </div>
  );
}

const sign = (text: string) => (
  <b class="sign" aria-hidden="true">
    {text}
  </b>
);
const stock = () => <Stock cards={[...Array<string>(23).fill(HIDDEN), '9H']} />;

const PICTURES: Record<keyof Words['primer'], () => ComponentChildren> = {
  aim: () => <Fan cards="6S 7C 8D 9S TC JD QS KC AD" />,
  trumps: () => [stock(), <Card card="6H" />, sign('>'), <Card card="AS" />],
  covering: () => [<Pile card="7S" cover="TS" />, <Pile card="KD" cover="6H" />],
  throwing: () => [<Pile card="7S" cover="TS" />, sign('+'), <Card card="7C" />, <Card card="TD" />],
  holding: () => [
    <Pile card="7S" cover="TS" />,
    <Pile card="7C" cover="QC" />,
    sign('→'),
    <Discards count={20} />,
  ],
  taking: () => [<Pile card="7S" cover="TS" />, <Pile card="TD" />, sign('→'), <Fan cards="7S TS TD" />],
  drawing: () => [stock(), sign('→'), <Fan cards="6C 8S 9D JC KS QH" />],
  transferring: () => [<Pile card="8S" />, sign('+'), <Card card="8D" />, sign('↻')],
};

export function RulesScreen(props: ScreenProps) {
  const words = useWords();
  const topics = Object.keys(PICTURES) as (keyof typeof PICTURES)[];
  return (
    <main class="narrow list">
      <Panel title={words.howToPlay}>
        <ol class="primer">
          {topics.map((topic) => (
            <li key={topic}>
              <div class="felt">{PICTURES[topic]()}</div>
              <h3>{words.primer[topic][0]}</h3>
              <p>{words.primer[topic][1]}</p>
            </li>
          ))}
        </ol>
        <div class="buttons offer">
          <DealOffer {...props} />
        </div>
      </Panel>
    </main>
  );
}
