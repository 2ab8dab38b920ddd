import { plainToken } from '../../corpus/sentence.ts';
import { groupBy } from '../../primitives/group-by.ts';
import { checkSentence } from '../../problems/limits.ts';
import { cleanup, fault } from '../../problems/notice.ts';
import { ProblemLog } from '../../problems/problem-log.ts';
import { FENCE, PROSE_AROUND } from './item-lines.ts';
import type { FileSample, Format, Input } from './format.ts';
import { LineCursor, type Line } from './lines.ts';
import { SentenceStream } from './sentence-stream.ts';

const NO_CHOICES = fault(
  'ambiguous',
  'dag-no-choices',
  'No reading is marked as chosen. This is the output of an analyser, which lists every possible reading.',
  'Run a tagger such as Concraft on it, and score what that writes.',
);
const BAD_ROW = fault(
  'malformed',
  'dag-bad-row',
  'This line is not a whole reading: start node, a later end node, form, lemma, tag and the columns that mark a choice.',
  'Put one tab between columns, keep the empty ones, and check that the file was not cut short.',
);
const GAP = fault(
  'malformed',
  'dag-gap',
  'No chosen reading leads on from here, so there is no path from node 0 to the end of the paragraph.',
  'Mark one reading of the next segment as chosen, and check for a missing line or a stray blank one.',
);
const FORK = fault(
  'ambiguous',
  'dag-fork',
  'Two different segments that start at the same node are both chosen.',
  'Choose one segmentation. If a new paragraph starts here, put a blank line before it.',
);
const HOMONYM = cleanup(
  'homonym-suffix',
  'A lemma has a homonym suffix, as in "kot:s1". It was scored without it.',
);

const ROW = /^\d+\t\d+\t[^\t]+\t[^\t]*\t[^\t]/;
/** How the Morfeusz command prints a reading. */
const PRINTED_ROW = /^\[0,1,.+,[a-z]+[:,]/;
const SUFFIX = /(?<=.):[A-Za-z][\p{L}\d~.]{0,15}$/u;
const isMark = (field: string | undefined): boolean => /^disamb(?:_manual)?$/.test(field?.trim() ?? '');

/** A layout is the column that tells the chosen readings: by a mark, or in Concraft's gold by their probability. */
const [CONCRAFT_OUTPUT, POLEVAL, CONCRAFT_GOLD] = [11, 6, 7];

/** Judged by the marks, not by the width, which changes when an editor trims or pads lines. */
function layoutOf(input: Input): number {
  let first: Line | undefined;
  let hasCertainReading = false;
  for (const line of new LineCursor({ bytes: input.bytes, log: new ProblemLog(input.log.file) })) {
    if (!ROW.test(line.text) && !PRINTED_ROW.test(line.text)) continue;
    first ??= line;
    const fields = line.text.split('\t');
    const marked = [CONCRAFT_OUTPUT, POLEVAL].find((column) => isMark(fields[column]));
    if (marked) return marked;
    hasCertainReading ||= Number(fields[CONCRAFT_GOLD]) === 1;
  }
  if (hasCertainReading) return CONCRAFT_GOLD;
  throw input.log.refusal(NO_CHOICES, first?.number ?? 1, first?.text);
}

interface Reading {
  start: number;
  end: number;
  fields: string[];
  line: Line;
}

function lemmaOf({ fields: [, , form, lemma], line }: Reading, log: ProblemLog): string | undefined {
  // A colon that the form has too, as in an address, is part of the lemma.
  if (!SUFFIX.test(lemma) || lemma.split(':').length <= form.split(':').length) return lemma || undefined;
  log.add(HOMONYM, line.number, line.text);
  return lemma.replace(SUFFIX, '');
}

/** Gold may split a segment's probability between readings that are equally right. The first of the likeliest counts. */
function likeliestOf(readings: readonly Reading[]): Reading[] {
  const probability = ({ fields }: Reading): number => Number(fields[CONCRAFT_GOLD]) || 0;
  const likeliest = new Set(
    groupBy(readings, ({ start, end }) => `${start} ${end}`)
      .filter((segment) => segment.reduce((sum, reading) => sum + probability(reading), 0) >= 0.98)
      .map((segment) => segment.sort((a, b) => probability(b) - probability(a))[0]),
  );
  return readings.filter((reading) => likeliest.has(reading) || probability(reading) === 1);
}

function addParagraph(readings: Reading[], layout: number, stream: SentenceStream, log: ProblemLog): void {
  if (readings.length === 0) return;
  const chosen = new Map<number, Reading>();
  const marked =
    layout === CONCRAFT_GOLD
      ? likeliestOf(readings)
      : readings.filter(({ fields }) => isMark(fields[layout]));
  let latest: Reading | undefined;
  for (const reading of marked) {
    const known = chosen.get(reading.start);
    if (!known) chosen.set(reading.start, (latest = reading));
    else if (known !== latest || known.end !== reading.end || known.fields[2] !== reading.fields[2])
      return log.add(FORK, reading.line.number, reading.line.text);
  }

  stream.begin({ newParagraph: true });
  let node = 0;
  for (let reading = chosen.get(node); reading; reading = chosen.get(node)) {
    const { fields, line } = reading;
    const word = { form: fields[2], lemma: lemmaOf(reading, log), xpos: fields[4], line: line.number };
    stream.add(plainToken(word), fields.includes('nps', 5));
    if (layout !== POLEVAL && fields[9]?.trim() === 'eos') stream.begin();
    node = reading.end;
  }
  const beyond = readings.find(({ end }) => end > node);
  if (beyond) log.add(GAP, beyond.line.number, beyond.line.text);
}

/** A CoNLL row whose form is a number looks the same, but the first of those has the ID 1. */
function recognises({ lines }: FileSample): boolean {
  if (PRINTED_ROW.test(lines[0] ?? '')) return true;
  if (!lines.some((line) => line[0] === '0' && line[1] === '\t' && ROW.test(line))) return false;
  const rows = lines.filter((line) => /^\d+\t/.test(line));
  return rows.filter((line) => ROW.test(line)).length >= Math.max(rows.length * 0.8 - 1, rows.length / 2);
}

export const dag: Format = {
  id: 'dag',
  name: 'Morfeusz DAG',
  recognises,
  *sentences(input) {
    const { log, traits } = input;
    const layout = layoutOf(input);
    traits.sentenceEnds = layout !== POLEVAL;
    // Fewer columns than this cannot say whether a reading is chosen.
    const required = layout === POLEVAL ? 5 : 8;
    const stream = new SentenceStream(log);
    let readings: Reading[] = [];
    for (const line of new LineCursor(input)) {
      const { text, number } = line;
      const fields = text.split('\t');
      const [start, end] = [Number(fields[0]), Number(fields[1])];
      if (ROW.test(text) && start < end && fields.length >= required) {
        checkSentence(readings.push({ start, end, fields, line }), log, number, text);
      } else if (text.trim() === '') {
        addParagraph(readings, layout, stream, log);
        readings = [];
        yield* stream.take();
      } else {
        const isProse = FENCE.test(text) || !/^\s*\d+(?:\s+\d|\s*$)|\t\d+\t/.test(text);
        log.add(isProse ? PROSE_AROUND : BAD_ROW, number, text);
      }
    }
    addParagraph(readings, layout, stream, log);
    yield* stream.finish();
  },
};
