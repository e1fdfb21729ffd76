// The answer for each line of the box, where it has several decks.

import { useMemo } from 'preact/hooks';
import { useQuery } from '../engine/client';
import type { ShoeOptions } from '../engine/protocol';
import { useNumberFormat, useWords } from '../i18n';
import { Panel } from '../ui/controls';
import { Mark } from '../ui/icons';
import { Pager } from '../ui/pager';
import { type BoxedDeck, solveDeck } from './shoe';

function DeckAnswer({ deck, options }: { deck: string; options: ShoeOptions }) {
  const words = useWords();
  const signed = useNumberFormat({ signDisplay: 'exceptZero', maximumFractionDigits: 9 });
  const { answer, error, current } = useQuery(solveDeck, { ...options, deck });
  if (!answer || !current) return <small>{current ? error : words.solving}</small>;
  const { firstRound, shoe } = answer;
  const fewest = typeof firstRound !== 'string' && firstRound.find(({ win }) => win);
  return (
    <>
      {fewest === false ? (
        <span>{words.deckTooShort}</span>
      ) : (
        <span>
          <Mark value={fewest ? 'win' : 'loss'} /> {fewest ? words.canWin(fewest.draws) : words.cannotWin}
        </span>
      )}
      <small>{shoe.rounds.length > 0 ? `${words.profit}: ${signed(shoe.profit)}` : words.noRound}</small>
    </>
  );
}

interface DeckListProps {
  decks: BoxedDeck[];
  options: ShoeOptions;
  /** The line whose deck the other panels show. */
  chosen: number;
  onChoose: (line: number) => void;
}

export function DeckList({ decks, options, chosen, onChoose }: DeckListProps) {
  const words = useWords();
  // Choosing a deck reads the box again, and must not turn the page.
  const items = useMemo(() => decks, [JSON.stringify(decks)]);
  return (
    <Panel title={words.decks}>
      <p class="hint">{words.decksHint}</p>
      <Pager
        items={items}
        labels={{ earlier: words.earlierDecks, later: words.laterDecks, shown: words.decksShown }}
      >
        {(first, end) => (
          <ul class="games decks">
            {items.slice(first, end).map(({ line, deck }) => (
              <li key={line}>
                <button aria-current={line === chosen} onClick={() => onChoose(line)}>
                  <strong>{words.atLine(line, words.deckText(deck))}</strong>
                  <DeckAnswer deck={deck} options={options} />
                </button>
              </li>
            ))}
          </ul>
        )}
      </Pager>
    </Panel>
  );
}
