import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { experimentOf, missingPaths } from '../../src/engine/experiment/experiment.ts';
import { undecidedFiles } from '../../src/engine/experiment/guess-gold.ts';
import { numberedSystems, withRunsJoined } from '../../src/engine/experiment/regroup.ts';
import { withSwapped } from '../../src/engine/experiment/roles.ts';
import { compare } from '../../src/engine/index.ts';
import { listed, scoring, toy } from '../support/experiments.ts';
import { FirstPage } from '../support/first-page.ts';
import { zipped } from '../support/samples.ts';
import { hasShared, sharedPath } from '../support/shared.ts';

const en = (right: number) => scoring('english', right);
const pl = (right: number) => scoring('polska', right);
const dropped = (files) => new FirstPage().drop(files);
const real = (path: string) => readFileSync(sharedPath('data', path));

describe('what was just dropped comes first', () => {
  test.skipIf(!hasShared)('a newer release of the gold is not displaced by the stored one', async () => {
    const output = { 'Stanford-18.conllu': real('conll18/systems/Stanford-18/en_ewt.conllu') };
    const page = await dropped({ 'gold/en_ewt.conllu': real('conll18/gold/en_ewt.conllu'), ...output });
    expect(await page.table('LAS')).toEqual(['Stanford-18 83.87']);
    const newer = { 'en_ewt-ud-test.conllu': real('ud/UD_English-EWT/r2.16/en_ewt-ud-test.conllu') };
    await page.startOver().drop({ ...newer, ...output });
    expect(await page.table('LAS')).toEqual(['Stanford-18 80.71']);
  });

  // In the corrected gold the last ten words have the tag that the output gives them.
  test.each(['gold.conllu', 'corpus.conllu'])('nor is a corrected %s', async (name) => {
    const page = await new FirstPage().drop({ [name]: en(100) }, 'gold');
    await page.drop({ 'mine.conllu': en(80) });
    await page.drop({ [name]: en(90) });
    expect(await page.table()).toEqual(['mine 90.00']);
    await page.startOver().drop({ [name]: en(85), 'mine.conllu': en(80) });
    expect(await page.table()).toEqual(['mine 95.00']);
  });

  test('the library supplies gold that is lacking, but never an output or an annotator’s file', async () => {
    const page = await new FirstPage().store({ 'ann.conllu': toy('english', undefined, 6) }, 'system');
    expect(await (await page.drop({ 'mine.conllu': en(80) }, 'system')).table()).toEqual([]);
    await page.startOver().store({ 'corpus.conllu': en(100) }, 'gold');
    expect(await (await page.drop({ 'mine.conllu': en(70) })).table()).toEqual(['mine 70.00']);
  });

  const SEEDS = {
    'exp/gold/en.conllu': en(100),
    'exp/base/seed1/en.conllu': en(60),
    'exp/base/seed2/en.conllu': en(62),
    'exp/ours/seed1/en.conllu': en(80),
  };

  test('a folder that is dropped again replaces its files', async () => {
    const page = await dropped(SEEDS);
    await page.drop({ ...SEEDS, 'exp/ours/seed1/en.conllu': en(90) });
    expect(await page.table()).toEqual(['base 60.00/62.00', 'ours 90.00']);
  });

  test.each(['exp/ours/seed2/en.conllu', 'ours/seed2/en.conllu', 'seed2/en.conllu', 'en.conllu'])(
    'a missing seed is named, and takes its place as %s',
    async (path) => {
      const page = await dropped(SEEDS);
      expect(missingPaths(page.setup)).toEqual(['exp/ours/seed2/en.conllu']);
      await page.drop({ [path]: en(82) });
      expect(await page.table()).toEqual(['base 60.00/62.00', 'ours 80.00/82.00']);
    },
  );

  test('seeds with other numbers are not missing', async () => {
    const page = await dropped({ ...SEEDS, 'exp/other/seed42/en.conllu': en(70) });
    expect(missingPaths(page.setup)).toEqual(['exp/ours/seed2/en.conllu']);
  });

  test('an unchanged file shows whose seed a folder is', async () => {
    const page = await dropped({
      'gold/en.conllu': en(100),
      'gold/pl.conllu': pl(100),
      'base/seed1/en.conllu': en(60),
      'base/seed1/pl.conllu': pl(61),
      'ours/seed1/en.conllu': en(80),
      'ours/seed1/pl.conllu': pl(81),
    });
    await page.drop({ 'seed1/en.conllu': en(90), 'seed1/pl.conllu': pl(81) });
    expect([await page.table(), page.offers]).toEqual([['base 60.00 61.00', 'ours 90.00 81.00'], []]);
  });

  test.each([
    ['seed1/en.conllu', 'exp/ours/seed1', ['base 60.00/62.00', 'ours 90.00/82.00']],
    ['en.conllu', 'exp/base/seed2/en.conllu', ['base 60.00/90.00', 'ours 80.00/82.00']],
    ['en.conllu', 'exp/gold/en.conllu', ['base 70.00/72.00', 'ours 90.00/92.00']],
  ])('%s fits several places, and the user can give it that of %s', async (name, path, table) => {
    const page = await dropped({ ...SEEDS, 'exp/ours/seed2/en.conllu': en(82) });
    await page.drop({ [name]: en(90) });
    expect(await (await page.replace(path)).table()).toEqual(table);
  });

  test.each([
    ['gold.conllu', 'gold_v2.conllu'],
    ['gold.conllu', 'gold (1).conllu'],
    ['en-ud-test.conllu', 'en-ud-test-fixed.conllu'],
  ])('%s gives way to %s, but not to one of another text', async (old, name) => {
    const files = { [old]: en(100), 'mine/en.conllu': en(80) };
    const page = await (await dropped(files)).drop({ [name]: en(90) });
    expect([page.golds, await page.table()]).toEqual([[name], ['mine 90.00']]);
    await (await page.startOver().drop(files)).drop({ [name]: pl(100), 'mine/pl.conllu': pl(70) });
    expect(page.golds.toSorted()).toEqual([old, name].sort());
  });

  test('a further seed that fits two systems is offered to each', async () => {
    const page = await dropped({ ...SEEDS, 'exp/ours/seed2/en.conllu': en(82) });
    await page.drop({ 'seed3/en.conllu': en(90) });
    expect(page.offers.map(({ path }) => path)).toEqual(['exp/base/seed3', 'exp/ours/seed3']);
    await page.replace('exp/ours/seed3');
    expect(await page.table()).toEqual(['base 60.00/62.00', 'ours 80.00/82.00/90.00']);
  });

  test('a seed and a file that have no system in their paths are not averaged', async () => {
    const golds = { 'gold/en.conllu': en(100), 'gold/pl.conllu': pl(100) };
    const page = await dropped({
      ...golds,
      'en.conllu': en(99),
      'seed3/en.conllu': en(70),
      'seed3/pl.conllu': pl(71),
    });
    expect(await page.table()).toEqual(['runs 70.00 71.00', 'system 99.00 -']);
  });

  test.each([
    ['exp/gold/en.conllu', ['exp/gold/en.conllu']],
    ['exp/gold.conllu', ['exp/gold.conllu']],
    ['exp/Reference/en.conllu', []],
  ])('in the System slot of an empty page, a folder with %s has the gold %j', async (path, golds) => {
    const files = { [path]: en(100), 'exp/a/en.conllu': en(80), 'exp/b/en.conllu': en(70) };
    expect((await new FirstPage().drop(files, 'system')).golds).toEqual(golds);
  });

  test('a zipped folder in the System slot of an empty page has its gold', async () => {
    const zip = zipped({ 'exp/gold.conllu': en(100), 'exp/HUJI.conllu': en(80) });
    expect(await (await new FirstPage().drop({ 'both.zip': zip }, 'system')).table()).toEqual(['HUJI 80.00']);
  });

  test('a gold folder in the System slot leaves the page’s gold alone', async () => {
    const page = await new FirstPage().drop({ 'en.conllu': en(100) }, 'gold');
    await page.drop({ 'exp/gold/en.conllu': en(90), 'exp/a/en.conllu': en(80) }, 'system');
    expect([page.golds, await page.table()]).toEqual([['en.conllu'], ['a 80.00']]);
  });

  test.each([
    ['HUJI.conllu', 'HUJI'],
    ['output.conllu', 'both'],
  ])('the system of a zip of gold and %s is %s, and stays so', async (name, system) => {
    const page = await dropped({ 'both.zip': zipped({ 'gold.conllu': en(100), [name]: en(80) }) });
    expect(await page.table()).toEqual([`${system} 80.00`]);
    await page.drop({ 'mine.conllu': en(70) });
    expect(await page.table()).toEqual([`${system} 80.00`, 'mine 70.00']);
  });

  test('a name that may be an output’s does not replace the gold unasked', async () => {
    const page = await new FirstPage().drop({ 'test.conllu': en(100) }, 'gold');
    await (await page.drop({ 'mine.conllu': en(80) })).drop({ 'test_v2.conllu': en(90) });
    expect(await page.table()).toEqual(['mine 80.00', 'test_v2 90.00']);
    expect(await (await page.replace('test.conllu')).table()).toEqual(['mine 90.00']);
  });

  test.skipIf(!hasShared)('outputs whose gold is still to come are no refused system', async () => {
    const output = (team: string, name: string) => real(`conll18/systems/${team}/${name}.conllu`);
    const page = await dropped({
      'gold.conllu': real('conll18/gold/ga_idt.conllu'),
      'HUJI.conllu': output('HUJI', 'ga_idt'),
    });
    const later = ['HUJI', 'Stanford-18', 'Uppsala-18'].map((team) => [
      `vi/${team}.conllu`,
      output(team, 'vi_vtb'),
    ]);
    await page.drop(Object.fromEntries(later));
    expect([await page.table('LAS'), page.leftOut]).toEqual([['HUJI 53.30'], later.map(([path]) => path)]);
  });

  test('two files of one name are not scored on a guess, and more are numbered as they come', async () => {
    const page = new FirstPage();
    for (const right of [80, 100]) await page.drop({ 'ga_idt.conllu': en(right) });
    expect(page.golds).toEqual([]);
    const choices = undecidedFiles(page.setup, page.describe);
    expect(choices.map(({ name }) => name)).toEqual(['ga_idt.conllu', 'ga_idt (2).conllu']);
    page.setup = withSwapped(page.setup, choices[1]);
    expect(page.golds).toEqual(['ga_idt.conllu']);
    expect(await page.table()).toEqual(['ga_idt 80.00']);
    for (const right of [60, 90, 70]) await page.drop({ 'ga_idt.conllu': en(right) });
    expect(await page.table()).toEqual([
      'ga_idt 80.00',
      'ga_idt (2) 60.00',
      'ga_idt (3) 90.00',
      'ga_idt (4) 70.00',
    ]);
  });

  test('the output keeps no number once its namesake is the gold', async () => {
    const page = await dropped({ 'gold/en.conllu': en(100), 'en.conllu': en(80) });
    await page.drop({ 'pl.conllu': pl(100), 'pl (1).conllu': pl(70) });
    page.choose('pl.conllu');
    expect(await page.table()).toEqual(['system 80.00 70.00']);
  });

  test('the other side replaces nothing, though it has the same name', async () => {
    const page = await (await dropped({ 'gold/en.conllu': en(100) })).drop({ 'en.conllu': en(80) });
    expect([page.golds, await page.table()]).toEqual([['gold/en.conllu'], ['en 80.00']]);
    const outputs = await (await dropped({ 'out/en.conllu': en(80) })).drop({ 'en.conllu': en(100) });
    expect([outputs.golds, await outputs.table(), outputs.offers]).toEqual([
      ['en.conllu'],
      ['out 80.00'],
      [],
    ]);
    const unclear = await (await dropped({ 'ann/en.conllu': en(80) })).drop({ 'en.conllu': en(100) });
    expect(undecidedFiles(unclear.setup, unclear.describe)).toHaveLength(2);
  });

  test('a team’s folder by itself is not taken for gold, nor is another team scored against it', async () => {
    const page = await dropped({ 'ann/en.conllu': en(80), 'ann/pl.conllu': pl(70) });
    expect([page.golds, undecidedFiles(page.setup, page.describe).length]).toEqual([[], 2]);
    await page.drop({ 'bob/en.conllu': en(60), 'bob/pl.conllu': pl(50) });
    expect(page.golds).toEqual([]);
    await page.drop({ 'gold/en.conllu': en(100), 'gold/pl.conllu': pl(100) });
    expect(await page.table()).toEqual(['ann 80.00 70.00', 'bob 60.00 50.00']);
  });

  test('a folder that proves to hold gold is all gold, in one drop as in two', async () => {
    const [folder, output] = [
      { 'banks/en.conllu': en(100), 'banks/pl.conllu': pl(100) },
      { 'out/en.conllu': en(80) },
    ];
    const inTurn = await (await dropped(folder)).drop(output);
    const atOnce = await dropped({ ...folder, ...output });
    expect([inTurn.golds, atOnce.golds]).toEqual([Object.keys(folder), Object.keys(folder)]);
  });

  test('an output that fills a gap raises no question', async () => {
    const page = await dropped({ 'gold/en.conllu': en(100), 'gold/pl.conllu': pl(100), 'en.conllu': en(80) });
    await page.drop({ 'pl.conllu': pl(70) });
    expect([await page.table(), page.offers]).toEqual([['system 80.00 70.00'], []]);
  });

  test('an output that was moved to another system is not called missing', async () => {
    const { setup } = await dropped(SEEDS);
    const systems = setup.systems.map((ref) =>
      ref.name.includes('base/seed2') ? { ...ref, system: 'late' } : ref,
    );
    const withThird = [...systems, { ...setup.systems[0], name: 'exp/ours/seed2/en.conllu' }];
    expect(missingPaths({ ...setup, systems: withThird })).toEqual([]);
  });

  test('gold and output of another text are another data set', async () => {
    const page = await dropped({ 'en-gold.conllu': en(100), 'en-mine.conllu': en(80) });
    await page.drop({ 'pl-gold.conllu': pl(100), 'pl-mine.conllu': pl(70) });
    expect(await page.table()).toEqual(['mine 80.00 70.00']);
  });

  test('a gold that was refused takes its place again once it is repaired', async () => {
    const page = await new FirstPage().drop(
      { 'en.conllu': en(100).replace(/^(7(\t[^\t]*){5}\t)[^\t]*/m, '$1x') },
      'gold',
    );
    await page.drop({ 'a/en.conllu': en(80), 'b/en.conllu': en(70) });
    expect(await page.table()).toEqual(['a -', 'b -']);
    await page.drop({ 'en.conllu': en(100) });
    expect(await page.table()).toEqual(['a 80.00', 'b 70.00']);
  });

  test('names that differ in a number are offered as runs', async () => {
    const page = await dropped({ 'gold.conllu': en(100), 'ours_1.conllu': en(80), 'ours_2.conllu': en(82) });
    const [[name, members]] = numberedSystems(experimentOf(page.setup));
    page.setup = withRunsJoined(page.setup, name, members);
    expect(await page.table()).toEqual(['ours 80.00/82.00']);
  });
});

