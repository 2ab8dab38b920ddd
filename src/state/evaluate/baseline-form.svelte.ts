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
import { workspace } from './workspace.svelte.ts';

export interface Choices {
  job: 'tokenize' | 'tag';
  kind: Tokenizer['kind'];
  /** The tagger keeps gold's tokens, whatever `kind` is. */
  goldTokens: boolean;
  locale: string;
  pattern: string;
  /** The id of each data set's training file, by its name. */
  training: Record<string, string>;
}

const WORDS_AND_NUMBERS = String.raw`[\p{L}\p{M}]+|\p{N}+([.,]\p{N}+)*|\S`;
/** Long enough for the next key to come first. */
const PREVIEW_DELAY_MS = 150;

function likelyFor(gold: FileRef, files: readonly FileRecord[]): FileRecord | undefined {
  return likelyTraining({ ...fileCache.get(gold).record, name: gold.name }, files);
}

/** The choices for a baseline on the page's data sets, their preview, and the run. */
export class BaselineForm {
  readonly datasets = datasetsForBaseline(workspace.setup);
  choices: Choices;
  preview = $state.raw<PreviewSentence[] | null>(null);
  /** The data sets whose raw text would give the tokens away. Null until that is known. */
  unspaced = $state.raw<ExperimentDataset[] | null>(null);

  readonly task = new Task();

  private previewing = $state(false);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isClosed = false;

  constructor() {
    this.choices = $state.raw({
      job: 'tokenize',
      kind: 'space',
      goldTokens: true,
      locale: likelyLocale(this.datasets[0].gold.name),
      pattern: WORDS_AND_NUMBERS,
      training: Object.fromEntries(
        this.datasets.map(({ name, gold }) => [name, likelyFor(gold, this.files)?.id ?? '']),
      ),
    });
  }

  /** Newest first. */
  get files(): FileRecord[] {
    return library.files.toReversed();
  }

  get tokenizer(): Tokenizer | null {
    const { job, goldTokens, kind, locale, pattern } = this.choices;
    if (job === 'tag' && goldTokens) return null;
    if (kind === 'segmenter') return { kind, locale: locale.trim() };
    return kind === 'pattern' ? { kind, pattern } : { kind };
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
    const isTrained = this.choices.job === 'tokenize' || this.targets.every((each) => this.trainingOf(each));
    return this.unspaced !== null && !this.problem && isTrained;
  }

  /** Work is going on that a change must not interrupt. A preview gives way. */
  get busy(): boolean {
    return this.task.progress !== null && !this.previewing;
  }

  async open(): Promise<void> {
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
    if (!this.canTokenize) this.choices = { ...this.choices, job: 'tag', goldTokens: true };
    if (!this.isClosed && !this.busy) this.choose({});
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    clearTimeout(this.timer);
    if (this.task.progress) this.task.cancel();
    this.task.error = null;
    if (this.complete) this.timer = setTimeout(() => void this.showPreview(), PREVIEW_DELAY_MS);
    else this.preview = null;
  }

  chooseTraining({ name }: ExperimentDataset, id: string): void {
    this.choose({ training: { ...this.choices.training, [name]: id } });
  }

  async pickTraining(dataset: ExperimentDataset, picked: PickedFile[]): Promise<void> {
    const imported = await this.work('Opening', async ({ api, onProgress }) => {
      const { files, problems } = await api().importCorpora(picked, onProgress);
      if (files.length === 0) throw new Error(problems.join(' '));
      return files;
    });
    if (!imported) return;
    const stored = imported.map((each) => fileCache.inRole(fileCache.add(each), 'gold'));
    const records = stored.map(({ record }) => record);
    void library.add(stored);
    this.chooseTraining(dataset, (likelyFor(dataset.gold, records) ?? records[0]).id);
  }

  /** Adds the outputs as one system. False if it failed or was cancelled. */
  async run(): Promise<boolean> {
    const { targets, tokenizer } = this;
    const system = systemName(
      tokenizer,
      targets.flatMap((dataset) => this.trainingOf(dataset)?.name ?? []),
    );
    const outputs = await this.work('Running the baseline', async (context) => {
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

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.task.cancel();
  }

  private async showPreview(): Promise<void> {
    const { choices } = this;
    let shown = false;
    const asking = this.work('Making the preview', async (context) => {
      this.preview = (await this.ask(this.targets[0], true, context)).preview;
      shown = true;
    });
    this.previewing = true;
    await asking;
    if (!shown && this.choices === choices) this.preview = null;
  }

  private work<T>(stage: string, work: (context: TaskContext) => Promise<T>): Promise<T | undefined> {
    clearTimeout(this.timer);
    this.previewing = false;
    return this.task.run(stage, work);
  }

  private trainingOf({ name }: ExperimentDataset): FileRecord | undefined {
    const { job, training } = this.choices;
    return job === 'tag' ? this.files.find(({ id }) => id === training[name]) : undefined;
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
