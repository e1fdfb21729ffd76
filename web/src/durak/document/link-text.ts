// Links of the board as they arrive in a message: among words, in brackets, or at the end of a sentence.

// A # that comes after another begins no link: it is part of a record's comment.
const LINK = /^[^#]*#((?:\S*&)?(?:position|deal|mode)=.*)/;
const CLOSING_MARKS = /[)\]>"'.,;:!»”’…]+$/;
// A card may be unknown, and a link has that sign encoded.
const QUESTION_MARKS = /[?!]+$/;
const MAY_HAVE_SPACES = ['position', 'moves', 'tried', 'suggested', 'draft', 'deck'];

function linkIn(line: string): string | undefined {
  const rest = LINK.exec(line)?.[1];
  if (rest === undefined) return undefined;
  const [word = ''] = rest.split(/\s/);
  // Some programs undo the encoding, and the link then has spaces of its own.
  const decoded = !/[%+]/.test(word) && /(?:^|&)(?:position=|moves=(?!take$|done$))[^&]*$/.test(word);
  return (decoded ? rest.trim() : word.replace(QUESTION_MARKS, '')).replace(CLOSING_MARKS, '');
}

/** What follows the # of each link in a text. */
export const linksIn = (text: string): string[] =>
  text.split(/[\r\n]+/).flatMap((line) => linkIn(line) ?? []);

/** The fields of what follows a #. Words that were put into the address bar with it are no part of the last. */
export function fieldsIn(hash: string): URLSearchParams {
  const fields = [...new URLSearchParams(hash.replace(/^#/, ''))];
  const last = fields.at(-1);
  if (last && !MAY_HAVE_SPACES.includes(last[0])) {
    last[1] = last[1].trim().replace(/\s.*/s, '').replace(QUESTION_MARKS, '').replace(CLOSING_MARKS, '');
  }
  return new URLSearchParams(fields);
}
