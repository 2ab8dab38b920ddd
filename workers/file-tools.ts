import { rawLines, sentenceLines } from '../src/engine/analysis/lines.ts';
import { Checksum } from '../src/engine/checksum.ts';
import { statisticsOf, type Statistics } from '../src/engine/corpus/statistics.ts';
import { previewIn, toUtf8 } from '../src/engine/files/decode.ts';
import { ENCODINGS } from '../src/engine/files/encodings.ts';
import { unpack } from '../src/engine/files/unpack.ts';
import { readSentences } from '../src/engine/formats/read.ts';
import { FORMATS } from '../src/engine/formats/registry.ts';
import type { Bleu } from '../src/engine/metrics/bleu.ts';
import { characterBleu } from '../src/engine/metrics/character-bleu.ts';
import { ROLES } from '../src/engine/problems/notice.ts';
import { ProblemLog } from '../src/engine/problems/problem-log.ts';
import { recordsSpacing, WRITERS } from '../src/engine/writers/writers.ts';
import { blobOf, bytesOf, isZipBlob } from './blobs.ts';
import { corpusOf } from './corpora.ts';
import { scoredEvaluation } from './evaluations.ts';
import type { Converted, Job, Loaded, ReadingChoices, WriterId } from './protocol.ts';

async function utf8Of({ slot, blob }: Loaded): Promise<Uint8Array[]> {
  const log = new ProblemLog('system');
  return Array.from(unpack({ name: slot.name, bytes: await bytesOf(blob) }, log), ({ bytes }) =>
    toUtf8(bytes, slot.encoding, log),
  );
}

/** What a signature names. A set is kept as a zip of our own making, so there it is not the file's id. */
export async function contentChecksum({ slot, blob }: Loaded): Promise<string> {
  if (!(await isZipBlob(blob))) return slot.file;
  const checksum = new Checksum();
  for (const { bytes } of unpack({ name: slot.name, bytes: await bytesOf(blob) }, new ProblemLog('gold')))
    checksum.add(bytes);
  return checksum.hex();
}

export async function readingChoices({ slot, blob }: Loaded): Promise<ReadingChoices> {
  const [{ bytes }] = unpack({ name: slot.name, bytes: await bytesOf(blob) }, new ProblemLog('system'));
  return {
    formats: FORMATS.map(({ id, name }) => ({ id, name })),
    encodings: [['', 'Unicode (UTF-8 or UTF-16)'], ...Object.entries(ENCODINGS)].map(([id, name]) => ({
      id,
      name,
      preview: previewIn(bytes, id || undefined),
    })),
  };
}

export async function convert({ slot, blob }: Loaded, to: WriterId): Promise<Converted> {
  const source = { ...slot, bytes: await bytesOf(blob) };
  const sentences = (): ReturnType<typeof readSentences> => readSentences(source, new ProblemLog('gold'));
  const { write, extension } = WRITERS[to];
  return {
    name: `${slot.name.replace(/\.\w+$/, '').replaceAll('/', '-')}.${extension}`,
    blob: blobOf(write(sentences()), 'text/plain;charset=utf-8'),
    lacksSpacing: to === 'text' && !recordsSpacing(sentences()),
  };
}

/** Over the lines as they stand where both files are tokenized text, otherwise over sentences. */
export async function bleuOverCharacters(job: Job): Promise<Bleu> {
  const evaluation = await scoredEvaluation(job);
  if (ROLES.every((role) => evaluation.formats[role] === 'text')) {
    const [gold, system] = await Promise.all(
      ROLES.map(async (role) => (await utf8Of(job[role])).flatMap(rawLines)),
    );
    if (gold.length === system.length) return characterBleu(gold, system);
  }
  return characterBleu(sentenceLines(evaluation, 'gold'), sentenceLines(evaluation, 'system'));
}

/** Null for a file that cannot be read. */
export async function statistics(file: Loaded): Promise<Statistics | null> {
  const read = await corpusOf(file, 'gold', () => {});
  return read.ok ? statisticsOf(read.value.corpus) : null;
}
