import { counted, integer } from '../../primitives/numbers.ts';
import type { Assignment, PartName } from './assign.ts';
import type { SplitUnit } from './paragraphs.ts';
import type { CorpusFile } from './passages.ts';

/** What became of one file that was read. */
export interface SourceSummary {
  name: string;
  sentences: number;
  /** What it was split by, unless it was left out. */
  unit?: SplitUnit;
  leftOut?: string;
}

/** Why each file is no part of the corpus. A second copy of a text would put test sentences into train. */
export function reasonsToLeaveOut(files: readonly CorpusFile[]): (string | undefined)[] {
  const isAnnotated = files.some(({ isPlainText, passages }) => !isPlainText && passages.length > 0);
  const firstWithText = new Map<string, string>();
  return files.map(({ name, isPlainText, passages }) => {
    if (passages.length === 0) return 'it holds no words';
    if (isAnnotated && isPlainText) return 'it is plain text, beside annotated files';
    const text = passages.map((passage) => passage.text).join('');
    const first = firstWithText.get(text);
    if (first === undefined) firstWithText.set(text, name);
    return first && `it has the same text as ${first}`;
  });
}

/** For dev and test, how many sentences have a text that another part has too. */
export function overlapNotices(assigned: readonly Assignment[]): string[] {
  const partsOf = new Map<string, Set<PartName>>();
  for (const { part, passages } of assigned)
    for (const { text } of passages) partsOf.set(text, (partsOf.get(text) ?? new Set<PartName>()).add(part));
  return (
    [
      ['test', 'train'],
      ['dev', 'train'],
      ['test', 'dev'],
    ] as const
  ).flatMap(([own, other]) => {
    const sentences = assigned.flatMap(({ part, passages }) => (part === own ? passages : []));
    const shared = sentences.filter(({ text }) => partsOf.get(text)?.has(other)).length;
    return shared > 0
      ? `${integer(shared)} of ${counted(sentences.length, `${own} sentence`)} ${shared === 1 ? 'is' : 'are'} also in ${other}, word for word. The corpus repeats that text, which can flatter a model.`
      : [];
  });
}
