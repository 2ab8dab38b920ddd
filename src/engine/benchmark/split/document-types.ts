import type { CorpusFile } from './passages.ts';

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
  const paths = files.map(({ name }) => name.split('/').slice(0, -1));
  let depth = 0;
  while (
    paths.some((path) => path.length > depth + 1) &&
    paths.every((path) => path[depth] === paths[0][depth])
  )
    depth++;
  return files.map(({ passages }, i) => passages.map(() => paths[i][depth] ?? NO_TYPE));
}

/** For each file, the type of each sentence. */
export function documentTypes(files: readonly CorpusFile[], source: TypeSource): string[][] {
  return source.from === 'folder'
    ? fromFolders(files)
    : files.map((file) => fromComments(file, source.key.replace(/^\s*#|=\s*$/g, '').trim()));
}
