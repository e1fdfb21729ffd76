// Dealing a whole game, under the terms that the player chose last time.

import { choosingTab, openingGame } from '../../actions/looking';
import { dealing } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button, Panel, Segments } from '../../ui/controls';
import { LEVELS } from '../document/document';
import { RuleControls, useTerms } from './rule-controls';

/** One tap to a whole game, and for one who returns, to the game that he left unfinished or to all of them. */
export function GameOffer({ games, update }: ScreenProps) {
  const words = useWords();
  const kept = games.filter(({ deleted }) => !deleted);
  const latest = kept.find(({ kind, puzzle }) => kind !== 'received' && !puzzle);
  return (
    <div class="buttons offer">
      <Button primary onClick={() => update(dealing())}>
        {words.playWholeGame}
      </Button>
      {latest && !latest.summary?.result ? (
        <Button onClick={() => update(openingGame(latest.id, 'entering'))}>{words.goOnWithGame}</Button>
      ) : (
        kept.length > 0 && <Button onClick={() => update(choosingTab('games'))}>{words.yourGames}</Button>
      )}
    </div>
  );
}

export function NewGame({ update }: ScreenProps) {
  const words = useWords();
  const [terms, choose] = useTerms();
  return (
    <Panel title={words.newGame}>
      <Segments
        label={`${words.level}: ${words.levels[terms.level]}`}
        options={LEVELS}
        value={terms.level}
        onChange={(level) => choose({}, level)}
        show={String}
      />
      <RuleControls wholeGame rules={terms.rules} onChange={choose} />
      <Button primary onClick={() => update(dealing(terms))}>
        {words.deal}
      </Button>
    </Panel>
  );
}
