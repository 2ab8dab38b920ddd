import { rangeHolding } from '../../corpus/corpus.ts';
import { plainToken, wordsOf, type Sentence, type Word } from '../../corpus/sentence.ts';
import { groupBy, largestGroups } from '../../primitives/group-by.ts';
import { shareOf, type Format } from './format.ts';
import { filledCells } from './layout/grid.ts';
import { itemsOf } from './layout/items.ts';
import { meaningOf } from './layout/names.ts';
import { LineCursor } from './lines.ts';
import { TAG_LAYERS } from './layout/real-words.ts';

/** Only gold can tell its words from what stands around them, so each line is kept whole for `taggedWords`. */
export const answer: Format = {
  id: 'answer',
  name: 'Chat answer or printout',
  layouts: () => [],
  *sentences(input) {
    for (const { text, number } of new LineCursor(input))
      if (text.trim()) yield { tokens: [plainToken({ form: itemsOf(text).join(' '), line: number })] };
  },
};

/** How many characters a label may stand after its word, and how many of gold's words an answer may leave out at once. */
const [REACH, MAX_SKIP] = [120, 200];
const WORDLIKE = /[\p{L}\p{N}]/u;

/** What most labels have just before them, and whether that is all that parts them from their words. */
interface Dress {
  gap: string;
  isFixed: boolean;
  /** The marks that open a word. */
  lead: string;
}

interface Find extends Partial<Dress> {
  /** Of gold's word. One that gold lacks has that of the word before it. */
  index: number;
  form: string;
  label?: string;
  at: number;
}

