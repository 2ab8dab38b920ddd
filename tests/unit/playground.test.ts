import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forEachNgram } from '../../src/engine/analysis/ngrams.ts';
import { mergeToken, splitToken } from '../../src/engine/playground/edits.ts';
import { placedWords, textOfAnnotation } from '../../src/engine/playground/example.ts';
import { highlightOf } from '../../src/engine/playground/highlight.ts';
import { scoreExamplePair, summariseLeads } from '../../src/engine/playground/resampling.ts';
import { withText } from '../../src/engine/playground/retype.ts';
import { scoreExample } from '../../src/engine/playground/score.ts';
import { verdictFormulas, blankNotes, bleuNote } from '../../src/lessons/formulas.ts';
import { side } from '../../src/lessons/lesson.ts';
import { FIRST_EXAMPLE, LESSONS } from '../../src/lessons/lessons.ts';

const { gold } = FIRST_EXAMPLE;
const TEXT = 'Well-fed otters nap on rocks.';
const shown = (annotation) =>
  placedWords(annotation)
    .map(({ form, upos, head }, _, words) =>
      [form, upos, words[head]?.form ?? head].filter(Boolean).join('/'),
    )
    .join(' ');

describe('changing the text', () => {
  test.each([
    [`${TEXT} `, 'Well-fed/ADJ/otters otters/NOUN/nap nap/VERB/-1 on/ADP/rocks rocks/NOUN/nap ./PUNCT/nap'],
    [
      'Well-fed sea otters nap on warm rocks.',
      'Well-fed/ADJ/otters sea otters/NOUN/nap nap/VERB/-1 on/ADP/rocks warm rocks/NOUN/nap ./PUNCT/nap',
    ],
    [
      'Well-fed otter naps on rock.',
      'Well-fed/ADJ/otter otter/NOUN/naps naps/VERB/-1 on/ADP/rock rock/NOUN/naps ./PUNCT/naps',
    ],
    ['Well-fed nap on rocks.', 'Well-fed/ADJ nap/VERB/-1 on/ADP/rocks rocks/NOUN/nap ./PUNCT/nap'],
    ['Something else', 'Something else'],
  ])('keeps the annotation of the words that stay: %s', (text, expected) => {
    expect(shown(withText(gold, text))).toBe(expected);
  });

  test.each([
    ["The old man can't swim.", gold, "The old man can't swim ./PUNCT"],
    ["The old man can't swim.", FIRST_EXAMPLE.system, "The old man can't swim ./PUNCT"],
    ['Cats swim.', side('Dogs/NOUN bark/VERB ./PUNCT'), 'Cats swim ./PUNCT'],
    ['Go.Now', side('Go/VERB|./PUNCT'), 'Go/VERB ./PUNCT Now'],
    ['ill-unfed', side('ill/ADV|-/PUNCT|fed/VERB'), 'ill/ADV -/PUNCT unfed/VERB'],
  ])('gives no new word the annotation of old punctuation: %s', (text, before, expected) => {
    const after = withText(before, text);
    expect([shown(after), textOfAnnotation(after)]).toEqual([expected, text]);
  });

  test('keeps cuts where there are no spaces', () => {
    expect(shown(withText(side('研究/VERB|生命/NOUN|起源/NOUN'), '研究生命的起源'))).toBe(
      '研究/VERB 生命的/NOUN 起源/NOUN',
    );
  });

  test('always gives the text that was typed, and both sides still score', () => {
    const edit = fc.tuple(fc.nat(30), fc.nat(6), fc.constantFrom('', ' ', 'a', ' on ', '.', '研', '😀'));
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
        let example = { ...FIRST_EXAMPLE, system: mergeToken(FIRST_EXAMPLE.system, 4) };
        for (const [at, removed, added] of edits) {
          const text =
            [...textOfAnnotation(example.gold)]
              .toSpliced(at, removed, added)
              .join('')
              .trim()
              .replace(/ +/g, ' ') || 'a';
          example = { gold: withText(example.gold, text), system: withText(example.system, text) };
          expect([example.gold, example.system].map(textOfAnnotation)).toEqual([text, text]);
          expect(scoreExample(example).report.metrics.Tokens.gold).toBe(example.gold.length);
        }
      }),
      { seed: 12, numRuns: 150 },
    );
  });
});

test('a merge keeps the root, and cutting it again gives all back', () => {
  const merged = mergeToken(gold, 2);
  expect(shown(merged)).toBe(
    'Well-fed/ADJ/otters nap otters nap/VERB/-1 on/ADP/rocks rocks/NOUN/otters nap ./PUNCT/otters nap',
  );
  expect(splitToken(merged, 1, 'otters '.length)).toEqual(gold);
});

test('blanks and a BLEU of 0 are explained', () => {
  const both = side('Dogs/NOUN/2 bark//0 loudly/ADV');
  const example = { gold: both, system: both };
  expect(blankNotes(example, 'UAS')).toEqual([
    expect.stringMatching(/^No head on 1 gold word \(loudly\) and 1 system word.*always wrong/),
  ]);
  expect(blankNotes(example, 'UPOS')).toEqual([
    expect.stringMatching(/^No tag on 1 gold word \(bark\).*two blanks agree/),
  ]);
  expect(bleuNote(scoreExample(example).report.tokenization.tokens.bleu)).toContain('there are no 4-grams');
  expect(bleuNote(scoreExample({ gold, system: gold }).report.tokenization.tokens.bleu)).toBeNull();
});

const lesson = (id: string) => LESSONS.find((each) => each.id === id);

test('the lesson on BLEU clips the “the” that was cut out of “other”', () => {
  const outcomes = [];
  forEachNgram(
    scoreExample(lesson('bleu').example).evaluation,
    'tokens',
    1,
    (_, token, outcome) => (outcomes[token] = outcome),
  );
  // the otter saw the o the r otter by the river .
  expect([0, 3, 5, 9].map((token) => outcomes[token])).toEqual(['matched', 'matched', 'clipped', 'matched']);
});

test('the system’s one sentence lights all of the system, and nothing of gold', () => {
  const { evaluation } = scoreExample(lesson('alignment').example);
  const { tokens } = highlightOf(evaluation, { kind: 'metric', metric: 'Sentences', items: 'system' });
  expect([tokens.gold.size, tokens.system.size]).toEqual([0, 7]);
});

test('the bootstrap’s histogram has a bar for each lead that can occur', () => {
  const { gold: truth, a, b } = lesson('bootstrap').duel;
  // Each pick of one of B's two bad sentences is worth 3 of 30 words.
  const { bars } = summariseLeads(scoreExamplePair(truth, a, b).leads);
  expect(bars.map(({ upTo }) => Math.round(100 * upTo))).toEqual(bars.map((_, i) => 10 * i));
  expect(bars.slice(0, 6).filter(({ count }) => count === 0)).toEqual([]);
});

test('a count of one has a name in the singular', () => {
  const [, { parts }] = verdictFormulas(scoreExample(lesson('under-over').example).report);
  expect(parts.map(({ text, name }) => `${text} ${name}`)).toEqual(['1 split', '0 merges', '0 crossings']);
});
