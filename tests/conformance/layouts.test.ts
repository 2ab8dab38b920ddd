import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/engine/index.ts';
import { attempt } from '../../src/engine/problems/refusal.ts';
import { differences } from '../support/differences.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

describe.skipIf(!hasShared).each([
  ['layouts', 39],
  ['predictions', 47],
])('../shared/expected/%s', (folder, count) => {
  const names = hasShared ? readdirSync(sharedPath('expected', folder)) : [];
  test('has all its cases', () => expect(names.length).toBeGreaterThanOrEqual(count));

  test.each(names)('%s', (name) => {
    const expected = JSON.parse(readFileSync(sharedPath('expected', folder, name), 'utf8'));
    const [gold, system] = [expected.gold, expected.system ?? expected.gold].map((path) =>
      readFileSync(sharedPath(path)),
    );
    const outcome = attempt(() => evaluate(gold, system));
    if (outcome.ok) return expect(differences(outcome.value, expected.report)).toEqual([]);
    const errors = outcome.notices.filter(({ severity }) => severity === 'error');
    const allowed = expected.mayRefuse ? ['unknown-format', 'ambiguous'] : [];
    expect(errors.filter(({ code }) => !allowed.includes(code)).map(({ message }) => message)).toEqual([]);
  });
});
