import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as API from '../../src/services/api.ts';
import { DEV, GOLD, score, TOKENIZERS } from '../support/baseline-toys.ts';
import { imported, reportOn, withBlob } from '../support/services.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

async function f1sOf(goldText: string, tokenizer, trainingText?: string) {
  const gold = await imported('test.conllu', goldText);
  const training = trainingText ? { ...(await imported('dev.conllu', trainingText)), isGold: false } : null;
  const { file } = await API.baseline({ gold, tokenizer, training, previewOnly: false }, () => {});
  const { metrics } = await reportOn(gold, withBlob(file!));
  return Object.fromEntries(Object.entries(metrics).map(([name, { f1 }]) => [name, (100 * f1).toFixed(2)]));
}

test.each(TOKENIZERS)('scores the tokenizer: %s', async (_, tokenizer, tokens, right) => {
  expect((await f1sOf(GOLD, tokenizer)).Tokens).toBe(score(right, tokens.split(' ').length));
});

test("tags a tokenizer's tokens", async () => {
  // Of We can ' t go . the first and the last are right.
  expect((await f1sOf(GOLD, { kind: 'punctuation' }, DEV)).UPOS).toBe(score(2, 6));
});

test.skipIf(!hasShared)('scores a tagger trained on Irish dev as a separate calculation does', async () => {
  const [dev, gold] = ['dev', 'test'].map((split) =>
    readFileSync(sharedPath(`data/ud/UD_Irish-IDT/r2.9/ga_idt-ud-${split}.conllu`), 'utf8'),
  );
  const wordsIn = (text: string) =>
    [...text.matchAll(/^\d+\t(.*?)\t.*?\t(.*?)\t/gm)].map(([, form, tag]) => ({ form, tag }));
  const seen = wordsIn(dev);
  const count = (words: typeof seen, tag: string) => words.filter((word) => word.tag === tag).length;
  const tags = [...new Set(seen.map(({ tag }) => tag))]
    .sort()
    .sort((a, b) => count(seen, b) - count(seen, a));
  const commonest = (words: typeof seen) => tags.toSorted((a, b) => count(words, b) - count(words, a))[0];
  const tableBy = (words: typeof seen, key: (form: string) => string) => {
    const groups = new Map<string, typeof seen>();
    for (const word of words) groups.set(key(word.form), [...(groups.get(key(word.form)) ?? []), word]);
    return new Map([...groups].map(([name, group]) => [name, commonest(group)]));
  };
  const shape = (form: string) => String([/^\p{Lu}/u, /\p{L}/u, /\p{N}/u].findIndex((re) => re.test(form)));
  const exact = tableBy(seen, (form) => form);
  const lower = tableBy(seen, (form) => form.toLowerCase());
  const shapes = tableBy(
    [...exact].map(([form, tag]) => ({ form, tag })),
    shape,
  );
  const words = wordsIn(gold);
  const right = words.filter(
    ({ form, tag }) => tag === (exact.get(form) ?? lower.get(form.toLowerCase()) ?? shapes.get(shape(form))),
  );

  expect(await f1sOf(gold, null, dev)).toMatchObject({
    Words: '100.00',
    UPOS: ((100 * right.length) / words.length).toFixed(2),
  });
});
