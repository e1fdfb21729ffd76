// Games as a file of records, which the command line reads too. What only the board knows stands in comments.
// Users keep these files, so every name here is public.

import { ask } from '../../engine/client';
import { type Game, HIDDEN, type RuleOptions, type Seat } from '../../engine/protocol';
import { draftField, readDraft } from '../setup/draft-link';
import { documentOf, type GameDocument, openDeal, openExample, recordOf, withPack } from './document';
import { type Fields, fieldsText, lineFields, linkedDeal, linkedSize, readLines } from './link';

const SIDE = /#\s*you\s*:\s*(attacker|defender)\b/i;
// As `faceup durak play --save` notes it.
const SAVED_SIDE = /# faceup durak play .*--side (first|second)\b/;
const NOTE = /^\s*# board: (\S*)/m;
// A position that is not finished has no record.
const SKETCH = /^\s*# board, being set up: (\S*)/;

/** A copied text, with whose side is whose. */
export function withSide(text: string, you: Seat): string {
  return you === 'attacker' ? text : `${text.trimEnd()}\n# you: ${you}\n`;
}

export function withRulesNamed(position: string, rules: RuleOptions): string {
  const options = Object.entries(rules).flatMap(([name, value]) => (value ? [`--${name} ${value}`] : []));
  return `${position}  # ${options.join(' ')}`;
}

function noteOf({ id, kind, date, origin, againstFaceup, deal, puzzle, draft, lines }: GameDocument): string {
  const fields: Fields = Object.entries({
    id,
    kind,
    date: new Date(date).toISOString(),
    ...(origin && { origin: origin.id, 'origin-ply': String(origin.ply) }),
    ...(againstFaceup && { against: 'faceup' }),
    ...(deal && { deal: deal.seed, level: String(deal.level) }),
    ...(puzzle && { size: puzzle }),
    ...(draft?.pending && { draft: draftField(draft.cards) }),
  });
  return fieldsText([...fields, ...lineFields(lines)]);
}

/** Needs no engine, so a game is saved whatever a later engine makes of it. */
function exported(document: GameDocument): string {
  const { start, rules, lines, you, stage, draft } = document;
  if (stage === 'sketch' && draft?.pending) return `# board, being set up: ${noteOf(document)}\n`;
  const record = recordOf(withRulesNamed(start, withPack(rules)), lines[0].moves);
  return `${record}\n# you: ${you}\n# board: ${noteOf(document)}\n`;
}

export const exportText = (games: GameDocument[]): string => games.map(exported).join('\n');

function sideIn(comments: string, { steps: [{ hands }] }: Game): Seat {
  const named = (SIDE.exec(comments) ?? SAVED_SIDE.exec(comments))?.[1]?.toLowerCase();
  if (named) return named === 'defender' || named === 'second' ? 'defender' : 'attacker';
  return hands.attacker.includes(HIDDEN) ? 'defender' : 'attacker';
}

async function withNote(document: GameDocument, note: string): Promise<GameDocument> {
  const fields = new URLSearchParams(note);
  const [origin, cards, deal] = [fields.get('origin'), readDraft(fields.get('draft')), linkedDeal(fields)];
  // If the record was edited, the seed no longer tells its cards.
  const dealt = deal && (await openDeal(deal, document.rules));
  return {
    ...document,
    id: fields.get('id') ?? document.id,
    kind: 'received',
    date: Date.parse(fields.get('date') ?? '') || document.date,
    origin: origin === null ? undefined : { id: origin, ply: Number(fields.get('origin-ply')) || 0 },
    againstFaceup: fields.has('against'),
    deal: dealt?.start === document.start && dealt.you === document.you ? deal : undefined,
    puzzle: linkedSize(fields),
    draft: cards ? { cards, earlier: [], pending: true } : undefined,
    lines: await readLines(fields, document, document.lines[0].moves),
  };
}

/** Where the text of the game whose position is at `index` begins: comments set off above it are its own. */
function sectionStart(lines: string[], index: number): number {
  let start = index;
  while (lines[start - 1]?.trim().startsWith('#')) start--;
  return lines[start - 1]?.trim() ? index : start;
}

/** A game of a text that did not read. */
export interface Unread {
  line: number;
  /** Rejects with the cause. */
  read: () => Promise<unknown>;
}

export interface Records {
  games: GameDocument[];
  unread: Unread[];
  /** Contest deals after the first. */
  skipped: number;
}

/** The games of a text, each with its own side, under `rules` unless it names its own. Rejects if none reads. */
export async function readRecords(text: string, rules: RuleOptions): Promise<Records> {
  const lines = text.split(/\r\n|\r|\n/);
  const sketches = lines.flatMap((line) => SKETCH.exec(line)?.[1] ?? []);
  const open = (needed: number) => ask('board.open', { ...rules, text, pasted: true, needed });
  const { games: found, skipped } = await open(0);
  const starts = found.map(({ line }, index) => (index === 0 ? 0 : sectionStart(lines, line - 1)));

  async function read(index: number): Promise<GameDocument> {
    const record = found[index]?.record ?? (await open(index + 1)).games[index]?.record ?? '';
    const game = await ask('durak.replay', { record });
    const section = lines.slice(starts[index], starts[index + 1]).join('\n');
    const document = documentOf(game, 'entered', sideIn(section, game));
    const note = NOTE.exec(section)?.[1];
    return note === undefined ? document : withNote(document, note);
  }

  const records: Records = { games: [], unread: [], skipped };
  for (const [index, { line, record }] of found.entries()) {
    const document = record === null ? null : await read(index).catch(() => null);
    if (document) records.games.push(document);
    else records.unread.push({ line, read: () => read(index) });
  }
  for (const note of sketches) {
    records.games.push(await withNote({ ...(await openExample()), stage: 'sketch' }, note));
  }
  if (records.games.length === 0) await read(0);
  return records;
}
