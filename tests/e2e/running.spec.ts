import {
  act,
  choose,
  expect,
  f1,
  file,
  reloadWhenStored,
  samplePath,
  sampleText,
  saved,
  test,
} from './app.ts';
import { expectAccessible } from './axe.ts';

test('a sample goes through prompts to a score with its interval', async ({ page }) => {
  test.slow();
  const blocks = sampleText('english-gold').split('\n\n');
  await choose(
    page,
    samplePath('english-gold'),
    file('part.conllu', `${blocks.slice(4, 16).join('\n\n')}\n\n`),
  );
  await page.getByRole('button', { name: 'Score only the covered sentences' }).click();
  await expect(page.getByText(/Scored on 12 of \d+ sentences/)).toBeVisible();
  await expect(f1(page, 'LAS')).toHaveText('100.00');

  await act(page, 'Get output from my tool');
  await page.getByText('Use a sample of it').click();
  await page.getByLabel('Sentences', { exact: true }).fill('20');
  await page.getByRole('button', { name: 'Make it the gold' }).click();
  await expect(page.getByRole('dialog').getByText('english-gold-sample20-seed1.conllu')).toBeVisible();
  await page.getByText('Gold tokens', { exact: true }).click();
  const lines = (await saved(page, page.getByRole('button', { name: 'tokens.jsonl' }))).trim().split('\n');
  const sentences: { id: string; tokens: string[] }[] = lines.map((line) => JSON.parse(line));
  await page.getByRole('link', { name: 'Get prompts for it' }).click();

  // A model that calls every word a noun.
  const asked = sentences.slice(10);
  const answer = asked.map(({ tokens }) => tokens.map((word) => `${word}\tNOUN\n`).join('')).join('\n');
  const gold = blocks
    .filter((block) => asked.some(({ id }) => block.includes(`sent_id = ${id}\n`)))
    .join('\n');
  const share = ((100 * gold.match(/\tNOUN\t/g)!.length) / gold.match(/^\d+\t/gm)!.length).toFixed(2);
  await page.getByLabel('Answer 1').fill(answer);
  await expect(page.getByText('Paste again the answer to prompt 1.')).toBeVisible();
  await page.getByLabel('Answer 1').fill('');
  await reloadWhenStored(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel('Answer 2').fill(answer);
  await expect(page.getByLabel('Answer 2')).toHaveValue(answer);
  await other.close();
  await page.getByRole('button', { name: 'Clear the answers' }).click();
  await expect(page.getByLabel('Answer 2')).toHaveValue('');
  await page.getByRole('button', { name: 'Bring the answers back' }).click();
  await reloadWhenStored(page);
  await expect(page.getByRole('region', { name: 'Score so far' })).toContainText(
    new RegExp(`on 10 of 20 sentences\\s*${share}\\s*95% interval: [\\d.]+ to [\\d.]+`),
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'See the full result' }).click();
  await expect(f1(page, 'UPOS')).toHaveText(share);
  await expect(page.getByRole('region', { name: 'Summary' }).getByRole('term')).toHaveText(['UPOS F1']);

  await page.getByRole('button', { name: 'Start over' }).click();
  await page.getByLabel('Gold file').setInputFiles(file('long.conllu', sampleText('english-gold').repeat(3)));
  await act(page, 'Get output from my tool');
  await page.getByRole('link', { name: 'Get prompts for it' }).click();
  await expect(page.getByRole('heading', { name: 'Take a sample first' })).toBeVisible();
  await page.getByRole('button', { name: 'Make it the gold' }).click();
  await expect(page.getByText('long-sample50-seed1.conllu has 50 sentences')).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Gold file')).toBeAttached();
});
