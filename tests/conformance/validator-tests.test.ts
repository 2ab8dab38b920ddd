import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { officialTable } from '../../src/engine/scoring/report/official-table.ts';
import recorded from '../fixtures/udeval-validator-counts.json';
import { hasShared, sharedPath } from '../support/shared.ts';

// The fixture holds the numbers in each row of `udeval -c`, or null where udeval stops.
describe.skipIf(!hasShared)('a validator test, scored against itself', () => {
  test.each(Object.entries(recorded))('%s', (name, counts) => {
    const bytes = readFileSync(sharedPath('data/validator-tests', name));
    const outcome = attempt(() => evaluate(bytes, bytes));
    if (outcome.ok) expect(outcome.value.udevalAccepts).toBe(counts !== null);
    if (bytes.toString().trim() === '') {
      expect(outcome).toMatchObject({ ok: false, notices: [{ code: 'empty' }, { code: 'empty' }] });
    } else if (!outcome.ok) {
      expect(counts, outcome.notices[0].message).toBeNull();
      expect(outcome.notices[0].line).toBeGreaterThanOrEqual(1);
    } else if (counts) {
      const rows = officialTable(outcome.value, { style: 'counts', enhanced: true }).split('\n');
      const numbers = rows.slice(2, 2 + counts.length).map((row) => row.match(/\d+/g)?.map(Number));
      expect(numbers).toEqual(counts);
    } else {
      const wordLines = bytes.toString().match(/^\d+[\t ]/gm) ?? [];
      const dropped = outcome.value.notices.filter(
        ({ file, kind }) => file === 'gold' && kind === 'blank-token',
      );
      expect(outcome.value.metrics.Words?.gold).toBe(wordLines.length - (dropped[0]?.count ?? 0));
    }
  });
});
