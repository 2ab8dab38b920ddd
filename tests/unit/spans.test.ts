import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findHits } from '../../src/engine/analysis/find.ts';
import { writeConllu } from '../../src/engine/corpus/writers/conllu.ts';
import { inUnits } from '../../src/engine/experiment/units.ts';
import { evaluate } from '../../src/engine/index.ts';
import { upgradedReport } from '../../src/engine/library/migrations.ts';
import { totalOf } from '../../src/engine/scoring/metrics/sentence-counts.ts';
import { SPAN_ERRORS } from '../../src/engine/scoring/metrics/spans.ts';
import { officialTable } from '../../src/engine/scoring/report/official-table.ts';
import { buildReport } from '../../src/engine/scoring/report/report.ts';
import { read } from '../support/read.ts';
import { scoredPair } from '../support/scored-pair.ts';

const WORDS = 'Otters swim past Cape Wrath and Loch Ness toward Oban every spring';

/** Each argument is a column. A bar ends a sentence. */
function table(...columns: string[]): string {
  const cells = columns.map((column) => column.split(' '));
  return `${cells[0].map((form, i) => (form === '|' ? '' : cells.map((each) => each[i]).join('\t'))).join('\n')}\n\n`;
}
function countsOf(gold: string, system: string, options = {}) {
  const { correct, gold: wanted, system: found } = evaluate(gold, system, options).metrics.Spans;
  return [correct, wanted, found];
}

const GOLD = 'B-ANI O O B-LOC I-LOC O B-LOC I-LOC O B-LOC B-TIME I-TIME';
// Otters is missed and swim spurious. Cape has a wrong boundary, Loch Ness a wrong type, and spring both.
const SYSTEM = 'O B-ANI O B-LOC O O B-ANI I-ANI O B-LOC O B-LOC';
const POS = 'NNS VBP IN NNP NNP CC NNP NNP IN NNP DT NN';
const CHUNKS = 'B-NP B-VP B-PP B-NP I-NP O B-NP I-NP B-PP B-NP B-NP I-NP';

