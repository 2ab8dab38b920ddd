import { wordsOf, type Word } from '../../engine/corpus/sentence.ts';
import { chooseReadings } from '../../engine/input/detection/choose-readings.ts';
import { Trials } from '../../engine/input/detection/trial.ts';
import type { LaidOutGrid } from '../../engine/input/formats/layout/grid.ts';
import { FORMATS } from '../../engine/input/formats/registry.ts';
import { checkedReadOptions } from '../../engine/input/read-options.ts';
import type { Role } from '../../engine/problems/notice.ts';
import type { FileWithBlob } from '../files.ts';
import { inputOfStored } from '../scoring/corpora.ts';
import { leadFileIn } from './read-input.ts';
import type { Offer } from '../../engine/input/detection/unused-labels.ts';
import { taggedWords } from '../../engine/input/formats/answer.ts';

/** The start of a file beside what is read from it. */
export interface ReadingPreview {
  lines: string[];
  /** The id of the format. */
  format?: string;
  /** Absent for a format whose columns have fixed roles. */
  grid?: LaidOutGrid;
  sentences: Word[][];
  /** Why it cannot be read so, with the remedy. */
  problem?: string;
  /** Where it is refused for a column: the ways to score one. */
  offers?: Offer[];
}

const [LINES, LINE_LENGTH, ROWS, SENTENCES, WORDS] = [40, 400, 6, 3, 40];

function mistakeIn({ ref }: FileWithBlob): string | undefined {
  try {
    checkedReadOptions(ref);
  } catch (error) {
    return (error as Error).message;
  }
}

export async function previewReading(
  file: FileWithBlob,
  role: Role,
  other?: FileWithBlob,
): Promise<ReadingPreview> {
  const lead = await leadFileIn(inputOfStored(file));
  if (!lead) return { lines: [], sentences: [], problem: 'The file cannot be unpacked.' };
  const mistake = mistakeIn(file);
  const beside = other && !mistake && (await leadFileIn(inputOfStored(other)));
  const chosen = beside
    ? chooseReadings(role === 'gold' ? { gold: lead, system: beside } : { gold: beside, system: lead })[role]
    : undefined;
  const trials = new Trials({ ...lead, options: chosen?.options ?? lead.options });
  const { format, options, sentences: read, error } = trials.alone;
  const isAnswer = format?.id === 'answer' && beside;
  const sentences = isAnswer ? taggedWords(read, new Trials(beside).alone.sentences) : read;
  const refusal = chosen?.notices.find(({ severity }) => severity === 'error') ?? error;
  // An unknown layout is most often a table, and a separator that was typed may part its columns.
  const isUnsettled = !format || (format.id === 'separated' && lead.options.separator !== undefined);
  const found = (isUnsettled ? FORMATS.find(({ id }) => id === 'columns') : format)?.grid?.(
    trials.sample,
    options,
  );
  const grid = found && format && isUnsettled ? { ...found, roles: found.roles.map(() => null) } : found;
  return {
    lines: trials.sample.lines.slice(0, LINES).map((line) => line.slice(0, LINE_LENGTH)),
    format: format?.id,
    grid:
      grid && (!isUnsettled || grid.columns.length > 1)
        ? { ...grid, columns: grid.columns.slice(0, 40).map((values) => values.slice(0, ROWS)) }
        : undefined,
    sentences: mistake
      ? []
      : sentences.slice(0, SENTENCES).map((sentence) => wordsOf(sentence).slice(0, WORDS)),
    offers: chosen?.offers,
    problem: mistake ?? (refusal && `Line ${refusal.line}: ${refusal.message}`),
  };
}
