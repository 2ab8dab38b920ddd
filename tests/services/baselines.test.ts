import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { datasetsForBaseline, withBaseline } from '../../src/engine/baselines/datasets.ts';
import { experimentOf } from '../../src/engine/experiment/experiment.ts';
import { withPairing } from '../../src/engine/experiment/pairing.ts';
import { EMPTY_SETUP, withGolds } from '../../src/engine/experiment/setup.ts';
import * as API from '../../src/services/api.ts';
import { DEV, GOLD, score, TOKENIZERS } from '../support/baseline-toys.ts';
import { tagged } from '../support/conllu.ts';
import { sampleText } from '../support/samples.ts';
import { imported, reportOn, withBlob } from '../support/services.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

async function f1sOf(goldText: string, tokenizer, trainingText?: string) {
  const gold = await imported('test.conllu', goldText);
  const training = trainingText ? await imported('dev.conllu', trainingText) : null;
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

test('the tagger learns nothing from the gold’s own sentences, wherever they stand', async () => {
  // Twice in training, "go" as a verb would win.
  expect((await f1sOf(GOLD, null, DEV + GOLD + GOLD)).UPOS).toBe(score(4, 5));
  await expect(f1sOf(GOLD, null, `# A copy\n${GOLD}`)).rejects.toThrow('only the gold’s own sentences');

  const long = 'extraordinarily/ADV complicated/ADJ sentences/NOUN abound/VERB';
  const joined = tagged(`cats/NOUN ${long} dogs/NOUN`);
  expect((await f1sOf(tagged(long), null, joined)).UPOS).toBe('25.00');
});

test('no tokenizer runs on gold without spacing', async () => {
  await expect(f1sOf(DEV, { kind: 'space' })).rejects.toThrow('records no spacing');
  await expect(f1sOf(DEV, { kind: 'space' }, GOLD)).rejects.toThrow('records no spacing');
});

test('with two treebanks, a baseline is one system with an output for each test set', async () => {
  const texts = new Map();
  const known = async (file) => {
    texts.set(file.ref.file, await API.importFile({ name: file.ref.name, blob: file.blob }));
    return file;
  };
  const golds = [
    await known(await imported('en-train.conllu', DEV)),
    await known(await imported('en-test.conllu', sampleText('english-gold'))),
    await known(await imported('pl.conllu', sampleText('polish-gold'))),
  ];
  const setup = withGolds(
    EMPTY_SETUP,
    golds.map(({ ref }) => ref),
  );
  const outputs = [];
  for (const { name, gold } of datasetsForBaseline(setup)) {
    const job = { gold: golds.find(({ ref }) => ref === gold), tokenizer: { kind: 'space' }, training: null };
    const { file } = await API.baseline({ ...job, previewOnly: false }, () => {});
    outputs.push([name, (await known(withBlob(file))).ref]);
  }
  const paired = withPairing(withBaseline(setup, 'Baseline', outputs), ({ file }) => texts.get(file));
  expect(experimentOf(paired)).toMatchObject({
    datasets: [{ name: 'en-test' }, { name: 'pl' }],
    systems: [{ name: 'Baseline', outputs: [[0, 1]] }],
  });
});

test.skipIf(!hasShared)('scores a tagger trained on Irish dev as a separate calculation does', async () => {
  const [dev, gold] = ['dev', 'test'].map((split) =>
    readFileSync(sharedPath(`data/ud/UD_Irish-IDT/r2.9/ga_idt-ud-${split}.conllu`), 'utf8'),
  );
  const wordsIn = (text: string) =>
    [...text.matchAll(/^\d+\t(.*?)\t.*?\t(.*?)\t/gm)].map(([, form, tag]) => ({ form, tag }));
  const textOf = (sentence: string) =>
    wordsIn(sentence)
      .map(({ form }) => form)
      .join('');
  const tested = new Set(gold.split('\n\n').map(textOf));
  const seen = dev
    .split('\n\n')
    .filter((sentence) => !tested.has(textOf(sentence)))
    .flatMap(wordsIn);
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
