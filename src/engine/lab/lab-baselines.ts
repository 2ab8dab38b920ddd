import { runBaseline } from '../baselines/baseline.ts';
import { withGoldHeldOut } from '../baselines/held-out.ts';
import { trainTagger } from '../baselines/tagger.ts';
import { type Corpus, NO_SPACE_AFTER } from '../corpus/corpus.ts';
import { sentencesOf, withSentences } from '../corpus/edits.ts';
import { layersOf } from '../corpus/layers.ts';
import type { Sentence } from '../corpus/sentence.ts';
import { UNSET } from '../corpus/vocabulary.ts';
import { givenDocument } from '../scoring/evaluation.ts';

/** Answer files are checked against these outputs, so a change to them needs a new version of that format. */
export interface LabBaseline {
  name: string;
  about: string;
  sentences: Sentence[];
}

export interface LabBaselines {
  job: 'tag' | 'tokenize';
  /** The one that is expected to be better comes second. */
  baselines: LabBaseline[];
}

const TOKENIZERS = [
  { kind: 'space', name: 'Spaces', about: 'cuts the raw text at white space' },
  { kind: 'punctuation', name: 'Punctuation', about: 'cuts at white space and around each punctuation mark' },
  { kind: 'character', name: 'Characters', about: 'makes a token of each character' },
] as const;

function tokenizers(gold: Corpus): LabBaseline[] {
  const joined = gold.tokens.flags.filter((flags) => flags & NO_SPACE_AFTER).length;
  if (joined === 0)
    throw new Error(
      'This gold has no tags for a tagger, and records no spacing for a tokenizer. Choose another.',
    );
  // In a script without spaces, cutting at them finds next to nothing.
  const chosen = 2 * joined > gold.tokens.count ? TOKENIZERS.slice(1) : TOKENIZERS.slice(0, 2);
  return chosen.map(({ kind, name, about }) => ({
    name,
    about,
    sentences: [...runBaseline(sentencesOf(gold), { kind }, null)],
  }));
}

/** `part` of the gold, tagged after learning from every tenth sentence of `source`, and from all. */
function taggedTwice(part: Corpus, source: Corpus): Sentence[][] | null {
  const { corpus } = withGoldHeldOut(source, part);
  const { firstWord } = corpus.sentences;
  const tagged = [...firstWord.subarray(1).keys()].filter((s) =>
    [corpus.words.upos, corpus.words.xpos].some(({ ids }) =>
      ids.subarray(firstWord[s], firstWord[s + 1]).some((id) => id !== UNSET),
    ),
  );
  if (tagged.length === 0) return null;
  const tenth = tagged.filter((_, i) => i % 10 === 0);
  return [withSentences(corpus, sentencesOf(corpus, tenth)), corpus].map((each) => [
    ...runBaseline(sentencesOf(part), null, trainTagger(each)),
  ]);
}

function halvesOf(gold: Corpus): Corpus[] {
  const all = [...sentencesOf(gold)];
  const middle = Math.ceil(all.length / 2);
  return [all.slice(0, middle), all.slice(middle)].map((half) => withSentences(gold, half));
}

function taggers(gold: Corpus, training: Corpus | null): LabBaseline[] {
  const parts = (training ? [gold] : halvesOf(gold)).map((part) => taggedTwice(part, training ?? gold));
  if (parts.includes(null))
    throw new Error(
      training
        ? 'The training file has no tagged sentence but the gold’s own. Choose another, or none.'
        : 'This gold has too few tagged sentences for one half to learn from the other. Add a training file.',
    );
  const source = training ? 'the training file' : 'the other half';
  const tags = `tags ${training ? 'the' : 'each half of the'} gold, giving a word its most frequent tag`;
  return [
    { name: 'Small', about: `${tags} in a tenth of ${source}` },
    { name: 'Large', about: `does the same, but learns from all of ${source}` },
  ].map((each, i) => {
    const [first, ...rest] = parts.flatMap((part) => part?.[i] ?? []);
    return { ...each, sentences: [{ ...first, newDocument: givenDocument('words') }, ...rest] };
  });
}

/** Two taggers on gold's own words, or else two tokenizers. No tagger learns from a sentence that it tags. */
export function labBaselines(gold: Corpus, training: Corpus | null): LabBaselines {
  const { upos, xpos } = layersOf(gold);
  return upos || xpos
    ? { job: 'tag', baselines: taggers(gold, training) }
    : { job: 'tokenize', baselines: tokenizers(gold) };
}
