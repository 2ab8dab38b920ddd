import { goldFileSpecs, loadedGold, type GoldFileSpec } from '../../engine/benchmark/gold.ts';
import { type Benchmark, type GoldSource, nameOf } from '../../engine/benchmark/model.ts';
import { packFolder, participantSetup, submissionNote } from '../../engine/benchmark/participant-setup.ts';
import type { Sentence } from '../../engine/corpus/sentence.ts';
import { recordsSpacing, WRITERS } from '../../engine/corpus/writers/writers.ts';
import { PARTICIPANT_PACK } from '../../engine/library/manifests.ts';
import { slugOf } from '../../engine/primitives/file-names.ts';
import { counted } from '../../engine/primitives/numbers.ts';
import type { OnProgress } from '../../engine/primitives/progress.ts';
import { blobOf, bytesOf, isZipBlob } from '../blobs.ts';
import type { FileWithBlob } from '../files.ts';
import { sentenceReader } from '../import/file-tools.ts';
import { explainRefusal } from '../import/intake.ts';
import { KnownSentences } from '../import/known-sentences.ts';
import type { Pack } from './full-pack.ts';
import { ZipBlob } from './zip-blob.ts';

const folderOf = ({ tagset, dataset }: GoldFileSpec): string => packFolder(tagset, dataset);

const titleOf = ({ split, tagset, dataset }: GoldFileSpec): string =>
  `The ${split} gold of ${nameOf(dataset)} (${nameOf(tagset)})`;

class ParticipantPack {
  readonly zip = new ZipBlob();
  /** For participants too. */
  readonly remarks: string[] = [];
  /** For the organiser alone. */
  readonly warnings: string[] = [];
  readonly devs = new Map<string, GoldSource>();
  private readonly testSentences = new KnownSentences();

  async addTest(spec: GoldFileSpec, file: FileWithBlob): Promise<void> {
    const read = await sentenceReader(file);
    this.testSentences.add(read());
    this.zip.add(`${folderOf(spec)}/test.txt`, await bytesOf(blobOf(WRITERS.text.write(read()))));
    if (!recordsSpacing(read()))
      this.warnings.push(`${titleOf(spec)} records no spacing, so its raw text gives the tokens away.`);
  }

  /** Call it after every test set is in: one split's dev may overlap another's test. */
  async addDev(spec: GoldFileSpec, file: FileWithBlob): Promise<void> {
    const read = await sentenceReader(file);
    const { testSentences } = this;
    let [kept, shared] = [0, 0];
    function* unshared(): Generator<Sentence> {
      for (const sentence of read()) {
        if (testSentences.has(sentence)) shared++;
        else {
          kept++;
          yield sentence;
        }
      }
    }
    const rewritten = blobOf(WRITERS.conllu.write(unshared()));
    const extension = (await isZipBlob(file.blob)) ? '.zip' : (/\.\w+$/.exec(file.ref.name)?.[0] ?? '');
    const add = async (name: string, blob: Blob, reading?: GoldSource): Promise<void> => {
      const path = `${folderOf(spec)}/${name}`;
      this.zip.add(path, await bytesOf(blob));
      this.devs.set(folderOf(spec), { ...reading, file: path });
    };
    const { format, encoding } = spec.source;
    if (shared === 0) await add(`dev${extension}`, file.blob, { format, encoding });
    else if (kept === 0) this.remarks.push(`${titleOf(spec)} is left out, because it is also test data.`);
    else {
      await add('dev.conllu', rewritten);
      this.remarks.push(
        `${titleOf(spec)} comes without ${counted(shared, 'sentence')} that a test set also has.`,
      );
    }
  }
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
  const pack = new ParticipantPack();
  const [tests, devs] = (['test', 'dev'] as const).map((split) =>
    goldFileSpecs(config).filter((spec) => spec.split === split),
  );
  const absent = tests.filter((spec) => !goldOf(spec));
  // An absent test set cannot be searched for, so a dev file is withheld if it may be that very file.
  const mayBeTest = ({ url, source }: GoldFileSpec, { ref }: FileWithBlob): boolean =>
    absent.some(
      (test) => (test.url ?? test.source.file) === (url ?? source.file) || test.source.sha256 === ref.file,
    );

  const specs = [...tests, ...devs];
  for (const [i, spec] of specs.entries()) {
    onProgress({ stage: `Packing ${nameOf(spec.dataset)}`, fraction: i / specs.length });
    const file = goldOf(spec);
    try {
      if (!file) pack.remarks.push(`${titleOf(spec)} was not loaded, so the pack has nothing from it.`);
      else if (spec.split === 'test') await pack.addTest(spec, file);
      else if (mayBeTest(spec, file))
        pack.remarks.push(`${titleOf(spec)} is left out, because it is also test data.`);
      else await pack.addDev(spec, file);
    } catch (error) {
      throw new Error(explainRefusal(titleOf(spec), error), { cause: error });
    }
  }
  if (absent.length > 0 && devs.some(goldOf))
    pack.warnings.push(
      'The dev gold could not be checked against test sets that are not loaded, and may share sentences with them.',
    );
  const setup = participantSetup(config, pack.devs);
  const { name, format, version } = PARTICIPANT_PACK;
  pack.zip.add(name, JSON.stringify({ format, version, setup }, null, 1));
  for (const [i, { title, text }] of (setup.pages ?? []).entries())
    pack.zip.add(`pages/${i + 1}-${slugOf(title, 'page')}.md`, `# ${title}\n\n${text.trim()}\n`);
  pack.zip.add('README.md', submissionNote(config, pack.remarks));
  return { blob: pack.zip.finish(), warnings: [...pack.warnings, ...pack.remarks] };
}
