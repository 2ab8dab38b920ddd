import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMAT_IDS } from '../../src/engine/input/read-options.ts';
import { BIN, inFolder } from '../support/command.ts';

const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true }).map((path) => join('docs', path)),
].filter((path) => path.endsWith('.md'));
const textOf = (path) => readFileSync(path, 'utf8');
const samples = Object.fromEntries(
  readdirSync('public/samples').map((name) => [name, textOf(`public/samples/${name}`)]),
);

const commands = pages.flatMap((page) =>
  [...textOf(page).matchAll(/```console\n(.*?)```/gs)].flatMap(([, block]) =>
    [...block.matchAll(/^\$ (.*)\n((?:[^$].*\n)*)/gm)].map(([, command, shown]) => [command, shown]),
  ),
);

test.skipIf(process.platform === 'win32').each(commands)(
  'the manual shows what %s prints',
  async (command, shown) => {
    const script = `goldlens() { "${process.execPath}" "${BIN}" "$@"; }\n${command}`;
    const { status, stdout } = await inFolder(samples, (cwd) =>
      spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' }),
    );
    expect(status).toBe(0);
    const pattern = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…\n', '(?:.*\n)+');
    expect(stdout.replaceAll('\r', '')).toMatch(new RegExp(`^${pattern}$`));
  },
);

test.each(pages)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (path) =>
    [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the manual counts the formats, and gives the id of each', () => {
  expect(textOf('README.md')).toContain(`${FORMAT_IDS.length} formats`);
  expect(FORMAT_IDS.filter((id) => !textOf('docs/formats.md').includes(`\`${id}\``))).toEqual([]);
});

test('the notices name the licence of each bundled package', () => {
  const notices = textOf('dist/node/licences.txt');
  expect(notices).toMatch(/^jstat \S+ \(MIT\)$/m);
  expect(notices).not.toContain('(undefined)');
});
