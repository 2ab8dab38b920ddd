import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { readJson, ROOT } from '../../scripts/run.js';
import {
  benchmarkScenario,
  experimentScenario,
  measureInBrowser,
  memoryOver,
  pairScenario,
} from './browser.js';
import {
  allTeams,
  differentPairs,
  joinedPair,
  millionPair,
  pairsByFormat,
  rewrittenPair,
  sharedTaskTree,
} from './inputs.js';
import { inTurns, measure, measureOnce } from './measure.js';

/** These have no multi-word tokens, so every format can hold them. */
const PLAIN_TREEBANKS = ['en_ewt', 'pl_lfg', 'ga_idt', 'zh_gsd'];
/** For work that takes long to set up. */
const FEW_RUNS = 3;

const commandOf = (root) => [process.execPath, join(root, 'bin/goldlens.js')];
const GOLDLENS = commandOf(ROOT);

const times = (a, b) => `${(a / b).toFixed(a / b < 10 ? 2 : 1)}×`;

function print(label, { seconds, mebibytes, longestTask }, note = '') {
  const more = mebibytes
    ? `${mebibytes.toFixed(0).padStart(6)} MiB`
    : longestTask === undefined
      ? ''
      : `  longest task ${longestTask || 'under 50'} ms`;
  console.log(`  ${label.padEnd(26)}${seconds.toFixed(2).padStart(7)} s${more}  ${note}`);
}

/** Times this checkout, and any other in turns with it. Gives this one's result. */
async function timed(label, { roots, runs }, runOnce) {
  const [own, other] = await inTurns(roots, runs, runOnce);
  print(label, own);
  if (!other) return own;
  const { version } = readJson(relative(ROOT, roots[1]), 'package.json');
  const memory = own.mebibytes ? `, in ${times(own.mebibytes, other.mebibytes)} the memory` : '';
  print(`  in ${version}`, other, `this checkout is ${times(other.seconds, own.seconds)} as fast${memory}`);
  return own;
}

const timedCommand = (label, settings, args) =>
  timed(label, settings, (root) => measureOnce([...commandOf(root), ...args]));
const fewer = (settings) => ({ ...settings, runs: Math.min(settings.runs, FEW_RUNS) });
const timedInBrowser = (label, settings, scenario) =>
  timed(label, fewer(settings), (root) => measureInBrowser(scenario, root));

/** Bundles a program of `tests/bench` as a checkout has it, and gives its path. */
async function bundled(name, root = ROOT) {
  const [ssr, outDir] = [join(root, `tests/bench/${name}.ts`), join(root, '.cache/bundle')];
  await build({ root, configFile: false, publicDir: false, logLevel: 'error', build: { ssr, outDir } });
  return join(outDir, `${name}.js`);
}

/** The command and the app on one pair, beside udeval. */
async function beside({ files, gzipped, words }, settings) {
  console.log(`  ${words.toLocaleString('en')} gold words`);
  const command = await timedCommand('goldlens eval -v', settings, ['eval', '-v', ...files]);
  if (gzipped) await timedCommand('the same, gzipped', fewer(settings), ['eval', '-v', ...gzipped]);
  const app = await timedInBrowser('Chromium, drop to table', settings, pairScenario(files));
  if (!settings.udeval) return;
  const theirs = measureOnce([settings.udeval, '-v', ...files]);
  print(
    'udeval -v',
    theirs,
    `${times(theirs.seconds, command.seconds)} the command's time and ${times(theirs.mebibytes, command.mebibytes)} its memory; ${times(theirs.seconds, app.seconds)} the app's time`,
  );
  if (command.stdout === theirs.stdout) return console.log('  The tables are the same.');
  console.error(`The tables differ.\ngoldlens:\n${command.stdout}\nudeval:\n${theirs.stdout}`);
  process.exitCode = 1;
}

