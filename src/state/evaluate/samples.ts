import type { PickedFile } from '../../services/files.ts';
import { fetchAppFile } from '../app/app-files.ts';

export interface Sample {
  name: string;
  about: string;
  /** Gold first. */
  files: string[];
}

export const SAMPLES: Sample[] = [
  { name: 'English', about: 'two systems', files: ['english-gold', 'english-hasty', 'english-careful'] },
  { name: 'Polish', about: 'multi-word tokens', files: ['polish-gold', 'polish-system'] },
  { name: 'Chinese', about: 'word segmentation', files: ['chinese-gold', 'chinese-system'] },
];

export function fetchSample({ files }: Sample): Promise<PickedFile[]> {
  return Promise.all(
    files.map(async (file) => {
      const name = `${file}.conllu`;
      const response = await fetchAppFile(`samples/${name}`, 'The sample');
      return { name, blob: await response.blob() };
    }),
  );
}
