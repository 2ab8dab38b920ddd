import { expect, openTab, test, trySample } from './app.ts';
import { expectAccessible } from './axe.ts';

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
] as const) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test('the first page and every view of a result pass axe and fit the window', async ({ page }) => {
      test.slow();
      await expect(page.getByRole('button', { name: 'Try a sample' })).toBeVisible();
      await expectAccessible(page);
      await trySample(page);
      for (const name of await page.getByRole('tab').allInnerTexts()) {
        await openTab(page, name);
        await expectAccessible(page);
      }
      await page.getByRole('button', { name: 'See them' }).first().click();
      for (const name of ['Boundaries', 'Trees']) {
        await page.getByRole('radio', { name }).check();
        await expect(page.getByRole('dialog').getByRole('article').first()).toBeVisible();
        await expectAccessible(page);
      }
    });
  });
}
