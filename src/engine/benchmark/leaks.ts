import { directUrl } from '../catalog/addresses.ts';
import { wordsOf, type Sentence } from '../corpus/sentence.ts';

/** Finds test gold in text that people have written, which may be Markdown. */

/** In a line of CoNLL-U or a table, a word's labels come within this many items of it, and the next word within that many. */
const [LABEL_REACH, WORD_REACH] = [6, 60];

const unescaped = (text: string): string => text.replaceAll('\\', '').replaceAll('&amp;', '&');

const withPlainAddresses = (text: string): string =>
  unescaped(text)
    .replace(/https?:\/\/[^\s<>()[\]]+/gi, directUrl)
    .replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .toLowerCase();

/** A longer address that only begins with it is another one. */
export function holdsAddress(text: string, url: string): boolean {
  const [, ...rests] = withPlainAddresses(text).split(withPlainAddresses(url).replace(/^https?:\/\//, ''));
  return rests.some((rest) => !/^[./_-]?[a-z\d]/.test(rest));
}

const itemsOf = (text = ''): string[] =>
  unescaped(text)
    .normalize('NFC')
    .match(/[^\s/|_`]+/g) ?? [];

/** Tells whether a text has all the words of a sentence in order, each followed by one of its labels. One word, or punctuation, proves nothing. */
export function annotationFinder(text: string): (sentence: Sentence) => boolean {
  const items = itemsOf(text);
  const places = new Map<string, number[]>(items.map((item) => [item, []]));
  for (const [place, item] of items.entries()) places.get(item)?.push(place);
  return (sentence) => {
    let reached: number[] | undefined;
    let count = 0;
    for (const { form, lemma, upos, xpos, feats, deprel } of wordsOf(sentence)) {
      const [item] = itemsOf(form);
      if (!item) continue;
      const isLabelled = (place: number): boolean =>
        [lemma, upos, xpos, feats, deprel].some((label) =>
          items.slice(place + 1, place + 1 + LABEL_REACH).includes(itemsOf(label)[0]),
        );
      const follows = (place: number): boolean =>
        reached?.some((last) => last < place && place <= last + WORD_REACH) ?? true;
      reached = places.get(item)?.filter((place) => follows(place) && isLabelled(place));
      if (!reached?.length) return false;
      if (/\p{L}/u.test(item)) count++;
    }
    return count > 1;
  };
}
