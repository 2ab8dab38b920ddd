import { MORPHS_FEATURE, plainToken } from '../../corpus/sentence.ts';
import { fault } from '../../problems/notice.ts';
import { type Format, shareOf } from './format.ts';
import { LineCursor } from './lines.ts';

const NO_SEGMENTS = fault(
  'malformed',
  'no-segments',
  'This line is not a word, a tab and its segments.',
  'Write each line as "walked", a tab, and "walk @@ed".',
);

const ROW = /^([^\t]+)\t([^\t]*)(?:\t[^\t]*)?$/;

export const morphs: Format = {
  id: 'morphs',
  name: 'Morphs (SIGMORPHON)',
  recognises({ lines }) {
    const rows = lines.filter((line) => line.trim() !== '').map((line) => ROW.exec(line));
    return shareOf(rows, Boolean) > 0.9 && shareOf(rows, (row) => /\S @@\S/.test(row?.[2] ?? '')) > 0.02;
  },
  *sentences(input) {
    for (const { text, number } of new LineCursor(input)) {
      const [, form, segments] = ROW.exec(text) ?? [];
      if (form)
        yield { tokens: [plainToken({ form, feats: MORPHS_FEATURE + segments.trimEnd(), line: number })] };
      else if (text.trim() !== '') input.log.add(NO_SEGMENTS, number, text);
    }
  },
};
