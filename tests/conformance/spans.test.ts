import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { differences } from '../support/differences.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

describe.skipIf(!hasShared)('../shared/expected/spans.json', () => {
  const pairs = hasShared ? JSON.parse(readFileSync(sharedPath('expected', 'spans.json'), 'utf8')).pairs : [];
  test('has the five systems', () => expect(pairs).toHaveLength(5));

  test.each<{ gold: string; system: string; report: object }>(pairs)(
    '$system',
    ({ gold, system, report }) => {
      const found = evaluate(readFileSync(sharedPath(gold)), readFileSync(sharedPath(system)));
      expect(differences(found, report)).toEqual([]);
      expect([found.metrics.UPOS.status, found.metrics.XPOS.status]).toEqual([
        'not-annotated',
        'not-annotated',
      ]);
    },
  );
});
