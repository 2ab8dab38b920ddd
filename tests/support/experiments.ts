import { readFileSync } from 'node:fs';
import { tagged } from './conllu.ts';
import { hasShared, sharedPath } from './shared.ts';

/** From udtools, sacreBLEU, scikit-learn, SciPy and statsmodels. */
export const REFERENCE = hasShared
  ? JSON.parse(readFileSync(sharedPath('expected/experiments.json'), 'utf8'))
  : { experiments: [] };

/** A reference experiment's files by path. Where a system has several runs, teams stand in for seeds. */
export function referenceFiles({ datasets, runs }): Record<string, Buffer> {
  const read = (folder: string, name: string) =>
    readFileSync(sharedPath('data/conll18', folder, `${name}.conllu`));
  const folders = Object.entries<string[]>(runs).flatMap(([system, teams]) =>
    teams.map((team, i) => [
      `systems/${system}${teams.length > 1 ? `/seed${i + 1}` : ''}`,
      `systems/${team}`,
    ]),
  );
  return Object.fromEntries(
    [['gold', 'gold'], ...folders].flatMap(([to, from]) =>
      datasets.map((name: string) => [`${to}/${name}.conllu`, read(from, name)]),
    ),
  );
}

/** Sentences of `length` words, unlike those of any other `text`. Word k is tagged wrongly if `isWrong(k)`. */
export function toy(
  text: string,
  isWrong: (word: number) => boolean = () => false,
  sentences = 10,
  length = 10,
) {
  const word = (k: number) => `${[...text].join(String(k))}/${isWrong(k) ? 'X' : k % 3 ? 'NOUN' : 'VERB'}`;
  return tagged(
    ...Array.from({ length: sentences }, (_, s) =>
      Array.from({ length }, (_, w) => word(s * length + w)).join(' '),
    ),
  );
}

/** Of its 100 words, so many have the right tag. */
export const scoring = (text: string, right: number) => toy(text, (word) => word >= right);

export const listed = (files: Record<string, string | Uint8Array>) =>
  Object.entries(files).map(([path, content]) => ({ path, content }));
