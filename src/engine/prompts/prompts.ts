import { type Corpus, valuesOf } from '../corpus/corpus.ts';
import { sentencesOf } from '../corpus/edits.ts';
import { layersOf } from '../corpus/layers.ts';
import { type Sentence, type Word, wordsOf } from '../corpus/sentence.ts';
import { recordsSpacing } from '../corpus/writers/raw-text.ts';
import { writeSentenceLines } from '../corpus/writers/tool-input.ts';
import { counted } from '../primitives/numbers.ts';

/** Prompts for a chat model. They hold gold's text or words and the list of its labels, and no annotation. */

interface PromptTask {
  name: string;
  metric: string;
  /** What the model fills in. Without any, it is given text in place of words. */
  layers: ('upos' | 'xpos' | 'lemma' | 'head' | 'deprel')[];
  /** The layer whose labels are listed. */
  labels?: 'upos' | 'xpos' | 'deprel';
  request: string;
  format: string;
  /** The answer for `EXAMPLE`. */
  example: string;
}

const EXAMPLE: Sentence = {
  tokens: ['Otters', 'juggled', 'pebbles', '.'].map((form, i) => ({
    form,
    words: [{ form, line: 0 }],
    noSpaceAfter: i === 2,
  })),
};

const lineFor = (value: string): string =>
  `Write a line for each word: the word, a tab, and its ${value}. Leave an empty line after each sentence.`;

export const PROMPT_TASKS = {
  upos: {
    name: 'UPOS',
    metric: 'UPOS',
    layers: ['upos'],
    labels: 'upos',
    request: 'Tag each word with its Universal Dependencies part of speech.',
    format: lineFor('tag'),
    example: 'Otters\tNOUN\njuggled\tVERB\npebbles\tNOUN\n.\tPUNCT',
  },
  xpos: {
    name: 'XPOS',
    metric: 'XPOS',
    layers: ['xpos'],
    labels: 'xpos',
    request: 'Tag each word with its part of speech in the tagset of this treebank.',
    format: lineFor('tag'),
    example: 'Otters\tNNS\njuggled\tVBD\npebbles\tNNS\n.\t.',
  },
  lemmas: {
    name: 'Lemmas',
    metric: 'Lemmas',
    layers: ['lemma'],
    request: 'Give the lemma of each word, as in Universal Dependencies.',
    format: lineFor('lemma'),
    example: 'Otters\totter\njuggled\tjuggle\npebbles\tpebble\n.\t.',
  },
  tree: {
    name: 'Trees',
    metric: 'LAS',
    layers: ['head', 'deprel'],
    labels: 'deprel',
    request: 'Parse each sentence into a Universal Dependencies tree. Exactly one word has the head 0.',
    format:
      'Write CoNLL-U: a line of ten tab-separated columns for each word. Fill in ID, FORM, HEAD and DEPREL, and put _ in the others. Leave an empty line after each sentence.',
    example: [
      '1\tOtters\t_\t_\t_\t_\t2\tnsubj\t_\t_',
      '2\tjuggled\t_\t_\t_\t_\t0\troot\t_\t_',
      '3\tpebbles\t_\t_\t_\t_\t2\tobj\t_\t_',
      '4\t.\t_\t_\t_\t_\t2\tpunct\t_\t_',
    ].join('\n'),
  },
  tokens: {
    name: 'Tokens',
    metric: 'Tokens',
    layers: [],
    request: 'Split each sentence into tokens, as in Universal Dependencies.',
    format: 'Write each sentence on a line of its own, with a space between its tokens.',
    example: 'Otters juggled pebbles .',
  },
} satisfies Record<string, PromptTask>;

export type PromptTaskId = keyof typeof PROMPT_TASKS;

export interface PromptPlan {
  task: PromptTaskId;
  /** Sentences in a prompt. */
  size: number;
}

/** Those that gold can score. Without a record of spacing, its text would give the tokens away. */
export function tasksFor(gold: Corpus): PromptTaskId[] {
  return (Object.keys(PROMPT_TASKS) as PromptTaskId[]).filter((id) =>
    id === 'tokens'
      ? recordsSpacing(sentencesOf(gold))
      : PROMPT_TASKS[id].layers.every((layer) => layersOf(gold)[layer]),
  );
}

/** The sentences of one prompt. */
export function batchOf(gold: Corpus, size: number, batch: number): Sentence[] {
  const length = Math.min(size, gold.sentences.count - batch * size);
  return [
    ...sentencesOf(
      gold,
      Array.from({ length }, (_, i) => batch * size + i),
    ),
  ];
}

function inputFor(task: PromptTaskId, sentences: Sentence[]): string {
  if (task === 'tokens') return [...writeSentenceLines(sentences)].join('').trimEnd();
  const line = ({ form }: Word, i: number): string => (task === 'tree' ? `${i + 1}\t${form}` : form);
  return sentences.map((sentence) => wordsOf(sentence).map(line).join('\n')).join('\n\n');
}

export function promptFor(gold: Corpus, { task, size }: PromptPlan, batch: number): string {
  const { request, labels, format, example }: PromptTask = PROMPT_TASKS[task];
  const sentences = batchOf(gold, size, batch);
  const used = labels && [...new Set(gold.words[labels].ids)].filter((id) => id > 0);
  const names = labels && used?.map((id) => valuesOf(gold.words[labels])[id]).sort();
  return [
    request,
    ...(names ? [`Use only these labels, which are separated by spaces: ${names.join(' ')}`] : []),
    `${format} Keep the order and every character of the input. Answer with one code block and nothing else.`,
    `This example shows only the layout. Its language and labels may not be yours. Input:\n${inputFor(task, [EXAMPLE])}`,
    `Answer:\n${example}`,
    `Now do the same for ${counted(sentences.length, 'sentence')}:\n${inputFor(task, sentences)}`,
  ].join('\n\n');
}
