import { expect, test } from 'vitest';
import { percent } from '../../src/engine/primitives/numbers.ts';
import * as API from '../../src/services/api.ts';
import { tagged } from '../support/conllu.ts';
import { sampleText, zipped } from '../support/samples.ts';
import { imported, picked, reportOn } from '../support/services.ts';

test('a UDPipe reply is named after its model', async () => {
  const reply = await imported(
    'reply.json',
    JSON.stringify({ model: 'polish-pdb', result: sampleText('polish-system') }),
  );
  expect(reply.ref.name).toBe('reply.json (polish-pdb)');
  const { metrics } = await reportOn(await imported('gold.conllu', sampleText('polish-gold')), reply);
  expect(percent(metrics.LAS.f1)).toBe('76.79');
});

test('taken as one corpus, a folder and its zip become the same file', async () => {
  const files = {
    'set/b.conllu': tagged('Cats/X nap/X'),
    'set/a.conllu': tagged('Dogs/X bark/X'),
    'set/README': 'Notes',
  };
  const [folder] = (await API.importCorpora(picked(files), () => {})).files;
  expect(folder).toMatchObject({ name: 'set', format: '2 files, CoNLL-U' });
  const [zip] = (await API.importCorpora(picked({ 'set.zip': zipped(files) }), () => {})).files;
  expect(zip.id).toBe(folder.id);
});

test('the splitter names a damaged file', async () => {
  const cut = picked({ 'cut.zip': zipped({ 'a.conllu': sampleText('english-gold') }).slice(0, 200) });
  await expect(API.splitFiles(cut, { types: null, seed: 1 }, () => {})).rejects.toThrow(
    'cut.zip: This archive is damaged',
  );
});

test('a long spaCy file is labelled as what it is read as', async () => {
  const text = 'ab '.repeat(20_000).trim();
  const tokens = Array.from({ length: 20_000 }, (_, id) => ({ id, start: 3 * id, end: 3 * id + 2 }));
  const { files } = await API.importFiles(picked({ 'doc.json': JSON.stringify({ text, tokens }) }), () => {});
  expect(files[0].format).toBe('spaCy JSON');
});
