<script lang="ts">
  import type { LabFiles } from '../../engine/lab/answer-file.ts';
  import { type FileRecord, fileRefOf } from '../../engine/library/records.ts';
  import { whyTestGold } from '../../engine/library/test-gold.ts';
  import { slugOf } from '../../engine/primitives/file-names.ts';
  import { hrefOf } from '../../state/app/route.svelte.ts';
  import { Task } from '../../state/app/task.svelte.ts';
  import { goldHandout, testSentencesIn } from '../../state/handout/make-handout.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { download } from '../download.ts';
  import { fileLabels } from '../file-labels.ts';
  import Banner from '../widgets/Banner.svelte';
  import Checkbox from '../widgets/Checkbox.svelte';
  import CheckGroup from '../widgets/CheckGroup.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import DownloadButton from '../widgets/DownloadButton.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import TextField from '../widgets/TextField.svelte';

  /** With `lab`, the handout holds that lab's files and opens on it. */
  let { lab, onclose }: { lab?: LabFiles; onclose: () => void } = $props();

  const task = new Task();
  let title = $state('');
  let ids = $state.raw<string[]>([]);
  /** The test gold that the teacher has agreed to hand out. */
  let agreed = $state.raw<string[]>([]);

  /** Counted on saving, since that reads every test set. */
  let shared = $state.raw<Record<string, number>>({});

  const label = $derived(fileLabels(library.files));
  const golds = $derived(library.files.filter(({ role, isAbsent }) => role === 'gold' && !isAbsent));
  const chosen = $derived(
    lab
      ? [lab.gold, lab.training].flatMap((ref) => library.files.filter(({ id }) => id === ref?.file))
      : golds.filter(({ id }) => ids.includes(id)),
  );
  const why = (file: FileRecord): string | null => whyTestGold(file, library.benchmarks, shared[file.id]);
  const tests = $derived(chosen.filter(why));
  const isAgreed = $derived(tests.every(({ id }) => agreed.includes(id)));

  async function save(): Promise<void> {
    const named = title.trim() || chosen.map(({ name }) => name).join(', ');
    const file = await task.run('Making the handout', async (context) => {
      const refs = chosen.map(fileRefOf);
      shared = await testSentencesIn(refs, context);
      return isAgreed ? goldHandout(lab ? 'lab' : 'gold', named, refs, context) : null;
    });
    if (file) download(`${slugOf(title, lab ? 'lab' : 'goldlens')}-handout.html`, file);
  }
</script>

<Dialog title="Make a handout" {onclose}>
  <p>
    A handout is one HTML file with Goldlens and your gold inside. A student opens it with a double click,
    with no network, and {lab ? 'does the lab in it' : 'drops an output on it'}. Nothing else from your
    library goes in.
  </p>
  {#if golds.length === 0}
    <Banner>The library has no gold yet. Add some, then come back.</Banner>
  {:else}
    {#if !lab}<CheckGroup
        legend="Gold files"
        options={golds.map((file) => [file.id, label(file)])}
        checked={ids}
        onchange={(checked) => (ids = checked)}
      />{/if}
    <TextField label="Title (optional)" dir="auto" maxlength={120} bind:value={title} />
    {#if tests.length > 0}
      <Banner tone="warning">
        {#each tests as file (file.id)}<bdi>{label(file)}</bdi> {why(file)}.<br />{/each}
        Whoever gets the handout can read and copy every answer.
      </Banner>
      <Checkbox
        label="Hand it out anyway"
        checked={isAgreed}
        onchange={(on) => (agreed = on ? tests.map(({ id }) => id) : [])}
      />
    {/if}
    <div class="row">
      <DownloadButton
        text="Save the handout"
        primary
        disabled={chosen.length === 0 || !isAgreed}
        onclick={save}
      />
    </div>
    <TaskStatus {task} />
  {/if}
  <p class="note">
    For an example with a question, use Share in the <a href={hrefOf('/learn/playground')}>playground</a>. To
    keep the test gold hidden, use the Publish tab of a <a href={hrefOf('/benchmarks')}>benchmark</a>.
  </p>
</Dialog>
