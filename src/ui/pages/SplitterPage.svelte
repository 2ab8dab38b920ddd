<script lang="ts">
  import { fileRefOf } from '../../engine/library/records.ts';
  import { counted } from '../../engine/primitives/numbers.ts';
  import { splitForm as form, type StoredSplit } from '../../state/benchmarks/split-form.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { download } from '../download.ts';
  import { fileOptions } from '../file-labels.ts';
  import DropAnywhere from '../views/files/DropAnywhere.svelte';
  import SplitFields from '../views/split/SplitFields.svelte';
  import SplitCounts from '../views/split/SplitCounts.svelte';
  import Banner from '../widgets/Banner.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Section from '../widgets/Section.svelte';
  import Select from '../widgets/Select.svelte';
  import TaskStatus from '../widgets/TaskStatus.svelte';

  let { onbenchmark }: { onbenchmark: (split: StoredSplit) => void } = $props();

  const source = $derived(form.source);
  const busy = $derived(form.task.progress !== null);
  const onfiles: typeof form.chooseFiles = (files) => form.chooseFiles(files);

  function pickStored(id: string): void {
    const record = library.files.find((file) => file.id === id);
    form.chooseStored(record && fileRefOf(record));
  }

  async function save(): Promise<void> {
    const zip = await form.pack();
    if (zip) download(zip.name, zip.blob);
  }

  async function makeBenchmark(): Promise<void> {
    const split = await form.store();
    if (split) onbenchmark(split);
  }
</script>

<h1>Split a corpus</h1>
<p class="note">
  For a corpus with no official split: 80% to train, 10% to dev and 10% to test, with every paragraph kept
  whole.
</p>
<DropAnywhere hint="Drop a corpus to split" {onfiles} />

<Section title="Corpus">
  <div class="row">
    <FileButton label="Choose files or a zip" multiple {onfiles} />
    <FileButton label="Choose a folder" folder {onfiles} />
    {#if library.files.length > 0}
      <Select
        label="Stored file"
        none="Choose from the library"
        options={fileOptions(library.files)}
        value={source && 'stored' in source ? source.stored.file : ''}
        onchange={pickStored}
      />
    {/if}
  </div>
  <p role="status">
    {#if source}
      <strong><bdi>{source.name}</bdi></strong>
      {#if 'files' in source && source.files.length > 1}({counted(source.files.length, 'file')} in all){/if}
    {:else}
      <span class="note">Nothing is chosen yet. Files never leave this device.</span>
    {/if}
  </p>
  <hr />
  <form class="stack" onsubmit={() => form.split()}>
    <SplitFields choices={form.choices} onchange={(changes) => form.change(changes)} />
    <div><button class={['button', { primary: !form.result }]} disabled={!source}>Split</button></div>
  </form>
</Section>

<TaskStatus task={form.task} />

{#if form.result}
  {const summary = $derived(form.result.summary)}
  <Section
    title="Parts"
    note={library.store.isShared
      ? 'Download the split to keep it. In this browser, a benchmark keeps test only while the page is open.'
      : 'A benchmark keeps dev and test. Download the split to keep train too.'}
  >
    {#snippet controls()}
      <button class="button" disabled={busy} onclick={save}>Download</button>
      <button class="button primary" disabled={busy || !summary.complete} onclick={makeBenchmark}>
        Make a benchmark
      </button>
    {/snippet}
    {#each summary.notices as notice (notice)}<Banner tone="warning">{notice}</Banner>{/each}
    <SplitCounts {summary} />
  </Section>
{/if}