describe('counting', () => {
  const evaluation = scoredPair(table(WORDS, GOLD), table(WORDS, SYSTEM));
  const report = buildReport(evaluation, '');

  test('sorts errors into five kinds', () => {
    expect(report.metrics.Spans).toMatchObject({ correct: 1, gold: 5, system: 5, status: 'scored' });
    expect(report.spans?.errors).toEqual({ type: 1, boundary: 1, both: 1, missed: 1, spurious: 1 });
    // LOC has 1 of 3 against 3, and the two other types have none right.
    expect(report.scores['Spans-macro'].value).toBeCloseTo(1 / 3 / 3);
  });

  test('each count opens that many spans', () => {
    const { errors, confusion, perType } = report.spans!;
    const hits = (selection) => findHits(evaluation, { kind: 'spans', ...selection }).count;
    for (const error of SPAN_ERRORS) expect(hits({ error })).toBe(errors[error]);
    for (const [gold, system, count] of confusion) expect(hits({ cell: [gold, system] })).toBe(count);
    for (const [type, { tp, fp, fn, support }] of Object.entries(perType))
      expect(['tp', 'fp', 'fn', 'gold'].map((items) => hits({ type, items }))).toEqual([tp, fp, fn, support]);
    expect(hits({ kind: 'metric', metric: 'Spans', items: 'missed' })).toBe(4);
    // All but "past", "and", "toward" and "Oban".
    expect(hits({ kind: 'errors' })).toBe(8);
  });

  test('the command’s table leads with spans, and has no UPOS', () => {
    const text = officialTable(report, { style: 'scores', enhanced: true });
    expect(text.split('\n')[2]).toMatch(/^Spans +\| +20.00/);
    expect(text).not.toContain('POS');
  });

  test('a report that was stored without spans gets them as not annotated', () => {
    const stored = JSON.parse(JSON.stringify(evaluate('a/NOUN b/VERB', 'a/NOUN b/NOUN')));
    const now = structuredClone(stored);
    delete stored.scores;
    delete stored.metrics.Spans;
    const { metrics, scores } = upgradedReport(stored);
    expect([metrics, scores.Spans, scores['Spans-macro']]).toEqual([
      now.metrics,
      now.scores.Spans,
      now.scores['Spans-macro'],
    ]);
  });

  test('every scheme gives the spans that were written', () => {
    const schemes = { IOB2: 'BIIB', IOBES: 'BIES', BILOU: 'BILU', BMES: 'BMES' };
    const runs = fc.array(fc.tuple(fc.constantFrom('O', 'PER', 'LOC'), fc.integer({ min: 1, max: 3 })));
    const scheme = fc.constantFrom(...Object.values(schemes));
    fc.assert(
      fc.property(runs, scheme, scheme, (some, a, b) => {
        const all = [['O', 2], ['PER', 2], ...some] as [string, number][];
        const [gold, system] = [a, b].map(([first, inner, last, only]) => {
          const tags = all.flatMap(([type, length]) =>
            Array.from({ length }, (_, i) => {
              const place = length === 1 ? only : i === 0 ? first : i === length - 1 ? last : inner;
              return type === 'O' ? type : `${place}-${type}`;
            }),
          );
          return table(tags.map((_, i) => WORDS.split(' ')[i % 12]).join(' '), tags.join(' '));
        });
        const count = all.filter(([type]) => type !== 'O').length;
        expect(countsOf(gold, system)).toEqual([count, count, count]);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test('a span ends with its sentence, and a start with I- is noted', () => {
    const file = table('near Oban | Mull is far', 'O B-LOC | I-LOC O O');
    const { metrics, notices } = evaluate(file, file);
    expect(metrics.Spans.gold).toBe(2);
    expect(notices.filter(({ code }) => code === 'ill-formed-spans').map(({ count }) => count)).toEqual([
      1, 1,
    ]);
  });

  test('other tokens are no error where the characters are the same', () => {
    const gold = table('from Stoke-on-Trent to Oban’s pier', 'O B-LOC O B-LOC O');
    const system = table(
      'from Stoke - on - Trent to Oban ’s pier',
      'O B-LOC I-LOC I-LOC I-LOC I-LOC O B-LOC O O',
    );
    expect(evaluate(gold, system).spans?.errors).toMatchObject({ boundary: 1, missed: 0, spurious: 0 });
    expect(countsOf(gold, system)).toEqual([1, 2, 2]);
  });

  test('gold without sentence ends keeps its counts in blocks', () => {
    const [gold, system] = [GOLD, SYSTEM].map((tags) => table(WORDS, tags).slice(0, -1).repeat(30));
    const { counts } = inUnits(scoredPair(gold, system));
    expect(counts.Spans.gold.length).toBe(18);
    expect(totalOf(counts.Spans)).toMatchObject({ correct: 30, gold: 150, system: 150 });
  });
});

describe('reading', () => {
  const NOTHING = GOLD.replace(/\S+/g, 'O');
  const OTHER_CHUNKS = CHUNKS.replace('B-VP', 'I-NP');
  const [gold, perfect] = [table(WORDS, POS, CHUNKS, GOLD), [5, 5, 5]];

  test.each([
    ['entities that differ', table(WORDS, POS, CHUNKS, SYSTEM), [1, 5, 5]],
    ['chunks that differ', table(WORDS, POS, OTHER_CHUNKS, GOLD), [6, 8, 7]],
    ['chunks alone', table(WORDS, OTHER_CHUNKS), [6, 8, 7]],
    ['an appended prediction', table(WORDS, POS, CHUNKS, GOLD, SYSTEM), [1, 5, 5]],
    ['a system that finds nothing', table(WORDS, NOTHING), [0, 5, 0]],
    ['a perfect system', table(WORDS, GOLD), perfect],
  ])('CoNLL 2003 against %s', (_, system, counts) => {
    expect(countsOf(gold, system)).toEqual(counts);
    expect(evaluate(gold, system).metrics.XPOS.status).toBe('not-predicted');
  });

  test('the last two columns of one file are gold and prediction', () => {
    const files = [SYSTEM, NOTHING].map((tags) => table(WORDS, POS, CHUNKS, GOLD, tags));
    files.push(table(WORDS, GOLD, GOLD));
    expect(files.map((file) => countsOf(file, file))).toEqual([[1, 5, 5], [0, 5, 0], perfect]);
  });

  test('a layout chooses the column', () => {
    const system = table(WORDS, POS, OTHER_CHUNKS, SYSTEM);
    expect(countsOf(gold, system, { systemColumns: 'form,-,spans' })).toEqual([6, 8, 7]);
  });

  test('spans outlast CoNLL-U', () => {
    const saved = [...writeConllu(read(table(WORDS, GOLD)).sentences)].join('');
    expect(countsOf(saved, table(WORDS, SYSTEM))).toEqual([1, 5, 5]);
  });

  const text = '🦦 near Cape Wrath, then Oban.';
  const tokens = table('🦦 near Cape Wrath , then Oban .', 'O O B-LOC I-LOC O O B-LOC O');
  const spans = [
    { start: 7, end: 17, label: 'LOC' },
    { start: 24, end: 28, label: 'PER' },
  ];
  const result = spans.map(({ label, ...value }) => ({ value: { ...value, labels: [label] } }));
  test.each([
    ['doccano', { id: 1, text, label: spans.map(Object.values) }],
    ['Prodigy', { text, spans }],
    ['Label Studio', [{ data: { text }, annotations: [{ result }], predictions: [] }]],
    ['a pipeline', { text, entities: spans.map(({ label, ...rest }) => ({ ...rest, entity_group: label })) }],
    [
      'spaCy',
      {
        text,
        ents: spans,
        tokens: [0, 2, 7, 12, 17, 19, 24, 28].map((start, id) => ({
          id,
          start,
          end: [1, 6, 11, 17, 18, 23, 28, 29][id],
        })),
      },
    ],
  ])('offsets from %s', (_, record) => expect(countsOf(tokens, JSON.stringify(record))).toEqual([1, 2, 2]));

  test('pairs and word/TAG hold spans too', () => {
    const pairs = WORDS.split(' ').map((form, i) => [form, SYSTEM.split(' ')[i]]);
    for (const system of [JSON.stringify([pairs]), pairs.map((pair) => pair.join('/')).join(' ')])
      expect(countsOf(table(WORDS, GOLD), system)).toEqual([1, 5, 5]);
  });

  test('a score that leaves out a nested span of either file is unofficial', () => {
    const marked = (...spans: unknown[]) => JSON.stringify({ text: 'Bank of England rose', spans });
    const [flat, nested] = [marked([0, 15, 'ORG']), marked([0, 15, 'ORG'], [8, 15, 'LOC'])];
    const unofficial = { comparable: false, unofficial: 'overlapping spans were left out' };
    expect(evaluate(nested, flat)).toMatchObject(unofficial);
    expect(evaluate(flat, nested)).toMatchObject(unofficial);
    expect(evaluate(flat, flat).comparable).toBe(true);
  });

  test('offsets are tags where gold uses their labels so', () => {
    const system = '{"text": "Otters swim far", "label": [[0, 6, "NOUN"], [7, 11, "VERB"], [12, 15, "ADJ"]]}';
    const { metrics } = evaluate('Otters/NOUN swim/VERB far/ADV', system);
    expect([metrics.UPOS.correct, metrics.UPOS.status, metrics.Spans.status]).toEqual([
      2,
      'scored',
      'not-annotated',
    ]);
  });
});
