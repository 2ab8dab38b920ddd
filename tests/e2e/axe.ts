import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** Only these can change their verdict with the theme, and these with the width. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const LAYOUT_RULES = ['target-size', 'scrollable-region-focusable'];

async function expectNoViolation(page: Page, when: string, rules?: string[]) {
  // The usual mode opens a tab for each run, for the sake of frames from other origins.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (rules ? axe.withRules(rules) : axe.withTags(WCAG_AA)).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, when).toEqual([]);
}

/** Observers of size are called after a frame's callbacks, so by the second frame they have run. */
async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.waitForFunction((width) => innerWidth === width, size.width);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

const expectNoOverflow = (page: Page) =>
  expect
    .poll(
      () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      'the page scrolls sideways',
    )
    .toBeLessThanOrEqual(0);

/** What is on show breaks no rule of WCAG AA in either theme, and fits the window, also at 360 px. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('progress')).toHaveCount(0);
  // axe gives no verdict on text over a gradient, which the shadows of every scrolling table are.
  await page.evaluate(() => {
    for (const box of document.querySelectorAll<HTMLElement>('.scroller')) box.style.backgroundImage = 'none';
  });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolation(page, 'dark', COLOUR_RULES);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolation(page, 'light');
  await expectNoOverflow(page);

  const size = page.viewportSize()!;
  await resize(page, { ...size, width: 360 });
  await expectNoOverflow(page);
  await expectNoViolation(page, '360 px', LAYOUT_RULES);
  await resize(page, size);
}
