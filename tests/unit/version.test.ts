import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { VERSION } from '../../src/engine/primitives/version.ts';

test("the engine's version is the package's", () => {
  expect(VERSION).toBe(manifest.version);
});
