import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { examplePage } from '../../src/engine/analysis/examples.ts';
import { findHits } from '../../src/engine/analysis/find.ts';
import { findingsOf } from '../../src/engine/analysis/findings.ts';
import { rankConfusions } from '../../src/engine/analysis/matrix.ts';
import { sentenceCause, tokenCause } from '../../src/engine/analysis/patterns/segmentation-errors.ts';
import { readCorpus } from '../../src/engine/input/read.ts';
import { evaluatePair } from '../../src/engine/scoring/evaluation.ts';
import { coveredCells, scoreTags } from '../../src/engine/scoring/metrics/tag-scores.ts';
import { buildReport } from '../../src/engine/scoring/report/report.ts';
import { QUERIES as ask } from '../../src/services/scoring/queries.ts';
import { pairs, SEEDED } from '../support/arbitraries.ts';
import { sentence, tagged } from '../support/conllu.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const read = (text: string, role) => readCorpus({ name: '', bytes: Buffer.from(text) }, role);
const scored = (gold: string, system: string, training = system) => ({
  ...evaluatePair(read(gold, 'gold'), read(system, 'system'), {}),
  training: read(training, 'gold').corpus,
});
const total = (items, of) => items.reduce((sum, item) => sum + of(item), 0);

/** Every breakdown sums to the report, and every figure opens as many examples as it counts. */
function expectConsistent(evaluation) {
  const report = buildReport(evaluation, '');
  const { metrics, tokenization, tags } = report;
  const miscounted = [];
  const opens = (selection, count: number) => {
    const found = findHits(evaluation, selection).count;
    if (found !== count) miscounted.push({ selection, count, found });
  };

  for (const [metric, { correct, gold, system, aligned }] of Object.entries(metrics)) {
    for (const [items, count] of Object.entries({ correct, gold, system }))
      opens({ kind: 'metric', metric, items }, count);
    if (aligned !== null) opens({ kind: 'metric', metric, items: 'mistaken' }, aligned - correct);
    // Parallel edges can make more correct than there are.
    if (!metric.startsWith('E'))
      for (const [items, count] of Object.entries({ missed: gold - correct, spurious: system - correct }))
        opens({ kind: 'metric', metric, items }, count);
  }
  const opensUnderEverySwitch = (layer, { confusion, flawlessSentences }) => {
    for (const [gold, system, count] of confusion.slice(0, 60))
      opens({ kind: 'cell', layer, gold, system }, count);
    opens({ kind: 'flawless', layer }, flawlessSentences);
    for (const alignedOnly of [false, true]) {
      const { perTag } = scoreTags(confusion, { alignedOnly });
      expect(scoreTags(confusion, { alignedOnly, goldTagsOnly: true }).perTag).toEqual(perTag);
      for (const [tag, { tp, fp, fn, tn, support }] of Object.entries(perTag).slice(0, 20))
        for (const [items, count] of Object.entries({ tp, fp, fn, tn, gold: support }))
          opens({ kind: 'tag', layer, tag, items, alignedOnly }, count);
      const errors = rankConfusions(coveredCells(confusion, { alignedOnly }));
      opens(
        { kind: 'mistagged', layer, alignedOnly },
        total(errors, ({ count }) => count),
      );
    }
  };
  for (const layer of ['upos', 'xpos', 'deprel']) opensUnderEverySwitch(layer, tags[layer]);
  for (const { name } of ask.scoreFeatures(evaluation).slice(0, 2))
    opensUnderEverySwitch(`feats:${name}`, ask.featureConfusion(evaluation, name));
  for (const level of ['tokens', 'words']) {
    for (const [verdict, count] of Object.entries(tokenization[level].sentences))
      opens({ kind: 'verdict', level, verdict }, count);
    for (const [i, count] of tokenization[level].bleu.totals.entries())
      opens({ kind: 'ngrams', level, n: i + 1, items: 'all' }, count);
  }
  for (const { scope, words, sentences } of [
    ...ask.scoreDocuments(evaluation).slice(0, 3),
    ...ask.scoreLengths(evaluation),
  ]) {
    opens({ kind: 'metric', metric: 'Words', items: 'gold', scope }, words);
    opens({ kind: 'all', scope }, sentences);
  }

  const { regions } = tokenization.tokens;
  for (const unit of ['tokens', 'sentences', 'multiword'] as const) {
    for (const { cause, byType } of ask.mistakesByCause(evaluation, unit))
      for (const [type, count] of Object.entries(byType))
        opens({ kind: 'mistake', unit, cause, type }, count);
  }
  for (const type of ['split', 'merge', 'crossing']) {
    expect(total(ask.mistakesByCause(evaluation, 'tokens'), (row) => row.byType[type] ?? 0)).toBe(
      regions[type],
    );
    for (const { key, count } of ask.commonestRegions(evaluation)[type].slice(0, 5))
      opens({ kind: 'region', region: type, pattern: key }, count);
  }
  if (report.comparable) {
    const boundaries = ask.mistakesByCause(evaluation, 'sentences');
    expect(total(boundaries, ({ byType }) => (byType.extra ?? 0) - (byType.missed ?? 0))).toBe(
      metrics.Sentences.system - metrics.Sentences.gold,
    );
  }
  for (const level of ['tokens', 'words']) {
    for (const [i, count] of tokenization[level].bleu.matches.entries())
      opens({ kind: 'ngrams', level, n: i + 1, items: 'matched' }, count);
  }
  const bins = ask.surplusHistogram(evaluation, 'tokens');
  expect(
    total(
      bins.filter((bin) => bin.surplus > 0),
      (bin) => bin.sentences,
    ),
  ).toBe(tokenization.tokens.sentences.over);
  for (const { surplus, sentences } of bins) opens({ kind: 'surplus', level: 'tokens', surplus }, sentences);

  const fates = ask.countWordOutcomes(evaluation, 'UPOS');
  expect([fates.correct, fates.correct + fates.mistagged, total(Object.values(fates), Number)]).toEqual([
    metrics.UPOS.correct,
    metrics.UPOS.aligned,
    metrics.UPOS.gold,
  ]);
  for (const [fate, count] of Object.entries(fates)) opens({ kind: 'fate', metric: 'UPOS', fate }, count);

  const pages = Array.from(
    { length: ask.scoreSentences(evaluation, 'text', 0).pages },
    (_, page) => ask.scoreSentences(evaluation, 'text', page).rows,
  );
  for (const rows of [ask.scoreDocuments(evaluation), ask.scoreLengths(evaluation), pages.flat()]) {
    for (const field of ['correct', 'gold', 'system'])
      expect(total(rows, (row) => row.metrics.LAS[field])).toBe(metrics.LAS[field]);
    for (const { scope, metrics: own } of rows.slice(0, 6))
      opens({ kind: 'metric', metric: 'LAS', items: 'missed', scope }, own.LAS.gold - own.LAS.correct);
  }
  for (const by of ['relation', 'arc length', 'known'] as const) {
    const rows = ask.scoreGroups(evaluation, by);
    expect([total(rows, (row) => row.gold), total(rows, (row) => row.correct.LAS)]).toEqual([
      metrics.LAS.gold,
      metrics.LAS.correct,
    ]);
    for (const row of rows)
      opens(
        { kind: 'group', by, group: row.name, metric: 'UAS', items: 'missed' },
        row.gold - row.correct.UAS,
      );
  }
  for (const { name, gold, system, correct } of ask.scoreFeatures(evaluation).slice(0, 6)) {
    opens({ kind: 'feature', name, items: 'missed' }, gold - correct);
    opens({ kind: 'feature', name, items: 'spurious' }, system - correct);
    const { confusion } = ask.featureConfusion(evaluation, name);
    expect(
      total(
        confusion.filter(([label]) => label !== null),
        (cell) => cell[2],
      ),
    ).toBe(metrics.Words.gold);
  }
  const lemmas = ask.lemmaErrors(evaluation, Infinity);
  expect(total(lemmas.errors, (error) => error.count)).toBe(metrics.Lemmas.aligned - metrics.Lemmas.correct);
  for (const { gold, system, count } of lemmas.errors.slice(0, 5))
    opens({ kind: 'lemma', gold, system }, count);
  expect(miscounted).toEqual([]);
  for (const { selection } of findingsOf(report))
    expect(findHits(evaluation, selection).count).toBeGreaterThan(0);

  // Paging through every sentence shows every word of both files once.
  const shown = Array.from(
    { length: examplePage(evaluation, { selection: { kind: 'all' }, page: 0 }).pages },
    (_, page) => examplePage(evaluation, { selection: { kind: 'all' }, page }).examples,
  ).flat();
  for (const role of ['gold', 'system'])
    expect(total(shown, ({ columns }) => columns.filter((column) => column[role]).length)).toBe(
      metrics.Words[role],
    );
}

