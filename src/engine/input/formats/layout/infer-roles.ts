import { areSpanTags } from '../../../corpus/span-tags.ts';
import { UPOS_TAGS } from '../../../corpus/ud.ts';
import type { Roles } from '../../layout.ts';
import { shareOf } from '../format.ts';
import { areTagsOf, tagShare } from '../tag-shape.ts';
import { filledCells } from './grid.ts';
import { areFeatures, areIntegers, areLemmasOf, areMisc, areRelations, areScores } from './looks.ts';

/** `7`, `7.`, `3-4`, `8.1`, `s7` or `Sentence: 7`. */
const COUNTER = /^(?:\d+[-.]\d+|\d+\.|\D{0,24}\d+)$/;

/** A sentence's number repeats or is left empty; a word's changes on every row. */
export function countsSentences(values: readonly string[]): boolean {
  return shareOf(values.slice(1), (value, i) => value === values[i] || value === '') >= 0.5;
}

/**
 * The columns of heads and of relations, among these. They stand side by side, and the root's head is 0,
 * which shows that heads count as in CoNLL-U.
 */
function treeColumns(columns: string[][], among: number[]): [head: number, deprel: number] | null {
  for (const deprel of among.filter((i) => areRelations(columns[i]))) {
    const head = [deprel - 1, deprel + 1].find((i) => {
      if (!among.includes(i)) return false;
      const ofRoots = columns[i].filter((_, row) => columns[deprel][row].toLowerCase() === 'root');
      return (
        shareOf(filledCells(columns[i]), (value) => /^(?:\d+|root)$/i.test(value)) >= 0.9 &&
        shareOf(ofRoots, (value) => /^(?:0|root)$/i.test(value)) >= 0.9
      );
    });
    if (head !== undefined) return [head, deprel];
  }
  return null;
}

/** Other capitals than UD's tags may be the text, unless they are few beside many words. */
function leadsAsTag(values: string[], next: string[]): boolean {
  const isUd = (column: string[]): boolean => shareOf(column, (value) => UPOS_TAGS.has(value)) >= 0.8;
  if (isUd(values) || isUd(next)) return !isUd(next);
  return tagShare(values) >= 0.9 && tagShare(next) < 0.3 && new Set(values).size < new Set(next).size;
}

/** A lemma shares letters with its word. A reading in another script does not. */
function sharesLetters(forms: string[], values: string[]): boolean {
  const shares = (value: string, i: number): boolean =>
    Array.from(value.toLowerCase()).filter((c) => forms[i].toLowerCase().includes(c)).length * 2 >=
    value.length;
  return shareOf(values, (value, i) => value !== '' && shares(value, i)) >= 0.5;
}

export interface Inferred {
  roles: Roles;
  /** The tag column looks like one, and is not merely the column after the tokens. */
  convincing: boolean;
  /** There is more here than can be told apart without names or the other file. */
  ambiguous: boolean;
}

/** A first guess at unnamed columns. Scores may stand anywhere, and have no role. */
export function inferRoles(columns: string[][]): Inferred {
  const others = columns.filter((values) => !areScores(values));
  // Beside tags alone, the numbers are the tokens.
  const kept = others.length >= 2 || others.some((values) => tagShare(values) < 0.7) ? others : columns;
  const inferred = inferByOrder(kept);
  return { ...inferred, roles: columns.map((values) => inferred.roles[kept.indexOf(values)] ?? null) };
}

/** Counters, then the token, then a tag and a lemma in either order. A tag may lead, and a tree may follow. */
function inferByOrder(columns: string[][]): Inferred {
  const width = columns.length;
  const roles: Roles = columns.map(() => null);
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
  const labelsLead = form < width - 1 && leadsAsTag(columns[form], columns[form + 1]);
  const leading = labelsLead ? [form++] : [];
  roles[form] = 'form';

  const forms = columns[form];
  const after = columns.map((_, i) => i).filter((i) => i > form && filledCells(columns[i]).length > 0);
  const tree = treeColumns(columns, after);
  if (tree) [roles[tree[0]], roles[tree[1]]] = ['head', 'deprel'];
  const misc = after.find((i) => areMisc(columns[i]));
  if (misc !== undefined) roles[misc] = 'misc';
  const feats = after.find((i) => after.length > 1 && !roles[i] && areFeatures(columns[i]));
  if (feats !== undefined) roles[feats] = 'feats';

  const rest = [...leading, ...after.filter((i) => roles[i] === null)];
  const isLemma = (i: number): boolean => areLemmasOf(forms, columns[i]);
  const variety = (i: number): number => new Set(columns[i]).size;
  const convincing = rest.find((i) => areTagsOf(forms, columns[i]) && (rest.length === 1 || !isLemma(i)));
  const unfamiliar = rest.filter(
    (i) => !isLemma(i) && (rest.length === 1 || /\p{L}/u.test(columns[i].join(''))),
  );
  // Of a tag and a reading, the tag has fewer values.
  const tag =
    convincing ??
    unfamiliar.find((i) => unfamiliar.every((j) => variety(i) <= 1.5 * variety(j) || variety(j) < 2));
  const others = rest.filter((i) => i !== tag);
  const lemma =
    others.find(isLemma) ??
    others.find((i) => tagShare(columns[i]) < 0.5 && sharesLetters(forms, columns[i]));
  if (tag !== undefined) roles[tag] = 'tag';
  if (lemma !== undefined) roles[lemma] = 'lemma';
  const ambiguous =
    rest.length > 5 ||
    (after.length > 1 && rest.some((i) => areIntegers(columns[i]) && !areSpanTags(columns[i])));
  return { roles, convincing: convincing !== undefined || tree !== null || misc !== undefined, ambiguous };
}
