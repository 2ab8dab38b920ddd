import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bootstrap, differences, interval, pValue } from '../../src/engine/experiment/bootstrap.ts';
import { metricNamed } from '../../src/engine/scoring/metrics/metric.ts';
import { scoredPair } from '../support/scored-pair.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

interface Expected extends Record<'a' | 'b' | 'difference', number[]> {
  gold: string;
  systems: string[];
  metric: string;
  p: number;
}

const text = (path: string) => readFileSync(sharedPath(path), 'utf8');
const cases: Expected[] = hasShared ? JSON.parse(text('expected/bootstrap.json')) : [];

test.skipIf(!hasShared)('the reference has its cases', () => expect(cases.length).toBeGreaterThanOrEqual(6));

for (const expected of cases) {
  test(`${expected.metric} of ${expected.systems.join(' and ')}`, () => {
    const { metric, gold, systems } = expected;
    const series = systems.map((system) => ({
      metric,
      table: metricNamed(metric).statistics(scoredPair(text(gold), text(system))),
    }));
    const [a, b] = bootstrap({ series, resamples: 20_000, seed: 1 });
    const found = { a, b, difference: differences(a, b) };
    for (const name of ['a', 'b', 'difference'] as const)
      interval(found[name]).forEach((end, i) =>
        expect(Math.abs(end - expected[name][i])).toBeLessThan(0.001),
      );
    expect(Math.abs(pValue(found.difference) - expected.p)).toBeLessThan(0.04);
  });
}