describe('several files of a kind', () => {
  const bothSides = (right: number) =>
    ['word\tgold\tpredicted']
      .concat(
        en(right)
          .split('\n')
          .filter((line) => !line.startsWith('#'))
          .map((line, i, lines) => {
            const [, form, , tag] = line.split('\t');
            const k = lines.slice(0, i).filter(Boolean).length;
            return line && [form, k % 3 ? 'NOUN' : 'VERB', tag].join('\t');
          }),
      )
      .join('\n');

  test('each file that holds gold and a prediction is an output', async () => {
    const page = await dropped({ 'a.tsv': bothSides(90), 'b.tsv': bothSides(80) });
    expect(await page.table()).toEqual(['a 90.00', 'b 80.00']);
    const seeds = [90, 80, 75].map((right, i) => [`ours/seed${i + 1}/test.tsv`, bothSides(right)]);
    expect(await (await dropped(Object.fromEntries(seeds))).table()).toEqual(['ours 90.00/80.00/75.00']);
  });

  test('compare does not call a file left out that it scores', () => {
    const files = listed({ 'a.tsv': bothSides(90), 'b.tsv': bothSides(80) });
    const { systems, notices } = compare(files, files);
    expect(systems.map(({ name }) => name)).toEqual(['a', 'b']);
    expect(notices.filter(({ code }) => code === 'left-out')).toEqual([]);
  });

  test('a report or a damaged file costs only its team, in a zip as in a folder', async () => {
    const files = {
      'ann/out.conllu': en(90),
      'ann/report.docx': zipped({ '[Content_Types].xml': '<Types/>', 'word/document.xml': '<w/>' }),
      'bob/out.conllu.gz': gzipSync(Buffer.from(en(80))).slice(0, 99),
      'cy/out.conllu': en(70),
    };
    for (const form of [files, { 'class.zip': zipped(files) }]) {
      const page = await dropped({ 'gold.conllu': en(100), ...form });
      expect([await page.table(), page.problems]).toEqual([['ann 90.00', 'bob -', 'cy 70.00'], []]);
    }
  });

  test('content decides before names in a class’s zip', async () => {
    const page = await dropped({
      'en_ewt.conllu': en(100),
      'class.zip': zipped({
        'ann/out.conllu': en(90),
        'ann/en_ewt.conllu': en(100),
        'bob/gold_vs_mine.conllu': en(80),
        'Reference/out.conllu': en(70),
      }),
    });
    expect(page.golds).toEqual(['en_ewt.conllu']);
    expect(await page.ranked()).toEqual(['ann', 'bob', 'Reference']);
    expect(page.leftOut).toEqual([expect.stringContaining('ann/en_ewt.conllu')]);
  });
});

