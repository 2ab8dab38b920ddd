import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withFileRenamed, withLabelMap } from '../../src/engine/experiment/roles.ts';
import { nameForReading, pairOf, experimentIdOf } from '../../src/engine/experiment/setup.ts';
import { evaluate } from '../../src/engine/index.ts';
import { PENN_TO_UPOS } from '../../src/engine/scoring/labels/label-map.ts';
import { sentence, tagged } from '../support/conllu.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

test.skipIf(!hasShared)('the Penn map leaves a system that has gold’s tagsets as udeval scores it', () => {
  const { gold, system, report } = JSON.parse(
    readFileSync(sharedPath('expected/pairs/conll18-en_ewt-Stanford-18.json'), 'utf8'),
  );
  const { metrics, notices } = evaluate(readFileSync(sharedPath(gold)), readFileSync(sharedPath(system)), {
    labelMap: 'penn',
  });
  expect([metrics.XPOS.correct, metrics.UPOS.correct]).toEqual([23_877, report.metrics.UPOS.correct]);
  expect(notices.map(({ kind }) => kind)).toContain('label-map-unused');
});

const WORDS = [
  ['Otters', 'NOUN', 'NNS'],
  ['have', 'AUX', 'VBP'],
  ['napped', 'VERB', 'VBN'],
  ['*', 'SYM', 'SYM'],
];
const gold = sentence(WORDS.map(([form, upos, xpos]) => ({ form, upos, xpos })));
const lone = WORDS.map(([form, , xpos]) => `${form}\t${xpos}\n`).join('');

test.each([
  ['XPOS', sentence(WORDS.map(([form, , xpos]) => ({ form, xpos })))],
  ['UPOS', tagged(WORDS.map(([form, , xpos]) => `${form}/${xpos}`).join(' '))],
  ['an unnamed column', lone],
])('Penn tags in %s alone give both XPOS and mapped UPOS', (_, system) => {
  // The map takes VBP to VERB, so it misses the auxiliary.
  const { UPOS, XPOS } = evaluate(gold, system, { labelMap: 'penn' }).metrics;
  expect([UPOS, XPOS]).toMatchObject([
    { correct: 3, status: 'scored' },
    { correct: 4, status: 'scored' },
  ]);
});

test('two unnamed columns of Penn tags stay XPOS under the map', () => {
  expect(evaluate(lone, lone, { labelMap: 'penn' }).metrics.XPOS).toMatchObject({
    correct: 4,
    status: 'scored',
  });
});

const [a, b] = ['a', 'b'].map((name) => ({ file: name.repeat(64), name: `${name}.conllx` }));

test('a map belongs to one system, also in a run that began with one for all', () => {
  const setup = { gold: a, systems: [a, b], options: {} };
  const mapped = withLabelMap(setup, b, PENN_TO_UPOS);
  const keys = ({ systems, options }) => systems.map((system) => pairOf(a, system, options).key);
  const shared = { ...setup, options: { labelMap: PENN_TO_UPOS } };
  expect(keys(mapped)).toEqual([keys(setup)[0], keys(shared)[1]]);
  expect(keys(withLabelMap(shared, a, undefined))).toEqual(keys(mapped));
  expect(experimentIdOf(mapped)).not.toBe(experimentIdOf(setup));
});

test('a new name changes neither a run’s id nor how the file is read', () => {
  const setup = { gold: a, systems: [b], options: {} };
  const changed = withFileRenamed(setup, b, 'My parser 2.1');
  expect([changed.systems[0].name, experimentIdOf(changed)]).toEqual([
    'My parser 2.1',
    experimentIdOf(setup),
  ]);
  expect(nameForReading(changed.systems[0])).toMatch(/\.conllx$/);
});
