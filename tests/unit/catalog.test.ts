import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  directUrl,
  isMixedContent,
  lfsContentUrl,
  PUBLIC_ROOT,
  RELEASES,
  treebankFileAt,
  treebankUrl,
} from '../../src/engine/catalog/addresses.ts';
import { addressOf, parseCatalog, searchTreebanks } from '../../src/engine/catalog/catalog.ts';
import { DOWNLOAD_FAILURES, explainSubstitute } from '../../src/engine/catalog/failures.ts';

const table = (name) => readFileSync(new URL(`../../public/catalog/${name}.tsv`, import.meta.url), 'utf8');
const { treebanks } = parseCatalog(table('treebanks'), table('checksums'), table('releases'));

test.each([
  ['UD_Polish-PDB', '2.2', 'test', 'UD_Polish-PDB/r2.2/pl_sz-ud-test.conllu'],
  ['UD_Polish-PDB', '2.10', 'dev', 'UD_Polish-PDB/r2.10/pl_pdb-ud-dev.conllu'],
  ['UD_Irish-IDT', '2.1', 'test', 'UD_Irish-IDT/r2.1/ga-ud-test.conllu'],
  ['UD_Irish-IDT', '2.0', 'test', 'UD_Irish-IDT/r2.0-test/ga-ud-test.conllu'],
  ['UD_Irish-IDT', '2.0', 'dev', 'UD_Irish-IDT/r2.0/ga-ud-dev.conllu'],
  ['UD_Polish-LFG', '2.1', 'test', null],
  ['UD_English-PUD', '2.18', 'dev', null],
] as const)('%s in %s has its %s file at %s', (repository, release, split, path) => {
  const url = addressOf(
    treebanks.find((each) => each.repository === repository)!,
    release,
    split,
  );
  expect(url).toBe(path && PUBLIC_ROOT + path);
  if (url) expect(treebankFileAt(url)).toMatchObject({ repository, release, split });
});

test('every treebank is in the newest release, under its present code', () => {
  expect(treebanks.map(({ releases }) => releases.get(RELEASES[0])?.code)).toEqual(
    treebanks.map(({ code }) => code),
  );
});

test.each([
  ['pl_sz', 'pl_pdb'],
  ['Swiss German', 'gsw_uzh'],
  ['UD_French-Spoken', 'fr_rhapsodie'],
])('the old name %s finds %s', (query, code) => expect(searchTreebanks(treebanks, query)[0].code).toBe(code));

test.each([
  [
    'https://raw.githubusercontent.com/a/b/main/c.gz',
    'https://media.githubusercontent.com/media/a/b/main/c.gz',
  ],
  [
    'https://huggingface.co/datasets/a/b/raw/main/c.gz',
    'https://huggingface.co/datasets/a/b/resolve/main/c.gz',
  ],
  ['https://example.org/a/b/raw/c.gz', null],
])('a Git LFS pointer from %s leads to %s', (url, content) => {
  expect(lfsContentUrl(url)).toBe(content);
  if (content) expect(directUrl(content)).toBe(content);
});

test('a treebank’s address is built and taken apart', () => {
  const url = treebankUrl('UD_Irish-IDT', '2.10', 'ga_idt', 'dev');
  expect(url).toBe(
    'https://raw.githubusercontent.com/UniversalDependencies/UD_Irish-IDT/r2.10/ga_idt-ud-dev.conllu',
  );
  expect(treebankFileAt(url)).toEqual({
    repository: 'UD_Irish-IDT',
    release: '2.10',
    code: 'ga_idt',
    split: 'dev',
  });
});

test.each([
  [
    ' https://github.com/a/b/blob/main/c/d.conllu?plain=1#L3',
    'https://raw.githubusercontent.com/a/b/main/c/d.conllu',
  ],
  [
    'https://huggingface.co/datasets/a/b/blob/main/c.gz',
    'https://huggingface.co/datasets/a/b/resolve/main/c.gz',
  ],
  ['https://example.org/a/b/blob/c?key=1', 'https://example.org/a/b/blob/c?key=1'],
])('%s is fetched as %s', (url, direct) => expect(directUrl(url)).toBe(direct));

test.each([
  ['https://example.org/', 'http://example.org/a', true],
  ['https://example.org/', 'http://localhost.example.org/a', true],
  ['https://example.org/', 'http://localhost:8000/a', false],
  ['https://example.org/', 'https://example.org/a', false],
  ['http://example.org/', 'http://example.org/a', false],
])('from %s, %s is mixed content: %s', (page, url, mixed) => expect(isMixedContent(page, url)).toBe(mixed));

test('XML corpora are not taken for web pages', () => {
  expect(explainSubstitute('<?xml version="1.0"?>\n<TEI><teiHeader>')).toBeNull();
  expect(explainSubstitute('<?xml version="1.0"?>\n<!-- a -->\n<html lang="en">')).toBe(
    DOWNLOAD_FAILURES.webPage,
  );
});
