import { expect, test } from 'vitest';
import { buildLeaderboard } from '../../src/engine/benchmark/leaderboard.ts';
import {
  leaderboardCsv,
  leaderboardHtml,
  leaderboardJson,
} from '../../src/engine/export/leaderboard-formats.ts';
import { VERSION } from '../../src/engine/primitives/version.ts';
import { SAMPLE_GOLD, SAMPLE_YAML, sampleSubmission } from '../support/samples.ts';
import { benchmarkOf, leaderboardOf, scoresIn, submitZip } from '../support/services.ts';

test.each(['', 'missing: zero\n'])('Tokens is no task where gold records no spacing (%j)', async (rule) => {
  const benchmark = await benchmarkOf(rule + SAMPLE_YAML.replace('[Tokens, UPOS]', '[Tokens, BLEU, UPOS]'), {
    ...SAMPLE_GOLD,
    'polish-gold.conllu': SAMPLE_GOLD['polish-gold.conllu'].replaceAll('SpaceAfter=No', '_'),
  });
  await submitZip(benchmark, sampleSubmission('hasty'), 'hasty');
  const leaderboard = await leaderboardOf(benchmark);
  expect(scoresIn(leaderboard, 'polish').hasty).toEqual({ Rank: 1, Average: '89.29', UPOS: '89.29' });
  expect(scoresIn(leaderboard).hasty.Tokens).toBe('88.35');
  expect(leaderboardCsv(leaderboard)).toContain('It records no spacing');
});

test.each([
  ['with', (text: string) => text, true],
  ['without', (text: string) => text.replace(/^\d+-\d+\t.*\n/gm, ''), false],
])('Words on gold %s multi-word tokens and with no spacing', async (_, changed, isTask) => {
  const benchmark = await benchmarkOf(SAMPLE_YAML.replace('[Tokens, UPOS]', '[Words, UPOS]'), {
    ...SAMPLE_GOLD,
    'polish-gold.conllu': changed(SAMPLE_GOLD['polish-gold.conllu'].replaceAll('SpaceAfter=No', '_')),
  });
  await submitZip(benchmark, sampleSubmission('hasty'), 'hasty');
  const leaderboard = await leaderboardOf(benchmark);
  expect('Words' in scoresIn(leaderboard, 'polish').hasty).toBe(isTask);
  expect(leaderboardCsv(leaderboard).includes('It records no spacing')).toBe(!isTask);
});

test('an export names the version that gave its scores', async () => {
  const benchmark = await benchmarkOf(SAMPLE_YAML, SAMPLE_GOLD);
  await submitZip(benchmark, sampleSubmission('hasty'), 'old');
  for (const result of Object.values(benchmark.submissions[0].results))
    Object.assign(result, { system: undefined, signature: 'goldlens:0.1.0|gold:0' });
  const old = await leaderboardOf(benchmark);
  expect(JSON.parse(leaderboardJson(old)).goldlens).toBe('0.1.0');
  for (const text of [leaderboardCsv(old), leaderboardHtml(old)]) {
    expect(text).toContain('goldlens:0.1.0');
    expect(text).not.toContain(`goldlens:${VERSION}`);
  }
  await submitZip(benchmark, sampleSubmission('careful'), 'new');
  expect(buildLeaderboard(benchmark).goldlens).toBe(`0.1.0, ${VERSION}`);
});
