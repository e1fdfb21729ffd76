import { useLayoutEffect, useReducer } from 'preact/hooks';
import { watchOtherWindows } from '../store/database';
import { useWindowEvent } from '../ui/use-window-event';
import { presentStop } from './history';
import type { Session } from './session';

/** Tells the session what happens in the browser, and draws again whenever it changes. */
export function useSession(session: Session): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const arrive = () => void session.arrive(presentStop(), location.hash);
  useLayoutEffect(() => {
    session.onChange = () => redraw(null);
    session.onBusy = (busy) => document.body.toggleAttribute('data-busy', busy);
    arrive();
    watchOtherWindows((id) => void session.refresh(id));
  }, []);
  useWindowEvent('popstate', arrive);
  // A window that slept has heard nothing from the others.
  useWindowEvent('focus', () => void session.refresh());
  useWindowEvent('pageshow', ({ persisted }) => void (persisted && session.refresh()));
  useWindowEvent('beforeunload', (event) => {
    if (session.library.unsaved().length > 0) event.preventDefault();
  });
}
