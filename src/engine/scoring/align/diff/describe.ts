import { lineOfToken, type Corpus } from '../../../corpus/corpus.ts';
import { sentenceExcerpt, tokenForms } from '../../../corpus/text.ts';
import { counted } from '../../../primitives/numbers.ts';
import { fault, warning, type Place, type ProblemKind } from '../../../problems/notice.ts';
import type { ProblemLog } from '../../../problems/problem-log.ts';
import type { Refusal } from '../../../problems/refusal.ts';
import type { Pair, Ranges } from '../alignment.ts';
import { hasSameWords, isReordered, overlap } from './similarity.ts';

const RERUN = 'For official scores, have the system keep every character of the gold text.';
const differs = (kind: string, message: string, remedy = RERUN): ProblemKind =>
  warning('text-differs', kind, message, remedy);

const CHANGED = differs(
  'text-changed',
  'The system rewrote text. Those tokens, and attachments to them, count as wrong.',
);
const DROPPED = differs(
  'text-dropped',
  'The system left out text. Those gold tokens count as missed.',
  `${RERUN} If it ran on part of gold, score only the sentences that it has.`,
);
const ADDED = differs('text-added', 'The system added text. Those tokens count as wrong.');
const RANGE = differs(
  'range-missing',
  'The words of a multi-word token are there, but its range line is missing or spelled otherwise. The words were aligned; the token counts as wrong.',
  'Write a range line, such as 3-4, with the token as it stands in the text.',
);

const SHOWN_TOKENS = 14;
const CONTEXT_TOKENS = 4;

function spaced(corpus: Corpus, from: number, to: number): string {
  const text = tokenForms(corpus, from, Math.min(to, from + SHOWN_TOKENS)).join(' ');
  return to - from > SHOWN_TOKENS || text.length > 200 ? `${text.slice(0, 200)} …` : text;
}

/** The code points of the few characters in which two strings differ, where the eye could miss it. */
function differingCodePoints(gold: string, system: string): [string, string] | undefined {
  const [a, b] = [gold, system].map((text) => Array.from(text.replaceAll(' ', '')));
  while (a.length > 0 && a[0] === b[0]) [a, b].forEach((side) => side.shift());
  while (a.length > 0 && a.at(-1) === b.at(-1)) [a, b].forEach((side) => side.pop());
  const all = [...a, ...b].join('');
  const invisible = /[\p{C}\p{M}\p{Z}]/u.test(all);
  const swapped = a.length > 0 && b.length > 0 && /[^ -~]/.test(all);
  if (Math.max(a.length, b.length) > 6 || !(invisible || swapped)) return undefined;
  const names = (side: string[]): string =>
    side.map((c) => `U+${(c.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`).join(' ');
  return [names(a), names(b)];
}

function sideBySide(
  { gold, system }: Pair,
  { goldFrom, goldTo, systemFrom, systemTo }: Ranges,
): Omit<Place, 'line'> {
  const sides = {
    before: spaced(gold, Math.max(0, goldFrom - CONTEXT_TOKENS), goldFrom),
    gold: spaced(gold, goldFrom, goldTo),
    system: spaced(system, systemFrom, systemTo),
    after: spaced(gold, goldTo, Math.min(gold.tokens.count, goldTo + CONTEXT_TOKENS)),
  };
  const codePoints = differingCodePoints(sides.gold, sides.system);
  const [goldCodes, systemCodes] = (codePoints ?? ['', '']).map((codes) => codes && ` (${codes})`);
  return {
    excerpt: `gold "${sides.gold}"${goldCodes}, system "${sides.system}"${systemCodes}`,
    sides: { ...sides, codePoints },
  };
}

function cutShort({ gold }: Pair, { goldFrom, goldTo }: Ranges): ProblemKind {
  return differs(
    'text-cut-short',
    `The system file ends early: it lacks the last ${counted(goldTo - goldFrom, 'token')} of gold, from gold line ${lineOfToken(gold, goldFrom)} on. They count as missed.`,
    'Check that the system finished, and that all of its output was copied. Or score only the sentences that it has.',
  );
}

/** Where gold is a whole treebank and the output is of one split, the system is not at fault. */
function partsMissed({ gold }: Pair, { goldFrom, goldTo, systemFrom, systemTo }: Ranges): ProblemKind | null {
  const { parts } = gold;
  const starts = [...parts.map(({ sentence }) => gold.sentences.firstToken[sentence]), gold.tokens.count];
  const missed = parts.filter(
    (_, i) =>
      Math.min(goldTo, starts[i + 1]) - Math.max(goldFrom, starts[i]) > 0.9 * (starts[i + 1] - starts[i]),
  );
  if (missed.length === 0 || 10 * (systemTo - systemFrom) > goldTo - goldFrom) return null;
  return differs(
    'gold-file-unanswered',
    `Gold is ${parts.length} files, read as one corpus, and the system has no output for ${missed
      .slice(0, 3)
      .map(({ name }) => name)
      .join(', ')}${missed.length > 3 ? ' and more' : ''}. Those tokens count as missed.`,
    'If the system ran on one split, give only that file as gold.',
  );
}

function kindOf(pair: Pair, difference: Ranges): ProblemKind {
  const missed = partsMissed(pair, difference);
  if (missed) return missed;
  const goldTokens = difference.goldTo - difference.goldFrom;
  const systemTokens = difference.systemTo - difference.systemFrom;
  // The last token of a file that was cut may itself be cut.
  if (difference.goldTo === pair.gold.tokens.count && systemTokens <= 1 && goldTokens > 2)
    return cutShort(pair, difference);
  if (goldTokens === 0) return ADDED;
  if (systemTokens === 0) return DROPPED;
  return hasSameWords(pair, difference) ? RANGE : CHANGED;
}

export function logDifferences(pair: Pair, differences: readonly Ranges[], log: ProblemLog): void {
  for (const difference of differences)
    log.add(kindOf(pair, difference), lineOfToken(pair.system, difference.systemFrom), () =>
      sideBySide(pair, difference),
    );
}

export function refuseAsUnrelated(pair: Pair, log: ProblemLog): Refusal {
  const problem =
    isReordered(pair) || (overlap(pair) ?? 0) > 0.9
      ? fault(
          'different-text',
          'other-order',
          'This is a different text from gold, though it has the same phrases: its sentences are probably in another order.',
          'Put the sentences in the order of the gold file.',
        )
      : fault(
          'different-text',
          'different-text',
          'This is a different text from gold, as when dev output is scored against test.',
          'Check that both files are of the same treebank, split and release. If the output is for part of gold, score only the sentences that it has.',
        );
  const [gold, system] = [pair.gold, pair.system].map((corpus) => sentenceExcerpt(corpus, 0).slice(0, 60));
  return log.refusal(problem, lineOfToken(pair.system, 0), () => ({
    excerpt: `gold begins "${gold}", system begins "${system}"`,
    sides: { before: '', gold, system, after: '…' },
  }));
}
