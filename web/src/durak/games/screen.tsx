import { useState } from 'preact/hooks';
import { erasing } from '../../actions/listing';
import { importing } from '../../actions/opening';
import { dealing } from '../../actions/playing';
import { enteringGame } from '../../actions/setting-up';
import type { ScreenProps } from '../../app/page';
import { useQuery } from '../../engine/client';
import { useWords } from '../../i18n';
import { isLasting } from '../../store/database';
import { Button, Panel } from '../../ui/controls';
import { FileButton } from '../../ui/file-button';
import type { GameDocument } from '../document/document';
import { ExportButton } from './export-button';
import { GameList } from './game-list';
import { useListed } from './use-listed';

function DeletedGames({ deleted, ...props }: ScreenProps & { deleted: GameDocument[] }) {
  const words = useWords();
  const [asking, setAsking] = useState(false);
  const erase = () => {
    setAsking(false);
    props.update(erasing(deleted.map(({ id }) => id)), 'replace');
  };
  const [open, setOpen] = useState(false);
  return (
    <details class="panel bin" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.deletedGames(deleted.length)}</summary>
      {open && <GameList {...props} shown={deleted} />}
      {asking && <p class="problem">{words.eraseWarning}</p>}
      <div class="buttons">
        {asking && <Button onClick={erase}>{words.eraseNow}</Button>}
        <Button onClick={() => setAsking(!asking)}>{asking ? words.cancel : words.erase}</Button>
      </div>
    </details>
  );
}

export function GamesScreen({ damaged, ...props }: ScreenProps & { damaged: string[] }) {
  const words = useWords();
  const { games, update } = props;
  const [listed, onDelete] = useListed(games);
  const deleted = games.filter((game) => !listed.includes(game));
  const { answer: lasting } = useQuery(isLasting, null);
  const take = (text: Promise<string>) =>
    update(async (page, library) => importing(await text)(page, library), 'replace');
  return (
    <main class="narrow list">
      <Panel title={words.yourGames}>
        <div class="buttons">
          <Button primary onClick={() => update(dealing())}>
            {words.newGame}
          </Button>
          <Button onClick={() => update(enteringGame)}>{words.enterGame}</Button>
          <ExportButton {...props} />
          <FileButton label={words.importGames} onText={take} />
        </div>
        <p class="hint">{`${words.keptHere} ${lasting === false ? words.mayBeCleared : ''}`}</p>
        {listed.length === 0 ? (
          <p>{words.noGames}</p>
        ) : (
          <GameList {...props} shown={listed} onDelete={onDelete} />
        )}
      </Panel>
      {deleted.length > 0 && <DeletedGames {...props} deleted={deleted} />}
      {damaged.length > 0 && (
        <details class="panel">
          <summary>{words.damagedGames(damaged.length)}</summary>
          <pre class="copied">{damaged.join('\n')}</pre>
        </details>
      )}
    </main>
  );
}
