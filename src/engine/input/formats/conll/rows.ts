import { baseRelation, CONTENT_RELATIONS, FUNCTIONAL_RELATIONS, UPOS_TAGS } from '../../../corpus/ud.ts';
import { cleanup, fault, warning, type ProblemKind, CHECK_COMPLETE } from '../../../problems/notice.ts';
import { PROSE_AROUND } from '../item-lines.ts';
import { headerRoles } from '../layout/names.ts';
import type { Layout } from './layout.ts';

const TRAILING_TABS = cleanup('trailing-tabs', 'Tabs at the end of a line were ignored.');
const SPACES_FOR_TABS = cleanup(
  'spaces-for-tabs',
  'Spaces stand where tabs should. The columns were still unambiguous.',
);
const SHORT_ROW = cleanup(
  'short-row',
  'A line ends after DEPREL or DEPS. The missing columns were read as "_".',
);
const SKIPPED_COLUMN = cleanup(
  'skipped-column',
  'A line leaves out XPOS or FEATS, so that HEAD and DEPREL come early. What is missing was read as "_".',
);
export const HEADER_ROW = cleanup('header-row', 'A row of column names was skipped.');
const CUT_SHORT = warning(
  'truncated',
  'cut-short',
  'The file ends in the middle of a line, so it was probably cut short. That line was left out.',
  CHECK_COMPLETE,
);
export const BAD_ID = fault(
  'malformed',
  'bad-id',
  'This line has columns like a word, but its ID is not a number (3), a range (3-4) or an empty node (3.1).',
  'Correct the ID. A spreadsheet turns ranges into dates unless the column is imported as text.',
);
export const BAD_HEAD = fault(
  'malformed',
  'bad-head',
  'HEAD is neither a number nor "_". The columns may be shifted.',
  'Give the ID of the head, 0 for the root, or "_" for none.',
);

function wrongWidth({ columns }: Layout): ProblemKind {
  return fault(
    'malformed',
    'column-count',
    `This line does not have the ${columns.length} tab-separated columns ${columns.join(', ')}.`,
    'Put one tab between columns, and "_" in each empty one.',
  );
}

const ID = /^ *\d+(?:[-.]\d+)? *$/;
const HEAD = /^ *(?:(?:[-+]?\d+(?:\.0+)?|_) *)?$/;

/** What is wrong with the ID or HEAD among the ten columns of CoNLL-U. An empty ID is filled in later. */
export function faultOfFields(fields: string[]): ProblemKind | null {
  if (fields[0] !== '' && !ID.test(fields[0])) return BAD_ID;
  return /[-.]/.test(fields[0]) || HEAD.test(fields[6]) ? null : BAD_HEAD;
}

/** What a line that is neither blank nor a comment turned out to be. */
export interface ParsedRow {
  /** The ten columns of CoNLL-U, if the line is a usable row. */
  fields?: string[];
  problem?: ProblemKind;
}

function isHeader(fields: string[]): boolean {
  const names = fields.map((field) => field.trim().toUpperCase());
  return (
    names.filter((name) => /^(ID|FORM|LEMMA|[CUX]?POS(TAG)?|FEATS|HEAD|DEPREL|DEPS|MISC)$/.test(name))
      .length >= Math.min(3, Math.max(2, names.length))
  );
}

function columnIs(fields: string[], layout: Layout, name: string, pattern: RegExp): boolean {
  const index = layout.columns.indexOf(name);
  return index < 0 || pattern.test(fields[index] ?? '');
}

export function isUdRelation(value: string): boolean {
  const base = baseRelation(value).toLowerCase();
  return CONTENT_RELATIONS.has(base) || FUNCTIONAL_RELATIONS.has(base) || base === 'punct';
}

/**
 * The ten columns of a row that lacks XPOS, FEATS or both, as chat models write them. A UD tag on
 * one side and a head with its UD relation on the other fix where the gap is.
 */
function withSkippedColumns(cells: string[], layout: Layout): string[] | null {
  if (cells.length > 9 || layout.columns[6] !== 'HEAD' || layout.columns.length !== 10) return null;
  if (!UPOS_TAGS.has(cells[3]) || /^\d+$/.test(cells[6] ?? '')) return null;
  const head = [4, 5].find((at) => /^\d+$/.test(cells[at] ?? '') && isUdRelation(cells[at + 1] ?? ''));
  if (head === undefined || cells.length > head + 4) return null;
  const kept = head === 5 ? cells[4] : '_';
  const middle = kept.includes('=') ? ['_', kept] : [kept, '_'];
  return [...cells.slice(0, 4), ...middle, ...cells.slice(head), '_', '_'].slice(0, 10);
}