test('any sequence of drops and removals, over any library, gives the table of one drop of the final files', async () => {
  const text = (path: string, right: number) => (path.endsWith('en.conllu') ? en(right) : pl(right));
  const GOLDS = ['exp/gold/en.conllu', 'exp/gold/pl.conllu'];
  const OUTPUTS = ['base/seed1', 'base/seed2', 'ours/seed1', 'ours/seed2', 'late'].flatMap((folder) =>
    ['en', 'pl'].map((name) => `exp/${folder}/${name}.conllu`),
  );
  const version = fc.oneof(
    fc.tuple(fc.constantFrom(...GOLDS), fc.integer({ min: 96, max: 100 })),
    fc.tuple(fc.constantFrom(...OUTPUTS), fc.integer({ min: 50, max: 60 })),
  );
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.array(version, { minLength: 1, maxLength: 6 }) },
    { weight: 1, arbitrary: fc.constantFrom(...GOLDS, ...OUTPUTS) },
  );
  const stored = fc.array(fc.tuple(version, fc.constantFrom('gold', 'system')), { maxLength: 4 });
  const filesOf = (versions) =>
    Object.fromEntries(versions.map(([path, right]) => [path, text(path, right)]));
  let rows = 0;
  await fc.assert(
    fc.asyncProperty(stored, fc.array(step, { maxLength: 6 }), async (library, steps) => {
      const page = new FirstPage();
      for (const [file, role] of library) await page.store(filesOf([file]), role);
      const final = {};
      const drop = (files) => page.drop(files).then(() => Object.assign(final, files));
      for (const each of steps) {
        if (typeof each !== 'string') await drop(filesOf(each));
        else {
          page.remove(each);
          delete final[each];
        }
      }
      // Without a gold among the final files, the library may rightly supply one.
      for (const path of GOLDS) if (!(path in final)) await drop({ [path]: text(path, 100) });
      const once = await dropped(final);
      const table = await once.table();
      expect([page.golds.sort(), await page.table()]).toEqual([GOLDS, table]);
      rows += table.length;
    }),
    { seed: 22, numRuns: 100 },
  );
  expect(rows).toBeGreaterThan(100);
});
