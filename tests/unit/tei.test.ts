import { expect, test } from 'vitest';
import { column, read, refusal, texts } from '../support/read-structured.ts';

const seg = (form: string, choice: string, more = '', attributes = ''): string =>
  `<seg${attributes}><fs><f name="orth"><string>${form}</string></f>${more}<f name="interps"><fs type="lex">` +
  '<f name="base"><string>kot</string></f><f name="ctag"><symbol value="subst"/></f>' +
  '<f name="msd"><vAlt><symbol value="" xml:id="a"/><symbol value="pl" xml:id="b"/></vAlt></f></fs></f>' +
  `<f name="disamb"><fs><f name="choice" fVal="#${choice}"/></fs></f></fs></seg>\n`;
const file = (body: string): string => `<?xml version="1.0"?>\n<TEI><p><s>\n${body}</s></p></TEI>\n`;

test('follows choices, skips rejected segments and reads nps as before', () => {
  const nps = '<f name="nps"><binary value="true"/></f>';
  const { corpus } = read(
    file(seg('Koty', 'b') + seg('x', 'a', '', ' nkjp:rejected="true"') + seg('&amp;', 'a', nps)),
  );
  expect([texts(corpus), column(corpus, 'xpos'), [...corpus.words.line]]).toEqual([
    ['Koty&'],
    'subst:pl subst',
    [3, 5],
  ]);
});

test.each([
  [file(seg('a', 'c')), 'xml-no-choice:3'],
  [file(seg('a', 'a')).slice(0, -20), 'xml-cut-short:3'],
  ['<!DOCTYPE a [<!ENTITY e "x">]>\n<a>&e;</a>', 'xml-syntax:2'],
  ['<a>'.repeat(65), 'xml-too-deep:1'],
  ['<list>\n<item>a</item>\n</list>', 'xml-no-tokens:1'],
])('refusal %#', (content, expected) => {
  expect(refusal(content)).toBe(expected);
});
