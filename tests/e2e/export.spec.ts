import { readFileSync } from 'node:fs';
import { evaluate } from '../../src/engine/index.ts';
import { sentence, tagged } from '../support/conllu.ts';
import { choose, closeDialog, downloaded, expect, file, openResult, openTab, saved, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { exportAs, exportLatex, openExport } from './export-steps.ts';

const GOLD = tagged('the/DET old/ADJ cat/NOUN sat/VERB down/ADV', 'it/PRON slept/VERB well/ADV');
const MISTAGGED = GOLD.replace('ADJ', 'NOUN');
const RETYPED = MISTAGGED.replace('cat', 'cot');

test('one result is exported in every way', async ({ page, context }) => {
  await choose(page, file('gold.conllu', GOLD), file('system.conllu', RETYPED));

  await test.step('every format carries the signature and the unofficial flag', async () => {
    await openExport(page);
    const report = evaluate(GOLD, RETYPED);
    for (const format of ['CSV', 'Markdown', 'LaTeX', 'Official text', 'HTML report']) {
      const text = await exportAs(page, format);
      for (const part of report.signature.split('|')) expect(text, format).toContain(part);
      expect(text, format).toMatch(/UNOFFICIAL.*the texts differ/);
    }
    expect(JSON.parse(await exportAs(page, 'JSON'))).toEqual(report);
    await expectAccessible(page, 'dialog');
  });

  await test.step('Copy works with and without the clipboard API', async () => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const dialog = page.getByRole('dialog', { name: 'Export' });
    const clipboard = await page.evaluateHandle(() => navigator.clipboard);
    for (const format of ['Markdown', 'HTML report']) {
      const text = await exportAs(page, format);
      await dialog.getByRole('button', { name: 'Copy' }).click();
      await expect(dialog.getByRole('status')).toHaveText('Copied.');
      await expect.poll(() => clipboard.evaluate((each) => each.readText())).toBe(text);
      await page.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    }
    await closeDialog(page);
  });

  await test.step('the matrix is saved as an image in the mode shown', async () => {
    await openTab(page, 'Tagging');
    await page.getByRole('radio', { name: '% of row' }).check();
    await page.getByRole('button', { name: 'Save image: Confusion matrix' }).click();
    const svg = await saved(page, page.getByRole('button', { name: 'SVG' }));
    for (const part of ['% of row', evaluate(GOLD, RETYPED).signature, 'UNOFFICIAL'])
      expect(svg).toContain(part);
    const png = readFileSync(await downloaded(page, page.getByRole('button', { name: 'PNG' })));
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    expect(png.readUInt32BE(16)).toBe(3 * Number(/width="(\d+)"/.exec(svg)?.[1]));
    expect(png.toString()).toContain(evaluate(GOLD, RETYPED).signature);
    await page.getByLabel('With title and signature').uncheck();
    expect(await saved(page, page.getByRole('button', { name: 'TikZ' }))).toMatch(
      /^(?!.*\{goldlens:).*\{UNOFFICIAL.*\n% goldlens:/s,
    );
  });
});

test('all systems go side by side, and a refused one is named', async ({ page }) => {
  const systems = [file('a_1.conllu', GOLD), file('b.conllu', MISTAGGED), file('empty.conllu', '\n')];
  await choose(page, file('gold.conllu', GOLD), systems);
  await openResult(page, 'a_1');
  const latex = await exportLatex(page);
  expect(latex).toMatch(/^a\\_1 & .*\\textbf\{100\.00\}/m);
  expect(latex).toMatch(/^b & .*87\.50/m);
  expect(latex).toMatch(/^empty & +& refused/m);

  await (await openExport(page)).getByRole('radio', { name: 'All systems' }).check();
  expect(JSON.parse(await exportAs(page, 'JSON'))).toEqual({
    schema: 1,
    systems: [
      { name: 'a_1', report: evaluate(GOLD, GOLD) },
      { name: 'b', report: evaluate(GOLD, MISTAGGED) },
    ],
    refused: ['empty'],
  });
  // A resample of two sentences has the wrong one twice (8 of 10 words), once or never.
  expect(await exportAs(page, 'HTML report')).toMatch(
    /with 95% intervals.*87\.50<[^\n]*80\.00<[^\n]*100\.00</s,
  );
});

test('tag tables follow the page’s switches, and say so', async ({ page }) => {
  const gold = tagged('a/NOUN b/NOUN c/VERB de/VERB');
  await choose(page, file('gold.conllu', gold), file('system.conllu', tagged('a/NOUN b/X c/VERB d/X e/X')));
  await openTab(page, 'Tagging');
  await page.getByRole('radio', { name: 'Gold’s tags' }).check();
  await page.getByRole('radio', { name: 'Aligned words' }).check();
  const dialog = await openExport(page);
  await dialog.getByRole('combobox', { name: 'Table' }).selectOption('Tag averages');
  // Two of the three aligned words are right. NOUN has F1 2/3 and VERB 1, and X is no class.
  const csv = await exportAs(page, 'CSV');
  expect(csv).toContain('UPOS,66.67,83.33,');
  expect(csv).toContain('over aligned words and the tags that gold uses');
  expect(await exportAs(page, 'HTML report')).toMatch(/Tag averages.*66\.67.*83\.33.*tags that gold uses/s);
});

test('markup as form, tag and file name stays text in the HTML report', async ({ page, context }) => {
  const script = '<script>document.title=1</script>';
  const words = (form: string, upos: string) =>
    GOLD +
    sentence([
      { form, upos },
      { form: 'end', upos: script },
    ]);
  await choose(
    page,
    file('<script>gold.conllu', words(script, 'X')),
    file('<script>system.conllu', words(script.replace('1', '2'), script)),
  );
  await openExport(page);
  const html = await exportAs(page, 'HTML report');
  const report = await context.newPage();
  const requests: string[] = [];
  report.on('request', (request) => requests.push(request.url()));
  await report.setContent(html);
  await expect(report).toHaveTitle('Goldlens report');
  await expect(report.locator('script, [src], [href]')).toHaveCount(0);
  await expect(report.getByRole('heading', { name: '<script>system' })).toBeVisible();
  await expect(report.getByRole('table', { name: 'UPOS per tag' })).toContainText(script);
  await expect(report.getByRole('img', { name: 'UPOS confusion matrix' })).toBeVisible();
  await expect(report.getByRole('heading', { name: 'Notices' })).toBeVisible();
  expect(requests).toEqual([]);
  await expectAccessible(report);
});
