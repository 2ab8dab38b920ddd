import { expect, test } from 'vitest';
import { percent } from '../../src/engine/primitives/numbers.ts';
import * as API from '../../src/services/api.ts';
import { refOfImported } from '../../src/services/files.ts';
import { importForScoring } from '../../src/services/scoring/read-ahead.ts';
import { sampleText } from '../support/samples.ts';
import { context, picked, reportOn } from '../support/services.ts';

/** Past the 8 MB from which a file gets a thread of its own. */
const large = (name: string) => sampleText(name).repeat(350);

/** Its blob is empty, so only what was read ahead can be scored. */
const unreadable = (file) => ({ ref: refOfImported(file), blob: new Blob() });

test('two large files are read on two threads as they are imported, and not again for the score', async () => {
  const files = picked({ 'gold.conllu': large('english-gold'), 'hasty.conllu': large('english-hasty') });
  const threads = [];
  const api = (thread) => ({
    ...API,
    importAndRead: (...args) => (threads.push(thread), API.importAndRead(...args)),
    keepRead: (read) => API.keepRead(structuredClone(read, { transfer: read.buffers })),
  });
  const imported = await importForScoring(files, 'scoring', { ...context, api });
  expect(threads).toEqual(['scoring', undefined]);
  expect(imported).toEqual(await API.importFiles(files, () => {}));
  const report = await reportOn(...imported.files.map(unreadable));
  expect(percent(report.metrics.LAS.f1)).toBe('67.08');
});

test('a fault in a file that was read ahead is laid to the role that the file then gets', async () => {
  const text = large('english-careful');
  const broken = picked({ 'broken.conllu': `${text}1\tword\t_\n\n` });
  const [system] = (await importForScoring(broken, 'scoring', context)).files;
  const [gold] = (await API.importFiles(picked({ 'g.conllu': sampleText('english-gold') }), () => {})).files;
  const outcome = await API.score({
    gold: { ref: refOfImported(gold), blob: gold.blob },
    system: unreadable(system),
    options: {},
  });
  expect(outcome.notices[0]).toMatchObject({ file: 'system', line: text.split('\n').length });
});

test('a file is imported and scored although the worker that was handed its corpus has been ended', async () => {
  const files = picked({ 'gold.conllu': large('english-gold'), 'careful.conllu': large('english-careful') });
  // The pool sends the call again to a new worker, after the first has taken the buffers.
  const keepRead = async (read) => {
    structuredClone(read, { transfer: read.buffers });
    return API.keepRead(structuredClone(read, { transfer: read.buffers }));
  };
  const imported = await importForScoring(files, 'scoring', {
    ...context,
    api: () => ({ ...API, keepRead }),
  });
  const report = await reportOn(
    ...imported.files.map((file) => ({ ref: refOfImported(file), blob: file.blob })),
  );
  expect(percent(report.metrics.LAS.f1)).toBe('89.38');
});
