import { exporting } from '../../actions/listing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button } from '../../ui/controls';
import { download } from '../../ui/download';

export function ExportButton({ games, update }: ScreenProps) {
  const save = exporting((text) => download('faceup-games.txt', text));
  return (
    <Button onClick={games.some(({ deleted }) => !deleted) ? () => update(save, 'replace') : null}>
      {useWords().exportGames}
    </Button>
  );
}
