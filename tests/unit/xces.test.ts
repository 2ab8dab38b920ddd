import { expect, test } from 'vitest';
import { column, read, refusal, texts } from '../support/read-structured.ts';

const tok = (form: string, disamb = '1'): string =>
  `<tok><orth>${form}</orth><lex><base>x</base><ctag>x</ctag></lex><lex disamb="${disamb}"><base>y</base><ctag>adv</ctag></lex></tok>\n`;
const file = (body: string): string =>
  `<cesAna><chunkList><chunk type="s">\n${body}</chunk></chunkList></cesAna>\n`;

test('reads the chosen reading and spacing, also in a code fence', () => {
  const xml = file(`${tok('Tak')}<ns/>${tok('!')}`);
  for (const content of [xml, `Here:\n\`\`\`xml\n${xml}\`\`\`\nDone.`]) {
    const { corpus } = read(content);
    expect([texts(corpus), column(corpus, 'xpos')]).toEqual([['Tak!'], 'adv adv']);
  }
});

test('characters survive the edges of chunks', () => {
  const form = 'ż😀'.repeat(40000);
  expect(texts(read(file(tok(form))).corpus)).toEqual([form]);
});

test('an analyser’s output is refused', () => {
  expect(refusal(file(tok('a', '0')))).toBe('xml-no-choice:2');
});
