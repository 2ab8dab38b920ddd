import { valueAt, type Corpus } from '../../corpus/corpus.ts';
import { sentencesOf, withLoneSpansPlaced, withSentences } from '../../corpus/edits.ts';
import { layersOf } from '../../corpus/layers.ts';
import { entitiesIn, taggedTokens } from '../../corpus/offset-spans.ts';
import { wordsOf, type Sentence } from '../../corpus/sentence.ts';
import { sentenceExcerpt } from '../../corpus/text.ts';
import { taggedWords } from '../../input/formats/answer.ts';
import { shareOf } from '../../input/formats/format.ts';
import { TAG_LAYERS } from '../../input/formats/layout/real-words.ts';
import { isUdTag, tagShare } from '../../input/formats/tag-shape.ts';
import { cleanup, fault, type ProblemKind } from '../../problems/notice.ts';
import type { ProblemLog } from '../../problems/problem-log.ts';
import type { Pair } from '../align/alignment.ts';

/** Outputs of a tagger that was given gold's words, and does not write them back as they were. */

const NO_ANSWER = fault(
  'ambiguous',
  'unclear-answer',
  'Gold’s words do not stand in this file in their order, each followed by one of gold’s labels.',
  'Set the layout, or ask for one word and one tag on each line.',
);
const DECORATION = cleanup(
  'decoration',
  'Gold’s words were looked up in this file, each with the label that follows it. All else was skipped, and sentence ends are gold’s.',
);
const byPosition = (found: string): ProblemKind =>
  cleanup(
    'by-position',
    `${found} The words were paired with gold’s in order, so tokenization is not predicted.`,
  );

const ON_GOLD = cleanup(
  'entities-alone',
  'This file lists entities without their text. Each list was placed on gold’s sentence of the same number.',
);
const unplaced = (cause: string): ProblemKind =>
  fault(
    'ambiguous',
    'entities-unplaced',
    `This file lists entities without their text, and ${cause}.`,
    'Write one list for each of gold’s sentences, or save each beside its text: {"text": …, "entities": […]}.',
  );

const JUDGED_WORDS = 1000;
const PLACEHOLDER = /^(?:[<[_*]+(?:unk|unknown|oov|num|number)[>\]_*]+|UNK|NUM)$/i;

const hasLabels = (corpus: Corpus): boolean => Object.values(layersOf(corpus)).some(Boolean);
const firstOf = ({ words }: Corpus, column: 'form' | 'upos' | 'xpos' | 'spans'): string[] =>
  Array.from({ length: Math.min(words.count, JUDGED_WORDS) }, (_, word) => valueAt(words[column], word));
const lengthOf = ({ sentences: { firstWord, count } }: Corpus, sentence: number): number =>
  sentence < count ? firstWord[sentence + 1] - firstWord[sentence] : 0;

/** The words of a chat answer, which its corpus holds as whole lines. */
export function answerTo(gold: Corpus, lines: Corpus, log: ProblemLog): Corpus {
  const sentences = taggedWords([...sentencesOf(lines)], [...sentencesOf(gold)]);
  const place = [lines.words.line[0], sentenceExcerpt(lines, 0)] as const;
  if (sentences.length === 0) throw log.refusal(NO_ANSWER, ...place);
  log.add(DECORATION, ...place);
  const { loneTags } = gold.traits;
  const traits = { ...lines.traits, loneTags, given: 'sentences' as const };
  return withSentences({ ...lines, traits }, sentences);
}

