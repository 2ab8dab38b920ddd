import { expect, test } from 'vitest';
import {
  directUrl,
  isMixedContent,
  treebankFileAt,
  treebankUrl,
} from '../../src/engine/catalog/addresses.ts';
import { DOWNLOAD_FAILURES, explainSubstitute } from '../../src/engine/catalog/failures.ts';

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
