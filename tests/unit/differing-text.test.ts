import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate, Refusal } from '../../src/engine/index.ts';
import { tagged } from '../support/conllu.ts';
import { seededRandom } from '../support/random.js';
import { hasShared, sharedPath } from '../support/shared.ts';

const blocksOf = (path: string) => readFileSync(path, 'utf8').trim().split('\n\n');
const join = (blocks: string[]) => blocks.map((block) => `${block}\n\n`).join('');
const rowsOf = (block: string) =>
  block
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));
const wordsIn = (blocks: string[]) => rowsOf(blocks.join('\n')).length;
const kinds = (report) => report.notices.map((notice) => notice.kind);

/** Every form becomes one that no treebank has. */
const rewritten = (block: string) =>
  block.replace(/^([\d-]+\t)[^\t]+/gm, (_, id) => `${id}ʭʬ${'ʭ'.repeat(id.length)}`);

const CORPORA: [string, boolean, () => string[]][] = [
  ['the sample', true, () => blocksOf('public/samples/english-gold.conllu')],
  ...['en_ewt', 'he_htb', 'zh_gsd'].map(
    (name) =>
      [name, hasShared, () => blocksOf(sharedPath(`data/conll18/gold/${name}.conllu`)).slice(150, 250)] as [
        string,
        boolean,
        () => string[],
      ],
  ),
];

for (const [name, available, load] of CORPORA) {
  describe.skipIf(!available)(name, () => {
    const seeds = fc.noShrink(fc.nat());
    const options = { seed: 3, numRuns: 25 };

    test('removing or rewriting k sentences costs those sentences and nothing else', () => {
      const blocks = load();
      fc.assert(
        fc.property(seeds, (seed) => {
          const random = seededRandom(seed);
          const rate = random.pick([0.03, 0.1, 0.3]);
          const outcomes = blocks.map(() =>
            random.chance(rate) ? random.pick(['removed', 'rewritten']) : 'kept',
          );
          const kept = blocks.filter((_, i) => outcomes[i] === 'kept');
          const system = blocks.flatMap(
            (block, i) => ({ kept: [block], removed: [], rewritten: [rewritten(block)] })[outcomes[i]],
          );
          const { metrics, comparable } = evaluate(join(blocks), join(system));
          expect(comparable).toBe(kept.length === blocks.length);
          expect(metrics.Sentences).toMatchObject({
            correct: kept.length,
            gold: blocks.length,
            system: system.length,
          });
          expect(metrics.Words).toMatchObject({
            correct: wordsIn(kept),
            gold: wordsIn(blocks),
            system: wordsIn(system),
          });
          expect(metrics.UAS.correct).toBe(wordsIn(kept));
        }),
        options,
      );
    });

    test('a changed token costs itself and the attachments to it, even beside a dropped sentence', () => {
      const blocks = load().filter((block) => !/^\d+-/m.test(block) || name === 'he_htb');
      fc.assert(
        fc.property(seeds, (seed) => {
          const random = seededRandom(seed);
          const expected = { words: 0, heads: 0, sentences: 0 };
          const system = blocks
            .filter((block) => rowsOf(block).length < 12 || !random.chance(0.05))
            .map((block) => {
              const rows = rowsOf(block);
              const inRange = (id: number) =>
                [...block.matchAll(/^(\d+)-(\d+)\t/gm)].some(([, a, b]) => +a <= id && id <= +b);
              const id = 1 + random.below(rows.length);
              const changed = rows.length > 8 && !inRange(id) && random.chance(0.4) ? String(id) : null;
              expected.sentences++;
              expected.words += rows.length - (changed ? 1 : 0);
              expected.heads += rows.filter((row) => row[0] !== changed && row[6] !== changed).length;
              return changed ? block.replace(new RegExp(`^${id}\\t[^\\t]+`, 'm'), `${id}\tʭʬ`) : block;
            });
          const { metrics } = evaluate(join(blocks), join(system));
          expect({
            words: metrics.Words.correct,
            heads: metrics.UAS.correct,
            sentences: metrics.Sentences.correct,
          }).toEqual(expected);
        }),
        options,
      );
    });

    test('words align without their range lines', () => {
      const gold = join(load());
      const { metrics } = evaluate(gold, gold.replace(/^\d+-.*\n/gm, ''));
      expect(metrics.LAS.correct).toBe(metrics.LAS.gold);
    });
  });
}

describe.skipIf(!hasShared)('real pairs', () => {
  const read = (path: string) => readFileSync(sharedPath('data', path), 'utf8');

  test.each([
    'UD_English-EWT/r2.9/en_ewt',
    'UD_Irish-IDT/r2.9/ga_idt',
    'UD_Chinese-GSD/r2.9/zh_gsd',
    'UD_Polish-PDB/r2.9/pl_pdb',
  ])('dev against test of %s is refused', (name) => {
    expect(() => evaluate(read(`ud/${name}-ud-test.conllu`), read(`ud/${name}-ud-dev.conllu`))).toThrow(
      /different text/,
    );
  });

  test.each(['en_ewt', 'he_htb', 'zh_gsd', 'vi_vtb'])(
    'one added sentence leaves the correct counts of %s as they were',
    (name) => {
      const expected = JSON.parse(
        readFileSync(sharedPath(`expected/pairs/conll18-${name}-HUJI.json`), 'utf8'),
      ).report.metrics;
      const { metrics } = evaluate(
        read(`conll18/gold/${name}.conllu`),
        `1\tʭʬ\t_\tX\t_\t_\t0\troot\t_\t_\n\n${read(`conll18/systems/HUJI/${name}.conllu`)}`,
      );
      for (const metric of ['Tokens', 'Sentences', 'Words', 'MLAS'])
        expect(metrics[metric].correct, metric).toBe(expected[metric].correct);
    },
  );

  test('a file cut after any character is scored, with the missing part named', () => {
    const gold = read('conll18/gold/he_htb.conllu');
    const random = seededRandom(5);
    for (let run = 0; run < 12; run++) {
      const report = evaluate(gold, gold.slice(0, 20_000 + random.below(200_000)));
      expect(kinds(report)).toContain('text-cut-short');
      expect(report.metrics.Words.correct).toBe(report.metrics.Words.system);
    }
  });
});

test('a split beside a change is still a split', () => {
  const report = evaluate(
    tagged('the well-fed otter naps by the river'),
    tagged('the well - fed beaver naps by the river'),
  );
  expect(report.tokenization.tokens.regions).toEqual({
    match: 5,
    split: 1,
    merge: 0,
    crossing: 0,
    changed: 1,
  });
});

test('look-alike characters are shown with their code points', () => {
  const [notice] = evaluate(tagged('a cat naps here'), tagged('a cаt naps here')).notices;
  expect(notice.places[0].sides).toMatchObject({
    gold: 'cat',
    system: 'cаt',
    codePoints: ['U+0061', 'U+0430'],
  });
});

test('a short unrelated text is refused', () => {
  expect(() =>
    evaluate(tagged('Otters juggle the pebbles .'), tagged('A kettle hums in the corner .')),
  ).toThrow(Refusal);
});

test('very repetitive text is aligned whole', () => {
  const sentences = Array.from({ length: 3000 }, () => 'a a b');
  const system = sentences.map((text, i) => (i % 100 === 50 ? 'a c b' : text));
  expect(evaluate(tagged(...sentences), tagged(...system)).metrics.Tokens.correct).toBe(9000 - 30);
});
