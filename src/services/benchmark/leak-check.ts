import { goldAddress, goldFileSpecs, goldTitle, loadedGold } from '../../engine/benchmark/gold.ts';
import { annotationFinder, holdsAddress } from '../../engine/benchmark/leaks.ts';
import type { Benchmark } from '../../engine/benchmark/model.ts';
import { sentenceReader } from '../import/file-tools.ts';

/**
 * Some plain data that is about to be handed out, and where the organiser can change it. A Blob is a dev file that has
 * been rid of test sentences, and so is searched only for addresses.
 */
export type PublicPart = [place: string, content: unknown];

function textOf(value: unknown): string {
  if (typeof value === 'string') return `${value}\n`;
  return value && typeof value === 'object' ? Object.values(value).map(textOf).join('') : '';
}

/** Throws if a part holds the address of a test gold, or one of its sentences with annotation. `blobs` is by file id. */
export async function checkGoldIsHidden(
  { record, config }: Pick<Benchmark, 'record' | 'config'>,
  blobs: Map<string, Blob>,
  parts: PublicPart[],
): Promise<void> {
  const texts = await Promise.all(
    parts.map(async ([place, content]) => {
      if (content instanceof Blob) return { place, text: await content.text() };
      const text = textOf(content);
      return { place, text, annotates: annotationFinder(text) };
    }),
  );
  const refuse = (place: string, what: string): never => {
    throw new Error(
      `It was not saved, because it would give the test gold away. From ${place}, remove ${what}`,
    );
  };
  for (const spec of goldFileSpecs(config).filter(({ split }) => split === 'test')) {
    const address = goldAddress(record, spec);
    const linking = address && texts.find(({ text }) => holdsAddress(text, address));
    if (linking) refuse(linking.place, `the address of ${goldTitle(spec)}: ${address}`);
    const ref = loadedGold(record, spec.tagset, spec.dataset);
    const blob = ref && blobs.get(ref.file);
    for (const sentence of ref && blob ? (await sentenceReader({ ref, blob }))() : []) {
      const quoting = texts.find(({ annotates }) => annotates?.(sentence));
      if (!quoting) continue;
      const words = sentence.tokens.map(({ form }) => form).join(' ');
      refuse(quoting.place, `this annotated sentence of ${goldTitle(spec)}: “${words}”`);
    }
  }
}
