import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findHits } from '../../src/engine/analysis/find.ts';
import {
  charactersIn,
  mergeToken,
  setOpens,
  setTokenWords,
  splitToken,
} from '../../src/engine/playground/edits.ts';
import { placedWords, textOfAnnotation } from '../../src/engine/playground/example.ts';
import { decodeLink, encodeLink } from '../../src/engine/playground/link.ts';
import { train } from '../../src/engine/playground/merges.ts';
import { scoreExamplePair, summariseLeads } from '../../src/engine/playground/resampling.ts';
import { withText } from '../../src/engine/playground/retype.ts';
import { scoreExample } from '../../src/engine/playground/score.ts';
import { ITEM_METRICS } from '../../src/engine/scoring/metrics/item-metrics.ts';
import { CONTENTS, lessonOn } from '../../src/lessons/contents.ts';
import {
  averageFormulas,
  bleuFormulas,
  metricFormulas,
  tagFormulas,
  verdictFormulas,
} from '../../src/lessons/formulas.ts';
import { spansOf, side } from '../../src/lessons/lesson.ts';
import { FIRST_EXAMPLE, LESSONS } from '../../src/lessons/lessons.ts';
import { linkParametersIn } from '../../src/state/learn/pasted-link.ts';

function startOf(lesson) {
  if (lesson.training) return train(lesson.training, Object.values(lesson.others));
  if (!lesson.duel) return scoreExample(lesson.example).report;
  const duel = scoreExamplePair(lesson.duel.gold, lesson.duel.a, lesson.duel.b);
  return { ...duel, ...summariseLeads(duel.leads) };
}

describe.each(LESSONS.map((lesson) => [lesson.id, lesson] as const))('the lesson %s', (_, lesson) => {
  const spans = [...lesson.before, ...lesson.after].flatMap(spansOf);
  const start = startOf(lesson);

  test('quotes only numbers that the engine gives', () => {
    const numbers = spans.filter(({ kind }) => kind === 'number');
    expect(numbers.length).toBeGreaterThan(2);
    const written = (text: string, value: number) =>
      /\.\d{3}$/.test(text)
        ? value.toFixed(3)
        : text.includes('.')
          ? (100 * value).toFixed(2)
          : value.toLocaleString('en');
    const fromEngine = numbers.map(
      ({ text, path }) =>
        `${path} ${written(
          text,
          path!.split('.').reduce((value, key) => value[key], start),
        )}`,
    );
    expect(numbers.map(({ text, path }) => `${path} ${text}`)).toEqual(fromEngine);
    expect(
      spans.filter(({ kind, text }) => kind !== 'number' && /\d/.test(text.replace(/F1|^exp\(.*/g, ''))),
    ).toEqual([]);
  });

  test('does not start out solved', () => expect(lesson.check(start)).toEqual(expect.any(String)));
});

test('every lesson is listed, and every metric has one', () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(CONTENTS.map(({ id }) => id));
  expect(ITEM_METRICS.filter((metric) => !lessonOn(metric))).toEqual([]);
});

test('each count in a formula lights up that many things', () => {
  const { report, evaluation } = scoreExample(FIRST_EXAMPLE);
  const formulas = [
    ...ITEM_METRICS.flatMap((metric) => metricFormulas(report, metric)),
    ...verdictFormulas(report),
    ...bleuFormulas(report),
    ...tagFormulas(report, 'NOUN'),
    ...averageFormulas(report),
  ];
  const flat = (parts) => parts.flatMap((part) => (part.over ? flat([...part.over, ...part.under]) : [part]));
  const counts = flat(formulas.flatMap(({ parts }) => parts)).filter((part) => /^\d+$/.test(part.text));
  expect(counts.length).toBeGreaterThan(100);
  for (const { text, counts: selection } of counts)
    expect(findHits(evaluation, selection).count, JSON.stringify(selection)).toBe(Number(text));
});

describe('editing an example', () => {
  test('keeps heads on their words', () => {
    const heads = (edited) => placedWords(edited).map(({ head }, _, words) => words[head!]?.form ?? head);
    const start = side('ab/X/3 c/X/1 d/X/0');
    expect(heads(splitToken(start, 0, 1))).toEqual(['d', undefined, 'a', -1]);
    expect(heads(mergeToken(start, 1))).toEqual(['d', -1]);
    expect(heads(setTokenWords(start, 0, ['x', 'y']))).toEqual(['d', undefined, 'x', -1]);
    expect(heads(setOpens(start, 2, true))).toEqual([undefined, 'ab', -1]);
  });

  test('never changes the text, parts no letter from its accent, and always scores', () => {
    const text = 'e\u0301té 研究生命 שלום 👩‍🔬!';
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(), fc.nat())), (moves) => {
        let system = withText([], text);
        for (const [pick, place] of moves) {
          const token = pick % system.length;
          const at = place % charactersIn(system[token].form).length;
          system = at > 0 ? splitToken(system, token, at) : token > 0 ? mergeToken(system, token) : system;
        }
        expect(textOfAnnotation(system)).toBe(text);
        expect(system.filter(({ form }) => /^[\p{M}\u200d]/u.test(form))).toEqual([]);
        expect(scoreExample({ gold: withText([], text), system }).report.metrics.Tokens.system).toBe(
          system.length,
        );
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});

describe('links', () => {
  test('a committed version 1 link opens', () => {
    const { link, shared } = JSON.parse(readFileSync('tests/fixtures/link-v1.json', 'utf8'));
    expect(decodeLink(link)).toEqual({ shared });
    const mail = `See\n> file:///a.html#/p?layers=tags&e=${link.slice(0, 30)}\r\n> ${link.slice(30)}\nThanks a lot`;
    expect(linkParametersIn(mail, '/p')).toEqual({ layers: 'tags', e: link });
  });

  test('a link that is cut or changed is never misread', () => {
    const link = encodeLink(FIRST_EXAMPLE);
    for (let at = 2; at < link.length - 2; at += 3) {
      expect(decodeLink(link.slice(0, at))).toHaveProperty('problem');
      const changed = decodeLink(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1));
      if ('shared' in changed) expect(changed).toEqual(decodeLink(link));
    }
    expect(decodeLink('2.abc')).toEqual({ problem: expect.stringContaining('newer') });
  });
});
