import { foldersIn } from '../../experiment/path-names.ts';
import { sharedDepth } from '../../primitives/file-names.ts';
import type { CorpusFile, Passage } from './passages.ts';

export type TypeSource = { from: 'comment'; key: string } | { from: 'folder' };

/** The type of a sentence that is given none. */
export const NO_TYPE = '';

/** The value in `# key = value`. */
function valueOf(comments: readonly string[], key: string): string | undefined {
  for (const comment of comments) {
    const equals = comment.indexOf('=');
    if (equals > 0 && comment.slice(1, equals).trim() === key) return comment.slice(equals + 1).trim();
  }
  return undefined;
}

/** A type holds until the next such comment, or to the end of its document. */
function fromComments({ passages }: CorpusFile, key: string): string[] {
  let type = NO_TYPE;
  return passages.map(({ comments = [], newDocument }) => {
    type = valueOf(comments, key) ?? (newDocument === undefined ? type : NO_TYPE);
    return type;
  });
}

/** The outermost folder in which the paths differ, since each text may have a folder of its own below it. */
function fromFolders(files: readonly CorpusFile[]): string[][] {
  const paths = files.map(({ name }) => foldersIn(name));
  const depth = Math.min(sharedDepth(paths), Math.max(...paths.map(({ length }) => length - 1)));
  return files.map(({ passages }, i) => passages.map(() => paths[i][depth] ?? NO_TYPE));
}

/** What is never divided. A document or a sentence stands in for the paragraph where none is marked. */
export type SplitUnit = 'paragraph' | 'document' | 'sentence';

export interface Paragraph {
  passages: Passage[];
  words: number;
  type: string;
}

/** Fewer files than this cannot be dealt 8, 1 and 1, so they are taken for volumes and not for documents. */
const FILES_AS_DOCUMENTS = 10;

/** The unit of the corpus as a whole. */
export function unitOf(files: readonly CorpusFile[]): SplitUnit {
  const any = (holds: (passage: Passage) => unknown): boolean =>
    files.some((file) => file.passages.some(holds));
  if (any(({ newParagraph }) => newParagraph)) return 'paragraph';
  const hasDocuments =
    files.length >= FILES_AS_DOCUMENTS || any(({ newDocument }) => newDocument !== undefined);
  return hasDocuments ? 'document' : 'sentence';
}

/** A file that marks no unit, among a few that do, would be one huge one. Its documents or sentences stand in. */
export function unitIn({ passages }: CorpusFile, files: readonly CorpusFile[], unit: SplitUnit): SplitUnit {
  if (unit === 'sentence' || passages.some(({ newParagraph }) => newParagraph)) return unit;
  const documents = passages.filter(({ newDocument }) => newDocument !== undefined).length;
  if (unit === 'paragraph') return documents >= FILES_AS_DOCUMENTS ? 'document' : 'sentence';
  return documents > 0 || files.length >= FILES_AS_DOCUMENTS ? 'document' : 'sentence';
}

/** In corpus order. None runs on into the next document or file. Each takes the first type given in it. */
export function paragraphsOf(
  files: readonly CorpusFile[],
  unit: SplitUnit,
  source: TypeSource | null,
): Paragraph[] {
  const key = source?.from === 'comment' ? source.key.replace(/^\s*#|=\s*$/g, '').trim() : null;
  const types = source && (key === null ? fromFolders(files) : files.map((file) => fromComments(file, key)));
  const paragraphs: Paragraph[] = [];
  const units = files.map((file) => unitIn(file, files, unit));
  files.forEach(({ passages }, file) =>
    passages.forEach((passage, i) => {
      if (i === 0 || units[file] === 'sentence' || passage.newParagraph || passage.newDocument !== undefined)
        paragraphs.push({ passages: [], words: 0, type: NO_TYPE });
      const paragraph = paragraphs[paragraphs.length - 1];
      paragraph.passages.push(passage);
      paragraph.words += passage.words;
      if (types && paragraph.type === NO_TYPE) paragraph.type = types[file][i];
    }),
  );
  return paragraphs;
}
