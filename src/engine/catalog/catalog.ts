import { PUBLIC_ROOT, RELEASES, SPLITS, treebankUrl, type Split } from './addresses.ts';

/** What a treebank was called in one release. */
export interface Naming {
  /** Its repository's name then. The repository itself has moved with its tags. */
  name: string;
  code: string;
}

export interface Treebank {
  repository: string;
  language: string;
  /** What tells it from the language's other treebanks, such as EWT. */
  name: string;
  /** What its files' names start with, such as en_ewt. */
  code: string;
  licence?: string;
  /** The releases that have it, oldest first. */
  releases: Map<string, Naming>;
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

function releasesIn(rows: string[][]): Map<string, Naming> {
  return new Map(
    rows.flatMap(([, first, last, name, code]) =>
      RELEASES.slice(RELEASES.indexOf(last), RELEASES.indexOf(first) + 1)
        .reverse()
        .map((release) => [release, { name, code }] as const),
    ),
  );
}

/** Reads the tables in `public/catalog`. */
export function parseCatalog(treebanks: string, checksums: string, releases: string): Catalog {
  const spans = rowsOf(releases);
  return {
    treebanks: rowsOf(treebanks).map(([repository, language, name, code, licence]) => ({
      repository,
      language,
      name,
      code,
      licence: licence || undefined,
      releases: releasesIn(spans.filter(([own]) => own === repository)),
    })),
    checksums: new Map(
      rowsOf(checksums).map(([path, bytes, sha256]) => [
        PUBLIC_ROOT + path,
        { bytes: Number(bytes), sha256 },
      ]),
    ),
  };
}

/** The parallel treebanks (PUD) are test sets only. Of the others, the catalog does not know which lack a dev file. */
export function splitsOf({ name }: Treebank): readonly Split[] {
  return name === 'PUD' ? ['test'] : SPLITS;
}

/** Null if the catalog knows that there is no such file. */
export function addressOf(treebank: Treebank, release: string, split: Split): string | null {
  const code = treebank.releases.get(release)?.code;
  return code && splitsOf(treebank).includes(split)
    ? treebankUrl(treebank.repository, release, code, split)
    : null;
}
