import { allStored, expect, openTab, sampleText, test } from './app.ts';
import { expectLeaderboard, openBenchmark, SAMPLE_YAML, submitAndPublish } from './benchmark-steps.ts';

test('custom metrics run only on consent, and each fails alone', async ({ page, host }) => {
  test.slow();
  const metrics = {
    Half: '() => ({ correct: 1, gold: 2, system: 2 })',
    Loops: '() => { for (;;); }',
    Hoards: '() => { const all = []; for (;;) all.push(new Array(1e6).fill(0)); }',
    Throws: '() => { throw new Error("<b>mine</b>"); }',
    Fetches: `() => { fetch("${host.url}reached"); return 1; }`,
    Reads: '() => { indexedDB.open("goldlens"); return 1; }',
  };
  const oneDataset = SAMPLE_YAML.slice(0, SAMPLE_YAML.indexOf('      - id: polish'));
  await openBenchmark(
    page,
    `${oneDataset}metrics: ${JSON.stringify(Object.entries(metrics).map(([name, code]) => ({ name, code })))}\n`,
  );
  const model = '<img src=x onerror="window.ran=1">';
  await submitAndPublish(page, model, { 'english.conllu': sampleText('english-hasty') });
  await openTab(page, 'Leaderboard');
  await expectLeaderboard(page, { [model]: { Half: '–' } });

  await page.getByRole('button', { name: 'Review the code' }).click();
  await page.getByRole('button', { name: 'Allow and run' }).click();
  await expectLeaderboard(page, {
    [model]: {
      LAS: '67.08',
      Half: '50.00',
      Loops: 'failed',
      Hoards: 'failed',
      Throws: 'failed',
      Fetches: 'failed',
      Reads: 'failed',
    },
  });
  await allStored(page);
  await page.getByRole('button', { name: 'failed' }).nth(2).click();
  await expect(page.getByText('<b>mine</b>')).toBeVisible();
  expect(host.requests.filter((path) => /reached|\/x$/.test(path))).toEqual([]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('a custom metric that failed by mishap can be run again', async ({ page }) => {
  const yaml = SAMPLE_YAML.slice(0, SAMPLE_YAML.indexOf('      - id: polish'));
  await openBenchmark(page, `${yaml}metrics: [{ name: Half, code: '() => 0.5' }]\n`);
  await submitAndPublish(page, 'hasty', { 'english.conllu': sampleText('english-hasty') });
  await openTab(page, 'Leaderboard');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (args[0].path?.[0] !== 'runCustomMetric') return postMessage.apply(this, args);
      Worker.prototype.postMessage = postMessage;
      this.dispatchEvent(new ErrorEvent('error', { message: 'killed' }));
    };
  });

  await page.getByRole('button', { name: 'Review the code' }).click();
  await page.getByRole('button', { name: 'Allow and run' }).click();
  await expectLeaderboard(page, { hasty: { Half: 'failed' } });
  await page.getByRole('button', { name: 'Run it again' }).click();
  await expectLeaderboard(page, { hasty: { Half: '50.00' } });
});
