import { experimentOf, leftOutOf } from '../../src/engine/experiment/experiment.ts';
import { withPairing } from '../../src/engine/experiment/pairing.ts';
import { rankSystems, scopeOf, withResults } from '../../src/engine/experiment/ranking.ts';
import { withoutFiles, withSwapped } from '../../src/engine/experiment/roles.ts';
import { EMPTY_SETUP, goldsOf, pairsOf } from '../../src/engine/experiment/setup.ts';
import { percent } from '../../src/engine/primitives/numbers.ts';
import { goldFaultIn } from '../../src/engine/problems/refusal.ts';
import { metricNamed } from '../../src/engine/scoring/metrics/metric.ts';
import * as API from '../../src/services/api.ts';
import { placeFiles } from '../../src/services/import/place-files.ts';
import { scoreAll } from '../../src/services/scoring/experiment.ts';
import { context, picked, withBlob } from './services.ts';

/** The first page's services, over a library that keeps whatever has been on the page. */
export class FirstPage {
  setup = EMPTY_SETUP;
  library = { files: [], runs: [] };
  candidates = [];
  offers = [];
  problems = [];
  private before = EMPTY_SETUP;
  private refused = [];
  private texts = new Map();
  readonly describe = ({ file }) => this.texts.get(file);

  private async opened(files: Record<string, string | Uint8Array>) {
    const imported = await API.importFiles(picked(files), () => {});
    this.problems = imported.problems;
    for (const file of imported.files) this.texts.set(file.id, file);
    return imported.files.map((file) => withBlob(file).ref);
  }

  private keep(refs, role) {
    const kept = this.library.files.filter(({ id }) => !refs.some(({ file }) => file === id));
    this.library.files = [...kept, ...refs.map((ref) => ({ ...this.describe(ref), name: ref.name, role }))];
  }

  private show(setup) {
    this.setup = withPairing(setup, this.describe);
    this.keep(this.setup.systems, 'system');
    this.keep(goldsOf(this.setup), 'gold');
    if (this.setup.gold) this.library.runs.push(this.setup);
    return this;
  }

  async store(files, role) {
    this.keep(await this.opened(files), role);
    return this;
  }

  async drop(files, role = undefined) {
    this.before = this.setup;
    return this.place({ files: await this.opened(files), role, refused: this.refused });
  }

  /** Takes up the offer to replace this path. */
  replace(path: string) {
    return this.place(this.offers.find((offer) => offer.path === path).drop);
  }

  private async place(drop) {
    const { library, describe } = this;
    const placed = await placeFiles(this.before, drop, false, { library, describe, context });
    this.candidates = placed.candidates;
    this.offers = placed.offers;
    return this.show(placed.setup);
  }

  choose(gold: string) {
    return this.show(
      withSwapped(
        this.setup,
        this.setup.systems.find(({ name }) => name === gold),
      ),
    );
  }

  remove(path: string) {
    return this.show(withoutFiles(this.setup, ({ name }) => name === path));
  }

  startOver() {
    return this.show(EMPTY_SETUP);
  }

  get golds() {
    return goldsOf(this.setup).map(({ name }) => name);
  }

  get leftOut() {
    return leftOutOf(this.setup).flatMap(({ files }) => files.map(({ name }) => name));
  }

  async scored(missingIsZero = false) {
    const [pairs, results] = [pairsOf(this.setup), []];
    this.refused = [];
    await scoreAll(
      pairs.filter(Boolean),
      undefined,
      (pair, outcome) => {
        results[pairs.indexOf(pair)] = outcome.value?.result ?? null;
        if (!outcome.ok) this.refused.push(goldFaultIn(outcome) ? pair.gold : pair.system);
      },
      context,
    );
    return withResults(experimentOf(this.setup), this.setup, results, missingIsZero);
  }

  /** Each system as its name, then its scores by data set and run. */
  async table(metric = 'UPOS') {
    const { systems, datasets } = await this.scored();
    const cell = (output) => (output?.result ? percent(output.result.scores[metric].value) : '-');
    return systems.map(({ name, outputs }) =>
      [name, ...datasets.map((_, d) => outputs.map((run) => cell(run[d])).join('/'))].join(' '),
    );
  }

  async ranked(metric = 'UPOS') {
    const experiment = await this.scored();
    return rankSystems(experiment, scopeOf(experiment, metricNamed(metric))).map(({ system }) => system.name);
  }
}
