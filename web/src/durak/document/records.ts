// Games as a file of records, which the command line reads too. What only the board knows stands in comments.
// Users keep these files, so every name here is public.

import { ask } from '../../engine/client';
import { type RuleOptions, type Seat, SEATS } from '../../engine/protocol';
import { draftField, readDraft } from '../setup/draft-link';
import {
  type Deal,
  documentOf,
  type GameDocument,
  openDeal,
  openExample,
  recordOf,
  unfinishedCards,
  withPack,
} from './document';
import { type Fields, fieldsText, lineFields, linkedDeal, linkedSize, readLines } from './link';

const NOTE = /^\s*#\sboard:\s(\S*)/m;
// The side of an exported game stands above its note, even if a messenger has put blank lines between all.
const SIDE = /^\s*#\syou:\s(\w+)\s+#\sboard:/m;
// A position that is not finished has no record.
const SKETCH = /^\s*#\sboard,\sbeing\sset\sup:\s(\S*draft=\S*)/;

/** A copied text, with whose side is whose. */
export function withSide(text: string, you: Seat): string {
  return you === 'attacker' ? text : `${text.trimEnd()}\n# you: ${you}\n`;
}

export function withRulesNamed(position: string, rules: RuleOptions): string {
  const options = Object.entries(rules).flatMap(([name, value]) => (value ? [`--${name} ${value}`] : []));
  return `${position}  # ${options.join(' ')}`;
}

function noteOf(document: GameDocument): string {
  const { id, kind, date, origin, againstFaceup, deal, puzzle, draft, drilled, rules, lines } = document;
  const fields: Fields = Object.entries({
    id,
    kind,
    date: new Date(date).toISOString(),
    ...(origin && { origin: origin.id, 'origin-ply': String(origin.ply) }),
    ...(againstFaceup && { against: 'faceup' }),
    ...(deal && { deal: deal.seed, level: String(deal.level) }),
    // The engine reads a record's `--lead any` as no rule at all, and a seed without one deals by the lowest trump.
    ...(deal && rules.lead === 'any' && { lead: rules.lead }),
    ...(puzzle && { size: puzzle }),
    ...(draft?.pending && { draft: draftField(draft.cards) }),
    ...(drilled && { drilled: Object.entries(drilled).flat().join() }),
  });
  return fieldsText([...fields, ...lineFields(lines)]);
}

/** Needs no engine, so a game is saved whatever a later engine makes of it. */
function exported(document: GameDocument): string {
  const { start, rules, lines, you } = document;
  if (unfinishedCards(document)) return `# board, being set up: ${noteOf(document)}\n`;
  const record = recordOf(withRulesNamed(start, withPack(rules)), lines[0].moves);
  return `${record}\n# you: ${you}\n# board: ${noteOf(document)}\n`;
}

export const exportText = (games: GameDocument[]): string => games.map(exported).join('\n');

/** The game as its seed deals it. If the record was edited, that no longer tells its cards. */
async function dealtAs(
  document: GameDocument,
  deal: Deal,
  lead: string | null,
): Promise<Partial<GameDocument>> {
  const rules = { ...document.rules, ...(lead !== null && { lead }) };
  const dealt = await openDeal(deal, rules).catch(() => null);
  return dealt?.start === document.start && dealt.you === document.you ? { deal, rules } : {};
}

function drillsIn(field: string): GameDocument['drilled'] {
  const pairs = [...field.matchAll(/(\d+),(found|\d{4}-\d\d-\d\d)/g)];
  return pairs.length > 0
    ? Object.fromEntries(pairs.map(([, decision = '', how]) => [decision, how]))
    : undefined;
}

async function withNote(document: GameDocument, note: string): Promise<GameDocument> {
  const fields = new URLSearchParams(note);
  const [origin, cards, deal] = [fields.get('origin'), readDraft(fields.get('draft')), linkedDeal(fields)];
  return {
    ...document,
    ...(deal && (await dealtAs(document, deal, fields.get('lead')))),
    id: /^[\w-]+$/.exec(fields.get('id') ?? '')?.[0] ?? document.id,
    kind: 'received',
    date: Date.parse(fields.get('date') ?? '') || document.date,
    origin: origin === null ? undefined : { id: origin, ply: Number(fields.get('origin-ply')) || 0 },
    againstFaceup: fields.has('against'),
    drilled: drillsIn(fields.get('drilled') ?? ''),
    puzzle: linkedSize(fields),
    draft: cards ? { cards, earlier: [], pending: true } : undefined,
    lines: await readLines(fields, document, document.lines[0].moves),
  };
}

/** A game of a text that did not read. */
export interface Unread {
  line: number;
  /** Each costs a reading of the whole text, so only the first few have theirs. */
  error?: unknown;
}

const MOST_ERRORS = 5;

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

  const now = Date.now();

  async function read(index: number): Promise<GameDocument> {
    const game = found[index]?.record ? found[index] : (await open(index + 1)).games[index];
    const section = lines.slice(game?.line, found[index + 1]?.line).join('\n');
    const played = await ask('board.replay', { record: game?.record ?? '' });
    const you = SEATS.slice(0, played.players.length).find((seat) => seat === SIDE.exec(section)?.[1]);
    const document = documentOf(played, 'entered', you ?? game?.you);
    const note = NOTE.exec(section)?.[1];
    // The list has the latest first, and is to keep the order of the text.
    return note === undefined ? { ...document, date: now - index } : withNote(document, note);
  }

  const records: Records = { games: [], unread: [], skipped };
  for (const [index, { line, record }] of found.entries()) {
    try {
      if (record === null && records.unread.length >= MOST_ERRORS) records.unread.push({ line });
      else records.games.push(await read(index));
    } catch (error) {
      records.unread.push({ line, error });
    }
  }
  for (const note of sketches) {
    records.games.push(await withNote({ ...(await openExample()), stage: 'sketch' }, note));
  }
  if (records.games.length === 0) await read(0);
  return records;
}
