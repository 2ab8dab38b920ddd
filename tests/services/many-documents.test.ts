import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prefixesMatch, PrefixIndex } from '../../src/engine/input/prefix-match.ts';
import { importFiles } from '../../src/services/import/import-files.ts';

test('the index of openings finds what a comparison with each finds', () => {
  const opening = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(fc.array(opening), opening, (known, sought) => {
      const index = new PrefixIndex();
      for (const each of known) index.add(each, each);
      expect(index.matching(sought)).toEqual(known.filter((each) => prefixesMatch(each, sought)));
    }),
    { seed: 17, numRuns: 300 },
  );
});

test('a folder of over 1,000 different texts is one corpus, also beside another of the same texts', async () => {
  const folder = (path, count) =>
    Array.from({ length: count }, (_, i) => ({
      name: `${path}/${i}.conllu`,
      blob: new Blob([`1\tword${i}${'\t_'.repeat(8)}\n\n`]),
    }));
  const imported = async (picked) => (await importFiles(picked, () => {})).files.map(({ name }) => name);
  expect(await imported(folder('gold', 1000))).toHaveLength(1000);
  expect(await imported([...folder('all/gold', 1001), ...folder('all/ours', 1001)])).toEqual([
    'all/gold',
    'all/ours',
  ]);
});
