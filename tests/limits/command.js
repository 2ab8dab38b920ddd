import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.js';
import { underCaps } from './watch.js';

function score({ gold, system, isExperiment }) {
  const args = [join(ROOT, 'bin/goldlens.js'), isExperiment ? 'compare' : 'eval', '--json', gold, system];
  return new Promise((resolve) =>
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (!error && isExperiment)
        resolve({ systems: JSON.parse(stdout).systems.filter(({ rank }) => rank).length });
      else if (!error) resolve({ words: JSON.parse(stdout).metrics.Words.system });
      else if (error.code === 1 && !stderr.includes('unexpected error')) resolve({ refusal: stderr });
      else resolve({ crash: /^.*(?:FATAL|unexpected).*/m.exec(stderr)?.[0] ?? String(error.signal) });
    }),
  );
}

/** Null for a benchmark file, which only the app reads. */
export const inCommand = (paths, caps) =>
  paths.system.endsWith('.yaml') ? null : underCaps(caps, () => score(paths));
