import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isOnTheWeb } from '../app/address';
import { useWords } from '../i18n';
import { Panel } from './controls';

/** Copies `link`, or one of `texts`, which are given by their buttons' labels. */
export function Share({ link, texts = {} }: { link: string; texts?: Record<string, string> }) {
  const words = useWords();
  const [last, setLast] = useState<{ text: string; copied: boolean } | null>(null);
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (last) status.current?.scrollIntoView({ block: 'nearest' });
  }, [last]);
  async function copy(text: string): Promise<void> {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page served over plain HTTP has no clipboard.
      copied = false;
    }
    setLast({ text, copied });
  }
  const offered = { [words.copyLink]: link, ...texts };
  const shown = last && Object.values(offered).includes(last.text) ? last : null;
  return (
    <Panel title={words.share}>
      <div class="buttons">
        {Object.entries(offered).map(([label, text]) => (
          <button key={label} onClick={() => void copy(text)}>
            {label}
          </button>
        ))}
      </div>
      <div role="status" ref={status}>
        {shown && <p class="hint">{shown.copied ? words.copied : words.copyByHand}</p>}
        {shown?.text === link && !isOnTheWeb() && <p class="hint">{words.pasteThisLink}</p>}
        {shown && <pre class="copied">{shown.text}</pre>}
      </div>
    </Panel>
  );
}
