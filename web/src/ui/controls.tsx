import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { useWords } from '../i18n';
import { IconButton } from './icons';

export function Panel({
  title,
  class: kind = '',
  children,
}: {
  title: string;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <section class={`panel ${kind}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ChoiceProps<Option> {
  label: string;
  options: readonly Option[];
  value: Option;
  onChange: (option: Option) => void;
}

/** A few options side by side. They are radio buttons, so arrow keys move between them. */
export function Segments<Option extends string | number | null>(
  props: ChoiceProps<Option> & { show: (option: Option) => ComponentChildren },
) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="segments">
        {props.options.map((option) => (
          <label key={option} class={option === props.value ? 'chosen' : ''}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            {props.show(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Option extends string>(
  props: ChoiceProps<Option> & { show?: (option: Option) => string },
) {
  const id = useId();
  // A link may hold a value that the list does not offer.
  const options = props.options.includes(props.value) ? props.options : [...props.options, props.value];
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Option)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {props.show?.(option) ?? option}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface CounterProps {
  label: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}

export function Counter({ label, value, most, onChange }: CounterProps) {
  const words = useWords();
  const changeTo = (next: number) =>
    next < 0 || next > Math.max(most, value - 1) ? null : () => onChange(next);
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="counter" data-repeats>
        <IconButton icon="minus" label={words.fewer} onClick={changeTo(value - 1)} />
        <output>{value}</output>
        <IconButton icon="plus" label={words.more} onClick={changeTo(value + 1)} />
      </div>
    </fieldset>
  );
}

interface ButtonProps {
  /** Null while there is nothing to do. The button keeps the focus, which a disabled one would lose. */
  onClick: (() => void) | null;
  primary?: boolean;
  /** Gets the focus when that has nowhere else to be. */
  next?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, primary, next, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      data-next={next ? '' : undefined}
      aria-disabled={!onClick}
      onClick={() => onClick?.()}
    >
      {children}
    </button>
  );
}

interface TextFormProps {
  label: string;
  text: string;
  placeholder?: string;
  submit: string;
  /** Enter submits, and Shift+Enter starts a line. */
  enterSubmits?: boolean;
  onInput: (text: string) => void;
  onSubmit: () => void;
  children?: ComponentChildren;
}

export function TextForm(props: TextFormProps) {
  const id = useId();
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for={id}>{props.label}</label>
      <textarea
        id={id}
        value={props.text}
        placeholder={props.placeholder}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => props.onInput(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (props.enterSubmits && event.key === 'Enter' && !event.shiftKey) submit(event);
        }}
      />
      <div class="buttons">
        <button type="submit">{props.submit}</button>
        {props.children}
      </div>
    </form>
  );
}
