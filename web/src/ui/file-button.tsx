import { useRef } from 'preact/hooks';
import { Button } from './controls';

/** UTF-8, or what a byte-order mark names. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error(file.name));
    reader.readAsText(file);
  });
}

/** Asks for a text file. */
export function FileButton({ label, onText }: { label: string; onText: (text: Promise<string>) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onText(textOf(file));
    // Or the same file could not be chosen again.
    currentTarget.value = '';
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input type="file" hidden ref={input} onChange={chosen} />
    </>
  );
}
