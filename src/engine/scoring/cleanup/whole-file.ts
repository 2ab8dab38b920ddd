import {
  lineOfToken,
  valueAt,
  valueCounts,
  valuesOf,
  WORD_COLUMNS,
  type Corpus,
} from '../../corpus/corpus.ts';
import { withTokens, withValues, type Rewrite } from '../../corpus/edits.ts';
import { withoutSpaces } from '../../corpus/text.ts';
import { cleanup, otherRole, ROLES, type Role } from '../../problems/notice.ts';
import type { Logs, ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';
import { SUBWORD_REPAIRS, type Repair } from './repairs.ts';

/** Clean-ups that touch so many tokens that a diff before them would find nothing to hold on to. */

const NORMALISED = cleanup(
  'unicode-normalised',
  'The two files spell the same letters with different code points, as with decomposed accents. Every column of both was put in Unicode form NFC.',
);

/** Markers on fewer tokens than this are left to be repaired one by one. */
const MARKED_SHARE = 0.02;

/** How many characters one text has that the other lacks, wherever they stand. */
function distance({ gold, system }: Pair): number {
  const balance = new Int32Array(1 << 16);
  for (const [i, { tokens }] of [gold, system].entries())
    valueCounts(tokens.form).forEach((count, id) => {
      const form = withoutSpaces(valuesOf(tokens.form)[id]);
      for (let at = 0; at < form.length; at++) balance[form.charCodeAt(at)] += i === 0 ? count : -count;
    });
  return balance.reduce((total, count) => total + Math.abs(count), 0);
}

const nfc: Rewrite = (value) => value.normalize('NFC');

function normalised(corpus: Corpus, log: ProblemLog): Corpus {
  const { form } = corpus.tokens;
  const changes = valuesOf(form).map((value) => nfc(value) !== value);
  form.ids.forEach(
    (id, token) => changes[id] && log.add(NORMALISED, lineOfToken(corpus, token), valuesOf(form)[id]),
  );
  return WORD_COLUMNS.reduce((edited, name) => withValues(edited, name, nfc), corpus);
}

function normaliseIfCloser(pair: Pair, logs: Logs): Pair {
  const isNormal = ROLES.every((role) => {
    const forms = pair[role].words.form.values.text;
    return nfc(forms) === forms;
  });
  if (isNormal) return pair;
  const trial = { gold: withValues(pair.gold, 'form', nfc), system: withValues(pair.system, 'form', nfc) };
  // The order of combining marks can differ while the counts of characters do not.
  const before = distance(pair);
  const after = distance(trial);
  const spellsAlike = (each: Pair): number => {
    const known = new Set(valuesOf(each.gold.words.form));
    return valuesOf(each.system.words.form).filter((form) => known.has(form)).length;
  };
  if (after > before || spellsAlike(trial) < spellsAlike(pair) + (after < before ? 0 : 1)) return pair;
  return { gold: normalised(pair.gold, logs.gold), system: normalised(pair.system, logs.system) };
}

/** One file without one kind of marker, if that brings it closer to the other. */
function unmarked(pair: Pair, role: Role, repair: Repair, log: ProblemLog): Corpus {
  const { problem, applies, alsoCovers, rewrites } = repair;
  const [corpus, rewrite] = [pair[role], rewrites[0]];
  const { form } = corpus.tokens;
  if (!valuesOf(form).some((value) => applies.test(value))) return corpus;
  const literal = new Set(valuesOf(pair[otherRole(role)].tokens.form));
  const isMarked = (value: string): boolean =>
    (applies.test(value) || !!alsoCovers?.test(value)) && !literal.has(value);
  const marked = valuesOf(form).map(isMarked);
  const tokens = form.ids.map((id, token) => (marked[id] ? token : -1)).filter((token) => token >= 0);
  if (tokens.length < MARKED_SHARE * corpus.tokens.count) return corpus;
  const trial = withValues(corpus, 'form', (value) => (isMarked(value) ? rewrite(value) : value));
  if (distance({ ...pair, [role]: trial }) >= distance(pair)) return corpus;
  for (const token of tokens) log.add(problem, lineOfToken(corpus, token), valueAt(form, token));
  return withTokens(corpus, new Map(Array.from(tokens, (token) => [token, rewrite])), log);
}

export function cleanWholeFiles(original: Pair, logs: Logs): Pair {
  const pair = { ...original };
  for (const role of ROLES)
    for (const repair of SUBWORD_REPAIRS) pair[role] = unmarked(pair, role, repair, logs[role]);
  return normaliseIfCloser(pair, logs);
}
