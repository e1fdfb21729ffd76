import { languages, type Language, useWords } from '../i18n';
import { Icon, IconButton } from '../ui/icons';
import { type Mode, TABS } from './page';
import { useThemeSwitch } from './preferences';

interface HeaderProps {
  mode: Mode | undefined;
  onMode: (mode: Mode) => void;
  language: Language;
  onLanguage: (code: string) => void;
}

export function Header({ mode, onMode, language, onLanguage }: HeaderProps) {
  const words = useWords();
  const open = (name: Mode) => {
    if (name !== mode) onMode(name);
  };
  return (
    <header>
      <h1>
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <use href="#suit-S" />
        </svg>
        faceup
      </h1>
      <nav aria-label={words.sections}>
        {TABS.map((name) => (
          <button key={name} aria-current={name === mode && 'page'} onClick={() => open(name)}>
            {words.modes[name]}
          </button>
        ))}
      </nav>
      <button class="help" aria-current={mode === 'rules' && 'page'} onClick={() => open('rules')}>
        <Icon name="help" />
        <span>{words.howToPlay}</span>
      </button>
      <select
        aria-label={words.language}
        value={language}
        onChange={(event) => onLanguage(event.currentTarget.value)}
      >
        {Object.entries(languages).map(([code, { languageName }]) => (
          <option key={code} value={code} lang={code}>
            {languageName}
          </option>
        ))}
      </select>
      <IconButton icon="theme" label={words.theme} onClick={useThemeSwitch()} />
    </header>
  );
}
