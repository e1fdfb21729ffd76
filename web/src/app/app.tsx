import { useLayoutEffect } from 'preact/hooks';
import notices from '../../NOTICES.txt?raw';
import { choosingTab } from '../actions/looking';
import { importing, pasting } from '../actions/opening';
import { BlackjackScreen } from '../blackjack/screen';
import { Artwork } from '../cards/artwork';
import { AnalysisScreen } from '../durak/analysis/screen';
import { ProgressScreen } from '../durak/coach/progress-screen';
import { GamesScreen } from '../durak/games/screen';
import { PuzzleScreen } from '../durak/play/puzzle';
import { PlayScreen } from '../durak/play/screen';
import { RulesScreen } from '../durak/rules-screen';
import { SetupScreen } from '../durak/setup/screen';
import { LanguageContext, languages } from '../i18n';
import { Button } from '../ui/controls';
import { useFocusKeeper } from '../ui/use-focus-keeper';
import { useTapGuard } from '../ui/use-tap-guard';
import { isTyping, useWindowEvent } from '../ui/use-window-event';
import { Header } from './header';
import { Notices } from './notices';
import type { ScreenProps, Update } from './page';
import { useLanguage } from './preferences';
import type { Session } from './session';
import { useInstallation } from './use-installation';
import { useSession } from './use-session';

const SCREENS = {
  analyse: AnalysisScreen,
  setup: SetupScreen,
  play: PlayScreen,
  games: GamesScreen,
  progress: ProgressScreen,
  rules: RulesScreen,
  puzzle: PuzzleScreen,
  blackjack: BlackjackScreen,
};

function Screen(props: ScreenProps & { damaged: string[] }) {
  const { mode, lesson } = props.page;
  const Shown = SCREENS[mode];
  // On a phone, what was asked for would be off the screen. Set up's cards change under the user's own hand.
  useLayoutEffect(() => scrollTo(0, 0), [mode, lesson, mode !== 'setup' && props.board.id]);
  return <Shown {...props} />;
}

/** `damaged` has the entries of an older store that did not read. */
export function App({ session, damaged }: { session: Session; damaged: string[] }) {
  const [language, setLanguage] = useLanguage();
  const words = languages[language];
  const { shown } = session;
  const update: Update = (edit, how) => void session.update(edit, how);
  useSession(session);
  const { outgrown, install } = useInstallation(session);
  useFocusKeeper();
  useTapGuard();

  useWindowEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (!text || !shown || shown.page.mode === 'blackjack' || isTyping(event)) return;
    update(shown.page.mode === 'games' ? importing(text) : pasting(text));
  });

  return (
    <LanguageContext.Provider value={language}>
      <Artwork />
      <Header
        mode={shown?.page.mode}
        onMode={(mode) => update(choosingTab(mode))}
        language={language}
        onLanguage={setLanguage}
      />
      {shown && (
        <Notices
          {...shown}
          update={update}
          refusal={session.refusal}
          library={session.library}
          outgrown={outgrown}
        />
      )}
      {shown && <Screen {...shown} update={update} damaged={damaged} />}
      <footer>
        {install && <Button onClick={install}>{words.install}</Button>}
        <p>{words.about}</p>
        <details>
          <summary>{words.notices}</summary>
          <pre lang="en">{notices}</pre>
        </details>
      </footer>
    </LanguageContext.Provider>
  );
}
