import type { Column, Corpus } from '../corpus/corpus.ts';
import { sentenceTexts, tokenForms, withoutSpaces } from '../corpus/text.ts';
import { UNSET } from '../corpus/vocabulary.ts';
import { groupBy } from '../primitives/group-by.ts';

/** A sentence of this many characters is recognised anywhere. A shorter one may be a part of another by chance. */
const LONG = 30;

/** For each token of `corpus`, whether it lies in a sentence of gold, however either file is tokenized. */
function tokensOfGold(corpus: Corpus, gold: Corpus): boolean[] {
  const known = new Set(sentenceTexts(gold).map((text) => text.normalize('NFC')));
  const long = [...known].filter(({ length }) => length >= LONG);
  const byStart = new Map(
    groupBy(long, (text) => text.slice(0, LONG)).map((same) => [same[0].slice(0, LONG), same]),
  );
  const forms = tokenForms(corpus, 0, corpus.tokens.count).map((form) =>
    withoutSpaces(form).normalize('NFC'),
  );
  const text = forms.join('');
  let [at, end] = [0, 0];
  const isShared = forms.map(({ length }) => {
    for (const sentence of byStart.get(text.slice(at, at + LONG)) ?? [])
      if (text.startsWith(sentence, at)) end = Math.max(end, at + sentence.length);
    return (at += length) <= end;
  });
  const { firstToken } = corpus.sentences;
  sentenceTexts(corpus).forEach((own, s) => {
    if (known.has(own.normalize('NFC'))) isShared.fill(true, firstToken[s], firstToken[s + 1]);
  });
  return isShared;
}

/** A training corpus with no tags on gold's own sentences, and the number of words in those. */
export function withGoldHeldOut(training: Corpus, gold: Corpus): { corpus: Corpus; heldOut: number } {
  const isShared = tokensOfGold(training, gold);
  const { words } = training;
  const blanked = ({ ids, values }: Column): Column => ({
    ids: ids.map((id, word) => (isShared[words.token[word]] ? UNSET : id)),
    values,
  });
  return {
    corpus: { ...training, words: { ...words, upos: blanked(words.upos), xpos: blanked(words.xpos) } },
    heldOut: words.token.filter((token) => isShared[token]).length,
  };
}
