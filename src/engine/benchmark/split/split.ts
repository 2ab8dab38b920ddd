import { isSideFile } from '../../experiment/path-names.ts';
import { extensionOf } from '../../experiment/setup.ts';
import { concatBytes } from '../../primitives/bytes.ts';
import { recordOf } from '../../primitives/group-by.ts';
import { assignToParts, type PartName, PARTS } from './assign.ts';
import { NO_TYPE, type TypeSource, paragraphsOf, unitIn, unitOf } from './paragraphs.ts';
import type { CorpusFile } from './passages.ts';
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

/**
 * Why each file is no part of the corpus. A second copy of a text would put test sentences into train. Throws if one
 * that may be a part is unreadable, since a split of the rest would pass for the whole.
 */
function reasonsToLeaveOut(files: readonly CorpusFile[]): (string | undefined)[] {
  const texts = files.filter(({ name, passages }) => passages.length > 0 && !isSideFile(name));
  const kinds = new Set(texts.map(extensionOf));
  const isAnnotated = texts.some(({ isPlainText }) => !isPlainText);
  const firstWithText = new Map<string, string>();
  return files.map(({ name, isPlainText, passages, fault }) => {
    const kind = extensionOf({ name });
    const isOfAnotherKind = fault && !kinds.has(kind) && !kind.startsWith('conll');
    if (texts.length > 0 && (isSideFile(name) || isOfAnotherKind))
      return 'it is metadata or another file beside the corpus';
    if (fault) throw new Error(fault);
    if (passages.length === 0) return 'it holds no words';
    if (isAnnotated && isPlainText) return 'it is plain text, beside annotated files';
    const text = passages.map((passage) => passage.text).join('');
    const first = firstWithText.get(text);
    if (first === undefined) firstWithText.set(text, name);
    return first && `it has the same text as ${first}`;
  });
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
  return { summary: summarise(dealt, unit, types !== null, sources), parts: recordOf(PARTS, contentOf) };
}
