import { toJsonSchema } from '@valibot/to-json-schema';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CONFIG } from '../../src/engine/benchmark/config-schema.ts';
import { editYaml } from '../../src/engine/benchmark/edit-yaml.ts';
import { pagesOf } from '../../src/engine/benchmark/pages.ts';
import { parseConfig } from '../../src/engine/benchmark/parse-config.ts';

const HASH = `${'1'.repeat(60)}e456`;
const YAML = `# Kept
title: Fjord # too
language: no
tagsets:
  - id: ud
    datasets:
      - id: news
        tasks: &tasks [UPOS, LAS]
        test:
          catalog: { repository: UD_Norwegian-Bokmaal, code: no_bokmaal, release: 2.10 }
          sha256: ${HASH}
      - id: 007
        tasks: *tasks
        test: { file: web.conllu }
`;
const NEWS = ['tagsets', 0, 'datasets', 0];

function configOf(yaml: string) {
  const parsed = parseConfig(yaml);
  if (!parsed.ok) throw new Error(JSON.stringify(parsed.mistakes));
  return parsed.config;
}

describe('parseConfig', () => {
  test('keeps as text what YAML would read as a number or a flag', () => {
    const { language, tagsets } = configOf(YAML);
    expect(language).toBe('no');
    expect(tagsets[0].datasets).toMatchObject([
      { test: { catalog: { release: '2.10' }, sha256: HASH } },
      { id: '007', tasks: ['UPOS', 'LAS'] },
    ]);
  });

  test.each([
    ['a tab', YAML.replace('  - id: ud', '\t- id: ud'), 5, 1, 'not valid YAML'],
    ['a repeated key', `${YAML}title: Again`, 15, 1, 'not valid YAML'],
    ['an unknown key', `${YAML}colour: red`, 15, 1, '"colour" is not a key'],
    ['a missing key', YAML.replace('        tasks: *tasks\n', ''), 12, 9, '"tasks" is missing'],
    ['an unknown task', YAML.replace('*tasks', '[UPOS, LASS]'), 13, 23, 'should be one of'],
    ['a wrong type', `${YAML}multipleRootsOkay: maybe`, 15, 1, 'true or false'],
    ['a bad checksum', YAML.replace(HASH, '123e456'), 11, 11, '64 hexadecimal'],
    ['a repeated id', YAML.replace('007', 'NEWS'), 12, 9, 'is taken'],
    ['two sources', YAML.replace('web.conllu', 'a, url: https://example.org/a'), 14, 9, 'exactly one'],
    ['a newer format', `${YAML}format: 2`, 15, 1, 'newer Goldlens'],
    [
      'an unknown tagset',
      `${YAML}published:\n  source: x\n  rows:\n    - { tagset: x, model: m, scores: {} }`,
      18,
      9,
      'no tagset',
    ],
    ['an alias with no anchor', YAML.replace('*tasks', '*other'), 13, 16, 'No anchor'],
    ['a circular alias', `${YAML}pages: &pages [*pages]`, 15, 16, 'circular'],
    ['deep nesting', `${YAML}pages: ${'['.repeat(70)}${']'.repeat(70)}`, 15, 71, '64 levels'],
    ['a page with no text', `${YAML}pages: [{ title: A }]`, 15, 9, 'a title and a text'],
    ['an empty file', '', 1, 1, 'set of keys'],
    ['a huge file', '#'.repeat(2_000_001), 1, 1, '2 million'],
  ])('places %s', (_, yaml, line, column, message) => {
    const parsed = parseConfig(yaml);
    expect(!parsed.ok && parsed.mistakes[0]).toMatchObject({
      line,
      column,
      message: expect.stringContaining(message),
    });
  });

  test('survives nesting that would overflow the stack', () => {
    expect(parseConfig(`a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`).ok).toBe(false);
  });
});

describe('editYaml', () => {
  test('keeps comments and other values, in a form that YAML 1.1 reads alike', () => {
    const edited = editYaml(YAML, [['title'], 'yes']);
    expect(edited).toMatch(/# Kept\ntitle: 'yes' # too/);
    expect(configOf(edited)).toEqual({ ...configOf(YAML), title: 'yes' });
    expect(parse(edited, { version: '1.1' })).toEqual(parse(edited));
  });

  test('leaves an alias its value when its anchor changes or goes', () => {
    const tasks = (yaml: string) => configOf(yaml).tagsets[0].datasets.map((dataset) => dataset.tasks);
    expect(tasks(editYaml(YAML, [[...NEWS, 'tasks'], ['UAS']]))).toEqual([['UAS'], ['UPOS', 'LAS']]);
    expect(tasks(editYaml(YAML, [NEWS, undefined]))).toEqual([['UPOS', 'LAS']]);
  });

  test('stores the default pages unchanged', () => {
    const pages = pagesOf(configOf(YAML));
    expect(pages[1].text).toContain('Tasks: UPOS, LAS');
    expect(configOf(editYaml(YAML, [['pages'], pages])).pages).toEqual(pages);
  });
});

test('the published JSON Schema is current: `npm run schema` writes it', () => {
  const published = readFileSync(new URL('../../public/benchmark.schema.json', import.meta.url), 'utf8');
  expect(JSON.parse(published)).toEqual({ title: 'Goldlens benchmark', ...toJsonSchema(CONFIG) });
});