/** Gold's sentence with these entities, or null if their offsets point at other words. */
function withEntities({ tokens }: Sentence, list: Sentence, log: ProblemLog): Sentence | null {
  const [spans, { line }] = [entitiesIn(wordsOf(list)), wordsOf(list)[0]];
  const lettersIn = (text: string): string => folded(text).replace(/[^\p{L}\p{N}]/gu, '');
  // The system was given the tokens with spaces between them, the text as it was written, or a text without spaces.
  const characters = [
    tokens.map(({ form }) => `${form} `),
    tokens.map(({ form, noSpaceAfter }) => (noSpaceAfter ? form : `${form} `)),
    tokens.map(({ form }) => form),
  ]
    .map((forms) => Array.from(forms.join('')))
    .find((text) =>
      spans.every(
        ([start, end, , word = '']) =>
          /[<[]unk/i.test(word) ||
          lettersIn(word.replace(/^Ġ/, '')) === lettersIn(text.slice(start, end).join('')),
      ),
    );
  return characters
    ? { tokens: taggedTokens({ text: characters.join(''), spans, ends: [], line }, log) }
    : null;
}

/** A pipeline's lists of entities, on gold's text. */
export function entitiesOn(gold: Corpus, lists: Corpus, log: ProblemLog): Corpus {
  const [sentences, found] = [gold, lists].map((corpus) => [...sentencesOf(corpus)]);
  const placeOf = (i: number): [number, string] => [wordsOf(found[i])[0].line, sentenceExcerpt(lists, i)];
  if (found.length !== sentences.length)
    throw log.refusal(
      unplaced(`has ${found.length} lists for gold’s ${sentences.length} sentences`),
      ...placeOf(0),
    );
  const placed = sentences.map((sentence, i) => {
    const marked = withEntities(sentence, found[i], log);
    if (marked) return marked;
    throw log.refusal(unplaced(`the offsets of list ${i + 1} point at other words in gold`), ...placeOf(i));
  });
  log.add(ON_GOLD, ...placeOf(0));
  log.refuseOnErrors();
  return withSentences({ ...lists, traits: { ...lists.traits, given: 'words' } }, placed);
}

/** The first sentence whose length differs, or -1. Without sentence ends, only the number of words counts. */
function unevenSentence({ gold, system }: Pair): number {
  if (!gold.traits.sentenceEnds || !system.traits.sentenceEnds)
    return gold.words.count === system.words.count ? -1 : 0;
  const count = Math.max(gold.sentences.count, system.sentences.count);
  return Array.from({ length: count }).findIndex((_, i) => lengthOf(gold, i) !== lengthOf(system, i));
}

function withGoldWords(pair: Pair, found: string, log: ProblemLog): Pair {
  const { gold, system } = pair;
  const uneven = unevenSentence(pair);
  if (uneven >= 0) {
    const hasEnds = gold.traits.sentenceEnds && system.traits.sentenceEnds;
    const [own, wanted] = [system, gold].map((each) => (hasEnds ? lengthOf(each, uneven) : each.words.count));
    const message = `${found} ${hasEnds ? `Sentence ${uneven + 1}` : 'It'} has ${own} words where gold has ${wanted}, so they cannot be paired in order.`;
    const at = Math.min(uneven, system.sentences.count - 1);
    const problem = fault(
      'ambiguous',
      'sentence-length',
      message,
      'Write one label for each of gold’s words.',
    );
    throw log.refusal(
      problem,
      system.words.line[system.sentences.firstWord[at]],
      sentenceExcerpt(system, at),
    );
  }
  log.add(byPosition(found), system.words.line[0], sentenceExcerpt(system, 0));
  const { multiwordTokens, sentenceEnds, sentenceLines } = gold.traits;
  return {
    gold,
    system: {
      ...gold,
      words: { ...system.words, form: gold.words.form, token: gold.words.token },
      parts: system.parts,
      traits: { ...system.traits, multiwordTokens, sentenceEnds, sentenceLines, given: 'words' },
    },
  };
}

/** Above tags, a first word that is like none of them names their column. */
function withoutHeader(corpus: Corpus): Corpus {
  const [name, ...tags] = firstOf(corpus, 'form');
  if (tagShare([name]) > 0 || tagShare(tags) < 0.9 || !/\p{L}/u.test(name)) return corpus;
  const [first, ...rest] = sentencesOf(corpus);
  const sentences = [{ ...first, tokens: first.tokens.slice(1) }, ...rest];
  return withSentences(
    corpus,
    sentences.filter(({ tokens }) => tokens.length > 0),
  );
}

function asTags(listed: Corpus): Corpus {
  const corpus = withoutHeader(listed);
  const { words, traits } = corpus;
  return withLoneSpansPlaced({
    ...corpus,
    words: { ...words, upos: words.form },
    traits: { ...traits, loneTags: true, given: 'words' },
  });
}

/** Whether a file's words are only the numbers of its rows, through the file or within each sentence. */
function countsRows(corpus: Corpus): boolean {
  const numbers = firstOf(corpus, 'form').map(Number);
  return numbers.length > 2 && numbers.every((number, i) => number <= 1 || number === numbers[i - 1] + 1);
}

/** Null unless the system wrote no words but tags: gold's labels, or the tags that are all that gold has. */
export function pairTagsAlone({ gold, system }: Pair, log: ProblemLog): Pair | null {
  const layer = TAG_LAYERS.find((each) => layersOf(system)[each]);
  const isNumbered = layer !== undefined && countsRows(system) && !countsRows(gold);
  if (hasLabels(system) && !isNumbered) return null;
  const own = firstOf(system, layer ?? 'form');
  const isBare = !hasLabels(gold);
  const columns = (isBare ? (['form'] as const) : TAG_LAYERS).map((name) => firstOf(gold, name));
  const [first] = columns;
  // A text in capitals has many more different words.
  const areTags =
    tagShare(first) >= 0.9 &&
    (shareOf(first, isUdTag) > 0.7 || new Set(first).size <= Math.min(200, 0.6 * first.length));
  const sharesLabels = columns
    .map((labels) => new Set(labels))
    .some((known) => shareOf(own, (tag) => tag !== '_' && known.has(tag)) > 0.5);
  if (!sharesLabels || (isBare && !areTags)) return null;
  return withGoldWords(
    { gold: isBare ? asTags(gold) : gold, system: isNumbered ? system : asTags(system) },
    'This file holds tags alone.',
    log,
  );
}

const folded = (form: string): string =>
  form.normalize('NFD').toLowerCase().replace(/\p{M}/gu, '').replace(/\d+/g, '0');

/** Null unless the system has labelled gold's words, and written some of them otherwise. */
export function pairNormalForms(pair: Pair, log: ProblemLog): Pair | null {
  const { gold, system } = pair;
  if (!hasLabels(system) || !hasLabels(gold)) return null;
  const isEven = unevenSentence(pair) < 0;
  const runs = isEven
    ? [[0, 0, gold.words.count]]
    : Array.from({ length: Math.min(gold.sentences.count, system.sentences.count) }, (_, i) => [
        gold.sentences.firstWord[i],
        system.sentences.firstWord[i],
        lengthOf(gold, i) === lengthOf(system, i) ? lengthOf(gold, i) : 0,
      ]);
  let [compared, normal, other, shifted] = [0, 0, 0, 0];
  for (const [goldFrom, from, length] of runs)
    for (let i = 0; i < length; i++, compared++) {
      const [wanted, form] = [valueAt(gold.words.form, goldFrom + i), valueAt(system.words.form, from + i)];
      if (form === wanted) continue;
      if (PLACEHOLDER.test(form) || folded(form) === folded(wanted)) normal++;
      else {
        other++;
        const before = i > 0 && [
          valueAt(gold.words.form, goldFrom + i - 1),
          valueAt(system.words.form, from + i - 1),
        ];
        if (before && (before[0] === form || before[1] === wanted)) shifted++;
      }
    }
  // Words that were added or dropped are for the diff to find, unless the system's habit would make it find many more.
  const isHabit = normal >= Math.max(3, 0.02 * compared);
  const fits = other < 0.3 * compared && (isHabit || (isEven && normal + other > 0 && shifted === 0));
  return fits
    ? withGoldWords(pair, 'This file writes some words otherwise than gold, as in lower case.', log)
    : null;
}
