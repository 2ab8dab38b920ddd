import { sentence } from '../support/conllu.ts';
import { folderOnDisk } from './app.ts';

/** A shared task in miniature, whose scores follow from counts of errors. `tests/conformance` has the real one. */

export const DATASETS = ['amber', 'basalt', 'coral', 'dune', 'ember', 'flint', 'gorge', 'heath'];
export const GENRES = ['email', 'reviews', 'answers', 'weblog', 'newsgroup'];
const WORDS = 12;

/** So many sentences, from the first on, have one wrong tag, and so many have one wrong head. */
interface Errors {
  tags: number;
  heads: number;
}

export const TEAMS: Record<string, Errors> = {
  'Alder-18': { tags: 3, heads: 5 },
  'Birch-Future': { tags: 4, heads: 10 },
  'Cedar-18': { tags: 30, heads: 20 },
  Dogwood: { tags: 40, heads: 30 },
  'Elm-18': { tags: 45, heads: 40 },
  'organisers-baseline': { tags: 50, heads: 50 },
};

/** The fourth team is the best parser of one data set. */
export const errorsOf = (team: string, dataset: string): Errors =>
  team === 'Dogwood' && dataset === 'coral' ? { ...TEAMS[team], heads: 1 } : TEAMS[team];

const sentencesIn = (dataset: string) => (dataset === 'heath' ? 90 : 60);

/** In gold every word hangs from the first, and only the second is a verb. Each genre is smaller than the last. */
export function annotated(dataset: string, { tags, heads }: Errors = { tags: 0, heads: 0 }) {
  return Array.from({ length: sentencesIn(dataset) }, (_, s) => {
    const words = Array.from({ length: WORDS }, (_, w) => ({
      form: `${dataset}${s}${'abcdefghijkl'[w]}`,
      upos: w === 1 && s >= tags ? 'VERB' : 'NOUN',
      head: w === 0 ? 0 : w === 2 && s < heads ? 2 : 1,
      deprel: w === 0 ? 'root' : 'dep',
    }));
    return `# sent_id = ${GENRES[[0, 16, 30, 42, 52].findLastIndex((from) => from <= s)]}-${s}\n${sentence(words)}`;
  }).join('');
}

export function scoresOf(dataset: string, { tags, heads }: Errors) {
  const verbs = sentencesIn(dataset);
  const [words, nouns] = [WORDS * verbs, (WORDS - 1) * verbs];
  return {
    Words: 1,
    BLEU: 1,
    UPOS: 1 - tags / words,
    'UPOS-macro': ((verbs - tags) / (verbs - tags / 2) + nouns / (nouns + tags / 2)) / 2,
    LAS: 1 - heads / words,
  };
}

/** `gold`, and in `systems` a folder for each team, with a file for each data set. */
export const sharedTask = () =>
  folderOnDisk(
    DATASETS.flatMap((dataset) => [
      [`gold/${dataset}.conllu`, annotated(dataset)],
      ...Object.keys(TEAMS).map((team) => [
        `systems/${team}/${dataset}.conllu`,
        annotated(dataset, errorsOf(team, dataset)),
      ]),
    ]),
  );
