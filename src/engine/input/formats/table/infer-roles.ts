import { UPOS_TAGS } from '../../../corpus/ud.ts';
import { isUdRelation } from '../conll/rows.ts';
import { shareOf } from '../sample.ts';
import { areTagsOf, tagShare } from '../tag-shape.ts';
import type { ColumnRole } from './header.ts';

/** `7`, `7.`, `3-4`, `8.1`, `s7` or `Sentence: 7`. */
const COUNTER = /^(?:\d+[-.]\d+|\d+\.|\D{0,24}\d+)$/;

export const columnOf = (rows: readonly string[][], index: number): string[] =>
  rows.map((row) => row[index] ?? '');

/** A sentence's number repeats or is left empty; a word's changes on every row. */
export function countsSentences(values: readonly string[]): boolean {
  return shareOf(values.slice(1), (value, i) => value === values[i] || value === '') >= 0.5;
}

function lemmaShare(forms: string[], values: string[]): number {
  const initial = (text: string): string => text.charAt(0).toLowerCase();
  return shareOf(values, (value, i) => value === '<unknown>' || initial(value) === initial(forms[i]));
}

const filled = (values: readonly string[]): string[] => values.filter((value) => value && value !== '_');

/**
 * The columns of heads and of relations, among these. They stand side by side, and the root's head is 0,
 * which shows that heads count as in CoNLL-U.
 */
function treeColumns(columns: string[][], among: number[]): [head: number, deprel: number] | null {
  for (const deprel of among.filter((i) => shareOf(filled(columns[i]), isUdRelation) >= 0.7)) {
    const head = [deprel - 1, deprel + 1].find((i) => {
      if (!among.includes(i)) return false;
      const ofRoots = columns[i].filter((_, row) => columns[deprel][row].toLowerCase() === 'root');
      return (
        shareOf(filled(columns[i]), (value) => /^(?:\d+|root)$/i.test(value)) >= 0.9 &&
        shareOf(ofRoots, (value) => /^(?:0|root)$/i.test(value)) >= 0.9
      );
    });
    if (head !== undefined) return [head, deprel];
  }
  return null;
}

export interface Inferred {
  roles: (ColumnRole | null)[];
  /** The tag column looks like one, and is not merely the column after the tokens. */
  convincing: boolean;
  /** There is more here than can be told apart without names. */
  ambiguous: boolean;
}

/** The roles of unnamed columns: counters first, then the token, then a tag and a lemma in either order. A tag may lead, and a tree may follow. */
export function inferRoles(rows: readonly string[][], width: number): Inferred {
  const columns = Array.from({ length: width }, (_, i) => columnOf(rows, i));
  const roles: (ColumnRole | null)[] = columns.map(() => null);
  let form = 0;
  for (; form < width - 1; form++) {
    const values = columns[form].filter(Boolean);
    if (values.length === 0) continue;
    if (shareOf(values, (value) => COUNTER.test(value)) < 0.9) break;
    if (form === width - 2 && tagShare(columns[form + 1]) >= 0.7) break;
    const role = countsSentences(columns[form]) ? 'sentence' : 'id';
    // Of two counters of a kind, the later is the finer.
    if (roles.includes(role)) roles[roles.indexOf(role)] = null;
    roles[form] = role;
  }
  // Only UD tags are sure enough to put the token second: other capitals may be the text.
  const isUd = (i: number): boolean => shareOf(columns[i], (value) => UPOS_TAGS.has(value)) >= 0.8;
  if (form === width - 2 && isUd(form) && !isUd(form + 1))
    return { roles: roles.with(form, 'tag').with(form + 1, 'form'), convincing: true, ambiguous: false };
  roles[form] = 'form';

  const forms = columns[form];
  const after = columns.map((_, i) => i).filter((i) => i > form && filled(columns[i]).length > 0);
  const tree = treeColumns(columns, after);
  if (tree) {
    [roles[tree[0]], roles[tree[1]]] = ['head', 'deprel'];
    const isFeats = (i: number): boolean =>
      shareOf(filled(columns[i]), (value) => /^[A-Z][\w[\]]*=/.test(value)) >= 0.9;
    const feats = after.find((i) => i < tree[0] && isFeats(i));
    if (feats !== undefined) roles[feats] = 'feats';
  }
  const rest = after.filter((i) => roles[i] === null);
  const isNumeric = (i: number): boolean => shareOf(columns[i], (value) => /^-?\d+$/.test(value)) > 0.8;
  const isLemma = (i: number): boolean => lemmaShare(forms, columns[i]) >= 0.5;
  const convincing = rest.find((i) => areTagsOf(forms, columns[i]) && (rest.length === 1 || !isLemma(i)));
  const tag = convincing ?? rest.find((i) => !isLemma(i));
  const others = rest.filter((i) => i !== tag);
  const lemma =
    others.find(isLemma) ??
    others.find(
      (i) => tagShare(columns[i]) < 0.5 && /\p{L}/u.test(columns[i][0]) && !columns[i].join('').includes('='),
    );
  if (tag !== undefined) roles[tag] = 'tag';
  if (lemma !== undefined) roles[lemma] = 'lemma';
  const ambiguous = rest.length > 4 || (after.length > 1 && rest.some(isNumeric));
  return { roles, convincing: convincing !== undefined || tree !== null, ambiguous };
}
