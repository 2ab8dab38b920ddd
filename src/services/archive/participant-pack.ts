import { goldFileSpecs, loadedGold, type GoldFileSpec } from '../../engine/benchmark/gold.ts';
import { type Benchmark, type GoldSource, nameOf } from '../../engine/benchmark/model.ts';
import { pagesOf } from '../../engine/benchmark/pages.ts';
import { packFolder, participantSetup, submissionNote } from '../../engine/benchmark/participant-setup.ts';
import type { Sentence } from '../../engine/corpus/sentence.ts';
import { givenAwayByText } from '../../engine/corpus/writers/raw-text.ts';
import { WRITERS } from '../../engine/corpus/writers/writers.ts';
import { PARTICIPANT_PACK } from '../../engine/library/manifests.ts';
import { slugOf } from '../../engine/primitives/file-names.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { checkGoldIsHidden, type PublicPart } from '../benchmark/leak-check.ts';
import { blobOf, bytesOf, isZipBlob } from '../blobs.ts';
import type { FileWithBlob } from '../files.ts';
import { sentenceReader } from '../import/file-tools.ts';
import { explainRefusal } from '../import/intake.ts';
import { KnownSentences } from '../import/known-sentences.ts';
import type { Pack } from './full-pack.ts';
import { ZipBlob } from './zip-blob.ts';

const titleOf = ({ split, tagset, dataset }: GoldFileSpec): string =>
  `The ${split} gold of ${nameOf(dataset)} (${nameOf(tagset)})`;

/** A dev file without the sentences that a test set has: as it is if there are none, and null if nothing is left. */
async function unsharedDev(
  file: FileWithBlob,
  tests: KnownSentences,
): Promise<{ name: string; blob: Blob; shared: number } | null> {
  const read = await sentenceReader(file);
  let [kept, shared] = [0, 0];
  function* unshared(): Generator<Sentence> {
    for (const sentence of read()) {
      if (tests.has(sentence)) shared++;
      else {
        kept++;
        yield sentence;
      }
    }
  }
  const rewritten = blobOf(WRITERS.conllu.write(unshared()));
  if (shared > 0) return kept > 0 ? { name: 'dev.conllu', blob: rewritten, shared } : null;
  const own = /\.\w+$/.exec(file.ref.name)?.[0] ?? '';
  const extension = own !== '.xlsx' && (await isZipBlob(file.blob)) ? '.zip' : own;
  return { name: `dev${extension}`, blob: file.blob, shared };
}

/** `blobs` has the content of each file that is stored, by id. */
export async function writeParticipantPack(
  { record, config }: Benchmark,
  blobs: Map<string, Blob>,
  onProgress: OnProgress,
): Promise<Pack> {
  const goldOf = ({ tagset, dataset, split }: GoldFileSpec): FileWithBlob | undefined => {
    const ref = loadedGold(record, tagset, dataset, split);
    const blob = ref && blobs.get(ref.file);
    return ref && blob ? { ref, blob } : undefined;
  };
  const zip = new ZipBlob();
  const testSentences = new KnownSentences();
  const devSources = new Map<string, GoldSource>();
  const devParts: PublicPart[] = [];
  const remarks: string[] = [];
  const [tests, devs] = (['test', 'dev'] as const).map((split) =>
    goldFileSpecs(config).filter((spec) => spec.split === split),
  );

  const addTest = async (spec: GoldFileSpec, file: FileWithBlob, folder: string): Promise<void> => {
    const read = await sentenceReader(file);
    testSentences.add(read());
    zip.add(`${folder}/test.txt`, await bytesOf(blobOf(WRITERS.text.write(read()))));
    const unscored = givenAwayByText(read()).join(' or ');
    if (unscored) remarks.push(`${titleOf(spec)} records no spacing, so it has no score for ${unscored}.`);
  };
  const addDev = async (spec: GoldFileSpec, file: FileWithBlob, folder: string): Promise<void> => {
    // A test set that is not at hand cannot be searched for, and any dev file may hold its sentences.
    if (!tests.every(goldOf))
      return void remarks.push(`${titleOf(spec)} is left out until every test set is loaded.`);
    const dev = await unsharedDev(file, testSentences);
    if (!dev) return void remarks.push(`${titleOf(spec)} is left out, because it is also test data.`);
    const [path, { format, encoding }] = [`${folder}/${dev.name}`, spec.source];
    zip.add(path, await bytesOf(dev.blob));
    devParts.push([`the file ${file.ref.name}`, dev.blob]);
    devSources.set(folder, { ...(dev.shared === 0 && { format, encoding }), file: path });
    if (dev.shared > 0)
      remarks.push(
        `${titleOf(spec)} comes without ${counted(dev.shared, 'sentence')} that a test set also has.`,
      );
  };

  // Every test set comes first: one split's dev may overlap another's test.
  const specs = [...tests, ...devs];
  for (const [i, spec] of specs.entries()) {
    onProgress({ stage: `Packing ${nameOf(spec.dataset)}`, fraction: i / specs.length });
    const file = goldOf(spec);
    const folder = packFolder(spec.tagset, spec.dataset);
    try {
      if (!file) remarks.push(`${titleOf(spec)} was not loaded, so the pack has nothing from it.`);
      else if (spec.split === 'test') await addTest(spec, file, folder);
      else await addDev(spec, file, folder);
    } catch (error) {
      throw new Error(explainRefusal(titleOf(spec), error), { cause: error });
    }
  }
  const setup = participantSetup(config, devSources);
  const pages = pagesOf(setup);
  await checkGoldIsHidden({ record, config }, blobs, [
    ['the setup', { ...setup, pages: [] }],
    ...pages.map((page): PublicPart => [`the page “${page.title}”`, page]),
    ...devParts,
  ]);
  const { name, format, version } = PARTICIPANT_PACK;
  zip.add(name, JSON.stringify({ format, version, setup }, null, 1));
  for (const [i, { title, text }] of pages.entries())
    zip.add(`pages/${i + 1}-${slugOf(title, 'page')}.md`, `# ${title}\n\n${text.trim()}\n`);
  zip.add('README.md', submissionNote(config, remarks));
  return { blob: zip.finish(), warnings: remarks };
}
