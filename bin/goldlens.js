#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/node/cli.js', import.meta.url);

if (existsSync(main)) await import(main.href);
else {
  console.error(
    'goldlens: this copy is not built. Install it without --ignore-scripts, or run "npm run build" in it.',
  );
  process.exitCode = 1;
}
