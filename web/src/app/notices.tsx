// What the page has to tell above any screen: a refusal, a game that is not saved, what an import did.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { restoringGame, savingAgain } from '../actions/listing';
import { ExportButton } from '../durak/games/export-button';
import { ImpossibleMove, messageOf } from '../engine/refusal';
import { useWords } from '../i18n';
import type { Library } from '../store/library';
import { Button } from '../ui/controls';
import { Reason } from '../ui/reason';
import { type Note, type ScreenProps, showsGame } from './page';

interface NoticeProps {
  /** A problem stays in sight, until the user has `seen` it. */
  problem?: boolean;
  seen?: boolean;
  children: ComponentChildren;
  buttons: ComponentChildren;
}

function Notice({ problem, seen, children, buttons }: NoticeProps) {
  return (
    <div
      class={`notice ${problem ? 'problem' : ''} ${problem && !seen ? 'urgent' : ''}`}
      role={problem ? 'alert' : 'status'}
    >
      <div>{children}</div>
      <div class="buttons">{buttons}</div>
    </div>
  );
}

function StoreTrouble({ library, ...props }: ScreenProps & { library: Library }) {
  const words = useWords();
  const [seen, setSeen] = useState(false);
  const unsaved = library.unsaved().length;
  const buttons = (
    <>
      <ExportButton {...props} />
      <Button onClick={() => props.update(savingAgain, 'replace')}>{words.saveAgain}</Button>
      {!seen && <Button onClick={() => setSeen(true)}>{words.understood}</Button>}
    </>
  );
  return (
    <Notice problem seen={seen} buttons={buttons}>
      <strong>{unsaved > 0 ? words.notSaved(unsaved) : words.storeUnread}</strong>{' '}
      {messageOf(library.fault ?? '')}
    </Notice>
  );
}

function NoteText({ note }: { note: Note }) {
  const words = useWords();
  if (note.kind === 'outdated') return <p>{words.outdated}</p>;
  if (note.kind !== 'imported') return <p>{words[note.kind](note.count)}</p>;
  const { added, known, skipped, unread } = note;
  const more = unread.filter(({ error }) => error === undefined).map(({ line }) => line);
  return (
    <>
      <p>
        {words.importedGames(added)} {known > 0 && words.knownGames(known)}{' '}
        {skipped > 0 && words.skippedDeals(skipped)}
      </p>
      {unread.map(
        ({ line, error }) =>
          error !== undefined && (
            <p key={line}>
              {words.unreadGame(line)} <Reason error={error} />
            </p>
          ),
      )}
      {more.length > 0 && <p>{words.moreUnread(more.join(', '))}</p>}
    </>
  );
}

export function Notices(props: ScreenProps & { refusal: unknown; library: Library; outgrown: boolean }) {
  const words = useWords();
  const { page, update, refusal, library } = props;
  const { note, document, mode } = page;
  const dismiss = (
    <Button onClick={() => update((now) => ({ ...now, note: null }), 'replace')}>{words.dismiss}</Button>
  );
  return (
    <>
      {library.isFailing() && <StoreTrouble {...props} />}
      {props.outgrown && (
        <Notice buttons={<Button onClick={() => location.reload()}>{words.updateNow}</Button>}>
          {words.updateReady}
        </Notice>
      )}
      {refusal !== null && (
        <Notice problem buttons={dismiss}>
          <strong>{refusal instanceof ImpossibleMove ? words.impossibleMove : words.refused}</strong>{' '}
          <Reason error={refusal} />
        </Notice>
      )}
      {note && (
        <Notice problem={note.kind === 'imported' && note.unread.length > 0} buttons={dismiss}>
          <NoteText note={note} />
        </Notice>
      )}
      {document.deleted && showsGame(mode) && (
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
