import { expect, type Page } from '@playwright/test';
import type { RunOnly } from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const WCAG_AA: RunOnly = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
/** Only these can change their verdict with the theme, and these with the width. */
const COLOUR_RULES: RunOnly = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };
const LAYOUT_RULES: RunOnly = { type: 'rule', values: ['target-size', 'scrollable-region-focusable'] };

/**
 * Runs in the page. Contrast is the dearest rule, and a table repeats a few looks hundreds of times. So this marks
 * the first and the last text of each look, which is all that it and the elements around it add to its colours.
 */
function markEachLook(part = 'html') {
  const STYLES = ['color', 'background-color', 'background-image', 'opacity', 'font-size', 'font-weight'];
  const STATES = ['class', 'disabled', 'aria-disabled', 'inert'];
  const numbers = new Map<string, number>();
  const texts = new Map<string, Element[]>();
  function visit(element: Element, around: number) {
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    const look = [
      around,
      element.tagName,
      ...STATES.map((name) => JSON.stringify(element.getAttribute(name))),
      ...STYLES.map((name) => style.getPropertyValue(name)),
    ].join();
    if (!numbers.has(look)) numbers.set(look, numbers.size);
    const own = [...element.childNodes]
      .map((node) => (node instanceof Text ? node.data.trim() : ''))
      .join('');
    const text = element.matches('input, select, textarea') ? element.value || 'field' : own;
    if (text && element.checkVisibility({ visibilityProperty: true })) {
      // axe passes over punctuation, and gives no verdict on a single letter.
      const key = [numbers.get(look), text.length > 1, /[\p{L}\p{N}]/u.test(text)].join();
      texts.set(key, [texts.get(key)?.[0] ?? element, element]);
    }
    for (const child of element.children) visit(child, numbers.get(look)!);
  }
  for (const element of document.querySelectorAll('[data-look]')) element.removeAttribute('data-look');
  for (const root of document.querySelectorAll(part)) visit(root, -1);
  for (const element of [...texts.values()].flat()) element.setAttribute('data-look', '');
}

const SET_UP = `${AXE};
  axe.configure({ rules: [{ id: 'color-contrast', selector: '[data-look]' }] });
  window.markEachLook = ${markEachLook};
  undefined`;

/** Only violations leave the page: the list of what passed takes longer to send than to make. */
async function expectNoViolation(page: Page, part: string | undefined, when: string, runOnly: RunOnly) {
  const found = await page.evaluate(
    async ({ part, runOnly, hasContrast }) => {
      if (hasContrast) window.markEachLook(part);
      const { violations } = await window.axe.run(part ?? document, {
        runOnly,

        resultTypes: ['violations'],
        selectors: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    },
    { part, runOnly, hasContrast: runOnly !== LAYOUT_RULES },
  );
  expect(found, when).toEqual([]);
}

/** Observers of size are called after a frame's callbacks, so by the second frame they have run. */
async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.evaluate(async (width) => {
    const frame = () => new Promise(requestAnimationFrame);
    do await frame();
    while (innerWidth !== width);
    await frame();
  }, size.width);
}

const expectNoOverflow = (page: Page) =>
  expect
    .poll(
      () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      'the page scrolls sideways',
    )
    .toBeLessThanOrEqual(0);

/**
 * What is on show breaks no rule of WCAG AA in either theme, and fits the window, also at 360 px. Where the rest
 * of the page has been checked, `part` selects what is new. axe fails if it selects nothing.
 */
export async function expectAccessible(page: Page, part?: string) {
  await expect(page.locator('progress')).toHaveCount(0);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(SET_UP);
  // axe gives no verdict on text over a gradient, which the shadows of every scrolling table are.
  await page.evaluate(() => {
    for (const box of document.querySelectorAll<HTMLElement>('.scroller')) box.style.backgroundImage = 'none';
  });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolation(page, part, 'dark', COLOUR_RULES);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolation(page, part, 'light', WCAG_AA);
  await expectNoOverflow(page);

  const size = page.viewportSize()!;
  await resize(page, { ...size, width: 360 });
  await expectNoOverflow(page);
  await expectNoViolation(page, part, '360 px', LAYOUT_RULES);
  await resize(page, size);
}
