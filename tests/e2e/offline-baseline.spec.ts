import { hasShared } from '../support/shared.ts';
import { expect, f1, OFFLINE, offlineReady, reloadWhenStored } from './app.ts';
import { chooseTokens, openBaselines, runAndScore, runTagger } from './baseline-steps.ts';
import { loadSplit, openCatalog, test } from './catalog-steps.ts';
import { listed, openLibrary, runIsStored } from './library-steps.ts';

test(
  'a public treebank and a baseline stay usable with every server stopped',
  OFFLINE,
  async ({ page, host, ud }) => {
    test.skip(!hasShared, 'needs ../shared');
    await openLibrary(page);
    await openCatalog(page);
    const gold = await loadSplit(page, 'Irish IDT', '2.9', 'test');
    await loadSplit(page, 'Irish IDT', '2.9', 'dev');
    await gold.getByRole('button', { name: /Continue|Use as gold/ }).click();
    await runTagger(page, 'ga_idt-ud-dev-r2.9.conllu');
    await expect(f1(page, 'Words')).toHaveText('100.00');
    const upos = await f1(page, 'UPOS').innerText();
    await runIsStored(page);

    await offlineReady(page);
    await Promise.all([host.stop(), ud.stop()]);
    await reloadWhenStored(page);
    await expect(f1(page, 'UPOS')).toHaveText(upos);
    const dialog = await openBaselines(page);
    await chooseTokens(dialog, 'By white space');
    await runAndScore(dialog);
    await openLibrary(page);
    await expect(listed(page, 'Experiments')).toHaveCount(2);
  },
);
