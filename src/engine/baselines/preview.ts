import { wordsOf, type Sentence } from '../corpus/sentence.ts';
import { runBaseline } from './baseline.ts';
import type { Tokenizer } from './config.ts';
import type { Tagger } from './tagger.ts';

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
