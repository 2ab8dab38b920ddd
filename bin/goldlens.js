#!/usr/bin/env node
import { existsSync } from 'node:fs';

const cli = new URL('../dist/node/cli.js', import.meta.url);

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error) => process.exit(error.code === 'EPIPE' ? 0 : 1));

if (existsSync(cli)) process.exitCode = await (await import(cli.href)).main(process.argv.slice(2));
else {
  console.error(
    'goldlens: this copy is not built. Install it without --ignore-scripts, or run "npm run build" in it.',
  );
  process.exitCode = 1;
}
