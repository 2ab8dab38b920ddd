import type { Treebank } from './catalog.ts';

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
