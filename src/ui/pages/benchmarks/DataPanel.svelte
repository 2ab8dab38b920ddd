<script lang="ts">
  import { untrack } from 'svelte';
  import {
    awaitedGold,
    goldAddress,
    goldFileSpecs,
    loadedGold,
    unloadedGold,
    type GoldFileSpec,
  } from '../../../engine/benchmark/gold.ts';
  import { type Benchmark, nameOf } from '../../../engine/benchmark/model.ts';
  import { baseName } from '../../../engine/primitives/file-names.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { downloadGold, supplyGold, supplyGoldByName } from '../../../state/benchmarks/gold.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import FileIntake from './FileIntake.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const { id } = untrack(() => benchmark.record);
  const task = benchmarks.task(id);
  const specs = $derived(goldFileSpecs(benchmark.config).map((spec) => ({ ...spec, id: spec.key })));
  const downloadable = $derived(
    unloadedGold(benchmark).filter((spec) => goldAddress(benchmark.record, spec)),
  );

  function download(wanted: GoldFileSpec[]): void {
    void task.run('Downloading', async (context) => {
      const failures: string[] = [];
      for (const spec of wanted) {
        context.signal.throwIfAborted();
        await downloadGold(benchmark.record, spec, context).catch((error: Error) =>
          failures.push(`${nameOf(spec.dataset)}, ${spec.split}: ${error.message}`),
        );
      }
      if (failures.length > 0) throw new Error(failures.join(' '));
    });
  }

  function supplyByName(files: PickedFile[]): void {
    void task.run('Opening', async (context) => {
      if ((await supplyGoldByName(id, files, context)) === 0)
        throw new Error(
          'None of these files has a name that belongs to exactly one data set. Use the button beside a data set to supply any file.',
        );
    });
  }
</script>

<Section
  title="Gold data"
  note="Scoring needs each test set. Dev sets only go into the packs. Nothing is downloaded until you ask.{library
    .store.isShared
    ? ' Other pages opened from disk can read this browser’s storage, so a test set that you supply is kept only while this page is open. Keep its file.'
    : ''}"
>
  {#snippet controls()}
    {#if downloadable.length > 0}<button class="button primary" onclick={() => download(downloadable)}>
        Download all
      </button>{/if}
    <FileIntake
      hint="Drop the gold files or their folder"
      buttons={['Match files by name']}
      onpicked={supplyByName}
    />
  {/snippet}
  <ShortList label="Gold data" items={specs}>
    {#snippet item(spec)}
      {const file = $derived(loadedGold(benchmark.record, spec.tagset, spec.dataset, spec.split))}
      {const known = $derived(file ?? awaitedGold(benchmark, spec.tagset, spec.dataset, spec.split))}
      {const address = $derived(goldAddress(benchmark.record, spec))}
      <div class="row spread" role="group" aria-label="{nameOf(spec.dataset)}, {spec.split}">
        <div class="grow">
          <h3>
            <bdi>{nameOf(spec.dataset)}</bdi>, {spec.split}
            <span class={['badge', { warning: !file }]}>{file ? 'Loaded' : 'Not loaded'}</span>
          </h3>
          <p class="note">
            {[nameOf(spec.tagset), spec.dataset.licence].filter(Boolean).join(' · ')} ·
            {#if address}<a href={address} target="_blank" rel="noopener noreferrer">
                {baseName(address)}
              </a>{:else}{known?.name ?? spec.source.file}{/if}
            {#if known}· SHA-256 <code>{known.file.slice(0, 16)}</code>{/if}
          </p>
        </div>
        <div class="row">
          {#if address && !file}<button class="button" onclick={() => download([spec])}>Download</button>{/if}
          <FileButton
            label={file ? 'Replace' : 'Choose the file'}
            onfiles={([picked]) => task.run('Opening', (context) => supplyGold(id, spec, picked, context))}
          />
        </div>
      </div>
    {/snippet}
  </ShortList>
</Section>
