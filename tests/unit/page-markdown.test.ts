import { MarkdownManager } from '@tiptap/markdown';
import { expect, test } from 'vitest';
import { createDialect } from '../../src/ui/views/markdown/dialect.ts';
import { createExtensions } from '../../src/ui/views/markdown/editor.ts';
import { markdownWriter } from '../../src/ui/views/markdown/write-markdown.ts';

const manager = new MarkdownManager({ extensions: createExtensions(), marked: createDialect() });
const paragraph = (text: string) => ({ type: 'paragraph', content: [{ type: 'text', text }] });
const textIn = (node): string => node.text ?? (node.content ?? []).map(textIn).join('');

const PAGE = `Rules
=====

2026\\. text, _emphasis_ and &copy; [a link][ref].


* [ ] one
* [x] two

[ref]: https://example.org/

![picture](https://example.org/a.png)

|a|b|
|-:|-|
|1|2|

~~~
# sent_id = 1
~~~
`;

test('blocks that were not edited come back exactly as they were written', () => {
  const write = markdownWriter(manager, PAGE);
  const { content } = manager.parse(PAGE);
  expect(write({ content })).toBe(PAGE);
  expect(write({ content: [...content, paragraph('More')] })).toBe(`${PAGE}\nMore\n`);
  expect(write({ content: content.with(0, paragraph('Laws')) })).toBe(PAGE.replace('Rules\n=====', 'Laws'));
});

test('a link keeps its definition when the block before that is deleted', () => {
  const content = manager.parse(PAGE).content.filter(({ type }) => type !== 'bulletList');
  expect(createDialect().lexer(markdownWriter(manager, PAGE)({ content })).links.ref.href).toBe(
    'https://example.org/',
  );
});

test.each([
  '# sent_id = 1',
  '2026. text',
  '3) text',
  '- a',
  '+ a',
  '---',
  '> a',
  'a\n===',
  '| a |\n| - |',
  '1\tA\t_\t_',
  '[ ] a',
  '```',
])('typed text stays text: %j', (text) => {
  const { content } = manager.parse(markdownWriter(manager, '')({ content: [paragraph(text)] }));
  expect(content.map((node) => [node.type, textIn(node)])).toEqual([['paragraph', text]]);
});

test('an edited task list keeps its boxes', () => {
  const [list] = manager.parse('- [ ] one\n- [x] two\n').content;
  const edited = { ...list, content: [...list.content, { type: 'listItem', content: [paragraph('three')] }] };
  const [again] = manager.parse(markdownWriter(manager, '')({ content: [edited] })).content;
  expect(again.content.map(textIn)).toEqual(['[ ] one', '[x] two', 'three']);
});
