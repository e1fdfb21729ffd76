// What the page has to tell above any screen: a refusal, a game that is not saved, what an import did.

import type { ComponentChildren } from 'preact';
import { restoringGame, savingAgain } from '../actions/listing';
import type { Unread } from '../durak/document/records';
import { ExportButton } from '../durak/games/export-button';
import { useQuery } from '../engine/client';
import { messageOf } from '../engine/refusal';
import { useWords } from '../i18n';
import type { Library } from '../store/library';
import { Button } from '../ui/controls';
import { Reason } from '../ui/reason';
import type { Note, ScreenProps } from './page';

const MOST_REASONS = 5;

function Notice(props: { problem?: boolean; children: ComponentChildren; buttons: ComponentChildren }) {
  return (
    <div class={props.problem ? 'notice problem' : 'notice'} role={props.problem ? 'alert' : 'status'}>
      <div>{props.children}</div>
      <div class="buttons">{props.buttons}</div>
    </div>
  );
}

function UnreadGame({ line, read }: Unread) {
  const words = useWords();
  const { error } = useQuery(read, line);
  return <p>{`${words.unreadGame(line)} ${error ?? ''}`}</p>;
}

function NoteText({ note }: { note: Note }) {
  const words = useWords();
  if (note.kind === 'outdated') return <p>{words.outdated}</p>;
  if (note.kind !== 'imported') return <p>{words[note.kind](note.count)}</p>;
  const { added, known, skipped, unread } = note;
  const more = unread.slice(MOST_REASONS).map(({ line }) => line);
  return (
    <>
      <p>
        {words.importedGames(added)} {known > 0 && words.knownGames(known)}{' '}
        {skipped > 0 && words.skippedDeals(skipped)}
      </p>
      {unread.slice(0, MOST_REASONS).map((game) => (
        <UnreadGame key={game.line} {...game} />
      ))}
      {more.length > 0 && <p>{words.moreUnread(more.join(', '))}</p>}
    </>
  );
}

export function Notices(props: ScreenProps & { refusal: unknown; library: Library }) {
  const words = useWords();
  const { page, update, refusal, library } = props;
  const { note, document, mode } = page;
  const unsaved = library.unsaved().length;
  const dismiss = (
    <Button onClick={() => update((now) => ({ ...now, note: null }), 'replace')}>{words.dismiss}</Button>
  );
  return (
    <>
      {library.isFailing() && (
        <Notice
          problem
          buttons={[
            <ExportButton {...props} />,
            <Button onClick={() => update(savingAgain, 'replace')}>{words.saveAgain}</Button>,
          ]}
        >
          <strong>{unsaved > 0 ? words.notSaved(unsaved) : words.storeUnread}</strong>{' '}
          {messageOf(library.fault ?? '')}
        </Notice>
      )}
      {refusal !== null && (
        <Notice problem buttons={dismiss}>
          <strong>{words.refused}</strong> <Reason error={refusal} />
        </Notice>
      )}
      {note && (
        <Notice problem={note.kind === 'imported' && note.unread.length > 0} buttons={dismiss}>
          <NoteText note={note} />
        </Notice>
      )}
      {document.deleted && mode !== 'games' && mode !== 'blackjack' && (
        <Notice
          buttons={
            <Button onClick={() => update(restoringGame(document.id), 'replace')}>{words.restoreGame}</Button>
          }
        >
          {words.gameIsDeleted}
        </Notice>
      )}
    </>
  );
}
