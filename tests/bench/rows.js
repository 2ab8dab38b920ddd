import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { ROOT } from '../../scripts/run.js';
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
  pairsByFormat,
  rewrittenPair,
  sharedTaskTree,
} from './inputs.js';
import { measure } from './measure.js';

const TREEBANKS = ['en_ewt', 'pl_lfg', 'pl_sz', 'ga_idt', 'zh_gsd', 'he_htb'];
/** These have no multi-word tokens, so every format can hold them. */
const PLAIN_TREEBANKS = ['en_ewt', 'pl_lfg', 'ga_idt', 'zh_gsd'];
const BARE_PASS = fileURLToPath(new URL('bare-pass.js', import.meta.url));

const GOLDLENS = [process.execPath, join(ROOT, 'bin/goldlens.js')];

const mixed = (repeat, options) => joinedPair(TREEBANKS, 'HIT-SCIR-18', repeat, options);
const times = (a, b) => `${(a / b).toFixed(a / b < 10 ? 2 : 1)}×`;

function print(label, { seconds, mebibytes, longestTask }, note = '') {
  const more = mebibytes
    ? `${mebibytes.toFixed(0).padStart(6)} MiB`
    : longestTask === undefined
      ? ''
      : `  longest task ${longestTask || 'under 50'} ms`;
  console.log(`  ${label.padEnd(26)}${seconds.toFixed(2).padStart(7)} s${more}  ${note}`);
}

function ours(label, { files, words }, runs) {
  const result = measure([...GOLDLENS, 'eval', '-v', ...files], runs);
  print(label, result, `${words.toLocaleString('en')} gold words`);
  return result;
}

/** The command and the app on one pair, beside udeval. */
async function beside(pair, { runs, udeval }) {
  const command = ours('goldlens eval -v', pair, runs);
  const app = await measureInBrowser(pairScenario(pair.files), runs);
  print('Chromium, files to table', app);
  if (!udeval) return command;
  const theirs = measure([udeval, '-v', ...pair.files], 1);
  if (command.stdout !== theirs.stdout)
    throw new Error(`The tables differ.\ngoldlens:\n${command.stdout}\nudeval:\n${theirs.stdout}`);
  print(
    'udeval -v',
    theirs,
    `the same table; ${times(theirs.seconds, command.seconds)} the command's time and ${times(theirs.mebibytes, command.mebibytes)} its memory; ${times(theirs.seconds, app.seconds)} the app's time`,
  );
  return command;
}

