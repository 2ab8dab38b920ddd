import { Scorer, type Accepted, type Offered } from '../bridge/scorer.ts';
import type { PreviewSentence } from '../engine/baselines/preview.ts';
import { tokenizerProblem, type Tokenizer } from '../engine/baselines/recipe.ts';
import { likelyLocale, likelyTraining, sameText } from '../engine/baselines/training-files.ts';
import type { OnProgress } from '../engine/progress.ts';
import type { FileRecord } from '../engine/records.ts';
import { withFiles } from '../engine/roles.ts';
import type { Slot } from '../engine/setup.ts';
import { saveFiles } from '../storage/files.ts';
import { shelf } from './file-shelf.ts';
import { library, slotOf } from './library.svelte.ts';
import { Task } from './task.svelte.ts';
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

  /** Its own worker, so that ending a runaway pattern ends nothing else. */
  private readonly scorer = new Scorer();
  readonly task = new Task(() => this.scorer.cancel());
  private picked = $state.raw<FileRecord[]>([]);
  private previewing = $state(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly gold: Slot) {
    this.choices = $state.raw({
      job: 'tokenize',
      kind: 'space',
      goldTokens: true,
      locale: likelyLocale(gold.name),
      pattern: WORDS_AND_NUMBERS,
      training: likelyTraining({ ...shelf.get(gold).record, name: gold.name }, library.files)?.id ?? '',
    });
  }

  /** Those picked from disk are offered even if they could not be stored. */
  get files(): FileRecord[] {
    return [...this.picked, ...library.files.filter(({ id }) => !this.picked.some((own) => own.id === id))];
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
    return this.training !== undefined && sameText(this.training, shelf.get(this.gold).record);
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

  async pickTraining(offered: Offered[]): Promise<void> {
    const accepted = await this.work('Opening', async (onProgress) => {
      const { files, problems } = await this.scorer.run('intake', offered, onProgress);
      if (files.length === 0) throw new Error(problems.join(' '));
      return files;
    });
    if (!accepted) return;
    const stored = accepted.map((each) => shelf.inRole(shelf.add(each), 'gold'));
    const records = stored.map(({ record }) => record);
    this.picked = [...records, ...this.picked.filter(({ id }) => !records.some((own) => own.id === id))];
    this.choose({ training: (likelyTraining(shelf.get(this.gold).record, records) ?? records[0]).id });
    // Storing only saves picking it again: the tagger reads it from the shelf.
    await saveFiles(stored).catch(() => {});
  }

  /** Adds the output as a system. False if it failed or was cancelled. */
  async run(): Promise<boolean> {
    const file = await this.work('Running the baseline', (...hooks) => this.ask(false, ...hooks));
    if (file) workspace.change((setup) => withFiles(setup, [shelf.add(file)], 'system'));
    return Boolean(file);
  }

  close(): void {
    clearTimeout(this.timer);
    this.task.cancel();
  }

  private async showPreview(): Promise<void> {
    const { choices } = this;
    let shown = false;
    const asking = this.work('Making the preview', async (...hooks) => {
      await this.ask(true, ...hooks);
      shown = true;
    });
    this.previewing = true;
    await asking;
    if (!shown && this.choices === choices) this.preview = null;
  }

  private work<T>(
    stage: string,
    work: (onProgress: OnProgress, signal: AbortSignal) => Promise<T>,
  ): Promise<T | undefined> {
    clearTimeout(this.timer);
    this.previewing = false;
    return this.task.run(stage, work);
  }

  private async ask(
    previewOnly: boolean,
    onProgress: OnProgress,
    signal: AbortSignal,
  ): Promise<Accepted | null> {
    const { gold, tokenizer, training, trainsOnGold } = this;
    // The gold's slot carries the format and encoding that the user chose for it.
    const slot = training && (training.id === gold.file ? gold : slotOf(training));
    await shelf.require(slot ? [slot] : []);
    signal.throwIfAborted();
    const output = await this.scorer.run(
      'baseline',
      {
        gold: shelf.loaded(gold),
        tokenizer,
        training: slot ? { ...shelf.loaded(slot), isGold: trainsOnGold } : null,
        previewOnly,
      },
      onProgress,
    );
    this.preview = output.preview;
    this.lacksSpacing = output.lacksSpacing;
    return output.file;
  }
}
