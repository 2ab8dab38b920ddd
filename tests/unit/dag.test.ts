import { expect, test } from 'vitest';
import { column, read, refusal, texts } from '../support/read-structured.ts';

const rows = (...lines: string[]): string => `${lines.join('\n').replaceAll('|', '\t')}\n`;

test.each([
  ['gold', '|||1.000|||', '|||0.000|||'],
  ['older gold', '|||1.000||', '|||0.000||'],
  ['output', '|||0.4||||disamb', '|||1.000||||'],
  ['PolEval', '||disamb_manual', '||'],
])('follows the chosen path in the %s layout', (_, yes, no) => {
  const { corpus } = read(
    rows(
      `0|1|Co|co|subst${no}`,
      `0|2|Coś|coś:s1|subst${yes}`,
      `0|2|Coś|coś|part${yes}`,
      `1|2|ś|być|aglt${no}`,
      `2|3|:|:|interp${yes}`,
    ),
  );
  expect([column(corpus, 'lemma'), column(corpus, 'xpos')]).toEqual(['coś :', 'subst interp']);
});

test('reads sentence ends and spacing', () => {
  expect(texts(read(rows('0|1|A|a|x|||1||eos|', '1|2|B|b|x|||1|||')).corpus)).toEqual(['A', 'B']);
  const { corpus } = read(rows('0|1|A|a|x||disamb', '1|2|.|.|x|nps|disamb'));
  expect([texts(corpus), corpus.traits.sentenceEnds]).toEqual([['A.'], false]);
});

test('refuses what has no single path', () => {
  expect(refusal(rows('0|1|A|a|x||'))).toBe('dag-no-choices:1');
  expect(refusal(rows('0|1|A|a|x||disamb', '1|2|B|b|x||'))).toBe('dag-gap:2');
  expect(refusal(rows('0|1|A|a|x||disamb', '0|1|B|b|x||disamb'))).toBe('dag-fork:2');
});
