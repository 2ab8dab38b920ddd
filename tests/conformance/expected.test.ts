import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { officialTable } from '../../src/engine/scoring/report/official-table.ts';
import { differences } from '../support/differences.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

/** A folder of `expected`, how the names begin, and how many such files there are at least. */
const GROUPS: [folder: string, prefix: string, atLeast: number][] = [
  ['pairs', 'conll18-', 48],
  ['pairs', 'releases-', 3],
  ['pairs', 'generated-', 3],
  ['pairs', 'scorer-', 5],
  ['pairs', 'kurdish-', 14],
  ['cases', '', 15],
];

const STYLE_OF_FLAG = { '': 'summary', '-v': 'scores', '-c': 'counts' } as const;

interface Expected {
  gold: string;
  system: string;
  report: object;
  /** Codes that must appear. */
  notices?: string[];
  /** The official scorer's output, by flag. */
  tables?: Record<keyof typeof STYLE_OF_FLAG, string>;
}

for (const [folder, prefix, atLeast] of GROUPS) {
  describe.skipIf(!hasShared)(`../shared/expected/${folder}/${prefix}*`, () => {
    const all = hasShared ? readdirSync(sharedPath('expected', folder)) : [];
    const names = all.filter((name) => name.startsWith(prefix) && name.endsWith('.json'));

    test(`has at least ${atLeast} files`, () => {
      expect(names.length).toBeGreaterThanOrEqual(atLeast);
    });

    test.each(names)('%s', (name) => {
      const expected: Expected = JSON.parse(readFileSync(sharedPath('expected', folder, name), 'utf8'));
      const report = evaluate(
        readFileSync(sharedPath(expected.gold)),
        readFileSync(sharedPath(expected.system)),
      );

      expect(differences(report, expected.report)).toEqual([]);
      for (const code of expected.notices ?? [])
        expect(report.notices.map((notice) => notice.code)).toContain(code);
      for (const [flag, table] of Object.entries(expected.tables ?? {})) {
        const style = STYLE_OF_FLAG[flag as keyof typeof STYLE_OF_FLAG];
        expect(officialTable(report, { style, enhanced: true }), `udeval ${flag}`).toBe(table);
      }
    });
  });
}
