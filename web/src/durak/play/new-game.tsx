// Dealing a whole game, under the terms that the player chose last time.

import { choosingTab, openingGame } from '../../actions/looking';
import { dealing } from '../../actions/playing';
import { enteringGame } from '../../actions/setting-up';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button, Panel, Segments } from '../../ui/controls';
import { LEVELS, playersUnder } from '../document/document';
import { PlayerCount } from '../house-rules';
import { RuleControls, useTerms } from './rule-controls';

/** One tap to a whole game, at the level that stands beside the button. */
export function DealOffer({ update }: ScreenProps) {
  const words = useWords();
  const [terms, choose] = useTerms();
  return (
    <>
      <Button primary onClick={() => update(dealing())}>
        {words.playWholeGame}
      </Button>
      <select
        aria-label={words.opponentsLevel}
        value={terms.level}
        onChange={({ currentTarget }) => choose({}, LEVELS[currentTarget.selectedIndex])}
      >
        {LEVELS.map((level) => (
          <option key={level} value={level}>
            {`${words.levelName(level)} · ${words.levels[level]}`}
          </option>
        ))}
      </select>
    </>
  );
}

/** The same and, for one who returns, a way to the game that he left unfinished or to all of them. */
export function GameOffer(props: ScreenProps) {
  const words = useWords();
  const { games, update } = props;
  const kept = games.filter(({ deleted }) => !deleted);
  const latest = kept.find(({ kind, puzzle }) => kind !== 'received' && !puzzle);
  return (
    <div class="buttons offer">
      <DealOffer {...props} />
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
      <PlayerCount
        count={playersUnder(terms.rules)}
        onChange={(count) => choose({ players: String(count) })}
      />
      <RuleControls wholeGame="dealt" rules={terms.rules} onChange={choose} />
      <Button primary onClick={() => update(dealing(terms))}>
        {words.deal}
      </Button>
      <Button onClick={() => update(enteringGame)}>{words.enterGame}</Button>
    </Panel>
  );
}
