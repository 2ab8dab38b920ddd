import { searchExamples, type ExampleRequest } from '../analysis/examples.ts';
import { comparedLayers, type ComparedLayer } from '../analysis/hits.ts';
import { locateLine, rangeHolding, ROOT, sentenceId, valueAt, type Corpus } from '../corpus/corpus.ts';
import { wordsOf } from '../corpus/sentence.ts';
import { writtenText } from '../corpus/text.ts';
import { sentencesOf } from '../corpus/edits.ts';
import { layersOf } from '../corpus/layers.ts';
import { writeConllu } from '../corpus/writers/conllu.ts';
import type { Role } from '../problems/notice.ts';
import { UNALIGNED, type Ranges } from '../scoring/align/alignment.ts';
import type { Evaluation } from '../scoring/evaluation.ts';
import { csvFile } from './table-formats.ts';
import { lineCell, oneLine } from './table.ts';

type Request = Omit<ExampleRequest, 'page'>;

/** The hits of each sentence that has any, in the order shown. */
function hitsBySentence(evaluation: Evaluation, request: Request): Map<number, Ranges[]> {
  const { hits, sentences } = searchExamples(evaluation, request);
  return hits.bySentence(sentences);
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, i) => from + i);

function fieldOf({ words }: Corpus, layer: ComparedLayer | 'form' | 'spans', word: number): string {
  if (layer !== 'head') return valueAt(words[layer], word);
  const head = words.head[word];
  return head >= 0 ? valueAt(words.form, head) : head === ROOT ? '(root)' : '_';
}

/** One row for each example, with its words in every file. `names` are those of gold and the systems. */
export function examplesCsv(
  evaluation: Evaluation,
  request: Request,
  names: string[],
  signature?: string,
): string {
  const { gold, others = [] } = evaluation;
  const layers = [
    'form' as const,
    ...comparedLayers(evaluation),
    ...(layersOf(gold).spans ? (['spans'] as const) : []),
  ];
  const cells = (corpus: Corpus, words: number[]): string[] =>
    layers.map((layer) => words.map((word) => fieldOf(corpus, layer, word)).join(' '));
  const rows = [...hitsBySentence(evaluation, request)].flatMap(([sentence, hits]) => {
    const { firstToken, firstWord } = gold.sentences;
    const end = Math.min(firstToken[sentence + 1], firstToken[sentence] + 300);
    const text = writtenText(gold, firstToken[sentence], end);
    return hits.map((hit) => {
      const words = range(hit.goldFrom, hit.goldTo);
      const partners = ({ alignment }: Evaluation): number[] =>
        words.map((word) => alignment.systemWordOf[word]).filter((word) => word !== UNALIGNED);
      return [
        sentenceId(gold, sentence) || String(sentence + 1),
        lineCell(locateLine(gold, gold.words.line[words[0] ?? firstWord[sentence]])),
        ...cells(gold, words),
        ...cells(evaluation.system, range(hit.systemFrom, hit.systemTo)),
        ...others.flatMap((other) => cells(other.system, partners(other))),
        text,
      ];
    });
  });
  const header = [
    'sentence id',
    `${names[0]} line`,
    ...names.flatMap((name) => layers.map((layer) => `${name} ${layer}`)),
    'text',
  ];
  return csvFile([header, ...rows], signature);
}

/** The sentences that hold the examples, as one file has them, with `Mark=1` on the words that were selected. */
export function examplesConllu(
  evaluation: Evaluation,
  request: Request,
  role: Role,
  signature?: string,
): string {
  const corpus = evaluation[role];
  const { firstWord, firstToken } = corpus.sentences;
  const first = role === 'gold' ? firstWord : evaluation.alignment.firstSystemWord;
  const found = hitsBySentence(evaluation, request);
  const marked = new Set(
    [...found.values()].flat().flatMap((hit) => range(hit[`${role}From`], hit[`${role}To`])),
  );
  const wanted = [
    ...new Set(
      [...found.keys()].flatMap((sentence) =>
        range(first[sentence], first[sentence + 1]).map((word) => rangeHolding(firstWord, word)),
      ),
    ),
  ];
  const sentences = Array.from(sentencesOf(corpus, wanted), (sentence, i) => {
    const [words, index] = [wordsOf(sentence), wanted[i]];
    // Empty nodes are not held, and a graph without them would be broken.
    const lacksNodes = words.some(({ deps = '' }) => /(?:^|\|)\d+\.\d/.test(deps));
    words.forEach((word, w) => {
      if (marked.has(firstWord[index] + w)) word.misc = 'Mark=1';
      if (lacksNodes) word.deps = '_';
    });
    const text = writtenText(corpus, firstToken[index], firstToken[index + 1]);
    return {
      ...sentence,
      comments: [
        `# sent_id = ${sentence.id ?? index + 1}`,
        `# text = ${text}`,
        ...(signature && i === 0 ? [`# signature = ${signature}`] : []),
      ].map(oneLine),
    };
  });
  return [...writeConllu(sentences)].join('');
}
