import { PUBLIC_ROOT } from './addresses.ts';

export interface Treebank {
  repository: string;
  language: string;
  /** What tells it from the language's other treebanks, such as EWT. */
  name: string;
  /** What its files' names start with, such as en_ewt. */
  code: string;
  licence?: string;
}

export interface Catalog {
  treebanks: Treebank[];
  /** By public address. */
  checksums: Map<string, { bytes: number; sha256: string }>;
}

function rowsOf(table: string): string[][] {
  return table
    .split(/\r?\n/)
    .slice(1)
    .filter((line) => line !== '')
    .map((line) => line.split('\t'));
}

/** Reads the two tables in `public/catalog`. */
export function parseCatalog(treebanks: string, checksums: string): Catalog {
  return {
    treebanks: rowsOf(treebanks).map(([repository, language, name, code, licence]) => ({
      repository,
      language,
      name,
      code,
      licence: licence || undefined,
    })),
    checksums: new Map(
      rowsOf(checksums).map(([path, bytes, sha256]) => [
        PUBLIC_ROOT + path,
        { bytes: Number(bytes), sha256 },
      ]),
    ),
  };
}
