import { experimentIdOf, outputIds } from '../../engine/experiment/setup.ts';
import { type LabFiles, MAX_ANSWER_FILE_BYTES, type Sheet } from '../../engine/lab/answer-file.ts';
import type { Answers, Step } from '../../engine/lab/questions.ts';
import { fileRefOf } from '../../engine/library/records.ts';
import type { PickedFile } from '../../services/files.ts';
import { type Lab, prepareLab } from '../../services/scoring/lab.ts';
import { contextOf } from '../app/task.svelte.ts';
import { kept, type Unsaved, unsaved } from '../app/unsaved.svelte.ts';
import { Answer } from '../evaluate/answer.svelte.ts';
import { workspace } from '../evaluate/workspace.svelte.ts';
import { HANDOUT } from '../handout/handout.ts';
import { refsIn } from '../handout/open-handout.ts';
import { fileCache } from '../library/file-cache.ts';
import { library } from '../library/library.svelte.ts';

export const BLANK_SHEET: Sheet = { name: '', answers: {} };

const handout = HANDOUT?.kind === 'lab' ? HANDOUT : null;

const lastChoice = kept<{ gold: string; training: string }>('lab');

/** The files in an archive. Any other file, and an archive that gives none, stands for itself. */
async function opened(file: PickedFile): Promise<PickedFile[]> {
  if (!/\.(zip|tar|t?gz)$/i.test(file.name)) return [file];
  const { api, onProgress } = contextOf();
  const { files } = await api().importFiles([file], onProgress);
  return files.length > 0 ? files : [file];
}

/** The lab on the chosen files, a student's answers to it, and the files that a class has handed in. */
class LabState {
  /** A handout's lab has its own files. */
  readonly isFixed = handout !== null;
  /** The ids of the library's files. */
  choice = $state.raw({ gold: '', training: '', ...lastChoice.value });
  readonly preparing = new Answer<Lab>();
  private written = $state.raw<Unsaved<Sheet>>();
  readonly sheet: Sheet = $derived({ ...BLANK_SHEET, ...this.written?.value });
  /** The answers as they were when each was last checked. */
  checked = $state.raw<Answers>({});
  /** The step from which the student went to the first page. */
  left: Step | null = null;
  readonly handedIn = unsaved<{ file: string; content: string }[]>('class');

  /** Equal for the same files, read in the same way. Empty while no gold is chosen. */
  private readonly key = $derived(handout ? 'handout' : this.files ? JSON.stringify(this.files) : '');
  readonly current = $derived(this.preparing.to(this.key));

  get files(): LabFiles | null {
    const [gold, training] = [this.choice.gold, this.choice.training].map((id) =>
      library.files.find((file) => file.id === id),
    );
    return gold ? { gold: fileRefOf(gold), training: training ? fileRefOf(training) : null } : null;
  }

  choose(changes: Partial<typeof this.choice>): void {
    this.choice = { ...this.choice, ...changes };
    lastChoice.value = this.choice;
  }

  /** For an effect. */
  prepare(): (() => void) | undefined {
    if (!this.key) return;
    return this.preparing.ask(this.key, 'Preparing the lab', async (context) => {
      const refs = handout && (await refsIn(handout, context));
      const files = refs ? { gold: refs[0], training: refs[1] ?? null } : (this.files as LabFiles);
      const lab = await prepareLab(files, (file) => fileCache.add(file), context);
      context.signal.throwIfAborted();
      this.written = kept(`lab.${lab.gold.file}.${lab.training?.file ?? ''}`);
      this.checked = {};
      return lab;
    });
  }

  write(changes: Partial<Sheet>): void {
    if (this.written) this.written.value = { ...this.sheet, ...changes };
  }

  /** Shows the first page where a step's answers are. */
  open({ baselines, setup, metric }: Lab, step: Step): void {
    // They may have been deleted from the library meanwhile.
    for (const { file } of baselines) fileCache.add(file);
    const [first, second] = outputIds(setup.systems);
    const views: Record<Step['view'], Record<string, string>> = {
      table: {},
      tagging: { system: second, tab: 'tagging' },
      tokenization: { system: second, tab: 'tokenization' },
      compare: { tab: 'compare', a: second, b: first },
    };
    this.left = step;
    workspace.open(setup, { rank: metric, lab: experimentIdOf(setup), ...views[step.view] });
    scrollTo(0, 0);
  }

  /** A file that is given twice counts once. One that cannot be an answer file is kept only to be named. */
  async collect(picked: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    const files = await Promise.all((await picked).map(opened));
    for (const { name: file, blob } of files.flat()) {
      if (/(^|\/)\./.test(file)) continue;
      const text = blob.size > MAX_ANSWER_FILE_BYTES ? '' : await blob.text().catch(() => '');
      const content = text.trimStart().startsWith('{') ? text : '';
      const others = (this.handedIn.value ?? []).filter(
        (each) => each.file !== file || each.content !== content,
      );
      this.handedIn.value = [...others, { file, content }];
    }
  }
}

export const labState = new LabState();
