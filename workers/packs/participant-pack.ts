import { goldNeeds, type GoldNeed } from '../../src/engine/benchmark/gold.ts';
import type { Config } from '../../src/engine/benchmark/model.ts';
import { pagesOf } from '../../src/engine/benchmark/pages.ts';
import { nameOf } from '../../src/engine/benchmark/rows.ts';
import { submissionNote } from '../../src/engine/benchmark/submission-note.ts';
import type { Sentence } from '../../src/engine/corpus/sentence.ts';
import { slugOf } from '../../src/engine/file-names.ts';
import { isZip } from '../../src/engine/files/zip.ts';
import { readSentences } from '../../src/engine/formats/read.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import type { OnProgress } from '../../src/engine/progress.ts';
import { counted } from '../../src/engine/report/numbers.ts';
import { recordsSpacing, WRITERS } from '../../src/engine/writers/writers.ts';
import { blobOf, bytesOf } from '../blobs.ts';
import { explainRefusal } from '../offered.ts';
import type { Loaded } from '../protocol.ts';
import type { Packed } from './protocol.ts';
import { ZipBlob } from '../zip-blob.ts';

/** The same however the sentence is tokenized. */
const textOf = ({ tokens }: Sentence): string =>
  tokens
    .map(({ form }) => form)
    .join('')
    .replace(/\s/g, '');

/** An id of only dots would lead out of the folder when the zip is unpacked. */
const folderOf = ({ tagset, dataset }: GoldNeed): string =>
  ['data', tagset.id, dataset.id].map((part) => part.replace(/^\.+$/, '_')).join('/');

const titleOf = ({ split, tagset, dataset }: GoldNeed): string =>
  `The ${split} gold of ${nameOf(dataset)} (${nameOf(tagset)})`;

class ParticipantPack {
  readonly zip = new ZipBlob();
  /** For participants too. */
  readonly remarks: string[] = [];
  /** For the organiser alone. */
  readonly warnings: string[] = [];
  private readonly testSentences = new Set<string>();

  async addTest(need: GoldNeed, { slot, blob }: Loaded): Promise<void> {
    const source = { ...slot, bytes: await bytesOf(blob) };
    const read = (): Iterable<Sentence> => readSentences(source, new ProblemLog('gold'));
    for (const sentence of read()) this.testSentences.add(textOf(sentence));
    this.zip.add(`${folderOf(need)}/test.txt`, await bytesOf(blobOf(WRITERS.text.write(read()))));
    if (!recordsSpacing(read()))
      this.warnings.push(`${titleOf(need)} records no spacing, so its raw text gives the tokens away.`);
  }

  /** Call it after every test set is in: one split's dev may overlap another's test. */
  async addDev(need: GoldNeed, { slot, blob }: Loaded): Promise<void> {
    const source = { ...slot, bytes: await bytesOf(blob) };
    const { testSentences } = this;
    let [kept, shared] = [0, 0];
    function* unshared(): Generator<Sentence> {
      for (const sentence of readSentences(source, new ProblemLog('gold'))) {
        if (testSentences.has(textOf(sentence))) shared++;
        else {
          kept++;
          yield sentence;
        }
      }
    }
    const rewritten = blobOf(WRITERS.conllu.write(unshared()));
    const extension = isZip(source.bytes) ? '.zip' : (/\.\w+$/.exec(slot.name)?.[0] ?? '');
    if (shared === 0) this.zip.add(`${folderOf(need)}/dev${extension}`, source.bytes);
    else if (kept === 0) this.remarks.push(`${titleOf(need)} is left out, because it is also test data.`);
    else {
      this.zip.add(`${folderOf(need)}/dev.conllu`, await bytesOf(rewritten));
      this.remarks.push(
        `${titleOf(need)} comes without ${counted(shared, 'sentence')} that a test set also has.`,
      );
    }
  }
}

/** `gold` is by `goldKey`. */
export async function participantPack(
  config: Config,
  gold: Record<string, Loaded | undefined>,
  onProgress: OnProgress,
): Promise<Packed> {
  const pack = new ParticipantPack();
  const [tests, devs] = (['test', 'dev'] as const).map((split) =>
    goldNeeds(config).filter((need) => need.split === split),
  );
  const absent = tests.filter(({ key }) => !gold[key]);
  // An absent test set cannot be searched for, so a dev file is withheld if it may be that very file.
  const mayBeTest = ({ url, source }: GoldNeed, { slot }: Loaded): boolean =>
    absent.some(
      (test) => (test.url ?? test.source.file) === (url ?? source.file) || test.source.sha256 === slot.file,
    );

  const needs = [...tests, ...devs];
  for (const [i, need] of needs.entries()) {
    onProgress({ stage: `Packing ${nameOf(need.dataset)}`, fraction: i / needs.length });
    const file = gold[need.key];
    try {
      if (!file) pack.remarks.push(`${titleOf(need)} was not loaded, so the pack has nothing from it.`);
      else if (need.split === 'test') await pack.addTest(need, file);
      else if (mayBeTest(need, file))
        pack.remarks.push(`${titleOf(need)} is left out, because it is also test data.`);
      else await pack.addDev(need, file);
    } catch (error) {
      throw new Error(explainRefusal(titleOf(need), error), { cause: error });
    }
  }
  if (absent.length > 0 && devs.some(({ key }) => gold[key]))
    pack.warnings.push(
      'The dev gold could not be checked against test sets that are not loaded, and may share sentences with them.',
    );
  for (const [i, { title, text }] of pagesOf(config).entries())
    pack.zip.add(`pages/${i + 1}-${slugOf(title, 'page')}.md`, `# ${title}\n\n${text.trim()}\n`);
  pack.zip.add('README.md', submissionNote(config, pack.remarks));
  return { blob: pack.zip.finish(), warnings: [...pack.warnings, ...pack.remarks] };
}
