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

/** Without case, accents or apostrophes, since the catalog spells K'iche' as Kiche. */
function wordsOf(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .replace(/[\p{M}'’ʼ]/gu, '')
    .toLowerCase();
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** 3 for a whole word, 2 for the start of one, 1 for any other part, 0 if absent. */
function closeness(words: string[], wanted: string): number {
  if (words.includes(wanted)) return 3;
  if (words.some((word) => word.startsWith(wanted))) return 2;
  return words.some((word) => word.includes(wanted)) ? 1 : 0;
}

/** Its names and codes in all releases. */
function namesOf({ releases }: Treebank): string {
  return [...new Set(releases.values())].map(({ name, code }) => `${name} ${code}`).join(' ');
}

/** Those that match every word of the query, closest first: "ga" gives Irish before Galician. */
export function searchTreebanks(treebanks: readonly Treebank[], query: string): Treebank[] {
  const wanted = wordsOf(query);
  return treebanks
    .flatMap((treebank) => {
      const words = wordsOf(namesOf(treebank));
      const scores = wanted.map((word) => closeness(words, word));
      if (scores.includes(0)) return [];
      // "Irish" means the language of that name before it means Old Irish.
      const named = wordsOf(treebank.language).every((word) => wanted.some((each) => word.startsWith(each)));
      return [{ treebank, score: scores.reduce((sum, score) => sum + score, named ? 0.5 : 0) }];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ treebank }) => treebank);
}
