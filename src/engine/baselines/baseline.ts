import { wordsOf, type Sentence } from '../corpus/sentence.ts';
import { writeRawText } from '../corpus/writers/raw-text.ts';
import { bareToken } from '../corpus/writers/tool-input.ts';
import type { Tokenizer } from './config.ts';
import { splitText } from './tokenizers.ts';
import type { Tagger } from './tagger.ts';

/** Gold's sentences, tokens and words, with none of their annotation. */
function* bare(gold: Iterable<Sentence>): Generator<Sentence> {
  for (const { tokens, id, newDocument, newParagraph } of gold)
    yield { id, newDocument, newParagraph, tokens: tokens.map(bareToken) };
}

/** A tokenizer gets the raw text as one string, since the writer's chunks are gold's sentences. */
export function* runBaseline(
  gold: Iterable<Sentence>,
  tokenizer: Tokenizer | null,
  tagger: Tagger | null,
): Generator<Sentence> {
  for (const sentence of tokenizer ? splitText([...writeRawText(gold)].join(''), tokenizer) : bare(gold)) {
    for (const word of tagger ? wordsOf(sentence) : []) {
      word.upos = tagger?.upos?.(word.form);
      word.xpos = tagger?.xpos?.(word.form);
    }
    yield sentence;
  }
}

export interface PreviewSentence {
  words: { form: string; tags: string[] }[];
  /** It goes on beyond these words. */
  cut: boolean;
}

const SENTENCES_READ = 10;
const SENTENCES_SHOWN = 2;
const WORDS_SHOWN = 40;
const CHARACTERS_SHOWN = 80;

function first<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

function shortened(form: string): string {
  const shown = first(form, CHARACTERS_SHOWN).join('');
  return shown === form ? form : `${shown}…`;
}

/** How a baseline's output begins, from only the start of the gold. */
export function previewBaseline(
  gold: Iterable<Sentence>,
  tokenizer: Tokenizer | null,
  tagger: Tagger | null,
): PreviewSentence[] {
  return first(runBaseline(first(gold, SENTENCES_READ), tokenizer, tagger), SENTENCES_SHOWN)
    .map(wordsOf)
    .map((words) => ({
      words: words.slice(0, WORDS_SHOWN).map(({ form, upos, xpos }) => ({
        form: shortened(form),
        tags: [upos, xpos].filter((tag) => tag !== undefined),
      })),
      cut: words.length > WORDS_SHOWN,
    }));
}
