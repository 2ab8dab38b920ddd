import { sampleSentences } from '../../engine/corpus/sample.ts';
import type { Sentence } from '../../engine/corpus/sentence.ts';
import { givenAwayByText, recordsSpacing } from '../../engine/corpus/writers/raw-text.ts';
import { WRITERS } from '../../engine/corpus/writers/writers.ts';
import { nameForReading } from '../../engine/experiment/setup.ts';
import { unpack, type PlainFile } from '../../engine/input/archives/unpack.ts';
import { previewIn, ENCODINGS } from '../../engine/input/decode.ts';
import { FORMATS } from '../../engine/input/formats/registry.ts';
import { readSentences } from '../../engine/input/read.ts';
import { readOptionsOf } from '../../engine/input/read-options.ts';
import { describeText, type FileText } from '../../engine/input/text-prefix.ts';
import { ProblemLog } from '../../engine/problems/problem-log.ts';
import { attempt } from '../../engine/problems/refusal.ts';
import { blobOf, bytesOf } from '../blobs.ts';
import type { FileWithBlob, ImportedFile, PickedFile } from '../files.ts';
import { importBytes } from './import-files.ts';
import { readable } from './plain-files.ts';

export interface ReadOptionChoices {
  formats: { id: string; name: string }[];
  /** The one with an empty id is the default. `preview` is some of the file's words as it reads them. */
  encodings: { id: string; name: string; preview: string }[];
}

export type WriterId = keyof typeof WRITERS;

export interface ConvertedFile extends PickedFile {
  /** Raw text was asked of a file that does not say where the spaces are. */
  lacksSpacing: boolean;
}

export async function unpacked({ ref, blob }: FileWithBlob): Promise<Iterable<PlainFile>> {
  return unpack(await readable({ name: ref.name, bytes: await bytesOf(blob) }), new ProblemLog('gold'));
}

/** Each call of the result reads the file anew, with all that it says of every sentence. */
export async function sentenceReader({ ref, blob }: FileWithBlob): Promise<() => Iterable<Sentence>> {
  const source = await readable({ ...ref, name: nameForReading(ref), bytes: await bytesOf(blob) });
  return () => readSentences(source, new ProblemLog('gold'));
}

/** Under the reading that the user has set. */
export async function describeFile({ ref, blob }: FileWithBlob): Promise<FileText> {
  const file = await readable({ name: nameForReading(ref), bytes: await bytesOf(blob) });
  const { detected: _, ...text } = describeText(file, readOptionsOf(ref));
  return text;
}

/** The metrics that its raw text gives away. */
export async function givenAway(file: FileWithBlob): Promise<string[]> {
  const sentences = await sentenceReader(file);
  const found = attempt(() => givenAwayByText(sentences()));
  return found.ok ? found.value : ['Tokens'];
}

export async function readOptionChoices(file: FileWithBlob): Promise<ReadOptionChoices> {
  const [{ bytes }] = await unpacked(file);
  return {
    formats: FORMATS.map(({ id, name }) => ({ id, name })),
    encodings: [['', 'UTF-8, or as its byte-order mark says'], ...Object.entries(ENCODINGS)].map(
      ([id, name]) => ({
        id,
        name,
        preview: previewIn(bytes, id || undefined),
      }),
    ),
  };
}

const stemOf = ({ ref }: FileWithBlob): string => ref.name.replace(/\.\w+$/, '').replaceAll('/', '-');

export async function convert(file: FileWithBlob, to: WriterId): Promise<ConvertedFile> {
  const sentences = await sentenceReader(file);
  const { write, extension, isText = false } = WRITERS[to];
  return {
    name: `${stemOf(file)}.${extension}`,
    blob: blobOf(write(sentences()), 'text/plain;charset=utf-8'),
    lacksSpacing: isText && !recordsSpacing(sentences()),
  };
}

/** A gold file of its own, named after its source, size and seed. */
export async function sample(file: FileWithBlob, size: number, seed: number): Promise<ImportedFile> {
  const sentences = sampleSentences(await sentenceReader(file), size, seed);
  const bytes = await bytesOf(blobOf(WRITERS.conllu.write(sentences)));
  return importBytes({ name: `${stemOf(file)}-sample${size}-seed${seed}.conllu`, bytes });
}
