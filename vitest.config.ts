import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { OPTIMISE_LATER } from './scripts/run.js';

/** This replaces a module of the engine, which takes Vite's own module runner. */
const ISOLATED = ['tests/services/new-metric.test.ts'];

/** Real treebanks take longest, though their test files are short. Started last, they would leave a core idle. */
class TreebanksFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const turn = ({ moduleId, project }: TestSpecification): number =>
      moduleId.includes('/conformance/') ? 0 : project.name === 'native' ? 1 : 2;
    return (await super.sort(files)).sort((a, b) => turn(a) - turn(b));
  }
}

/** Every core has a worker, so collecting garbage and compiling on other threads is not free. */
const V8_FLAGS = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--single-threaded-gc',
  ...OPTIMISE_LATER,
];

export default defineConfig({
  test: {
    maxWorkers: '100%',
    sequence: { sequencer: TreebanksFirst },
    // Only to end a hang: no test depends on the speed of the machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'native',
          include: ['tests/{unit,services,storage,conformance}/*.test.ts'],
          exclude: ISOLATED,
          // Node loads the source itself, once a worker. Vite's runner makes every import in a hot loop a getter.
          isolate: false,
          execArgv: [...V8_FLAGS, '--import', './scripts/strip-types.js'],
          server: { deps: { external: [/\/src\/(engine|services|lessons|cli)\//] } },
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED, execArgv: V8_FLAGS } },
    ],
  },
});
