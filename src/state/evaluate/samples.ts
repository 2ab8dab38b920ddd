import type { PickedFile } from '../../services/files.ts';
import { fetchAppFile } from '../app/app-files.ts';

export interface Sample {
  name: string;
  about: string;
  /** Gold first. */
  files: string[];
  extension?: string;
}

export const SAMPLES: Sample[] = [
  { name: 'English', about: 'two systems', files: ['english-gold', 'english-hasty', 'english-careful'] },
  { name: 'Polish', about: 'multi-word tokens', files: ['polish-gold', 'polish-system'] },
  { name: 'Chinese', about: 'word segmentation', files: ['chinese-gold', 'chinese-system'] },
  {
    name: 'Entities',
    about: 'two systems',
    files: ['entities-gold', 'entities-eager', 'entities-wary'],
    extension: 'tsv',
  },
];

export function fetchSample({ files, extension = 'conllu' }: Sample): Promise<PickedFile[]> {
  return Promise.all(
    files.map(async (file) => {
      const name = `${file}.${extension}`;
      const response = await fetchAppFile(`samples/${name}`, 'The sample');
      return { name, blob: await response.blob() };
    }),
  );
}
