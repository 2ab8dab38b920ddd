import { parseConfig } from '../../engine/benchmark/parse-config.ts';
import { fetchAppFile } from '../app/app-files.ts';

export interface Preset {
  name: string;
  /** In `public/presets`. */
  file: string;
  about: string;
}

export const PRESETS: Preset[] = [
  {
    name: 'NLPre-PL',
    file: 'nlpre-pl.yaml',
    about:
      'Polish, in the Morfeusz and UD tagsets, with the paper’s published rows. The paper names no release of PDB-UD, so we use 2.9. The Hugging Face addresses of NKJP1M are untried; you can always supply the files.',
  },
  { name: 'NLPre-GA', file: 'nlpre-ga.yaml', about: 'Irish: all 13 tasks on UD_Irish-IDT 2.9.' },
  { name: 'NLPre-ZH', file: 'nlpre-zh.yaml', about: 'Chinese: all 13 tasks on UD_Chinese-GSD 2.9.' },
];

/** Presets are among the app's own files, so this asks no outside host. */
export async function fetchPreset({ file }: Preset, signal: AbortSignal): Promise<string> {
  const yaml = await (await fetchAppFile(`presets/${file}`, 'The preset')).text();
  signal.throwIfAborted();
  // Some hosts answer for a missing file with a page of their own.
  if (!parseConfig(yaml).ok) throw new Error(`This site’s presets/${file} is not a benchmark file.`);
  return yaml;
}