const sample = (name: string) => readFileSync(`public/samples/${name}.conllu`, 'utf8');

describe('breakdowns sum to the headline counts, and figures open as many examples', () => {
  test('for generated pairs', () =>
    fc.assert(
      fc.property(pairs, ({ gold, system }) => expectConsistent(scored(gold, system))),
      { ...SEEDED, numRuns: 40 },
    ));

  test('when the texts differ', () => {
    const system = sample('english-hasty')
      .split('\n\n')
      .filter((_, i) => i % 9 !== 4)
      .join('\n\n')
      .replaceAll('\tferry\t', '\tboat\t');
    expectConsistent(scored(sample('english-gold'), system));
  });

  test.skipIf(!hasShared)('for Hebrew', () => {
    const [gold, system] = ['gold', 'systems/HUJI'].map((folder) =>
      readFileSync(sharedPath(`data/conll18/${folder}/he_htb.conllu`), 'utf8'),
    );
    expectConsistent(scored(gold, system));
  });
});

test.each([
  ['hyphen', 'e-mail', 'e|-|mail'],
  ['apostrophe', "do|n't", "don't"],
  ['decimal mark', '2.5', '2|.|5'],
  ['inner space', '4 000', '4|000'],
  ['letter–digit', '10|km', '10km'],
  ['address', 'a-b@example.org', 'a|-|b@example.org'],
  ['other punctuation', 'etc.', 'etc|.'],
  ['between letters', '研究|生命', '研究生|命'],
])('the cause %s', (cause, gold, system) =>
  expect(tokenCause(gold.split('|'), system.split('|'))).toBe(cause),
);

