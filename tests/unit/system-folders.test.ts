import { expect, test } from 'vitest';
import { outputsFor } from '../../src/engine/experiment/system-folders.ts';

const GOLD = { name: 'gold/en.conllu', size: 4 };
const offered = (names: string[]) =>
  names.map((name) => ({ name, blob: new Blob([name.includes('copy') ? 'gold' : name]) }));

test.each([
  [
    ['all/b/en.conllu', 'all/a/en.conllu', 'all/a/ga.conllu'],
    ['a.conllu', 'b.conllu'],
  ],
  [
    ['all/a/out/en.conllu', 'all/b/out/en.conllu', 'loose.txt'],
    ['a.conllu', 'b.conllu', 'loose.txt'],
  ],
  [['all/a/en.conllu', 'all/a/ga.conllu'], ['a.conllu']],
  [['en.conllu', 'other.conllu'], undefined],
  [['parts/1.conllu', 'parts/golden.conllu'], undefined],
  [['copy/en.conllu', 'copy/parsed.conllu'], undefined],
])('of %j, the outputs for one gold are %j', (names, kept) => {
  expect(outputsFor(GOLD, offered(names))?.map(({ name }) => name)).toEqual(kept);
});
