import type { Word } from '../../corpus/sentence.ts';
import { warning } from '../../problems/notice.ts';
import { closeCall } from './close-call.ts';
import { unfenced } from './fenced.ts';
import type { FileSample, Format } from './format.ts';
import { hasOneItemALine, itemsOf, readSentenceLines, readTokenLines } from './item-lines.ts';
import type { Line } from './lines.ts';
import { isNotPlainText } from './not-text.ts';
import { sampleOf, shareOf } from './sample.ts';
import { areTagsOf, tagShare } from './tag-shape.ts';

const UNTAGGED = warning(
  'missing-tag',
  'untagged-item',
  'An item has no tag. It was read as a token without one.',
  'Add its tag, or remove it if it is not part of the text.',
);
const AS_WORD_TAG = closeCall(
  'as-word-tag',
  'Most items have two parts, so the file was read as word/TAG, though the tags are of no familiar kind.',
);

/** The form and the tag, neither of them empty, on either side of the last separator. */
function split(item: string, separator: string): [string, string] | null {
  const at = item.lastIndexOf(separator, item.length - 2);
  return at > 0 ? [item.slice(0, at), item.slice(at + 1)] : null;
}

/** Fewer items than this, such as a lone "and/or", are no evidence of an unfamiliar tagset. */
const MIN_UNFAMILIAR = 2;

interface Reading {
  separator: string;
  /** The fraction of items that it splits. */
  share: number;
  familiar: boolean;
  plausible: boolean;
}

function readingWith(separator: string, items: string[]): Reading {
  const pairs = items.map((item) => split(item, separator)).filter((pair) => pair !== null);
  const forms = pairs.map(([form]) => form);
  const tags = pairs.map(([, tag]) => tag);
  const share = pairs.length / (items.length || 1);
  const familiar = tagShare(tags) >= 0.7;
  // "_" also joins the syllables of Vietnamese words, so it needs more evidence than "/".
  const short =
    separator === '/' &&
    pairs.length >= MIN_UNFAMILIAR &&
    shareOf(pairs, ([form, tag]) => /^[^\d\P{ASCII}].{0,7}$/u.test(tag) && !form.includes('/')) >= 0.9;
  const plausible = familiar ? share >= 0.5 : share >= 0.9 && (short || areTagsOf(forms, tags));
  return { separator, share, familiar, plausible };
}

function bestReading({ text }: FileSample): Reading {
  const items = itemsOf(text);
  // Where both split every item, as in "word/N_NN", the underscore belongs to the tag.
  return ['/', '_']
    .map((separator) => readingWith(separator, items))
    .sort((a, b) => Number(b.plausible) - Number(a.plausible) || b.share - a.share)[0];
}

export const wordTag: Format = {
  id: 'word-tag',
  name: 'word/TAG',
  recognises: (sample) => !isNotPlainText(sample) && bestReading(unfenced(sample)).plausible,
  sentences(input) {
    const sample = unfenced(sampleOf(input.bytes));
    const { separator, familiar } = bestReading(sample);
    if (!familiar) input.log.addOnce(AS_WORD_TAG, 1, sample.lines[0]);
    input.traits.loneTags = true;
    const toWord = (item: string, line: Line): Word => {
      const pair = split(item, separator);
      if (!pair) input.log.add(UNTAGGED, line.number, item);
      return { form: pair?.[0] ?? item, upos: pair?.[1], line: line.number };
    };
    return (hasOneItemALine(sample.lines) ? readTokenLines : readSentenceLines)(input, toWord);
  },
};
