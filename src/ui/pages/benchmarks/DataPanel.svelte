<script lang="ts">
  import { baseName } from '../../../engine/file-names.ts';
  import { goldNeeds, loadedGold, type GoldNeed } from '../../../engine/benchmark/gold.ts';
  import { nameOf } from '../../../engine/benchmark/rows.ts';
  import {
    addressOf,
    downloadGold,
    supplyGold,
    supplyGoldByName,
    unloadedGold,
  } from '../../../state/benchmark-gold.ts';
  import { benchmarkTask as task } from '../../../state/benchmark-work.ts';
  import type { Benchmark } from '../../../state/benchmarks.svelte.ts';
  import type { Offered } from '../../../state/workspace.svelte.ts';
  import { offeredFiles } from '../../dropped-files.ts';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const { id } = $derived(benchmark.record);
  const needs = $derived(goldNeeds(benchmark.config).map((need) => ({ ...need, id: need.key })));
  const downloadable = $derived(unloadedGold(benchmark).filter((need) => addressOf(benchmark, need)));

  function download(wanted: GoldNeed[]): void {
    void task.run('Downloading', async (onProgress, signal) => {
      const failures: string[] = [];
      for (const need of wanted) {
        signal.throwIfAborted();
        await downloadGold(benchmark, need, onProgress, signal).catch((error: Error) =>
          failures.push(`${nameOf(need.dataset)}, ${need.split}: ${error.message}`),
        );
      }
      if (failures.length > 0) throw new Error(failures.join(' '));
    });
  }

  function supplyByName(files: Offered[] | Promise<Offered[]>): void {
    void task.run('Opening', async (onProgress) => {
      if ((await supplyGoldByName(id, await files, onProgress)) === 0)
        throw new Error(
          'None of these files has a name that the benchmark asks for. Use the button beside a data set to supply any file.',
        );
    });
  }
</script>

<DropAnywhere hint="Drop the gold files or their folder" onfiles={supplyByName} />

<Section
  title="Gold data"
  note="Scoring needs each test set. Dev sets only go into the packs. Nothing is downloaded until you ask."
>
  {#snippet controls()}
    {#if downloadable.length > 0}<button class="button primary" onclick={() => download(downloadable)}>
        Download all
      </button>{/if}
    <FileButton label="Match files by name" multiple onfiles={(files) => supplyByName(offeredFiles(files))} />
  {/snippet}
  <ShortList label="Gold data" items={needs} empty="">
    {#snippet item(need)}
      {const slot = $derived(loadedGold(benchmark.record, need.tagset, need.dataset, need.split))}
      {const address = $derived(addressOf(benchmark, need))}
      <div class="row spread" role="group" aria-label="{nameOf(need.dataset)}, {need.split}">
        <div class="about">
          <h3>
            <bdi>{nameOf(need.dataset)}</bdi>, {need.split}
            <span class={['badge', { warning: !slot }]}>{slot ? 'Loaded' : 'Not loaded'}</span>
          </h3>
          <p class="note">
            {[nameOf(need.tagset), need.dataset.licence].filter(Boolean).join(' · ')} ·
            {#if address}<a href={address} target="_blank" rel="noopener noreferrer">
                {baseName(address)}
              </a>{:else}{slot?.name ?? need.source.file}{/if}
            {#if slot}· SHA-256 <code>{slot.file.slice(0, 16)}</code>{/if}
          </p>
        </div>
        <div class="row">
          {#if address && !slot}<button class="button" onclick={() => download([need])}>Download</button>{/if}
          <FileButton
            label={slot ? 'Replace' : 'Choose the file'}
            onfiles={(files) =>
              task.run('Opening', (onProgress) => supplyGold(id, need, offeredFiles(files)[0], onProgress))}
          />
        </div>
      </div>
    {/snippet}
  </ShortList>
</Section>

<style>
  .about {
    min-width: 0;
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
