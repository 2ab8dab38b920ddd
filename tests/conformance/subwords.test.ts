import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { unpack } from '../../src/engine/input/archives/unpack.ts';
import { type ReadCorpus, readCorpus } from '../../src/engine/input/read.ts';
import { groupBy } from '../../src/engine/primitives/group-by.ts';
import { ProblemLog } from '../../src/engine/problems/problem-log.ts';
import { evaluateTokenizer } from '../../src/engine/scoring/subwords/evaluate.ts';
import { subwordReport } from '../../src/engine/scoring/subwords/metrics.ts';
import { loadTokenizer } from '../../src/engine/scoring/subwords/tokenizer/load.ts';
import { differences } from '../support/differences.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const fileAt = (name: string) => ({ name, bytes: readFileSync(sharedPath(name)) });
const golds = new Map<string, ReadCorpus>();
/** Every tokenizer is tried on the same treebanks. */
function goldAt(name: string): ReadCorpus {
  if (!golds.has(name)) golds.set(name, readCorpus(fileAt(name), 'gold'));
  return golds.get(name)!;
}
afterAll(() => golds.clear());

const pairsIn = (name: string) =>
  hasShared ? JSON.parse(readFileSync(sharedPath('expected', name), 'utf8')).pairs : [];

const ALWAYS_EQUAL = ['pieces', 'tokens', 'bytes', 'characters', 'unknown', 'fertility'];

/** The counts that are further from those of the Rust libraries than recovered offsets may be. */
function tooFar(found: object, expected: object, path = ''): string[] {
  return Object.entries(expected).flatMap(([key, value]) => {
    if (typeof value === 'object') return tooFar(found[key], value, `${key}.`);
    const margin = ALWAYS_EQUAL.includes(key) ? 1e-9 : key === 'renyi' ? 0.001 : Math.max(5, 0.005 * value);
    return Math.abs(found[key] - value) <= margin ? [] : `${path}${key}: ${found[key]}, not ${value}`;
  });
}

describe.skipIf(!hasShared)('../shared/expected/subwords.json', () => {
  const groups = groupBy(pairsIn('subwords.json'), ({ tokenizer }) => tokenizer);

  test('has five tokenizers', () => expect(groups).toHaveLength(5));

  test.each(groups.map((pairs) => [pairs[0].tokenizer, pairs]))('%s', (path, pairs) => {
    const tokenizer = loadTokenizer(unpack(fileAt(path), new ProblemLog('system')));
    for (const { gold, exact, subwords } of pairs) {
      const evaluation = evaluateTokenizer(goldAt(gold), tokenizer, {});
      const found = subwordReport(evaluation.subwords!);
      expect.soft((exact ? differences : tooFar)(found, subwords), gold).toEqual([]);
      expect
        .soft(evaluation.notices.map(({ code }) => code).includes('loses-text'), gold)
        .toBe(subwords.unknown > 0.01 * subwords.pieces);
    }
  });

  test.each(groups.slice(2).map(([first]) => first))(
    'the pieces of $tokenizer, as lines or as JSON lists, count as the tokenizer does',
    ({ tokenizer: path }) => {
      const tokenizer = loadTokenizer([fileAt(path)]);
      for (const name of ['ga_idt', 'zh_gsd']) {
        const gold = fileAt(`data/conll18/gold/${name}.conllu`);
        const subwords = evaluateTokenizer(goldAt(gold.name), tokenizer, {}).subwords!;
        const lists = subwords.sentences.map(({ pieces }) => ['[CLS]', ...pieces.map(({ label }) => label)]);
        const write = name === 'ga_idt' ? (list: string[]) => list.join(' ') : JSON.stringify;
        const report = evaluate(gold.bytes, lists.map((list) => write(list)).join('\n'));
        const { dropped: _, ...expected } = subwordReport(subwords);
        expect.soft(tooFar(report.subwords!, expected), name).toEqual([]);
      }
    },
  );
});

describe.skipIf(!hasShared)('../shared/expected/morphs.json', () => {
  test('has three systems', () => expect(pairsIn('morphs.json')).toHaveLength(3));

  test.each(pairsIn('morphs.json'))('$system', ({ gold, system, report }) => {
    expect(differences(evaluate(fileAt(gold).bytes, fileAt(system).bytes), report)).toEqual([]);
  });
});
