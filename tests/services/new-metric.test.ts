import { expect, test, vi } from 'vitest';
import { officialTable } from '../../src/engine/scoring/report/official-table.ts';
import * as API from '../../src/services/api.ts';
import { tagged } from '../support/conllu.ts';
import { imported, reportOn } from '../support/services.ts';

// This follows the recipe in docs/architecture.md: one more definition, and no other edit.
vi.mock('../../src/engine/scoring/metrics/metric-definitions.ts', async (original) => {
  const { MARK } = await import('../../src/engine/scoring/metrics/marks.ts');
  const ContentUPOS = {
    unit: 'words',
    marks: MARK.upos | MARK.content,
    needs: ['upos', 'deprel'],
    description: '',
  };
  return { METRIC_DEFINITIONS: { ...(await original()).METRIC_DEFINITIONS, ContentUPOS } };
});

const sentence = (tags: string[]) =>
  `1\tThe\t_\t${tags[0]}\t_\t_\t2\tdet\t_\t_\n2\tcat\t_\t${tags[1]}\t_\t_\t3\tnsubj\t_\t_\n3\tnaps\t_\t${tags[2]}\t_\t_\t0\troot\t_\t_\n\n`;

test('a new metric is scored and opens its words, but stays out of the official table', async () => {
  const gold = await imported('gold.conllu', sentence(['DET', 'NOUN', 'VERB']));
  const system = await imported('system.conllu', sentence(['X', 'NOUN', 'X']));
  const report = await reportOn(gold, system);
  // Of the content words, "cat" is right and "naps" is wrong.
  expect(report.metrics.ContentUPOS).toMatchObject({
    correct: 1,
    gold: 2,
    system: 2,
    aligned: 2,
    status: 'scored',
  });
  expect(report.scores.ContentUPOS.value).toBe(0.5);
  const selection = { kind: 'metric', metric: 'ContentUPOS', items: 'missed' };
  expect(
    await API.query({ gold, system, options: {} }, 'examplePage', [{ selection, page: 0 }]),
  ).toMatchObject({ hits: 1 });
  expect(officialTable(report, { style: 'scores', enhanced: true })).not.toContain('ContentUPOS');
  expect(
    (await reportOn(gold, await imported('bare.conllu', tagged('The cat naps')))).metrics.ContentUPOS.status,
  ).toBe('not-predicted');
});
