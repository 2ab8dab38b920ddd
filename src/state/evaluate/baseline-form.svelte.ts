import { tokenizerProblem, type Tokenizer } from '../../engine/baselines/config.ts';
import type { PreviewSentence } from '../../engine/baselines/baseline.ts';
import { likelyLocale, likelyTraining, sameText } from '../../engine/baselines/training-files.ts';
import { withOutputs } from '../../engine/experiment/roles.ts';
import type { FileRef } from '../../engine/experiment/setup.ts';
import { fileRefOf, type FileRecord } from '../../engine/library/records.ts';
import type { ImportedFile, PickedFile } from '../../services/files.ts';
import type { TaskContext } from '../../services/task-context.ts';
import { Task } from '../app/task.svelte.ts';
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
  /** The id of the training file. */
  training: string;
}

const WORDS_AND_NUMBERS = String.raw`[\p{L}\p{M}]+|\p{N}+([.,]\p{N}+)*|\S`;
/** Long enough for the next key to come first. */
const PREVIEW_DELAY_MS = 150;

/** The choices for a baseline on one gold file, their preview, and the run. */
export class BaselineForm {
  choices: Choices;
  preview = $state.raw<PreviewSentence[] | null>(null);
  lacksSpacing = $state(false);

  readonly task = new Task();

  private readonly goldRecord: FileRecord;
  private previewing = $state(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly gold: FileRef) {
    this.goldRecord = fileCache.get(gold).record;
    this.choices = $state.raw({
      job: 'tokenize',
      kind: 'space',
      goldTokens: true,
      locale: likelyLocale(gold.name),
      pattern: WORDS_AND_NUMBERS,
      training: likelyTraining({ ...this.goldRecord, name: gold.name }, this.files)?.id ?? '',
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

  get training(): FileRecord | undefined {
    return this.choices.job === 'tag' ? this.files.find(({ id }) => id === this.choices.training) : undefined;
  }

  get trainsOnGold(): boolean {
    return this.training !== undefined && sameText(this.training, this.goldRecord);
  }

  get problem(): string | null {
    return this.tokenizer && tokenizerProblem(this.tokenizer);
  }

  get complete(): boolean {
    return !this.problem && (this.choices.job === 'tokenize' || this.training !== undefined);
  }

  /** Work is going on that a change must not interrupt. A preview gives way. */
  get busy(): boolean {
    return this.task.progress !== null && !this.previewing;
  }

  choose(changes: Partial<Choices> = {}): void {
    this.choices = { ...this.choices, ...changes };
    clearTimeout(this.timer);
    if (this.task.progress) this.task.cancel();
    this.task.error = null;
    if (this.complete) this.timer = setTimeout(() => void this.showPreview(), PREVIEW_DELAY_MS);
    else this.preview = null;
  }

  async pickTraining(picked: PickedFile[]): Promise<void> {
    const imported = await this.work('Opening', async ({ api, onProgress }) => {
      const { files, problems } = await api().importCorpora(picked, onProgress);
      if (files.length === 0) throw new Error(problems.join(' '));
      return files;
    });
    if (!imported) return;
    const stored = imported.map((each) => fileCache.inRole(fileCache.add(each), 'gold'));
    const records = stored.map(({ record }) => record);
    void library.add(stored);
    this.choose({ training: (likelyTraining(this.goldRecord, records) ?? records[0]).id });
  }

  /** Adds the output as a system. False if it failed or was cancelled. */
  async run(): Promise<boolean> {
    const file = await this.work('Running the baseline', (context) => this.ask(false, context));
    if (file) workspace.change((setup) => withOutputs(setup, [fileCache.add(file)]));
    return Boolean(file);
  }

  close(): void {
    clearTimeout(this.timer);
    this.task.cancel();
  }

  private async showPreview(): Promise<void> {
    const { choices } = this;
    let shown = false;
    const asking = this.work('Making the preview', async (context) => {
      await this.ask(true, context);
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

  private async ask(
    previewOnly: boolean,
    { api, load, onProgress }: TaskContext,
  ): Promise<ImportedFile | null> {
    const { gold, tokenizer, training, trainsOnGold } = this;
    // The gold's reference carries the format and encoding that the user chose for it.
    const ref = training && (training.id === gold.file ? gold : fileRefOf(training));
    // Its own worker, so that ending a runaway pattern ends nothing else.
    const output = await api('baseline').baseline(
      {
        gold: await load(gold),
        tokenizer,
        training: ref ? { ...(await load(ref)), isGold: trainsOnGold } : null,
        previewOnly,
      },
      onProgress,
    );
    this.preview = output.preview;
    this.lacksSpacing = output.lacksSpacing;
    return output.file;
  }
}
