import { closeCall } from '../../problems/notice.ts';
import { type FileSample, type Format, isNotPlainText, commonest, sampleOf, shareOf } from './format.ts';
import { unfenced, hasOneItemALine, MARKUP_TAG, readItems } from './item-lines.ts';
import { itemsOf, hasStructure } from './layout/items.ts';

const AS_TOKENS = closeCall(
  'as-token-lines',
  'The file has no spaces and no blank lines, so each line was read as a token, not as a sentence.',
);
const AS_SENTENCES = closeCall(
  'as-sentence-lines',
  'The lines have no spaces, but look like sentences. Each was read as a sentence of one token.',
);

/** A number, and further on two cells that are `_`, whatever stands between the cells. */
const CONLL_REMAINS = /^["| ]*\d[^_]*[\s,;|"]_["\s,;|]+_(?:["\s,;|]|$)/;

/** Rows that no table reader could take are a damaged table, not sentences. */
function isTabular(lines: string[]): boolean {
  if (shareOf(lines, (line) => CONLL_REMAINS.test(line)) >= 0.2) return true;
  if (shareOf(lines, (line) => line.startsWith('|') && line.endsWith('|') && line.length > 2) >= 0.5)
    return true;
  return [/\t+/, /[,;](?=\S)/].some((delimiter) => {
    const cells = lines.map((line) => line.split(delimiter));
    const width = commonest(cells.map((row) => row.length));
    // A sentence may hold "1,000", but then it has spaces too.
    const isRow = (row: string[], i: number): boolean =>
      row.length === width && (lines[i].includes('\t') || itemsOf(lines[i]).length < width);
    return width > 1 && lines.length > 1 && shareOf(cells, isRow) >= 0.6;
  });
}

const filledLines = ({ lines }: FileSample): string[] => lines.map((line) => line.trim()).filter(Boolean);
const isText = (sample: FileSample): boolean =>
  [sample, unfenced(sample)].every((each) => !isNotPlainText(each) && !isTabular(filledLines(each))) &&
  !hasStructure(unfenced(sample).lines);

/** Unsegmented Chinese or Thai has no spaces either, but its lines are long or end in a full stop. */
function looksLikeTokens(sample: FileSample): boolean {
  const isSentence = (line: string): boolean => line.length > 24 || /[^。！？][。！？]$/.test(line);
  return hasOneItemALine(sample.lines) && shareOf(filledLines(sample), isSentence) < 0.5;
}

/** Corpora of one token a line have tags between their texts. A file that is mostly tags is XML. */
function withoutMarkup(sample: FileSample): FileSample {
  const lines = sample.lines.filter((line) => !MARKUP_TAG.test(line));
  const isXml = 2 * lines.length < sample.lines.length || lines.some((line) => line.includes('</'));
  return isXml ? sample : { ...sample, lines, text: lines.join('\n') };
}

export const tokenLines: Format = {
  id: 'token-lines',
  name: 'Tokenized text (one token a line)',
  recognises: (sample) => looksLikeTokens(unfenced(withoutMarkup(sample))) && isText(withoutMarkup(sample)),
  layouts: (sample) => (looksLikeTokens(unfenced(sample)) ? [{}] : []),
  *sentences(input) {
    yield* readItems(input, 'blank');
    if (!input.traits.sentenceEnds) input.log.addOnce(AS_TOKENS, 1, sampleOf(input.bytes).lines[0]);
  },
};

export const text: Format = {
  id: 'text',
  name: 'Tokenized text (one sentence a line)',
  recognises: isText,
  layouts: () => [{}],
  sentences(input) {
    const { lines } = unfenced(sampleOf(input.bytes));
    if (hasOneItemALine(lines)) input.log.addOnce(AS_SENTENCES, 1, lines[0]);
    return readItems(input, 'line');
  },
};
