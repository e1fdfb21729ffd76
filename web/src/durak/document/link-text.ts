// Links of the board as they arrive in a message: among words, in brackets, or at the end of a sentence.

// A link in a record's comment is not one to open. A message's "#2" or "#durak" begins no comment.
const LINK = /^[^#]*(?:#[\p{L}\d][^#]*)*?#((?:\S*&)?(?:position|deal|mode)=.*)/u;
const CLOSING_MARKS = /[)\]>"'.,;:!»”’…]+$/;
// A card may be unknown, and a link has that sign encoded.
const QUESTION_MARKS = /[?!]+$/;
// Every other field is one word or one number.
const MAY_HAVE_SPACES = ['position', 'moves', 'tried', 'suggested', 'draft', 'deck'];
const WORD = /^(?:lowest-trump|\w+(?:[.,:/-]\d+)*)/;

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

/** The fields of what follows a #. Whatever was written straight after it is no part of the last. */
export function fieldsIn(hash: string): URLSearchParams {
  const fields = [...new URLSearchParams(hash.replace(/^#/, ''))];
  const last = fields.at(-1);
  if (last && !MAY_HAVE_SPACES.includes(last[0])) last[1] = WORD.exec(last[1].trim())?.[0] ?? last[1];
  return new URLSearchParams(fields);
}
