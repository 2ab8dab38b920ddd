import { onDestroy } from 'svelte';
import { systemName, tokenizerProblem, type Tokenizer } from '../../engine/baselines/config.ts';
import type { PreviewSentence } from '../../engine/baselines/baseline.ts';
import { datasetsForBaseline, withBaseline } from '../../engine/baselines/datasets.ts';
import { likelyLocale, likelyTraining } from '../../engine/baselines/training-files.ts';
import type { ExperimentDataset } from '../../engine/experiment/experiment.ts';
import type { FileRef } from '../../engine/experiment/setup.ts';
import { fileRefOf, type FileRecord } from '../../engine/library/records.ts';
import type { PickedFile } from '../../services/files.ts';
import type { BaselineOutput } from '../../services/scoring/baseline.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { contextOf, Task } from '../app/task.svelte.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';
import { Answer } from './answer.svelte.ts';
import { workspace } from './workspace.svelte.ts';

const WORDS_AND_NUMBERS = String.raw`[\p{L}\p{M}]+|\p{N}+([.,]\p{N}+)*|\S`;
/** Long enough for the next key to come first. */
const PREVIEW_DELAY_MS = 150;

function likelyFor(gold: FileRef, files: readonly FileRecord[]): FileRecord | undefined {
  return likelyTraining({ ...fileCache.get(gold).record, name: gold.name }, files);
}

/** The choices for a baseline on the page's data sets, their preview, and the run. Make it as a component starts. */
export class BaselineForm {
  readonly datasets = datasetsForBaseline(workspace.setup);
  job = $state<'tokenize' | 'tag'>('tokenize');
  /** For each job. Only the tagger can keep gold's tokens. */
  readonly tokens = $state<Record<string, Tokenizer['kind'] | 'gold'>>({ tokenize: 'space', tag: 'gold' });
  readonly typed = $state({ locale: likelyLocale(this.datasets[0].gold.name), pattern: WORDS_AND_NUMBERS });
  /** The id of each data set's training file, by its name. */
  readonly training = $state(
    Object.fromEntries(
      this.datasets.map(({ name, gold }) => [name, likelyFor(gold, library.files.toReversed())?.id ?? '']),
    ),
  );
  /** The data sets whose raw text would give the tokens away. Null until that is known. */
  unspaced = $state.raw<ExperimentDataset[] | null>(null);

  /** Opens a training file or runs the baseline. A change must not interrupt that. */
  readonly task = new Task();
  readonly preview = new Answer<PreviewSentence[]>().follow(
    () => this.complete && JSON.stringify([this.tokenizer, this.trainingOf(this.targets[0])?.id]),
    'Making the preview',
    async (context) => {
      await new Promise((resolve) => setTimeout(resolve, PREVIEW_DELAY_MS));
      context.signal.throwIfAborted();
      return (await this.ask(this.targets[0], true, context)).preview;
    },
  );

  constructor() {
    void this.findUnspaced();
    onDestroy(() => this.task.cancel());
  }

  get tokenizer(): Tokenizer | null {
    const kind = this.tokens[this.job];
    if (kind === 'gold') return null;
    if (kind === 'segmenter') return { kind, locale: this.typed.locale.trim() };
    return kind === 'pattern' ? { kind, pattern: this.typed.pattern } : { kind };
  }

  get canTokenize(): boolean {
    return this.unspaced?.length !== this.datasets.length;
  }

  /** The data sets that it will run on. */
  get targets(): ExperimentDataset[] {
    return this.datasets.filter((dataset) => !this.tokenizer || !this.unspaced?.includes(dataset));
  }

  get problem(): string | null {
    return this.tokenizer && tokenizerProblem(this.tokenizer);
  }

  get complete(): boolean {
    const isTrained = this.job === 'tokenize' || this.targets.every((each) => this.trainingOf(each));
    return this.unspaced !== null && !this.problem && isTrained;
  }

  private async findUnspaced(): Promise<void> {
    const { api, load } = contextOf();
    const unspaced: ExperimentDataset[] = [];
    // A gold that cannot be loaded is reported by the preview or the run.
    for (const dataset of this.datasets) {
      const givenAway = await load(dataset.gold)
        .then((file) => api().givenAway(file))
        .catch(() => []);
      if (givenAway.length > 0) unspaced.push(dataset);
    }
    this.unspaced = unspaced;
    if (!this.canTokenize) [this.job, this.tokens.tag] = ['tag', 'gold'];
  }

  async pickTraining(dataset: ExperimentDataset, picked: PickedFile[]): Promise<void> {
    const imported = await this.task.run('Opening', async ({ api, onProgress }) => {
      const { files, problems } = await api().importCorpora(picked, onProgress);
      if (files.length === 0) throw new Error(problems.join(' '));
      return files;
    });
    if (!imported) return;
    const stored = imported.map((each) => fileCache.inRole(fileCache.add(each), 'gold'));
    const records = stored.map(({ record }) => record);
    void library.add(stored);
    this.training[dataset.name] = (likelyFor(dataset.gold, records) ?? records[0]).id;
  }

  /** Adds the outputs as one system. False if it failed or was cancelled. */
  async run(): Promise<boolean> {
    const { targets, tokenizer } = this;
    const system = systemName(
      tokenizer,
      targets.flatMap((dataset) => this.trainingOf(dataset)?.name ?? []),
    );
    this.preview.cancel();
    const outputs = await this.task.run('Running the baseline', async (context) => {
      const made: [string, FileRef][] = [];
      for (const dataset of targets) {
        const { file } = await this.ask(dataset, false, context);
        if (file) made.push([dataset.name, fileCache.add(file)]);
      }
      return made;
    });
    if (outputs) workspace.change((setup) => withBaseline(setup, system, outputs));
    return Boolean(outputs);
  }

  private trainingOf({ name }: ExperimentDataset): FileRecord | undefined {
    return this.job === 'tag' ? library.files.find(({ id }) => id === this.training[name]) : undefined;
  }

  private async ask(
    dataset: ExperimentDataset,
    previewOnly: boolean,
    { api, load, onProgress }: TaskContext,
  ): Promise<BaselineOutput> {
    const [{ tokenizer }, training] = [this, this.trainingOf(dataset)];
    // A gold's reference carries the format and encoding that the user chose for it.
    const ref =
      training && (this.datasets.find(({ gold }) => gold.file === training.id)?.gold ?? fileRefOf(training));
    // Its own worker, so that ending a runaway pattern ends nothing else.
    return api('baseline').baseline(
      { gold: await load(dataset.gold), tokenizer, training: ref ? await load(ref) : null, previewOnly },
      onProgress,
    );
  }
}
