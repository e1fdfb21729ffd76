import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keeping } from '../../actions/listing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button } from '../../ui/controls';

interface FrameProps {
  /** Whenever this changes, the table is brought into sight. */
  place?: string | undefined;
  /** Whenever this changes to something, the status is brought into sight. */
  news?: string | null | undefined;
  status: ComponentChildren;
  stage: ComponentChildren;
  children?: ComponentChildren;
}

function useAfterChange(value: unknown, effect: () => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (last.current !== value) effect();
    last.current = value;
  }, [value]);
}

/** A status, the table and the panels beside it. On a phone they are one column, so what changed is scrolled to. */
export function Frame({ place, news, status, stage, children }: FrameProps) {
  const main = useRef<HTMLElement>(null);
  const reveal = (selector: string) =>
    main.current?.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
  useAfterChange(place, () => reveal('.felt'));
  useAfterChange(news, () => news && reveal('.status'));
  return (
    <main class="durak" ref={main}>
      <div class="panel status">{status}</div>
      <div class="stage">{stage}</div>
      <div class="side">{children}</div>
    </main>
  );
}

/** The same around the game that is on the board. */
export function ScreenFrame({ board, games, update, children, ...frame }: ScreenProps & FrameProps) {
  const words = useWords();
  const kept = board.stage !== undefined || games.some(({ id }) => id === board.id);
  return (
    <Frame {...frame} place={frame.place ?? `${board.tree.line} ${board.tree.ply}`}>
      {!kept && (
        <div class="panel unkept">
          <p class="hint">{words.notKept}</p>
          <Button onClick={() => update(keeping, 'replace')}>{words.keepGame}</Button>
        </div>
      )}
      {children}
    </Frame>
  );
}
