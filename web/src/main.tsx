import { render } from 'preact';
import { App } from './app/app';
import { OLDEST_BROWSERS } from './app/browsers';
import { remember } from './app/history';
import { firstPage } from './app/page';
import { Session } from './app/session';
import { openExample } from './durak/document/document';
import { loadCatalogue } from './engine/catalogue';
import { messageOf } from './engine/refusal';
import { browserLanguage, languages } from './i18n';
import { database } from './store/database';
import { bringFirstVersionGames } from './store/first-version';
import { Library } from './store/library';
import { windowShelf } from './store/shelf';
import './styles/base.css';
import './styles/controls.css';
import './styles/cards.css';
import './styles/felt.css';
import './styles/sitters.css';
import './styles/primer.css';
import './styles/panels.css';
import './styles/chart.css';
import './styles/games.css';
import './styles/moves.css';
import './styles/review.css';
import './styles/setup.css';
import './styles/blackjack.css';

async function start(): Promise<void> {
  const library = new Library(database, windowShelf);
  const [example] = await Promise.all([openExample(), loadCatalogue(), library.refresh()]);
  const damaged = await bringFirstVersionGames(library);
  render(
    <App session={new Session(library, remember, firstPage(example))} damaged={damaged} />,
    document.body,
  );
}

start().catch((error: unknown) => {
  render(
    <p class="problem" role="alert">
      {languages[browserLanguage()].cannotStart(OLDEST_BROWSERS.join(', '))} {messageOf(error)}
    </p>,
    document.body,
  );
});
