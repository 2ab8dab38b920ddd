import type { Annotation, ExampleWord } from '../engine/playground/example.ts';

function wordOf(text: string): ExampleWord {
  const [form, upos, head, deprel, lemma, feats] = text.split('/').map((field) => field || undefined);
  return {
    form,
    upos,
    head: head === undefined ? undefined : Number(head) - 1,
    deprel,
    lemma,
    feats: feats?.replaceAll(',', '|'),
  };
}

/**
 * One side of an example, written on a line. A word is `form/UPOS/head/relation/lemma/features`, cut
 * off anywhere, with heads counted from 1 over the whole text. `|` parts tokens that have no space
 * between them, `¶` starts a sentence, and `token:word+word` is a multi-word token.
 */
export function side(notation: string): Annotation {
  return notation.split(' ').flatMap((chunk) =>
    chunk.split('|').map((written, i) => {
      const text = written.replace('¶', '');
      const [form, words] = text.includes('+') ? text.split(':') : [wordOf(text).form ?? ''];
      return {
        form,
        words: words?.split('+').map(wordOf) ?? [{ ...wordOf(text), form: undefined }],
        glued: i > 0,
        opens: written.startsWith('¶'),
      };
    }),
  );
}