/** The last place at which a word stands by itself in a text, or -1. */
function placeOf(form: string, text: string): number {
  let at = text.lastIndexOf(form);
  const isInWord = (): boolean =>
    /(?:[\p{L}\p{N}]|\p{L}[-'’.])$/u.test(text.slice(Math.max(0, at - 2), at)) ||
    WORDLIKE.test(text.charAt(at + form.length));
  while (at >= 0 && isInWord()) at = at > 0 ? text.lastIndexOf(form, at - 1) : -1;
  return at;
}

function labelPattern(labels: string[], { gap, isFixed }: Dress): RegExp {
  const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const anyOf = (some: string[]): string => [...some.map(escaped), '(?!)'].join('|');
  const sorted = [...new Set(labels)].sort((a, b) => b.length - a.length);
  const [worded, marks] = [true, false].map((is) =>
    anyOf(sorted.filter((label) => WORDLIKE.test(label) === is)),
  );
  // A mark, or a tag that gold lacks, is a label only in a label's usual place.
  const others = gap.trim() ? `(?:[BIESLU]-)?[A-Z][A-Z$]+(?:-\\w+)?|${marks}` : isFixed ? marks : '(?!)';
  const end = String.raw`(?![\p{L}\p{N}$]|[-:+]\p{L})`;
  return new RegExp(
    String.raw`(?<![\p{L}\p{N}])(${worded})${end}|(?<=\S${escaped(gap)})(?:${others})${end}`,
    'gu',
  );
}

/** Gives each label to the next of gold's words that stands before it. `strays` are labels without a word. */
function scan(
  text: string,
  forms: string[],
  labels: string[],
  dress: Dress,
): { finds: Find[]; strays: number } {
  const finds: Find[] = [];
  let [from, next, strays] = [0, 0, 0];
  for (const { 0: label, 1: known, index: at } of text.matchAll(labelPattern(labels, dress))) {
    if (next >= forms.length) break;
    const before = text.slice(Math.max(from, at - REACH), at);
    // Where words and labels lie apart, a label without its field name is another field's.
    if (!dress.isFixed && /\p{L}/u.test(dress.gap) && !before.endsWith(dress.gap)) {
      strays++;
      continue;
    }
    const after = text.slice(at + label.length, at + 2 * REACH);
    const written = before.endsWith(dress.gap) ? before.slice(0, before.length - dress.gap.length) : '';
    const place = (form: string): number => placeOf(form, dress.isFixed ? written : before);
    const stands = (form: string): boolean =>
      place(form) >= 0 && (!dress.isFixed || place(form) + form.length === written.length);
    const goesOn = (i: number): boolean =>
      forms.slice(i + 1, i + 3).every((form) => placeOf(form, after) >= 0);
    const ahead = forms.slice(next, next + MAX_SKIP);
    let skip = ahead.findIndex((form, i) => stands(form) && ((dress.isFixed && i < 3) || goesOn(next + i)));
    if (skip < 0 && stands(ahead[0])) skip = 0;

    if (skip >= 0) {
      const [form, start] = [ahead[skip], place(ahead[skip])];
      for (const [i, bare] of ahead.slice(0, skip).entries())
        if (finds.length > 0 && WORDLIKE.test(bare) && skip < 3 && placeOf(bare, before.slice(0, start)) >= 0)
          finds.push({ index: next + i, form: bare, at });
      const lead = /[^\s\p{L}\p{N}]*$/u.exec(before.slice(0, start))?.[0];
      finds.push({ index: next + skip, form, label, at, gap: before.slice(start + form.length), lead });
      next += skip + 1;
    } else {
      if (!known || finds.length === 0 || label === forms[next]) continue;
      const item = dress.isFixed ? (/\S*$/.exec(written)?.[0] ?? '') : '';
      const form = item.startsWith(dress.lead) ? item.slice(dress.lead.length) : '';
      const last = finds[finds.length - 1];
      // What passed for the label of a mark was its lemma.
      if (before === dress.gap && last.label === last.form) last.label = label;
      else if (form) finds.push({ index: next - 1, form, label, at });
      else strays++;
    }
    from = at + label.length;
  }
  return { finds, strays };
}

function dressOf(finds: Find[]): Dress {
  const gaps = finds.flatMap(({ gap }) => gap ?? []);
  const [[usual = ''] = []] = largestGroups(gaps);
  const [[lead = ''] = []] = largestGroups(finds.map((find) => find.lead));
  let gap = usual;
  while (gap && shareOf(gaps, (each) => each.endsWith(gap)) < 0.9) gap = gap.slice(1);
  return { gap, lead, isFixed: shareOf(gaps, (each) => each === gap) >= 0.9 };
}

/** Empty unless nearly every label has a word, and enough labels are right to show that each has its own. */
function findsIn(text: string, forms: string[], labels: string[]): Find[] {
  const known = filledCells(labels);
  const dress = dressOf(scan(text, forms, known, { gap: '', lead: '', isFixed: false }).finds);
  const { finds, strays } = scan(text, forms, known, dress);
  const paired = finds.filter(({ gap }) => gap !== undefined);
  const right = shareOf(paired, ({ index, label }) => label === labels[index]);
  const passed = dress.isFixed ? finds.length : (finds.at(-1)?.index ?? 0) + 1;
  const isSure =
    paired.length >= Math.max(Math.min(4, forms.length), (dress.isFixed ? 0.8 : 0.95) * passed) &&
    right >= 0.4 &&
    strays <= (right < 1 ? 0.05 * paired.length : 0);
  return isSure ? finds : [];
}

/** A print loop may give gold's label beside the prediction, each under its name. */
function withoutGoldFields(rows: Word[]): Word[] {
  const field = /(\w{1,30}) ?[=:] ?\S+/g;
  const predicts = ({ form }: Word): boolean =>
    [...form.matchAll(field)].some(([, name]) => meaningOf(name).side === 'system');
  const kept = (all: string, name: string): string => (meaningOf(name).side === 'gold' ? '' : all);
  return shareOf(rows, predicts) > 0.8
    ? rows.map((row) => ({ ...row, form: row.form.replace(field, kept) }))
    : rows;
}

/**
 * Finds gold's words in an answer, each soon followed by one of gold's labels, and puts them in gold's sentences.
 * All else is decoration. Empty if the answer is not of that kind.
 */
export function taggedWords(lines: readonly Sentence[], gold: readonly Sentence[]): Sentence[] {
  const rows = withoutGoldFields(lines.flatMap(wordsOf));
  const text = rows.map(({ form }) => form).join('\n');
  const starts = new Int32Array(rows.length + 1);
  rows.forEach(({ form }, i) => (starts[i + 1] = starts[i] + form.length + 1));
  const golds = gold.flatMap((sentence) => wordsOf(sentence).map((word) => ({ word, sentence })));
  const forms = golds.map(({ word }) => word.form);
  const [first, ...others] = TAG_LAYERS.map((layer) => {
    const labels = golds.map(({ word }) => word[layer] ?? '_');
    return { layer, finds: filledCells(labels).length > 0 ? findsIn(text, forms, labels) : [] };
  }).sort((a, b) => b.finds.length - a.finds.length);
  const keyOf = ({ index, form }: Find): string => `${index} ${form}`;
  const byWord = others.map(({ finds }) => new Map(finds.map((find) => [keyOf(find), find.label])));
  const wordOf = (find: Find): Word => ({
    form: find.form,
    line: rows[rangeHolding(starts, find.at)].line,
    [first.layer]: find.label,
    ...Object.fromEntries(others.map(({ layer }, i) => [layer, byWord[i].get(keyOf(find))])),
  });
  return groupBy(first.finds, ({ index }) => golds[index].sentence).map((finds) => ({
    tokens: finds.map((find) => plainToken(wordOf(find))),
  }));
}
