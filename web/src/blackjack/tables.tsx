import type { ComponentChildren } from 'preact';
import { CardFace } from '../cards/faces';
import type { CardName, Play, Round } from '../engine/protocol';
import { useNumberFormat, useWords } from '../i18n';
import { Mark } from '../ui/icons';
import { Pager } from '../ui/pager';
import { cardsOfPlay, cardsOfRounds, type RoundWithCards } from './suits';

function Hand({ cards, total }: { cards: CardName[]; total: number | null }) {
  return (
    <div class="blackjack-hand">
      <div>
        {cards.map((card, index) => (
          <CardFace key={index} card={card} plain />
        ))}
      </div>
      <b>{total ?? '?'}</b>
    </div>
  );
}

function Table({ first, last, children }: { first: string; last: string; children: ComponentChildren }) {
  const words = useWords();
  return (
    <table>
      <thead>
        <tr>
          {[first, words.sides.you, words.dealer, last].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function DrawsTable({ plays }: { plays: Play[] }) {
  const words = useWords();
  return (
    <Table first={words.draws} last={words.result}>
      {plays.map((play) => (
        <tr key={play.draws}>
          <th scope="row">{play.draws}</th>
          <td>
            <Hand cards={cardsOfPlay(play).player} total={play.player} />
          </td>
          <td>
            <Hand cards={cardsOfPlay(play).dealer} total={play.dealer} />
          </td>
          <td>{play.win === null ? <Mark value="unknown" /> : <Mark value={play.win ? 'win' : 'loss'} />}</td>
        </tr>
      ))}
    </Table>
  );
}

function RoundRow({ round, number }: { round: RoundWithCards; number: number }) {
  const words = useWords();
  const signed = useNumberFormat({ signDisplay: 'exceptZero', maximumFractionDigits: 9 });
  return (
    <tr>
      <th scope="row">{number}</th>
      <td>
        {round.hands.map(({ cards, total, decisions }) => [
          <Hand cards={cards} total={total} />,
          <small>{decisions.map((decision) => words.decisions[decision]).join(', ')}</small>,
        ])}
        {round.sacrifice && <small class="note">{words.sacrifice}</small>}
        {round.voided && <small class="note">{words.voided}</small>}
      </td>
      <td>
        <Hand cards={round.dealer_cards} total={round.dealer} />
      </td>
      <td>
        <b class={round.gain < 0 ? 'down' : 'up'}>{signed(round.gain)}</b>
        <small title={words.runningTotal}>Σ {signed(round.running_total)}</small>
      </td>
    </tr>
  );
}

export function RoundsTable({ rounds }: { rounds: Round[] }) {
  const words = useWords();
  return (
    <Pager items={rounds} labels={{ earlier: words.earlier, later: words.later, shown: words.roundsShown }}>
      {(first, end) => (
        <Table first={words.round} last={words.gain}>
          {cardsOfRounds(rounds.slice(0, end))
            .slice(first)
            .map((round, index) => (
              <RoundRow key={round.first_card} round={round} number={first + index + 1} />
            ))}
        </Table>
      )}
    </Pager>
  );
}
