import { FastReader } from './conll/fast-reader.ts';
import { CONLLU_LAYOUT } from './conll/layout.ts';
import { readConll } from './conll/read-conll.ts';
import { conllLines } from './conll/recognise.ts';
import type { FileSample, Format } from './format.ts';
import { shapeOf } from './table/shape.ts';

/** With these comments and no table of another kind, a file is CoNLL-U however damaged its rows are. */
function hasOnlyComments(sample: FileSample): boolean {
  // A long preamble, such as a licence, can fill the whole sample.
  if (sample.lines.length > 50 && sample.lines.every((line) => line.startsWith('# ') || line === '#'))
    return true;
  if (!sample.lines.some((line) => /^# ?(sent_id|text) ?=/.test(line))) return false;
  const shape = shapeOf(sample);
  return !shape || !!shape.ambiguous;
}

export const conllu: Format = {
  id: 'conllu',
  name: 'CoNLL-U',
  recognises: (sample) => conllLines(sample) !== null || hasOnlyComments(sample),
  sentences: (input) => readConll(input, CONLLU_LAYOUT),
  load: (input, builder) => readConll(input, CONLLU_LAYOUT, new FastReader(input, builder)),
};
