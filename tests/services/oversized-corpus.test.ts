import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { checkBeforeImport } from '../../src/services/import/corpus-parts.ts';
import { lone, opening } from '../limits/texts.js';
import { zipped } from '../support/samples.ts';
import { context, imported, picked } from '../support/services.ts';

const SIZE = 450e6;
/** An archive of less could not hold 2 GB. */
const PADDING = randomBytes(2e6);
const PLACES = [0, 1, 2, 3, 4];
const textAt = (place: number): string => lone(opening(place));
const GOLD = PLACES.map(textAt).join('');
const texts = (nameOf: (place: number) => string, places = PLACES) =>
  Object.fromEntries(places.map((place, i) => [nameOf(i), textAt(place)]));

/** Each of these declares a size that it does not have, so only what reads no further than the start believes it. */
function zip(files: Record<string, string>) {
  const bytes = Buffer.from(zipped({ ...files, '.padding': PADDING }));
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;) bytes.writeUInt32LE(SIZE, at + 24);
  return picked({ 'ours.zip': bytes });
}
const gzips = (files: Record<string, string>) =>
  Object.entries(files).flatMap(([name, text]) => {
    const bytes = gzipSync(`${text}# ${PADDING.subarray(0, 5e5).toString('base64')}`);
    bytes.writeUInt32LE(SIZE, bytes.length - 4);
    return picked({ [`${name}.gz`]: bytes });
  });
const folder = (files: Record<string, string>) =>
  picked(files).map(({ name, blob }) => ({
    name,
    blob: Object.defineProperty(blob, 'size', { value: SIZE }),
  }));

const check = (files, gold?: string) =>
  checkBeforeImport(
    files,
    async () => gold && { ...(await imported('gold.conllu', gold)), opening: opening(0).slice(0, 300) },
    context.api,
  );
const PARTS = texts((i) => `ours/${i}.conllu`);
const REFUSAL = /^ours\/0.conllu and the files beside it are one corpus of 2.3 GB/;

test.each([
  ['a zip', zip],
  ['a folder', folder],
  ['a folder of gzips', gzips],
])('a corpus of over 2 GB in %s is refused by the starts of its files', async (_, given) => {
  await expect(check(given(PARTS), GOLD)).rejects.toThrow(REFUSAL);
  await expect(check([...picked({ 'test.conllu': GOLD }), ...given(PARTS)])).rejects.toThrow(REFUSAL);
});

test.each([
  ['four of the parts', texts((i) => `ours/${i}.conllu`, [0, 1, 2, 3]), GOLD],
  ['five systems', texts((i) => `all/${i}.conllu`, [0, 0, 0, 0, 0]), GOLD],
  ['systems that lack one start', texts((i) => `all/${i}.conllu`, [0, 1, 1, 1, 1]), GOLD],
  ['outputs for other data sets', PARTS, textAt(0)],
  ['data sets with their own gold', { ...PARTS, ...texts((i) => `gold/${i}.conllu`) }, GOLD],
  ['outputs that wait for gold', PARTS, undefined],
])('%s are let in', async (_, files, gold) => {
  await expect(check(folder(files), gold)).resolves.toBeUndefined();
});
