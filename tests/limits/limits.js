import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../scripts/dist.js';
import { ROOT } from '../../scripts/run.js';
import { CASES } from './cases.js';
import { inCommand } from './command.js';
import { writePlain } from './files.js';
import { lone } from './texts.js';

const FOLDER = join(ROOT, '.cache/limits');
/** Processor seconds and resident memory, summed over all threads and processes. */
const CAPS = { scored: { seconds: 300, mebibytes: 8192 }, refused: { seconds: 120, mebibytes: 6144 } };
const USAGE = `Usage: npm run limits -- [CASE…] [--in command|browser]
Needs Linux. A case may be named by its start. The cases are:
${Object.keys(CASES).join(' ')}`;

function writeInputs(name) {
  const { extension, write, gold, writeGold, refusal, systems } = CASES[name];
  const paths = {
    isExperiment: !!systems,
    gold: join(FOLDER, 'gold.conllu'),
    system: join(FOLDER, `system.${extension}`),
  };
  mkdirSync(FOLDER, { recursive: true });
  write(paths.system);
  if (writeGold) {
    writeGold(join(FOLDER, 'gold'));
    return { ...paths, gold: join(FOLDER, 'gold') };
  }
  if (!gold && !refusal) return { ...paths, gold: paths.system };
  writePlain(paths.gold, gold?.() ?? [lone('a')]);
  return paths;
}

/** Prints one line, and gives whether the outcome is the expected one. */
function judge(name, place, { words, systems, refusal, crash, seconds, mebibytes }) {
  const expected = CASES[name][place] ?? CASES[name];
  const isRight = expected.refusal
    ? !!refusal && expected.refusal.test(refusal)
    : !crash && words === expected.words && systems === expected.systems;
  const reason = isRight ? '' : `: ${refusal?.replace(/\s+/g, ' ').slice(0, 600)}`;
  const outcome =
    crash ?? (refusal ? `refused${reason}` : systems ? `ranked ${systems} systems` : `scored ${words} words`);
  const cost = `${seconds.toFixed(1).padStart(6)} s ${mebibytes.toFixed(0).padStart(5)} MiB`;
  console.log(`${isRight ? 'ok  ' : 'FAIL'} ${name.padEnd(25)} ${place} ${cost}  ${outcome}`);
  return isRight;
}

ensureBuilt();
// Imported late: the browser needs Playwright, which a fresh clone has only now.
const { inBrowser, closeBrowser } = await import('./browser.js');
const PLACES = { command: inCommand, browser: inBrowser };
const { values, positionals } = parseArgs({ options: { in: { type: 'string' } }, allowPositionals: true });
const places = Object.keys(PLACES).filter((place) => place === (values.in ?? place));
const names = (positionals.length > 0 ? positionals : ['']).flatMap((start) =>
  Object.keys(CASES).filter((name) => name.startsWith(start)),
);
if (process.platform !== 'linux' || places.length === 0 || names.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

try {
  for (const place of places) {
    for (const name of names) {
      rmSync(FOLDER, { recursive: true, force: true });
      const result = await PLACES[place](writeInputs(name), CASES[name].refusal ? CAPS.refused : CAPS.scored);
      if (result && !judge(name, place, result)) process.exitCode = 1;
    }
  }
} finally {
  await closeBrowser();
  rmSync(FOLDER, { recursive: true, force: true });
}