test('sentence boundaries are named by the token before them', () => {
  expect(['.', 'Dr.', '...', '?!', 'cat'].map(sentenceCause)).toEqual([
    'after a full stop',
    'after an abbreviation',
    'after an ellipsis',
    'after ? or !',
    'no punctuation',
  ]);
  expect(
    ask.mistakesByCause(scored(tagged('See p. 3', 'Go on'), tagged('See p.', '3 Go on')), 'sentences'),
  ).toMatchObject([
    { cause: 'no punctuation', byType: { missed: 1 } },
    { cause: 'after an abbreviation', byType: { extra: 1 } },
  ]);
});

test('known words are those of the training file', () => {
  const rows = ask.scoreGroups(
    scored(tagged('a/X b/X c/X'), tagged('a/X b/Y c/X'), tagged('a/X z/X')),
    'known',
  );
  expect(rows.map(({ name, gold, correct }) => [name, gold, correct.UPOS])).toEqual([
    ['known', 1, 1],
    ['unknown', 2, 1],
  ]);
});

test('features without names are compared by position', () => {
  const rows = ask.scoreFeatures(
    scored(sentence([{ form: 'a', feats: 'sg|nom' }]), sentence([{ form: 'a', feats: 'sg|acc' }])),
  );
  expect(rows.map(({ name, f1 }) => [name, f1])).toEqual([
    ['#1', 1],
    ['#2', 0],
  ]);
});

test('filters narrow the examples, and the worst sentence can come first', () => {
  const evaluation = scored(tagged('a/X b/N', 'c/N d/N e/V', 'f/V'), tagged('a/X b/V', 'c/V d/X e/V', 'f/V'));
  const page = (request) => examplePage(evaluation, { selection: { kind: 'errors' }, page: 0, ...request });
  expect(page({}).hits).toBe(3);
  expect(page({ filter: { tag: 'v' } }).hits).toBe(2);
  expect(page({ filter: { tag: 'v', word: 'C' } }).hits).toBe(1);
  expect(page({ filter: { error: 'unaligned' } }).hits).toBe(0);
  expect(page({ selection: { kind: 'all' }, filter: { tag: 'V' } }).hits).toBe(4);
  expect(page({ order: 'errors' }).examples.map(({ index }) => index)).toEqual([1, 0]);
});

test('each document has its own tagging averages', () => {
  const read = (role, ...documents: string[]) =>
    readCorpus(
      { name: '', bytes: Buffer.from(documents.map((text) => `# newdoc\n${tagged(text)}`).join('')) },
      role,
    );
  const evaluation = evaluatePair(
    read('gold', 'a/NOUN b/NOUN c/NOUN d/VERB', 'e/ADJ'),
    read('system', 'a/NOUN b/NOUN c/NOUN d/NOUN', 'e/ADJ'),
    {},
  );
  // NOUN has F1 2·3 / (3 + 4) and VERB 0. Each is right about three rows of four.
  expect(ask.scoreDocuments(evaluation).map(({ tags }) => tags)).toEqual([
    { accuracy: 3 / 4, macroF1: 3 / 7, macroAccuracy: 3 / 4 },
    { accuracy: 1, macroF1: 1, macroAccuracy: 1 },
  ]);
});
