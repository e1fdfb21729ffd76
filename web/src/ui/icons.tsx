import { usePercent, useWords } from '../i18n';

const PATHS = {
  win: 'M6 12.5l4 4 8-9',
  draw: 'M7 9h10M7 15h10',
  loss: 'M7.5 7.5l9 9M16.5 7.5l-9 9',
  unknown: 'M7 12h.01M12 12h.01M17 12h.01',
  close: 'M6 6l12 12M18 6L6 18',
  first: 'M7 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  swap: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  plus: 'M12 6v12M6 12h12',
  minus: 'M6 12h12',
  promote: 'M12 19V6M6 11l6-6 6 6',
  help: 'M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.2M12 17.5h.01M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20',
  theme: 'M19 14.5A8 8 0 0 1 9.5 5 7.5 7.5 0 1 0 19 14.5Z',
};

type IconName = keyof typeof PATHS;
export type Value = 'win' | 'draw' | 'loss' | 'unknown';

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A proved result, or an estimate of the chances from 0 to 1. */
export type Worth = Value | number;

function Estimate({ chance, best }: { chance: number; best: boolean }) {
  const words = useWords();
  const percent = usePercent()(chance);
  const label = best ? `${words.roughly(percent)}, ${words.best}` : words.roughly(percent);
  return (
    <span class={best ? 'estimate best' : 'estimate'} role="img" aria-label={label} title={label}>
      {percent}
    </span>
  );
}

/** A result is told by its shape as well as its colour, and an estimate never looks like one. */
export function Mark({ value, best = false }: { value: Worth; best?: boolean | undefined }) {
  return typeof value === 'number' ? <Estimate chance={value} best={best} /> : <Result value={value} />;
}

function Result({ value }: { value: Value }) {
  const label = useWords().values[value];
  return (
    <span class={`mark ${value}`} role="img" aria-label={label} title={label}>
      <Icon name={value} />
    </span>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Null while there is nothing to do. The button keeps the focus, which a disabled one would lose. */
  onClick: (() => void) | null;
}

export function IconButton({ icon, label, onClick }: IconButtonProps) {
  return (
    <button
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={() => onClick?.()}
    >
      <Icon name={icon} />
    </button>
  );
}
