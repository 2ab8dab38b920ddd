import { expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { officialTable } from '../../src/engine/scoring/report/official-table.ts';
import recorded from '../fixtures/udeval-counts.json';
import { fingerprintOf, generatePair } from '../support/generate-pair.js';

// The fixture holds the numbers in each row of `udeval -c`, from udtools 0.2.7.
test.each(recorded)(
  'generated pair $seed has the counts of udeval',
  ({ seed, pair: fingerprint, counts }) => {
    const pair = generatePair(seed);
    expect(fingerprintOf(pair), 'the generator has changed: run "npm run record"').toBe(fingerprint);

    const table = officialTable(evaluate(pair.gold, pair.system), { style: 'counts', enhanced: true });
    const rows = table.trimEnd().split('\n').slice(2);
    expect(rows.map((row) => row.match(/\d+/g)?.map(Number))).toEqual(counts);
  },
);
