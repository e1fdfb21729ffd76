import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { messageIn, messageOf } from '../engine/refusal';
import { LanguageContext } from '../i18n';

/** An error's message, which follows the page's language. */
export function Reason({ error }: { error: unknown }) {
  const language = useContext(LanguageContext);
  const [told, setTold] = useState<{ error: unknown; text: string } | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    void messageIn(language, error).then((text) => wanted && setTold({ error, text }));
    return () => (wanted = false);
  }, [error, language]);
  return <>{told && told.error === error ? told.text : messageOf(error)}</>;
}
