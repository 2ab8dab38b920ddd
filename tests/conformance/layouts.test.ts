import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { differences } from '../support/differences.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

describe.skipIf(!hasShared)('../shared/expected/layouts', () => {
  const names = hasShared ? readdirSync(sharedPath('expected', 'layouts')) : [];
  test('has all its cases', () => expect(names.length).toBeGreaterThanOrEqual(39));

  test.each(names)('%s', (name) => {
    const expected = JSON.parse(readFileSync(sharedPath('expected', 'layouts', name), 'utf8'));
    const [gold, system] = [expected.gold, expected.system].map((path) => readFileSync(sharedPath(path)));
    const outcome = attempt(() => evaluate(gold, system));
    if (outcome.ok) return expect(differences(outcome.value, expected.report)).toEqual([]);
    const errors = outcome.notices.filter(({ severity }) => severity === 'error');
    const allowed = expected.mayRefuse ? ['unknown-format', 'ambiguous'] : [];
    expect(errors.filter(({ code }) => !allowed.includes(code)).map(({ message }) => message)).toEqual([]);
  });
});
