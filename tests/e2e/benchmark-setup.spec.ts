import { parse } from 'yaml';
import type { Page } from '@playwright/test';
import { expect, openTab, reloadWhenStored, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { addParagraph } from './benchmark-steps.ts';

const YAML = `# A comment
title: Fjord
language: no
tagsets:
  - id: ud
    aliases: [universal]
    datasets:
      - id: news
        tasks: [UPOS]
        test: { file: news.conllu }
`;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const textbox = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const title = (page: Page) => page.getByRole('heading', { level: 1 });

async function yamlView(page: Page) {
  await page.getByRole('radio', { name: 'YAML' }).check();
  return textbox(page, 'YAML');
}

async function create(page: Page, url: string, yaml: string) {
  await page.goto(`${url}#/benchmarks/new`);
  await (await yamlView(page)).fill(yaml);
  await button(page, 'Create benchmark').click();
}

test('the form creates a benchmark', async ({ page, host }) => {
  await page.goto(`${host.url}#/benchmarks/new`);
  await button(page, 'Create benchmark').click();
  await expect(page.getByRole('alert')).toContainText('"title" should not be empty');
  await textbox(page, 'Title').pressSequentially('Irish: 2.10');
  await textbox(page, 'Language').fill('ga');
  await textbox(page, 'Data set id').fill('idt');
  await page.getByRole('combobox', { name: 'Test gold' }).selectOption('catalog');
  await page.getByRole('combobox', { name: 'Treebank' }).selectOption('UD_Irish-IDT');
  await page.getByRole('combobox', { name: 'Release' }).selectOption('2.9');
  await button(page, 'Add a metric').click();
  await textbox(page, 'Metric name').fill('Lengths');
  await button(page, 'Add a data set').click();
  await expectAccessible(page);
  await button(page, 'Remove data set 1.2').click();
  await button(page, 'Create benchmark').click();
  await expect(title(page)).toHaveText('Irish: 2.10');
  await openTab(page, 'Setup');
  await expect(await yamlView(page)).toHaveValue(/code: ga_idt\s+release: '2.9'\s+sha256: 17aa68/);
});

test('a mistake has its line, and the form keeps what it does not show', async ({ page, host }) => {
  await create(page, host.url, YAML.replace('UPOS', 'UPOZ'));
  await expect(page.getByRole('alert')).toContainText('Line 9, column 17');
  await expect(page.getByRole('alert')).toContainText('tasks: [UPOZ]');
  await expect(title(page)).toHaveText('New benchmark');
  await expectAccessible(page);
  await textbox(page, 'YAML').fill(YAML);
  await button(page, 'Create benchmark').click();
  await openTab(page, 'Setup');
  await textbox(page, 'Title').fill('Fjell');
  await button(page, 'Save changes').click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await reloadWhenStored(page);
  await expect(await yamlView(page)).toHaveValue(/# A comment\ntitle: Fjell\nlanguage: 'no'[^]*universal/);
});

test('pages are edited, renamed, added and deleted, and stored as Markdown', async ({ page, host }) => {
  await create(page, host.url, YAML);
  await openTab(page, 'About');
  await button(page, 'Edit page').click();
  await textbox(page, 'Page title').fill('Rules');
  await addParagraph(page);
  await page.keyboard.type('R&D <teams> enter ');
  await button(page, 'Bold').click();
  await expect(textbox(page, 'Page text')).toBeFocused();
  await page.keyboard.type('once');
  await expectAccessible(page);
  await button(page, 'Save page').click();
  await button(page, 'Add a page').click();
  await textbox(page, 'Page title').fill('Contact');
  await button(page, 'Link').click();
  await textbox(page, 'Link address').fill('https://example.org/');
  await button(page, 'Set link').click();
  await button(page, 'Save page').click();
  // The editor shows the link too, so only this says that the page is stored and in the address.
  await expect(page.getByRole('radio', { name: 'Contact' })).toBeChecked();
  await reloadWhenStored(page);
  await expect(page.getByRole('link', { name: 'https://example.org/' })).toBeVisible();
  await button(page, 'Delete page').click();
  await expect(page.getByRole('radio', { name: 'Contact' })).toHaveCount(0);
  await expect(page.getByText('R&D <teams> enter once')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await openTab(page, 'Setup');
  await expect(await yamlView(page)).toHaveValue(
    /# A comment[^]*title: Rules[^]*enter \*\*once\*\*[^]*Contact/,
  );
});

test('an unsaved page survives a look at another tab, until it is cancelled', async ({ page, host }) => {
  await create(page, host.url, `${YAML}pages:\n  - { title: Rules, text: None }\n`);
  const leaveAndReturn = async () => {
    await openTab(page, 'Data');
    await openTab(page, 'About');
  };
  await openTab(page, 'About');
  await button(page, 'Edit page').click();
  await textbox(page, 'Page text').fill('Some');
  await expect(textbox(page, 'Page text')).toHaveText('Some');
  await textbox(page, 'Page title').fill('Laws');
  await leaveAndReturn();
  await reloadWhenStored(page);
  await expect(textbox(page, 'Page title')).toHaveValue('Laws');
  await expect(textbox(page, 'Page text')).toHaveText('Some');
  await button(page, 'Save page').click();
  await expect(page.getByRole('radio')).toHaveAccessibleName('Laws');

  await button(page, 'Edit page').click();
  await textbox(page, 'Page title').fill('Dropped');
  await button(page, 'Cancel').click();
  await leaveAndReturn();
  await expect(page.getByRole('radio')).toHaveAccessibleName('Laws');
  await expect(page.getByText('Some', { exact: true })).toBeVisible();
});

test('the page editor keeps pasted text as text, and what was not edited as it was written', async ({
  page,
  host,
}) => {
  const text =
    '2026\\. text with _emphasis_\n\n* [ ] one\n* [x] two\n\n|a|\n|-:|\n|[b](https://example.org/)|\n\nLast\n';
  await create(page, host.url, `${YAML}pages:\n  - title: Rules\n    text: ${JSON.stringify(text)}\n`);
  await openTab(page, 'About');
  await button(page, 'Edit page').click();
  await addParagraph(page);
  await textbox(page, 'Page text').evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '# sent_id = 1\n1\t*a*\t_\t_');
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await button(page, 'Save page').click();
  await expect(page.locator('.prose p').filter({ hasText: /^\s*# sent_id = 1\s*$/ })).toBeVisible();
  await expect(page.getByText('1 *a* _ _')).toBeVisible();
  await openTab(page, 'Setup');
  expect(parse(await (await yamlView(page)).inputValue()).pages[0].text.slice(0, text.length)).toBe(text);
});

test('script in a page never runs, and a page requests nothing', async ({ page, host }) => {
  const text = [
    '<script>window.ran = true</script>',
    `<img src="${host.url}leak" onerror="window.ran = true">`,
    `<iframe src="${host.url}leak"></iframe>`,
    `![picture](${host.url}leak)`,
    '[one](javascript:window.ran=true) [two](&#106;avascript:window.ran=true)',
    '| a | b |\n| - | - |\n| c | d |',
  ].join('\n\n');
  await create(page, host.url, `${YAML}pages:\n  - title: Trap\n    text: ${JSON.stringify(text)}\n`);
  await openTab(page, 'About');
  const prose = page.locator('.prose');
  async function expectHarmless() {
    await expect(prose.getByRole('link', { name: 'picture' })).toBeVisible();
    await expect(prose.getByRole('cell', { name: 'd' })).toBeVisible();
    await expect(prose.locator('script, img[src], iframe, [href*="script"]')).toHaveCount(0);
  }
  await expectHarmless();
  await button(page, 'Edit page').click();
  await textbox(page, 'Page text').press('x');
  await expectHarmless();
  await button(page, 'Save page').click();
  await expect(button(page, 'Edit page')).toBeVisible();
  await expectHarmless();
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  expect(host.requests.filter((path) => path.endsWith('leak'))).toEqual([]);
});

test('the editor needs no inline style and no eval', async ({ page, host, violations }) => {
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('meta'), {
        httpEquiv: 'Content-Security-Policy',
        content: "default-src 'self'",
      }),
    ),
  );
  await create(page, host.url, `${YAML}pages:\n  - { title: Table, text: "| a |\\n| -: |\\n| b |" }\n`);
  await openTab(page, 'About');
  await button(page, 'Edit page').click();
  await textbox(page, 'Page text').press('x');
  await button(page, 'Save page').click();
  await expect(button(page, 'Edit page')).toBeVisible();
  await expect(page.getByRole('table')).toContainText('x');
  expect(violations).toEqual([]);
});
