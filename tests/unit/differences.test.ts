import { expect, test } from 'vitest';
import { differences } from '../support/differences.ts';

const AA = ['A', 'A', 2];
const AB = ['A', 'B', 1];

test('the conformance matcher allows more fields, rounding noise and cells in any order', () => {
  const actual = { f1: 0.1 + 0.2, extra: 1, aligned: null, confusion: [AA, AB] };
  expect(differences(actual, { f1: 0.3, aligned: null, confusion: [AB, AA] })).toEqual([]);
});

test.each([
  ['a missing field', {}, { a: { b: 1 } }],
  ['a count that is one off', { a: 1_000_001 }, { a: 1_000_000 }],
  ['a fraction that is 1e-8 off', { a: 0.50000001 }, { a: 0.5 }],
  ['NaN', { a: NaN }, { a: 0 }],
  ['null for 0', { a: null }, { a: 0 }],
  ['0 for null', { a: 0 }, { a: null }],
  ['a list in another order', { a: [1, 2] }, { a: [2, 1] }],
  ['an extra cell', { confusion: [AA, AB] }, { confusion: [AA] }],
  ['a transposed cell', { confusion: [['B', 'A', 1]] }, { confusion: [AB] }],
])('the conformance matcher reports %s', (_, actual, expected) => {
  expect(differences(actual, expected)).not.toEqual([]);
});
