/** Writes a corpus in each line format, without the product's writers. */
import { wordsOf, type Sentence, type Word } from '../../src/engine/corpus/sentence.ts';

export type Layer = 'multiword' | 'lemma' | 'upos' | 'xpos' | 'feats' | 'head' | 'deprel';

export interface FixtureWriter {
  /** What the written file holds besides tokens and sentences. */
  layers: Layer[];
  write(sentences: Sentence[]): string;
}

type Cell = string | number | undefined;

const WORD_LAYERS: Layer[] = ['lemma', 'upos', 'xpos', 'feats', 'head', 'deprel'];

const row = (cells: Cell[]): string => `${cells.map((cell) => cell ?? '_').join('\t')}\n`;
const eight = (word: Word, id: Cell): Cell[] => [
  id,
  word.form,
  word.lemma,
  word.upos,
  word.xpos,
  word.feats,
  word.head,
  word.deprel,
];

function withRanges(sentence: Sentence, cells: (word: Word, id: Cell) => Cell[]): string {
  let id = 0;
  const rows = sentence.tokens.map(({ form, words }) => {
    const range = words.length > 1 ? row(cells({ form, line: 0 }, `${id + 1}-${id + words.length}`)) : '';
    return range + words.map((word) => row(cells(word, ++id))).join('');
  });
  return `${rows.join('')}\n`;
}

const byWord =
  (item: (word: Word, index: number) => string, separator: string) =>
  (sentences: Sentence[]): string =>
    sentences.map((sentence) => `${wordsOf(sentence).map(item).join(separator)}\n`).join('');

export const LINE_WRITERS: Record<string, FixtureWriter> = {
  offsets: {
    layers: [],
    write: (sentences) =>
      sentences
        .map((sentence) => {
          const forms = wordsOf(sentence).map(({ form }) => form);
          return `${JSON.stringify({ text: forms.join(' '), label: [[0, [...forms[0]].length, 'FIRST']] })}\n`;
        })
        .join(''),
  },
  conllu: {
    layers: ['multiword', ...WORD_LAYERS],
    write: (sentences) =>
      sentences.map((each) => withRanges(each, (word, id) => [...eight(word, id), '_', '_'])).join(''),
  },
  conllup: {
    layers: ['multiword', ...WORD_LAYERS],
    write: (sentences) =>
      '# global.columns = DEPREL HEAD FEATS XPOS UPOS LEMMA FORM ID MY:NOTE\n' +
      sentences.map((each) => withRanges(each, (word, id) => [...eight(word, id).reverse(), '*'])).join(''),
  },
  conllx: {
    layers: WORD_LAYERS,
    write: byWord((word, i) => row([...eight(word, i + 1), word.head, word.deprel]), ''),
  },
  columns: {
    layers: ['lemma', 'upos'],
    write: byWord((word) => row([word.form, word.upos, word.lemma]), ''),
  },
  'word-tag': { layers: ['upos'], write: byWord((word) => `${word.form}/${word.upos}`, ' ') },
  brackets: {
    layers: ['upos'],
    write: (sentences) =>
      sentences
        .map(
          (each) =>
            `(ROOT (S ${wordsOf(each)
              .map((word) => `(${word.upos} ${word.form})`)
              .join(' ')}))\n`,
        )
        .join(''),
  },
  separated: { layers: [], write: byWord((word) => word.form, '|') },
  'token-lines': { layers: [], write: byWord((word) => `${word.form}\n`, '') },
  text: { layers: [], write: byWord((word) => word.form, ' ') },
};