/** By the name that selects them. Ours is the median of several runs; udeval runs once. */
export const ROWS = {
  million: (settings) => beside(settings.small ? joinedPair(['en_ewt']) : millionPair(), settings),

  async pairs(settings) {
    const { golds, folder, pairs: all } = allTeams();
    const pairs = settings.small ? all.slice(0, 1) : all;
    const given = settings.small ? pairs[0] : [dirname(golds[0]), folder];
    const command = await timedCommand('goldlens compare', settings, ['compare', ...given]);
    if (!settings.udeval) return;
    const seconds = pairs.reduce(
      (total, files) => total + measureOnce([settings.udeval, '-v', ...files]).seconds,
      0,
    );
    print(
      `${pairs.length} runs of udeval -v`,
      { seconds },
      `${times(seconds, command.seconds)} the command's time`,
    );
  },

  async intervals(settings) {
    const [treebanks, teamCount] = settings.small ? [2, 2] : [20, 10];
    const tree = sharedTaskTree({ treebanks, teamCount });
    const filesIn = (folder, prefix = '') =>
      readdirSync(join(tree, folder)).map((name) => [prefix + name, join(tree, folder, name)]);
    const teams = readdirSync(tree).filter((name) => name.startsWith('team'));
    const files = JSON.stringify({
      golds: Object.fromEntries(filesIn('00-gold-standard')),
      outputs: Object.fromEntries(teams.flatMap((team) => filesIn(team, `${team}/`))),
    });
    const programs = {};
    const { scoring, pairs, ranked } = await timed(
      `${treebanks} treebanks × ${teamCount} systems`,
      fewer(settings),
      async (root) => {
        programs[root] ??= await bundled('intervals', root);
        const result = JSON.parse(measureOnce([process.execPath, programs[root], files]).stdout);
        return { ...result, seconds: result.intervals };
      },
    );
    console.log(
      `  Processor time, for the intervals of ${ranked} systems. Scoring the ${pairs} pairs took ${scoring.toFixed(2)} s.`,
    );
  },

  formats({ runs }) {
    const pairs = pairsByFormat(joinedPair(PLAIN_TREEBANKS, 4));
    const scored = (files) => measure([...GOLDLENS, 'eval', '-v', '--no-enhanced', ...files], runs);
    const [conllu, ...others] = pairs;
    const base = scored(conllu.files);
    print(conllu.format, base, `${conllu.words.toLocaleString('en')} gold words`);
    for (const { format, files } of others)
      for (const [label, pair] of [
        [`${format}, the output`, [conllu.files[0], files[1]]],
        [`${format}, both files`, files],
      ]) {
        const result = scored(pair);
        if (result.stdout !== base.stdout) throw new Error(`${label} gives another table:\n${result.stdout}`);
        print(label, result, `the same table; ${times(result.seconds, base.seconds)} as long`);
      }
  },

  treebank: (settings) => beside(joinedPair(['en_ewt']), settings),

  async rewritten(settings) {
    const pair = millionPair();
    const clean = await timedCommand('clean', settings, ['eval', '-v', ...pair.files]);
    const { files } = rewrittenPair(pair, 0.01);
    const changed = await timedCommand('1% of tokens rewritten', settings, ['eval', '-v', ...files]);
    console.log(`  ${times(changed.seconds, clean.seconds)} the time`);
  },

  benchmark(settings) {
    const { golds, folder, pairs } = allTeams();
    return timedInBrowser(`Chromium, ${pairs.length} pairs`, settings, benchmarkScenario(golds, folder));
  },

  async subwords({ runs }) {
    const [tokenizer, golds] = ['tokenizers/gpt4o.json.gz', 'conll18/gold'].map((path) =>
      join(ROOT, '../shared/data', path),
    );
    const program = await bundled('encode');
    const texts = join(dirname(program), 'sentences.json');
    const printed = (name, command) => {
      const found = Array.from({ length: runs }, () => JSON.parse(measure(command, 1).stdout));
      const median = (key) => found.map((each) => each[key]).sort((a, b) => a - b)[runs >> 1];
      print(`${name}, loading`, { seconds: median('loading') }, 'of processor time');
      print(
        `${name}, encoding`,
        { seconds: median('encoding') },
        `${found[0].pieces.toLocaleString('en')} pieces`,
      );
      return median('encoding');
    };
    const own = printed('Goldlens', [process.execPath, program, tokenizer, golds, texts]);
    const command = measure([...GOLDLENS, 'compare', golds, tokenizer], runs);
    print('goldlens compare', command, `${command.processorSeconds.toFixed(2)} s of processor time`);
    const python = process.env.PYTHON ?? 'python3';
    if (spawnSync(python, ['-c', 'import tokenizers']).status !== 0)
      return console.log('  To compare with Rust, let PYTHON name a Python that has the package tokenizers.');
    const rust = printed('Rust', [
      python,
      fileURLToPath(new URL('encode.py', import.meta.url)),
      tokenizer,
      texts,
    ]);
    console.log(`  Goldlens encodes in ${times(own, rust)} the time`);
  },

  async memory() {
    if (process.platform !== 'linux') return console.log('  This needs Linux.');
    const readings = await memoryOver(differentPairs(60));
    console.log(`  Chromium after every tenth of 60 evaluations: ${readings.map(Math.round).join(', ')} MiB`);
    console.log(`  ${((readings[5] - readings[1]) / 40).toFixed(2)} MiB for each from the 20th on`);
  },

  async 'shared-task'() {
    const tree = sharedTaskTree({ treebanks: 78, teamCount: 26, doubles: true });
    const command = measure(
      [...GOLDLENS, 'compare', join(tree, '00-gold-standard'), tree, '--format=csv'],
      1,
    );
    print('goldlens compare', command, `${command.stdout.match(/,scored,/g).length} outputs`);
    const app = await measureInBrowser(experimentScenario(tree));
    print('Chromium, folder to table', app, `${app.aboveRest.toFixed(0)} MiB above rest`);
  },
};