/** By the name that selects them. Ours is the median of `runs`; the other tools run once. */
export const ROWS = {
  async million(settings) {
    const pair = mixed(settings.repeat);
    const command = await beside(pair, settings);
    const bare = measure([process.execPath, BARE_PASS, ...pair.files], settings.runs);
    print('one bare pass', bare, `the command takes ${times(command.seconds, bare.seconds)} as long`);
    if (!settings.udeval) return;
    const [gold, system] = pair.files;
    const udapy = settings.udeval === 'udeval' ? 'udapy' : join(dirname(settings.udeval), 'udapy');
    const udapi = measure(
      [
        udapy,
        'read.Conllu',
        'zone=gold',
        `files=${gold}`,
        'read.Conllu',
        'zone=pred',
        `files=${system}`,
        'ignore_sent_id=1',
        'util.ResegmentGold',
        'eval.Conll18',
      ],
      1,
    );
    print('udapi', udapi, `${times(udapi.seconds, command.seconds)} the command's time`);
  },

  repeated: (settings) => beside(mixed(settings.repeat, { rotates: false }), settings),

  formats({ repeat, runs }) {
    const pairs = pairsByFormat(joinedPair(PLAIN_TREEBANKS, 'HIT-SCIR-18', Math.ceil(repeat / 3)));
    const timed = (files) => measure([...GOLDLENS, 'eval', '-v', '--no-enhanced', ...files], runs);
    const [conllu, ...others] = pairs;
    const base = timed(conllu.files);
    print(conllu.format, base, `${conllu.words.toLocaleString('en')} gold words`);
    for (const { format, files } of others)
      for (const [label, pair] of [
        [`${format}, the output`, [conllu.files[0], files[1]]],
        [`${format}, both files`, files],
      ]) {
        const result = timed(pair);
        if (result.stdout !== base.stdout) throw new Error(`${label} gives another table:\n${result.stdout}`);
        print(label, result, `the same table; ${times(result.seconds, base.seconds)} as long`);
      }
  },

  treebank: (settings) => beside(joinedPair(['en_ewt'], 'HIT-SCIR-18', 1), settings),

  rewritten({ repeat, runs }) {
    const pair = mixed(repeat);
    const clean = ours('clean', pair, runs);
    const changed = ours('1% of tokens rewritten', rewrittenPair(pair, 0.01), runs);
    console.log(`  ${times(changed.seconds, clean.seconds)} the time`);
  },

  scaling({ repeat, runs }) {
    const [small, large] = [1, 10].map((factor) =>
      ours('goldlens eval -v', mixed(Math.ceil(repeat / 3) * factor), runs),
    );
    console.log(
      `  ${times(large.seconds, small.seconds)} the time and ${times(large.mebibytes, small.mebibytes)} the memory`,
    );
  },

  async benchmark({ runs, udeval }) {
    const { golds, folder, pairs } = allTeams();
    const app = await measureInBrowser(benchmarkScenario(golds, folder), runs);
    print(`Chromium, ${pairs.length} pairs`, app);
    const command = measure([...GOLDLENS, 'compare', dirname(golds[0]), folder], runs);
    print('goldlens compare', command);
    if (!udeval) return;
    const seconds = pairs.reduce((total, files) => total + measure([udeval, '-v', ...files], 1).seconds, 0);
    print(
      `${pairs.length} runs of udeval -v`,
      { seconds },
      `${times(seconds, app.seconds)} the app's time; ${times(seconds, command.seconds)} the command's`,
    );
  },

  async intervals() {
    const tree = sharedTaskTree({ treebanks: 20, teamCount: 10 });
    const filesIn = (folder, prefix = '') =>
      readdirSync(join(tree, folder)).map((name) => [prefix + name, join(tree, folder, name)]);
    const teams = readdirSync(tree).filter((name) => name.startsWith('team'));
    const files = {
      golds: Object.fromEntries(filesIn('00-gold-standard')),
      outputs: Object.fromEntries(teams.flatMap((team) => filesIn(team, `${team}/`))),
    };
    const outDir = join(ROOT, '.cache/bundle');
    const ssr = fileURLToPath(new URL('intervals.ts', import.meta.url));
    await build({ configFile: false, publicDir: false, logLevel: 'error', build: { ssr, outDir } });
    const { stdout } = measure([process.execPath, join(outDir, 'intervals.js'), JSON.stringify(files)], 1);
    const { scoring, intervals, pairs, ranked } = JSON.parse(stdout);
    print(`scoring ${pairs} pairs`, { seconds: scoring }, 'of processor time');
    print(`intervals of ${ranked} systems`, { seconds: intervals }, `${times(intervals, scoring)} as much`);
  },

  async subwords({ runs }) {
    const [tokenizer, golds] = ['tokenizers/gpt4o.json.gz', 'conll18/gold'].map((path) =>
      join(ROOT, '../shared/data', path),
    );
    const outDir = join(ROOT, '.cache/bundle');
    const ssr = fileURLToPath(new URL('encode.ts', import.meta.url));
    await build({ configFile: false, publicDir: false, logLevel: 'error', build: { ssr, outDir } });
    const texts = join(outDir, 'sentences.json');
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
    const own = printed('Goldlens', [process.execPath, join(outDir, 'encode.js'), tokenizer, golds, texts]);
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
    const app = await measureInBrowser(experimentScenario(tree), 1);
    print('Chromium, folder to table', app, `${app.aboveRest.toFixed(0)} MiB above rest`);
  },
};
