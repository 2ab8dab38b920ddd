import { expect, type Page } from '@playwright/test';
import type { RunOnly } from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const WCAG_AA: RunOnly = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
/** Only these can change their verdict with the theme, and these with the width. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const LAYOUT_RULES = ['target-size', 'scrollable-region-focusable'];
const rules = (...values: string[]): RunOnly => ({ type: 'rule', values });

/**
 * Runs in the page. Contrast is the dearest rule, and the app repeats a few looks thousands of times. A look is all
 * that a text and the elements around it add to its colours. This marks the first and the last text of each new one.
 */
function markNewLooks(part: string, known: number[]) {
  const STYLES = ['color', 'background-color', 'background-image', 'opacity', 'font-size', 'font-weight'];
  const STATES = ['class', 'disabled', 'aria-disabled', 'inert'];
  const hash = (text: string) =>
    [...text].reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % (2 ** 45 - 55), 0);
  const [paths, hashes] = [new Map<Element, number>(), new Map<string, number>()];
  function pathOf(element: Element | null): number {
    if (!element) return 0;
    if (!paths.has(element)) {
      const style = getComputedStyle(element);
      const key = JSON.stringify([
        pathOf(element.parentElement),
        element.tagName,
        STATES.map((name) => element.getAttribute(name)),
        STYLES.map((name) => style.getPropertyValue(name)),
      ]);
      if (!hashes.has(key)) hashes.set(key, hash(key));
      paths.set(element, hashes.get(key)!);
    }
    return paths.get(element)!;
  }
  const texts = new Map<number, Element[]>();
  for (const element of document.querySelectorAll(`:is(${part}), :is(${part}) *`)) {
    const own = [...element.childNodes]
      .map((node) => (node instanceof Text ? node.data.trim() : ''))
      .join('');
    const text = element.matches('input, select, textarea') ? element.value || 'field' : own;
    if (!text || !element.checkVisibility({ visibilityProperty: true })) continue;
    // axe passes over punctuation, and gives no verdict on a single letter.
    const look = 4 * pathOf(element) + 2 * +(text.length > 1) + +/[\p{L}\p{N}]/u.test(text);
    texts.set(look, [texts.get(look)?.[0] ?? element, element]);
  }
  for (const look of known) texts.delete(look);
  for (const element of document.querySelectorAll('[data-look]')) element.removeAttribute('data-look');
  for (const [look, elements] of texts)
    for (const each of elements) each.setAttribute('data-look', String(look));
}

const SET_UP = `${AXE};
  axe.configure({ rules: [{ id: 'color-contrast', selector: '[data-look]' }] });
  window.markNewLooks = ${markNewLooks};
  undefined`;

/** The looks whose contrast axe has found to be enough, in any test of this worker. */
const passedLooks = new Set<number>();

/** Little leaves the page: the list of what passed takes longer to send than to make. */
async function expectNoViolation(page: Page, part: string | undefined, when: string, runOnly: RunOnly) {
  const { found, passed } = await page.evaluate(
    async ({ part, runOnly, known }) => {
      window.markNewLooks(part ?? 'body', known.split(',').map(Number));
      const { violations, passes } = await window.axe.run(part ?? document, {
        runOnly,
        resultTypes: ['violations', 'passes'],
        selectors: false,
        elementRef: true,
      });
      const legible = passes.find(({ id }) => id === 'color-contrast')?.nodes ?? [];
      return {
        found: violations.flatMap(({ id, nodes }) =>
          nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        ),
        passed: legible.map(({ element }) => Number(element.getAttribute('data-look'))),
      };
    },
    { part, runOnly, known: [0, ...passedLooks].join() },
  );
  expect(found, when).toEqual([]);
  for (const look of passed) passedLooks.add(look);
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
  await expectNoViolation(page, part, 'light', WCAG_AA);
  await expectNoOverflow(page);

  const size = page.viewportSize()!;
  await page.emulateMedia({ colorScheme: 'dark' });
  await resize(page, { ...size, width: 360 });
  await expectNoOverflow(page);
  const hidesText = await page.evaluate(() =>
    [...document.querySelectorAll('[data-look]')].some((each) => !each.checkVisibility()),
  );
  await expectNoViolation(page, part, 'dark, at 360 px', rules(...COLOUR_RULES, ...LAYOUT_RULES));
  await resize(page, size);
  if (hidesText) await expectNoViolation(page, part, 'dark', rules(...COLOUR_RULES));
  await page.emulateMedia({ colorScheme: 'light' });
}
