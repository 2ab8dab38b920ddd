import type { Traits } from '../../src/engine/corpus/corpus.ts';
import { wordsOf, type Sentence } from '../../src/engine/corpus/sentence.ts';
import { FORMATS } from '../../src/engine/input/formats/registry.ts';
import { readCorpus } from '../../src/engine/input/read.ts';
import type { Notice } from '../../src/engine/problems/notice.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { sampleText } from './samples.ts';

export interface Read {
  format: string;
  sentences: Sentence[];
  traits: Traits;
  notices: Notice[];
}

/** A UTF-8 file as its reader yields it. Throws where the product would refuse it. */
export function read(content: string | Uint8Array, name = ''): Read {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const { format, corpus, notices } = readCorpus({ name, bytes }, 'gold');
  const input = { bytes, log: new ProblemLog('gold'), traits: { ...corpus.traits }, onFraction: () => {} };
  const sentences = [...FORMATS.find(({ id }) => id === format)!.sentences(input)];
  return { format, sentences, traits: corpus.traits, notices };
}

/** Each sentence as `form/UPOS form/UPOS`, with bare forms where there is no tag. */
export function outline({ sentences }: Read): string[] {
  return sentences.map((sentence) =>
    wordsOf(sentence)
      .map(({ form, upos }) => (upos && upos !== '_' ? `${form}/${upos}` : form))
      .join(' '),
  );
}

/** The first reason for which a file is refused, or undefined if it is read. */
export function refusalOf(content: string): Notice | undefined {
  const outcome = attempt(() => read(content));
  return outcome.ok ? undefined : outcome.notices[0];
}

/** The words of those sentences of the English sample that have only letters and full stops. */
export const plainSentences = () =>
  read(sampleText('english-gold'))
    .sentences.map(wordsOf)
    .filter((words) => words.every(({ form }) => /^[\p{L}.]+$/u.test(form)));
