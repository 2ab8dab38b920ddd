import { expect as plainExpect, type Locator } from '@playwright/test';

const NEED_AN_ELEMENT = /^to(HaveText|ContainText|HaveValue|BeEnabled|BeDisabled|BeChecked|BeAttached)$/;

type Matchers = Record<string, (...args: unknown[]) => Promise<void>>;

function waitingFirst(locator: Locator, matchers: Matchers) {
  return new Proxy(matchers, {
    get(_, name: string) {
      if (name === 'toBeVisible') return (options?: { timeout: number }) => locator.waitFor(options);
      if (!NEED_AN_ELEMENT.test(name)) return matchers[name];
      return async (...args: unknown[]) => {
        if (!Array.isArray(args[0])) await locator.first().waitFor({ state: 'attached' });
        await matchers[name](...args);
      };
    },
  });
}

/**
 * Playwright's `expect`, but it first waits for the element. On every poll that finds none, Playwright's own
 * describes the whole page for a report of failure, which costs more than most of the work that is waited for.
 */
export const expect = new Proxy(plainExpect, {
  apply(_, __, [subject, message]) {
    const matchers = plainExpect(subject, message);
    return subject?.waitFor ? waitingFirst(subject, matchers) : matchers;
  },
});
