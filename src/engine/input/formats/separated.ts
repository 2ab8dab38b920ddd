import { cleanup, closeCall } from '../../problems/notice.ts';
import { type FileSample, type Format, isNotPlainText, sampleOf, shareOf } from './format.ts';
import { unfenced, readItems } from './item-lines.ts';
import { itemsOf, hasStructure } from './layout/items.ts';
import { tagShare } from './tag-shape.ts';

/** As in Thai corpora, and in Chinese ones. */
const USUAL = ['|', '/'];
/** The Thai BEST corpus marks names, abbreviations and verse. */
const SPAN_MARKS = /<\/?(?:NE|AB|POEM)>/g;
const SPANS = cleanup('span-marks', 'Marks around words, such as <NE> and </NE>, were skipped.');

/** The one that stands at most of the boundaries between words. */
function separatorOf({ lines }: FileSample): string | undefined {
  const plain = lines
    .slice(0, 200)
    .map((line) => line.replace(SPAN_MARKS, ''))
    .filter((line) => line.trim() !== '');
  return USUAL.find((separator) => {
    const words = plain.flatMap((line) => itemsOf(line, separator));
    const marks = plain.join('\n').split(separator).length - 1;
    // Items of two or three parts have as many marks, but spaces between them and no mark at the space.
    const bareSpaces = plain.flatMap((line) =>
      itemsOf(line).filter(
        (item, i, all) => i > 0 && !item.startsWith(separator) && !all[i - 1].endsWith(separator),
      ),
    );
    return (
      marks >= Math.max(2, 1.5 * plain.length, 0.6 * (words.length - plain.length)) &&
      bareSpaces.length <= 0.25 * marks &&
      shareOf(words, (word) => /\p{L}/u.test(word)) >= 0.5 &&
      !plain.some((line) => /^\w+:\/\/\S*$|^\|.*---/.test(line)) &&
      shareOf(plain, (line) => line.startsWith(separator)) < 0.5 &&
      tagShare(words) < 0.2 &&
      !hasStructure(plain, separator)
    );
  });
}

export const separated: Format = {
  id: 'separated',
  name: 'Words with a separator, such as | or /',
  recognises: (sample) =>
    !isNotPlainText(sample) &&
    USUAL.some((each) => sample.text.includes(each)) &&
    separatorOf(unfenced(sample)) !== undefined,

  /** Any mark that is frequent here and rare in the other file. */
  layouts({ text }, other) {
    const start = text.slice(0, 4000);
    const rate = (within: string, mark: string): number => (within.split(mark).length - 1) / within.length;
    const marks = new Set(start.match(/[^\p{L}\p{N}\p{M}\s]/gu));
    return [...marks]
      .filter((mark) => rate(start, mark) > 0.04 + 3 * rate(other, mark))
      .map((separator) => ({ separator }));
  },

  sentences(input) {
    const sample = unfenced(sampleOf(input.bytes));
    const stated = input.options?.separator;
    const found = separatorOf(sample);
    const separator = stated ?? found ?? USUAL.find((each) => sample.text.includes(each));
    const guess = `"${separator}" stands between most words, so it was read as their boundary.`;
    if (!stated && separator) input.log.addOnce(closeCall('as-separated', guess), 1, sample.lines[0]);
    // Where the separator stands at nearly every boundary, a space without it lies inside a word.
    const wordsIn = (text: string): string[] =>
      separator && separator === found
        ? text.split(separator).flatMap((word) => word.trim() || [])
        : itemsOf(text, separator);
    return readItems(input, 'line', ({ text, number }) => {
      const plain = text.replace(SPAN_MARKS, '');
      if (plain !== text) input.log.add(SPANS, number, text);
      // Between two separators, a third is a word.
      return plain
        .split(`${separator}${separator}${separator}`)
        .flatMap((part, i) => [...(i > 0 && separator ? [separator] : []), ...wordsIn(part)]);
    });
  },
};
