import { type Language, languages } from '../i18n';
import type { Words } from '../i18n/en';

/** Why something was refused. It can say so again in another language. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly retold: (language: Language) => string | Promise<string>,
  ) {
    super(message);
  }

  /** One of the page's own. */
  static of(text: (words: Words) => string): Refusal {
    return new Refusal(text(languages.en), (language) => text(languages[language]));
  }
}

/** The refusal of a move that was tapped, and not of a text. */
export class ImpossibleMove extends Refusal {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const messageIn = async (language: Language, error: unknown): Promise<string> =>
  error instanceof Refusal ? error.retold(language) : messageOf(error);
