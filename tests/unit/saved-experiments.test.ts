import { expect, test } from 'vitest';
import { withChosenGold, withGuessedRoles } from '../../src/engine/experiment/guess-gold.ts';
import { EMPTY_SETUP, goldsOf, pairsOf, experimentIdOf } from '../../src/engine/experiment/setup.ts';
import { addExperiment } from '../../src/engine/library/edits.ts';
import { NO_RECORDS } from '../../src/engine/library/records.ts';

const ref = (name: string) => ({ file: name.repeat(8), name: `${name}.conllu` });

function runOf(systems: string) {
  const setup = { gold: ref('g'), systems: [...systems].map(ref), options: {} };
  return { ...setup, id: experimentIdOf(setup), createdAt: 0, reports: pairsOf(setup).map(({ key }) => key) };
}

/** Each step is a table, and the one that the user changed into it, if any. */
function libraryAfter(...steps: [systems: string, previous?: string][]) {
  const { runs } = steps.reduce(
    (records, [systems, previous]) => addExperiment(runOf(systems), previous && runOf(previous).id)(records),
    NO_RECORDS,
  );
  return runs.map(({ systems }) => systems.map(({ name }) => name[0]).join(''));
}

test('an experiment stays one entry as it grows and shrinks', () => {
  expect(libraryAfter(['ab'], ['abcd', 'ab'], ['abc', 'abcd'], ['ac', 'abc'])).toEqual(['ac']);
});

test('going back to a smaller table loses nothing, and going back to a larger one undoes the removal', () => {
  expect(libraryAfter(['ab'], ['abc', 'ab'], ['ab'])).toEqual(['abc']);
  expect(libraryAfter(['abc'], ['ab', 'abc'], ['abc'])).toEqual(['abc']);
});

test('a table that was begun anew is another entry', () => {
  expect(libraryAfter(['ab'], ['abc'])).toEqual(['ab', 'abc']);
});

const describe = ({ name }) => ({
  opening: (name.includes('ga') ? 'irishwords' : 'vietnamese').repeat(20),
  format: 'CoNLL-U',
});
const named = (name: string) => ({ file: name, name });
const outputs = { ...EMPTY_SETUP, systems: ['a/ga.conllu', 'a/vi.conllu'].map(named) };

test('two files that are given after the outputs of their texts are both gold', () => {
  const setup = withGuessedRoles(outputs, ['ga.conllu', 'vi.conllu'].map(named), describe);
  expect([goldsOf(setup).map(({ name }) => name), setup.systems]).toEqual([
    ['ga.conllu', 'vi.conllu'],
    outputs.systems,
  ]);
  expect(withGuessedRoles(setup, [], describe)).toEqual(setup);
});

test('a file beside a folder of outputs is gold, unless one in the folder is plainly called so', () => {
  const goldAmong = (names, setup = EMPTY_SETUP) =>
    withGuessedRoles(setup, names.map(named), describe).gold?.name;
  const folder = ['class/anna.conllu', 'class/bo.conllu'];
  expect(goldAmong([...folder, 'text.conllu'])).toBe('text.conllu');
  expect(goldAmong([...folder, 'class/eva-test.conllu', 'text-dev.conllu'])).toBe('text-dev.conllu');
  expect(goldAmong([...folder, 'class/eva-test.conllu', 'text.conllu'])).toBe('text.conllu');
  expect(goldAmong([...folder, 'class/gold.conllu', 'mine.conllu'])).toBe('class/gold.conllu');
  const first = withGuessedRoles(EMPTY_SETUP, [named('text.conllu')], describe);
  expect(goldAmong([...folder, 'class/eva-test.conllu'], first)).toBe('text.conllu');
});

test('to choose a file as gold chooses its folder, if that has one file for each text', () => {
  const goldsAfter = (names) => {
    const systems = [...names.map(named), ...outputs.systems];
    return goldsOf(withChosenGold({ ...EMPTY_SETUP, systems }, systems[0], describe)).map(({ name }) => name);
  };
  expect(goldsAfter(['b/ga.conllu', 'b/vi.conllu'])).toEqual(['b/ga.conllu', 'b/vi.conllu']);
  expect(goldsAfter(['b/anna.conllu', 'b/bo.conllu'])).toEqual(['b/anna.conllu']);
});
