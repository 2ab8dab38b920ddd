import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { APP } from '../e2e/static-host.ts';

test('the first page needs at most 100 kB of gzipped script', () => {
  const scripts = [...readFileSync(join(APP, 'index.html'), 'utf8').matchAll(/"\.\/([^"]+\.js)"/g)].map(
    ([, path]) => gzipSync(readFileSync(join(APP, path))).length,
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((total, size) => total + size)).toBeLessThan(100_000);
});
