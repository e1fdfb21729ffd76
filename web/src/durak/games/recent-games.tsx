import { choosingTab } from '../../actions/looking';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button, Panel } from '../../ui/controls';
import { ExportButton } from './export-button';
import { GameList } from './game-list';
import { useListed } from './use-listed';

const MOST_SHOWN = 5;

export function RecentGames(props: ScreenProps) {
  const words = useWords();
  const [listed, onDelete] = useListed(props.games);
  if (listed.length === 0) return null;
  return (
    <Panel title={words.recentGames}>
      <GameList {...props} shown={listed.slice(0, MOST_SHOWN)} onDelete={onDelete} />
      <div class="buttons">
        <Button onClick={() => props.update(choosingTab('games'))}>{words.allGames}</Button>
        <ExportButton {...props} />
      </div>
    </Panel>
  );
}
