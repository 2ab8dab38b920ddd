import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// udeval on the samples. Hasty: Tokens 88.35, UPOS 79.21, LAS 67.08. Careful: 98.73, 96.05, 89.38.
// Polish: 100, 89.29, 76.79.

export const samplePath = (name: string) =>
  fileURLToPath(new URL(`../../public/samples/${name}.conllu`, import.meta.url));
export const sampleText = (name: string) => readFileSync(samplePath(name), 'utf8');

export const zipped = (files: Record<string, string | Uint8Array>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])), {
    level: 0,
  });

/** Two data sets over the samples, with the gold as files beside the YAML. */
export const SAMPLE_YAML = `title: Sample benchmark
language: Several
tagsets:
  - id: ud
    datasets:
      - id: english
        tasks: [Tokens, UPOS, LAS]
        test: { file: english-gold.conllu }
      - id: polish
        tasks: [Tokens, UPOS]
        test: { file: polish-gold.conllu }
`;

export const SAMPLE_GOLD = {
  'english-gold.conllu': sampleText('english-gold'),
  'polish-gold.conllu': sampleText('polish-gold'),
};

/** A whole submission to `SAMPLE_YAML`. */
export const sampleSubmission = (english: 'hasty' | 'careful') => ({
  'ud/english/test.conllu': sampleText(`english-${english}`),
  'ud/polish/test.conllu': sampleText('polish-system'),
});
