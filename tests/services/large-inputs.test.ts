import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as API from '../../src/services/api.ts';
import { imported, picked } from '../support/services.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

test(
  'a small file that expands past the limit is refused as it is imported',
  { timeout: 60_000 },
  async () => {
    const member = gzipSync(Buffer.alloc(2 ** 24, 'a'));
    const small = Buffer.concat(Array<Buffer>(256).fill(member));
    const { files, problems } = await API.importFiles(picked({ 'small.conllu.gz': small }), () => {});
    expect(files).toEqual([]);
    expect(JSON.stringify(problems)).toContain('past the limit of 500 MiB');
  },
);

test.skipIf(!hasShared)('the ids of English EWT give its five genres', async () => {
  const open = (folder: string) =>
    imported('en.conllu', readFileSync(sharedPath('data/conll18', folder, 'en_ewt.conllu')));
  const job = { gold: await open('gold'), system: await open('systems/HUJI'), options: {} };
  const groups = await API.query(job, 'compareGroups', ['id prefix', 'LAS']);
  expect(groups.map(({ name }) => name)).toEqual(['email', 'reviews', 'answers', 'weblog', 'newsgroup']);
});
