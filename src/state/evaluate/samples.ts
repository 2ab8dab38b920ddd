import type { PickedFile } from '../../services/files.ts';
import { fetchAppFile } from '../app/app-files.ts';

export interface Sample {
  golds: string[];
  systems: string[];
}

export const SAMPLES = {
  english: { golds: ['english-gold.conllu'], systems: ['english-hasty.conllu', 'english-careful.conllu'] },
  polish: { golds: ['polish-gold.conllu'], systems: ['polish-system.conllu'] },
  chinese: { golds: ['chinese-gold.conllu'], systems: ['chinese-system.conllu'] },
  entities: { golds: ['entities-gold.tsv'], systems: ['entities-eager.tsv', 'entities-wary.tsv'] },
  subwords: {
    golds: ['english-gold.conllu', 'polish-gold.conllu', 'chinese-gold.conllu'],
    systems: ['bpe-english.json', 'bpe-mixed.json'],
  },
} satisfies Record<string, Sample>;

/** Gold first. */
export function fetchSample({ golds, systems }: Sample): Promise<PickedFile[]> {
  return Promise.all(
    [...golds, ...systems].map(async (name) => {
      const response = await fetchAppFile(`samples/${name}`, 'The sample');
      return { name, blob: await response.blob() };
    }),
  );
}
