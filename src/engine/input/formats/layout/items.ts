import { UPOS_TAGS } from '../../../corpus/ud.ts';
import type { ItemShape } from '../../layout.ts';
import { commonest, shareOf } from '../format.ts';
import { tagShare } from '../tag-shape.ts';

/** The items of a line: what white space and the separator part. */
export function itemsOf(text: string, separator?: string): string[] {
  return (separator ? text.replaceAll(separator, ' ') : text).match(/\P{White_Space}+/gu) ?? [];
}

/** What tools print around their items, and what is left of it. */
const WRAPPINGS: [pattern: RegExp, kept: string][] = [
  // Flair's sentence before its labels.
  [/^Sentence(?:\[\d+\])?: ".*" +→ +\[(.*)\]\s*$/, '$1'],
  // The Penn Treebank's chunk brackets, and its rules between paragraphs.
  [/(?<!\S)[[\]](?!\S)|^=====+\s*$/g, ''],
  // A printed list, or a compound of the PKU corpus with its tag.
  [/(?<!\S)\[([^\s/_|[\]][^[\]]{0,5000}\/\w+)\][A-Za-z]*(?!\S)/g, '$1'],
];

export function unwrapped(text: string, { literals }: ItemShape): string {
  if (!/[[\]=]/.test(text) || literals.some((literal) => /[[\]]|^ $/.test(literal))) return text;
  return WRAPPINGS.reduce((rest, [pattern, kept]) => rest.replace(pattern, kept), text);
}

/** The items of a line, where a shape may have spaces of its own. */
export function shapedItems(text: string, shape: ItemShape, separator?: string): string[] {
  const pieces = itemsOf(text, separator);
  const size = shape.literals.join('').split(' ').length;
  if (size === 1) return pieces;
  return Array.from({ length: Math.ceil(pieces.length / size) }, (_, i) =>
    pieces.slice(i * size, (i + 1) * size).join(' '),
  );
}

/**
 * The parts of an item, none of them empty, or null if it has another shape. The word takes all that the other
 * parts leave, so `1/2/CD` is the word `1/2`.
 */
export function partsOf(item: string, { roles, literals }: ItemShape): string[] | null {
  const [opening, closing] = [literals[0], literals[roles.length]];
  if (!item.startsWith(opening) || !item.endsWith(closing)) return null;
  const end = item.length - closing.length;
  const parts: string[] = [];
  let from = opening.length;
  for (let i = 1; i < roles.length; i++) {
    const literal = literals[i];
    let at = end;
    if (roles[i - 1] !== 'form') at = item.indexOf(literal, from + 1);
    else
      for (const later of literals.slice(i, -1))
        if (later === literal && at > 0) at = item.lastIndexOf(literal, at - literal.length - 1);
    if (at <= from) return null;
    parts.push(item.slice(from, at));
    from = at + literal.length;
  }
  return from < end ? [...parts, item.slice(from, end)] : null;
}

/** Plain text is a finding: these tell the structure that it does not have. */

const MARKS = Array.from('/|\\^<>()[]{}=+:;~*§·•¦→#@');
/** What tokenizers add to plain words: subword markers, special tokens and Moses's escapes. */
const TOKENIZER_MARKS = /^##|@@$|^<\/?\w+>$|^\[[A-Z]+\]$|&#?\w+;/g;
/** A model's special tokens bracket every line, and pad all to one length. */
const SPECIAL_TOKEN = /\[(?:CLS|SEP|PAD|UNK)\]|<pad>/g;
const TAG_AT_AN_END = /.[^\p{L}\p{N}][A-Z]{2,}[^\p{L}\p{N}]*$|^[A-Z]{2,}[^\p{L}\p{N}]\p{L}*\p{Ll}/u;
const PENN_TAG = /^(?:NNP?S?|VB[DGNPZ]?|JJ|RB|DT|PRP|CC|CD)$/;
/** Fewer words than this show nothing. */
const MIN_WORDS = 4;
const MIN_LINES = 8;

/** Whether most of these words carry one mark or a tag. */
export function hasMarkup(items: readonly string[]): boolean {
  const words = items
    .slice(0, 2000)
    .map((item) => item.replace(TOKENIZER_MARKS, ''))
    .filter((item) => /\p{L}/u.test(item));
  const most = (test: (word: string) => boolean): boolean => shareOf(words, test) >= 0.6;
  return (
    new Set(words).size >= MIN_WORDS &&
    (MARKS.some((mark) => most((word) => word.includes(mark))) || most((word) => TAG_AT_AN_END.test(word)))
  );
}

/** Whether the lines are a table with a sentence in each row: each opens with an id, or has the same few tabs among its spaces. */
export function hasSentenceRows(lines: readonly string[]): boolean {
  const filled = lines.slice(0, 500).filter((line) => line.trim() !== '');
  const ids = new Set(filled.flatMap((line) => /^[\w.:-]*\d(?=\t|[,;]\D)/.exec(line)?.[0] ?? []));
  const tabs = filled.map((line) => (line.trim().includes(' ') ? line.trim().split('\t').length - 1 : 0));
  const usual = commonest(tabs);
  const tabbed = usual > 0 ? tabs.filter((count) => count === usual).length : 0;
  return Math.max(ids.size, tabbed) >= Math.max(3, 0.8 * filled.length);
}

/** Whether lines share a structure: markup on most items, tags among the words, or one number of items. */
export function hasStructure(lines: readonly string[], separator?: string): boolean {
  const rows = [...new Set(lines.slice(0, 500))]
    .map((line) => itemsOf(line.replace(SPECIAL_TOKEN, ''), separator))
    .filter(({ length }) => length > 0);
  const items = rows.flat();
  // Tags alone are paired with gold's words later.
  if (tagShare(items) >= 0.9 && !hasSentenceRows(lines) && !items.some((item) => /[_|(].*\w/.test(item)))
    return false;
  const tags = items.filter((item) => UPOS_TAGS.has(item) || PENN_TAG.test(item));
  const width = commonest(rows.map(({ length }) => length));
  return (
    hasMarkup(items) ||
    hasSentenceRows(lines) ||
    (rows.length >= 3 && shareOf(rows, (row) => /^[([{]\S.*\S[)\]}],?$/.test(row.join(' '))) >= 0.9) ||
    (new Set(tags).size >= 3 && tags.length >= 0.1 * items.length && tags.length < 0.9 * items.length) ||
    (rows.length >= MIN_LINES && width > 1 && shareOf(rows, ({ length }) => length === width) >= 0.9)
  );
}