/** Reads a line whose tabs do not give the right number of columns, if there is one way to. */
function repairWidth(text: string, tabbed: string[], layout: Layout): ParsedRow | null {
  const width = layout.columns.length;
  const fits = (fields: string[]): boolean =>
    columnIs(fields, layout, 'ID', ID) && columnIs(fields, layout, 'HEAD', HEAD);

  if (tabbed.length > width && tabbed.slice(width).every((field) => field.trim() === '') && fits(tabbed)) {
    return { fields: tabbed.slice(0, width), problem: TRAILING_TABS };
  }
  // Wide gaps are tried first, since they let a form keep a single space.
  const splits = [/[ \u00a0]*\t[\t \u00a0]*|[ \u00a0]{2,}/, /[\t \u00a0]+/].map((gap) =>
    text.trim().split(gap),
  );
  const complete = splits.find((fields) => fields.length === width && fits(fields));
  if (complete && tabbed.length < width) return { fields: complete, problem: SPACES_FOR_TABS };

  const isShort = (fields: string[]): boolean =>
    width === 10 &&
    layout.columns[6] === 'HEAD' &&
    (fields.length === 8 || fields.length === 9) &&
    fits(fields) &&
    (/^\d+$/.test(fields[6]) ? !/^\d+$/.test(fields[7]) : fields.slice(5).every((field) => field === '_'));
  if (isShort(tabbed)) return { fields: tabbed, problem: SHORT_ROW };
  const short = tabbed.length === 1 ? splits.find(isShort) : undefined;
  return short ? { fields: short, problem: SPACES_FOR_TABS } : null;
}

/** Whether skipping this line could lose a word. */
function looksLikeData(text: string, tabbed: string[], layout: Layout): boolean {
  const filled = tabbed.filter((field) => field.trim() !== '');
  if (filled.length >= Math.min(4, Math.max(2, layout.columns.length - 1))) return true;
  const parts = text.trim().split(/\s+/);
  if (ID.test(parts[0]) && filled.length > 1) return true;
  return parts.length >= 5 && parts.filter((part) => part === '_').length >= (ID.test(parts[0]) ? 1 : 2);
}

/** How chat models respell an ID or a head. */
export const DOTTED_ID = cleanup('dotted-id', 'A full stop after an ID, as in a numbered list, was ignored.');
export const ROOT_AS_HEAD = cleanup('root-as-head', 'HEAD is written as "ROOT". It was read as 0.');

const ROOT = /^ *root *$/i;

/** Null if the ID has no full stop after it. */
export function withoutDot(id: string): string | null {
  return id.endsWith('.') && /^ *\d+\.$/.test(id) ? id.slice(0, -1) : null;
}

/** DEPREL must say so too, or else a missing column may have moved DEPREL to the place of HEAD. */
export function spellsRoot(head = '', deprel = ''): boolean {
  return head.length >= 4 && ROOT.test(head) && ROOT.test(deprel);
}

/** Rewrites a tab-separated row whose ID or HEAD is spelled in another way, and tells `note` of it. */
export function respelled(text: string, { columns }: Layout, note: (problem: ProblemKind) => void): string {
  if (!/^ *\d+\.\t|\t *root *\t *root/i.test(text)) return text;
  const cells = text.split('\t');
  // A numbered line of prose may have a tab too.
  const id = columns[0] === 'ID' && cells.length >= Math.min(8, columns.length) ? withoutDot(cells[0]) : null;
  if (id !== null) {
    cells[0] = id;
    note(DOTTED_ID);
  }
  const [head, deprel] = ['HEAD', 'DEPREL'].map((name) => columns.indexOf(name));
  if (spellsRoot(cells[head], cells[deprel])) {
    cells[head] = '0';
    note(ROOT_AS_HEAD);
  }
  return cells.join('\t');
}

export function parseRow(text: string, layout: Layout, endsFileAbruptly: boolean): ParsedRow {
  const tabbed = text.split('\t');
  const exact = tabbed.length >= layout.required && tabbed.length <= layout.columns.length;
  if (endsFileAbruptly && !exact && /^\d[-.\d]*(\t|$)/.test(text)) {
    const repaired = repairWidth(text, tabbed, layout);
    if (!repaired || repaired.problem === SHORT_ROW) return { problem: CUT_SHORT };
  }
  const widened = withSkippedColumns(tabbed, layout);
  const row: ParsedRow | null = widened
    ? { fields: widened, problem: SKIPPED_COLUMN }
    : exact
      ? { fields: tabbed }
      : repairWidth(text, tabbed, layout);
  const hasId = layout.columns.includes('ID');

  if (row?.fields && columnIs(row.fields, layout, 'ID', ID) && (hasId || !isHeader(row.fields))) {
    const fields = layout.toConllu(row.fields);
    const problem = faultOfFields(fields);
    return problem ? { problem } : { fields, problem: row.problem };
  }
  if (!/^\s*\d/.test(text) && (isHeader(text.trim().split(/\s+/, 40)) || headerRoles(tabbed)))
    return { problem: HEADER_ROW };
  if (!looksLikeData(text, tabbed, layout)) return { problem: PROSE_AROUND };
  return { problem: exact ? BAD_ID : wrongWidth(layout) };
}
