import type { Page } from '@playwright/test';
import { closeDialog, emptyProfile, expect, OFFLINE, offlineReady, OWN_PROFILE, test } from './app.ts';

const cut = (page: Page, before: string, after: string) =>
  page.getByRole('button', { name: `Cut between ${before} and ${after}`, exact: true }).last();
const set = (page: Page, field: string, word: number, value: string) =>
  page.getByLabel(`System ${field} of word ${word},`).selectOption({ label: value });
const tags = async (page: Page, changes: Record<number, string>) => {
  for (const [word, tag] of Object.entries(changes)) await set(page, 'tag', Number(word), tag);
};
const status = (page: Page) => page.getByRole('region', { name: 'Task' }).getByRole('status');

/** For each lesson: an edit that is not enough, and the edits that then solve it. */
const ANSWERS: Record<string, [(page: Page) => Promise<unknown>, (page: Page) => Promise<unknown>]> = {
  alignment: [
    (page) => page.getByLabel('New sentence at system token 5').check(),
    // The click on Check comes straight from the field.
    (page) => page.getByLabel('System words of token 2').pressSequentially('a el'),
  ],
  'under-over': [(page) => cut(page, 'naps', ',').click(), (page) => cut(page, 'swims', '.').click()],
  bleu: [
    (page) => cut(page, 'river', '.').click(),
    (page) =>
      cut(page, 'o', 'the')
        .click()
        .then(() => cut(page, 'othe', 'r').click()),
  ],
  'precision-recall': [(page) => tags(page, { 7: 'NOUN' }), (page) => tags(page, { 3: 'NOUN' })],
  'macro-micro': [(page) => tags(page, { 4: 'NOUN' }), (page) => tags(page, { 10: 'NOUN' })],
  confusion: [(page) => tags(page, { 6: 'NOUN' }), (page) => tags(page, { 4: 'VERB', 7: 'NOUN' })],
  extrinsic: [(page) => tags(page, { 5: 'VERB' }), (page) => cut(page, 'today', '.').click()],
  parsing: [
    async (page) => {
      await set(page, 'head', 6, 'cracked (3)');
      await set(page, 'relation', 6, 'obl');
      await set(page, 'relation', 4, 'obj');
    },
    (page) => set(page, 'relation', 1, 'case'),
  ],
  bootstrap: [
    async (page) => {
      for (const word of ['Otters', 'Gulls', 'Cold', 'Crabs'])
        await page.getByRole('button', { name: `B gets ${word} wrong` }).click();
    },
    async (page) => {
      for (const word of ['turn', 'slowly', 'covers', 'stones'])
        await page.getByRole('button', { name: `B gets ${word} wrong` }).click();
    },
  ],
  spans: [(page) => set(page, 'span tag', 20, 'O'), (page) => set(page, 'span tag', 12, 'O')],
  subwords: [
    (page) => page.getByRole('button', { name: 'Merge 10' }).click(),
    async (page) => {
      await page.getByLabel('Training text').fill('Wczoraj czytałem ciekawą książkę o ptakach.');
      for (let i = 0; i < 2; i++) await page.getByRole('button', { name: 'Merge 10' }).click();
    },
  ],
};

test(
  'offline, each task rejects a wrong answer and accepts a right one, and progress is kept',
  OFFLINE,
  async ({ page, host }) => {
    test.slow();
    await offlineReady(page);
    await host.stop();
    await page.reload();
    for (const [id, [notEnough, enough]] of Object.entries(ANSWERS)) {
      await page.goto(`${host.url}#/learn/${id}`);
      await notEnough(page);
      await page.getByRole('button', { name: 'Check my answer' }).click();
      await expect(status(page), id).toContainText('Not yet');
      await enough(page);
      await page.getByRole('button', { name: 'Check my answer' }).click();
      await expect(status(page), id).toContainText('Solved');
    }
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(page.getByText('11 of 11 tasks solved')).toBeVisible();
    await page.getByLabel('Large type').check();
    await page.reload();
    await expect(page.getByLabel('Large type')).toBeChecked();
    await expect(page.getByText('11 of 11 tasks solved')).toBeVisible();
  },
);

test('a lesson is solved with the keyboard alone', async ({ page }) => {
  const reach = async (target, key = 'Tab') => {
    await expect(target).toBeVisible();
    for (
      let presses = 0;
      presses < 60 && !(await target.evaluate((element) => element === document.activeElement));
      presses++
    )
      await page.keyboard.press(key);
    await expect(target).toBeFocused();
  };
  const activate = async (target, key?: string) => {
    await reach(target, key);
    await page.keyboard.press('Enter');
  };
  await activate(page.getByRole('link', { name: 'Learn' }));
  await activate(page.getByRole('link', { name: /Under- and over/ }));
  await reach(cut(page, 'T', 'he'));
  await activate(cut(page, 'naps', ','), 'ArrowRight');
  await activate(cut(page, 'swims', '.'), 'ArrowRight');
  await activate(page.getByRole('button', { name: 'Check my answer' }));
  await expect(status(page)).toContainText('Solved');
});

