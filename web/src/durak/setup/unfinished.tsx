import { choosingTab } from '../../actions/looking';
import type { ScreenProps } from '../../app/page';
import { useQuery } from '../../engine/client';
import { useWords } from '../../i18n';
import { Button } from '../../ui/controls';
import { type Draft, inPack, lacksCards } from './draft';
import { gameOfDraft } from './open-draft';

/** Stands in for the table while the cards in Set up make no position. */
export function UnfinishedPosition({ cards, update }: ScreenProps & { cards: Draft }) {
  const words = useWords();
  const { error } = useQuery(gameOfDraft, cards);
  return (
    <div class="panel">
      <p role="alert">
        <strong>{words.sketchUnfinished}</strong>{' '}
        {lacksCards(inPack(cards)) ? words[cards.seating ? 'unfinishedTable' : 'unfinished'] : error}
      </p>
      <Button primary onClick={() => update(choosingTab('setup'))}>
        {words.goOnSettingUp}
      </Button>
    </div>
  );
}
