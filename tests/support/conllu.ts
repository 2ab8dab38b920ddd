export interface WordSpec {
  form: string;
  lemma?: string;
  upos?: string;
  xpos?: string;
  feats?: string;
  head?: number | string;
  deprel?: string;
  deps?: string;
}

const COLUMNS = ['form', 'lemma', 'upos', 'xpos', 'feats', 'head', 'deprel', 'deps'] as const;

/** One CoNLL-U sentence with its blank line. Columns that are left out are `_`. */
export function sentence(words: WordSpec[]): string {
  const rows = words.map((word, i) => [i + 1, ...COLUMNS.map((name) => word[name] ?? '_'), '_'].join('\t'));
  return `${rows.join('\n')}\n\n`;
}

/** A CoNLL-U file from sentences such as `the cat` or, with UPOS, `the/DET cat/NOUN`. */
export function tagged(...sentences: string[]): string {
  const wordOf = (item: string) => ({ form: item.split('/')[0], upos: item.split('/')[1] });
  return sentences.map((text) => sentence(text.split(' ').map(wordOf))).join('');
}

/** Every layer is filled. */
export const DOGS_BARK: WordSpec[] = [
  {
    form: 'Dogs',
    lemma: 'dog',
    upos: 'NOUN',
    xpos: 'NNS',
    feats: 'Number=Plur',
    head: 2,
    deprel: 'nsubj',
    deps: '2:nsubj',
  },
  {
    form: 'bark',
    lemma: 'bark',
    upos: 'VERB',
    xpos: 'VBP',
    feats: 'Tense=Pres',
    head: 0,
    deprel: 'root',
    deps: '0:root',
  },
];

/** `DOGS_BARK`, with these columns set in each word. */
export function dogsBark(columns: Partial<WordSpec> = {}): string {
  return sentence(DOGS_BARK.map((word) => ({ ...word, ...columns })));
}
