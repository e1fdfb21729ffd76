import { useState } from 'preact/hooks';
import { linkTo } from '../app/address';
import type { ScreenProps } from '../app/page';
import { useQuery } from '../engine/client';
import type { Blackjack } from '../engine/protocol';
import { useNumberFormat, useWords } from '../i18n';
import { Button, Panel, TextForm } from '../ui/controls';
import { Mark } from '../ui/icons';
import { LineChart } from '../ui/line-chart';
import { Share } from '../ui/share';
import { DeckList } from './deck-list';
import { optionsOf, PACK_COUNTS, type Shoe, shuffledShoe, type Solved, solveBox } from './shoe';
import { ShoeRules } from './shoe-rules';
import { DrawsTable, RoundsTable } from './tables';

function FirstRound({ plays }: { plays: Solved['firstRound'] }) {
  const words = useWords();
  if (typeof plays === 'string') {
    return (
      <Panel title={words.firstRound}>
        <p class="headline">{words.deckTooShort}</p>
        <p class="hint">{plays}</p>
      </Panel>
    );
  }
  const fewest = plays.find(({ win }) => win);
  return (
    <Panel title={words.firstRound}>
      <p class="headline">
        <Mark value={fewest ? 'win' : 'loss'} /> {fewest ? words.canWin(fewest.draws) : words.cannotWin}
      </p>
      <p class="hint">{words.firstRoundRules}</p>
      <DrawsTable plays={plays} />
    </Panel>
  );
}

function BestPlay({ answer: { shoe, reserve } }: { answer: Blackjack }) {
  const words = useWords();
  const signed = useNumberFormat({ signDisplay: 'exceptZero', maximumFractionDigits: 9 });
  const { deck, profit, rounds } = shoe;
  return (
    <>
      <p class="headline" data-profit={profit} aria-live="polite">
        {rounds.length > 0 ? `${words.profit}: ${signed(profit)}` : words.noRound}
      </p>
      {rounds.length > 0 ? (
        [
          <LineChart
            caption={words.runningTotal}
            points={[0, ...rounds.map((round) => round.running_total)].map((y, x) => ({ x, y }))}
            format={signed}
          />,
          <RoundsTable rounds={rounds} />,
        ]
      ) : (
        <p>{words.belowReserve(deck.length, reserve)}</p>
      )}
    </>
  );
}

function ShoeScreen({ page, update, shoe }: ScreenProps & { shoe: Shoe }) {
  const words = useWords();
  const [chosen, choose] = useState(1);
  const options = optionsOf(shoe);
  const { answer: box, error, current } = useQuery(solveBox, { options, text: shoe.deck, chosen });
  const answer = box?.solved ?? null;
  const change = (how: (shoe: Shoe) => Shoe | Promise<Shoe>, history: 'push' | 'replace') =>
    update(async (now) => ({ ...now, shoe: await how(now.shoe ?? shoe) }), history);

  return (
    <main class="blackjack" aria-busy={!current}>
      <div class="side">
        <div class="panel">
          <TextForm
            label={words.deck}
            text={shoe.translated ? words.deckText(shoe.deck) : shoe.deck}
            submit={words.solve}
            enterSubmits
            onInput={(deck) => change((now) => ({ ...now, deck, translated: false }), 'replace')}
            // The results follow the box as it is typed in, so they only need bringing into sight.
            onSubmit={() =>
              document
                .querySelector('main [role=alert], main .headline')
                ?.scrollIntoView({ block: 'nearest' })
            }
          >
            <Button primary onClick={() => change(shuffledShoe, 'push')}>
              {words.shuffle}
            </Button>
            <select
              aria-label={words.packs}
              value={shoe.packs}
              onChange={({ currentTarget }) => {
                const packs = Number(currentTarget.value);
                change((now) => ({ ...now, packs }), 'replace');
              }}
            >
              {PACK_COUNTS.map((count) => (
                <option key={count} value={count}>
                  {`${words.packs}: ${count}`}
                </option>
              ))}
            </select>
          </TextForm>
          {error !== null && (
            <p class="problem" role="alert">
              {error}
            </p>
          )}
        </div>
        {box && box.decks.length > 1 && (
          <DeckList decks={box.decks} options={options} chosen={box.line} onChoose={choose} />
        )}
        {answer && <FirstRound plays={answer.firstRound} />}
        <Share link={linkTo(page)} />
      </div>
      <Panel title={words.shoe}>
        <ShoeRules
          options={shoe.options}
          answer={answer}
          onChange={(part) => change((now) => ({ ...now, options: { ...now.options, ...part } }), 'push')}
        />
        {answer && <BestPlay answer={answer} />}
      </Panel>
    </main>
  );
}

export function BlackjackScreen(props: ScreenProps) {
  const { shoe } = props.page;
  return shoe && <ShoeScreen {...props} shoe={shoe} />;
}
