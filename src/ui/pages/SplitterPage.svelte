<script lang="ts">
  import { PARTS } from '../../engine/benchmark/split/assign.ts';
  import type { PartSummary, TypeSummary } from '../../engine/benchmark/split/summary.ts';
  import { fileRefOf } from '../../engine/library/records.ts';
  import { counted, integer, roughPercent } from '../../engine/primitives/numbers.ts';
  import { splitForm as form, MAX_SEED } from '../../state/benchmarks/split-form.svelte.ts';
  import { library } from '../../state/library/library.svelte.ts';
  import { download } from '../download.ts';
  import { fileOptions } from '../file-labels.ts';
  import DropAnywhere from '../views/files/DropAnywhere.svelte';
  import Banner from '../widgets/Banner.svelte';
  import Chart from '../widgets/Chart.svelte';
  import DataTable from '../widgets/DataTable.svelte';
  import FileButton from '../widgets/FileButton.svelte';
  import Section from '../widgets/Section.svelte';
  import Segmented from '../widgets/Segmented.svelte';
  import Select from '../widgets/Select.svelte';
  import type { TableColumn } from '../widgets/table-column.ts';
  import TaskStatus from '../widgets/TaskStatus.svelte';
  import TextField from '../widgets/TextField.svelte';
  import { capitalised } from '../wording.ts';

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

  const { choices } = $derived(form);
  const ABOUT = {
    byName: 'Paragraphs are ranked by length and cut into tenths. Each tenth is dealt 80/10/10.',
    comment:
      'Each type is dealt by itself. A comment such as “# genre = news” holds to the end of its document.',
    folder: 'Each type is dealt by itself. Give a folder or zip that has one folder for each type.',
  };

  const unit = $derived(form.result?.summary.unit ?? 'sentence');
  const units = $derived(`${capitalised(unit)}s`);
  const sizes: TableColumn<PartSummary>[] = $derived([
    { label: 'Part', text: (part) => part.name },
    ...(unit === 'sentence' ? [] : [{ label: units, text: (part: PartSummary) => integer(part.paragraphs) }]),
    { label: 'Sentences', text: (part) => integer(part.sentences) },
    { label: 'Words', text: (part) => integer(part.words) },
    { label: '% of words', text: (part) => roughPercent(part.share) },
  ]);
  const TYPES: TableColumn<TypeSummary>[] = [
    { label: 'Type', text: (row) => row.type || '(none)' },
    ...PARTS.map((part) => ({ label: part, text: (row: TypeSummary) => integer(row[part]) })),
  ];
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
    <div class="row">
      <Segmented
        label="Method"
        options={{ byName: 'By name', byType: 'By type' }}
        value={choices.method}
        onchange={(method) => form.change({ method })}
      />
      {#if choices.method === 'byType'}
        <Select
          label="Type from"
          options={{ comment: 'A comment', folder: 'The folder’s name' }}
          value={choices.typesFrom}
          onchange={(typesFrom) => form.change({ typesFrom })}
        />
        {#if choices.typesFrom === 'comment'}
          <TextField
            label="Comment key"
            look="beside"
            required
            size={12}
            autocapitalize="off"
            spellcheck="false"
            bind:value={() => choices.key, (key) => form.change({ key })}
          />
        {/if}
      {/if}
      <TextField
        label="Seed"
        look="beside"
        type="number"
        required
        min="0"
        max={MAX_SEED}
        bind:value={() => choices.seed, (seed) => form.change({ seed })}
      />
    </div>
    <p class="note">
      {ABOUT[choices.method === 'byName' ? 'byName' : choices.typesFrom]} The same seed gives the same split.
    </p>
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
      <button
        class="button primary"
        disabled={busy || !summary.complete}
        onclick={() => form.makeBenchmark()}
      >
        Make a benchmark
      </button>
    {/snippet}
    {#each summary.notices as notice (notice)}<Banner tone="warning">{notice}</Banner>{/each}
    <DataTable caption="Sizes of the parts" rows={summary.parts} columns={sizes} />
    <h3>Files read</h3>
    <DataTable
      caption="Files read"
      rows={summary.sources.toSorted((a, b) => +!a.leftOut - +!b.leftOut)}
      limit={10}
      columns={[
        { label: 'File', text: ({ name }) => name },
        { label: 'Sentences', text: ({ sentences }) => integer(sentences) },
        {
          label: 'Use',
          words: true,
          text: ({ unit, leftOut }) => (leftOut ? `Left out: ${leftOut}` : `Split by ${unit}`),
        },
      ]}
    />
    {#if summary.types.length > 0}
      <h3>{units} by type</h3>
      <DataTable caption="{units} by type" rows={summary.types} columns={TYPES} limit={20} />
    {/if}
    <h3>{units} by length</h3>
    <div class="columns">
      {#each summary.parts as { name, lengths } (name)}
        <div class="stack">
          <h4 class="note">{name}</h4>
          <Chart
            kind="bars"
            model={{
              title: `${units} of ${name} by length`,
              rows: lengths,
              categoryName: 'Words',
              valueName: units,
            }}
          />
        </div>
      {/each}
    </div>
  </Section>
{/if}
