import { concatBytes } from '../../primitives/bytes.ts';
import { assignToParts, type PartName } from './assign.ts';
import { NO_TYPE, type TypeSource } from './document-types.ts';
import { paragraphsOf, unitIn, unitOf } from './paragraphs.ts';
import type { CorpusFile } from './passages.ts';
import { reasonsToLeaveOut } from './sources.ts';
import { summarise, type SplitSummary } from './summary.ts';

export interface SplitSettings {
  /** Where byType finds the types. Null is byName. */
  types: TypeSource | null;
  seed: number;
}

export interface CorpusSplit<Content> {
  summary: SplitSummary;
  /** CoNLL-U, in corpus order. */
  parts: Record<PartName, Content>;
}

function noTypes(source: TypeSource): string {
  return source.from === 'folder'
    ? 'No file lies in a folder. Choose a folder or zip with one folder for each type, or split by name.'
    : `No sentence has a comment “# ${source.key} = …”. Check the key, or split by name.`;
}

/** Throws an error with a remedy if there are no words, or no types where they are needed. */
export function splitCorpus(
  files: readonly CorpusFile[],
  { types, seed }: SplitSettings,
): CorpusSplit<Uint8Array> {
  const reasons = reasonsToLeaveOut(files);
  const filled = files.filter((_, i) => !reasons[i]);
  if (filled.length === 0)
    throw new Error('The corpus holds no words. Check that you chose the right files.');
  const unit = unitOf(filled);
  const dealt = assignToParts(paragraphsOf(filled, unit, types), seed);
  if (types && dealt.every(({ type }) => type === NO_TYPE)) throw new Error(noTypes(types));
  const contentOf = (name: PartName): Uint8Array =>
    concatBytes(
      dealt.flatMap(({ part, passages }) => (part === name ? passages.map(({ bytes }) => bytes) : [])),
    );
  const sources = files.map((file, i) => ({
    name: file.name,
    sentences: file.passages.length,
    ...(reasons[i] ? { leftOut: reasons[i] } : { unit: unitIn(file, filled, unit) }),
  }));
  return {
    summary: summarise(dealt, unit, types !== null, sources),
    parts: { train: contentOf('train'), dev: contentOf('dev'), test: contentOf('test') },
  };
}