test.describe('by touch', OWN_PROFILE, () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('the chosen score stays in view of an edit, and only layers in use have tiles', async ({
    page,
    host,
  }) => {
    await page.goto(`${host.url}#/learn/playground`);
    await expect(page.getByRole('radio', { name: 'Tokens F1' })).toBeAttached();
    await expect(page.getByRole('radio', { name: 'UPOS F1' })).toHaveCount(0);
    await page.getByRole('checkbox', { name: 'Tags' }).check();
    await expect(page.getByRole('radio', { name: 'UPOS F1' })).toBeAttached();
    await expect(page.getByRole('radio', { name: /–$/ })).toHaveCount(0);
    await page.getByLabel('Score kept in view').selectOption('UPOS');
    await page.getByLabel('System tag of word 5,').scrollIntoViewIfNeeded();
    await set(page, 'tag', 5, 'VERB');
    // Five words right, of six in gold and eight in the system.
    await expect(page.getByLabel('UPOS F1 now')).toHaveText('71.43');
    await expect(page.getByLabel('UPOS F1 now')).toBeInViewport();
  });

  test('any script can be cut, and a number lights up what it counts', async ({ page, host }) => {
    await page.goto(`${host.url}#/learn/playground`);
    await page.getByLabel('Text, in any script').fill('研究生命 起源');
    await page
      .getByRole('toolbar', { name: 'Gold' })
      .getByRole('button', { name: 'between 研究 and 生命' })
      .tap();
    await page
      .getByRole('toolbar', { name: 'System' })
      .getByRole('button', { name: 'between 研究生 and 命' })
      .tap();
    // One token of three on each side is shared: 2 × 1 / (3 + 3).
    await expect(page.getByRole('listitem', { name: 'F1' })).toContainText('33.33%');
    // An edit puts the example into the address, which must not bring layers with it.
    await expect(page).toHaveURL(/[?&]e=/);
    await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
    await page.getByRole('button', { name: '1 correct' }).first().tap();
    await expect(page.getByRole('toolbar', { name: 'System' }).locator('.lit')).toHaveText(['起', '源']);
  });
});

test('a shared link restores its example in an empty profile, and a damaged one gets a message', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}#/learn/playground`);
  await page.getByRole('checkbox', { name: 'Tags' }).check();
  await set(page, 'tag', 5, 'VERB');
  await page.getByRole('checkbox', { name: 'Lemmas' }).check();
  await page.getByRole('radio', { name: 'UPOS F1' }).check();
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByLabel('A question').fill('Why <b>not</b> 100?');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await closeDialog(page);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('A question')).toHaveValue('Why <b>not</b> 100?');

  await emptyProfile(page, host);
  await page.goto(link);
  await expect(page.getByText('Why <b>not</b> 100?')).toBeVisible();
  await expect(page.getByLabel('Gold lemma of word 1,')).toBeVisible();
  // Five words right, of six in gold and eight in the system.
  await expect(page.getByRole('radio', { name: 'UPOS F1 71.43' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Trees' })).not.toBeChecked();
  // Released versions left the layers out of a link that showed tags and trees.
  await page.goto(link.replace(/layers=[\w.]*&/, ''));
  await expect(page.getByLabel('Gold head of word 1,')).toBeVisible();
  await expect(page.getByLabel('Gold tag of word 1,')).toBeVisible();
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
});

test('the playground keeps annotation while text is typed, has Undo, Redo and Reset, and outlasts a reload', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}#/learn/playground`);
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const uas = (value: string) => expect(page.getByRole('radio', { name: `UAS F1 ${value}` })).toBeAttached();
  const text = page.getByLabel('Text, in any script');
  await page.getByRole('checkbox', { name: 'Trees' }).check();
  await click('Copy gold to system');
  await cut(page, 'otters', 'nap').click();
  await cut(page, 'otters', 'nap').click();
  await uas('100.00');
  await text.press('End');
  // Words that are deleted and typed again, the root among them, are as they were.
  for (let i = 0; i < ' nap on rocks.'.length; i++) await text.press('Backspace');
  await text.pressSequentially(' nap on rocks.');
  await uas('100.00');
  await text.pressSequentially(' Yes');
  // Six of seven words have a head.
  await uas('85.71');
  await page.getByRole('radio', { name: 'UAS F1' }).check();
  await expect(page.getByText('No head on 1 gold word (Yes) and 1 system word (Yes).')).toBeVisible();

  await page.getByRole('link', { name: 'All lessons' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Open the playground' }).click();
  await expect(page.getByRole('radio', { name: 'UAS F1 85.71' })).toBeChecked();
  await click('Reset');
  await expect(text).toHaveValue('Well-fed otters nap on rocks.');
  await click('Undo');
  await uas('85.71');
  await click('Redo');
  await expect(text).toHaveValue('Well-fed otters nap on rocks.');
});

test('the bootstrap is drawn as it resamples', async ({ page, host }) => {
  await page.goto(`${host.url}#/learn/bootstrap`);
  await page.getByRole('button', { name: 'Resample once' }).click();
  await expect(page.getByRole('heading', { name: 'after 1 of 1,000 resamples' })).toBeVisible();
  // Timers wait for the test, and then take no time.
  await page.evaluate(() => {
    const { setTimeout } = window;
    const started = new Promise((resolve) => (window.start = resolve));
    window.setTimeout = (call) => setTimeout(() => started.then(call));
  });
  await page.getByRole('button', { name: 'Watch it resample' }).click();
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await page.evaluate(() => window.start());
  await expect(page.getByRole('heading', { name: 'after 1,000 of 1,000 resamples' })).toBeVisible();
});

test('a printed lesson keeps its prose and example, and drops the controls', async ({ page, host }) => {
  await page.goto(`${host.url}#/learn`);
  await page.getByRole('main').getByRole('listitem').getByRole('link').first().click();
  const hint = page.getByText('Point at a number');
  await expect(hint).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  for (const control of [hint, page.getByRole('banner')]) await expect(control).toBeHidden();
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText('is one token but two')).toBeVisible();
});
