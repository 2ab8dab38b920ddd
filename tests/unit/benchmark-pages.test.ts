import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withoutPage, withPage } from '../../src/engine/benchmark/edit-pages.ts';
import { pagesOf } from '../../src/engine/benchmark/pages.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';

const GA = readFileSync('public/presets/nlpre-ga.yaml', 'utf8');
const pagesIn = (yaml: string) => pagesOf(parseConfig(yaml).config);

function editOf(yaml: string, index: number, change: (text: string) => string, title?: string) {
  const { title: from, text: base } = pagesIn(yaml)[index];
  return { index, from, base, page: { title: title ?? from, text: change(base) } };
}

test('the default pages that were not edited go on following the setup', () => {
  const edited = withPage(
    GA,
    editOf(GA, 0, (text) => `${text}\nMine\n`),
  );
  for (const yaml of [edited, withoutPage(GA, parseConfig(GA).config, 2)])
    expect(pagesIn(yaml.replace('CC BY-SA 3.0', 'CC0'))[1].text).toContain('Licence: CC0');
  expect(pagesIn(edited)[0].text).toMatch(/\nMine\n$/);
  expect(
    withPage(
      GA,
      editOf(GA, 1, (text) => text),
    ),
  ).toBe(GA);
});

test.each([
  ['add a paragraph', 'A\n', 'A\n\nB\n', 'A\n\nC\n', 'A\n\nB\n\nC\n'],
  ['change two items', '- a\n- b\n- c\n', '- A\n- b\n- c\n', '- a\n- b\n- C\n', '- A\n- b\n- C\n'],
  ['change neighbours', 'a\n\nb\n', 'a\n\nB\n', 'A\n\nb\n', 'A\n\nB\n'],
  ['change neighbours in turn', 'a\n\nb\n', 'A\n\nb\n', 'a\n\nB\n', 'A\n\nB\n'],
  ['change one line', 'A\n\nZ\n', 'B\n\nZ\n', 'C\n\nZ\n', 'B\n\nC\n\nZ\n'],
  ['remove and add', 'A\n\nB\n', 'B\n', 'A\n\nB\n\nC\n', 'B\n\nC\n'],
])('two editors that %s keep both edits', (_, base, first, second, text) => {
  const yaml = `${GA}pages: [{ title: Rules, text: ${JSON.stringify(base)} }]\n`;
  const late = editOf(yaml, 0, () => second, 'Laws');
  const saved = withPage(
    withPage(
      yaml,
      editOf(yaml, 0, () => first),
    ),
    late,
  );
  expect(pagesIn(saved)).toEqual([{ title: 'Laws', text }]);
  expect(withPage(saved, late)).toBe(saved);
});

test('an edit follows a page that was renamed or moved, and brings back one that was deleted', () => {
  const edit = editOf(GA, 2, () => 'Mine\n');
  const without = (index: number) => withoutPage(GA, parseConfig(GA).config, index);
  const renamed = withPage(
    GA,
    editOf(GA, 2, (text) => text, 'Scores'),
  );
  expect(pagesIn(withPage(renamed, edit)).slice(2)).toEqual([{ title: 'Scores', text: 'Mine\n' }]);
  expect(pagesIn(withPage(without(0), edit)).slice(1)).toEqual([edit.page]);
  expect(pagesIn(withPage(without(2), edit)).slice(2)).toEqual([edit.page]);
});
