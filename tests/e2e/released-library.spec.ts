import { VERSION } from '../../src/engine/primitives/version.ts';
import { releasedLibrary, writeDatabase } from '../support/released.ts';
import { emptyProfile, expect, ranked, test } from './app.ts';
import { expectLeaderboard } from './benchmark-steps.ts';
import { storedData } from './library-steps.ts';

test('the database and the links of 0.2.0 open with the figures that it showed', async ({ page, host }) => {
  const { dump, shown, stored, table } = releasedLibrary('0.2.0');
  await emptyProfile(page, host);
  await page.evaluate(writeDatabase, dump);

  for (const view of ['experiment', 'absent']) {
    await page.goto(host.url + shown[view].hash + '&metrics=all');
    for (const [system, ...cells] of table(view, 'Ranking').slice(1))
      await expect(ranked(page, system)).toContainText(cells.map((cell) => cell.replace(' , best', '')));
  }

  const guessed = Object.values(stored('runs')).find(({ systems }) => /utf16/.test(systems[0].name));
  await page.goto(`${host.url}#/?run=${guessed.id}`);
  await expect(page.getByRole('table', { name: 'Metrics' })).toBeVisible();

  await page.goto(host.url + shown.leaderboard.hash);
  const signatures = async () =>
    (await storedData(page)).submissions.flatMap(({ results }) =>
      Object.values(results).map(({ signature }) => signature?.split('|')[0]),
    );
  await expect.poll(async () => [...new Set(await signatures())]).toEqual([`goldlens:${VERSION}`]);
  const [[, ...headings], ...rows] = table('leaderboard', 'Leaderboard');
  const columns = headings.map((name) => (name === 'BLEU' ? 'BLEU (custom)' : name));
  // A model that did not predict every task has no Average today.
  for (const [model, ...cells] of rows.filter(([model]) => model !== 'untagged'))
    await expectLeaderboard(page, {
      [model]: Object.fromEntries(columns.map((name, i) => [name, expect.stringContaining(cells[i])])),
    });
});
