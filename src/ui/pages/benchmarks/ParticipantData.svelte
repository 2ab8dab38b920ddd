<script lang="ts">
  import { loadedGold } from '../../../engine/benchmark/gold.ts';
  import { type Benchmark, nameOf } from '../../../engine/benchmark/model.ts';
  import type { FileRef } from '../../../engine/experiment/setup.ts';
  import { scoreOnDev } from '../../../state/benchmarks/participant.svelte.ts';
  import { fileTools } from '../../../state/library/file-tools.ts';
  import ConversionStatus, { Conversion } from '../../views/files/ConversionStatus.svelte';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const conversion = new Conversion();
</script>

{#snippet save(label: string, ref: FileRef, to?: 'text')}
  <DownloadButton
    text={label}
    onclick={() =>
      conversion.save((context) =>
        to ? fileTools.convert(ref, to, context) : fileTools.original(ref, context),
      )}
  />
{/snippet}

<p class="note">
  Run your system on the dev text, and score its output here as often as you like. Then run it on the test
  text, check that output, and send it to the organiser.
</p>
<ConversionStatus {conversion} />
{#each benchmark.config.tagsets as tagset (tagset.id)}
  <Section title={benchmark.config.tagsets.length > 1 ? nameOf(tagset) : 'Data sets'}>
    {#snippet controls()}
      {#if tagset.datasets.filter(({ dev }) => dev).length > 1}<button
          class="button"
          onclick={() => scoreOnDev(benchmark, tagset, tagset.datasets)}
        >
          Score on all dev sets
        </button>{/if}
    {/snippet}
    <ShortList label="Data sets of {nameOf(tagset)}" items={tagset.datasets}>
      {#snippet item(dataset)}
        {const dev = $derived(loadedGold(benchmark.record, tagset, dataset, 'dev'))}
        {const test = $derived(loadedGold(benchmark.record, tagset, dataset))}
        <div class="row spread" role="group" aria-label={nameOf(dataset)}>
          <div class="grow">
            <h3><bdi>{nameOf(dataset)}</bdi>{dataset.optional ? ' (optional)' : ''}</h3>
            <p class="note">
              {dataset.tasks.join(', ')}{dev ? '' : ' · no dev gold'}{test ? '' : ' · no test text'}
            </p>
          </div>
          <div class="row">
            {#if dev}
              <button class="button primary" onclick={() => scoreOnDev(benchmark, tagset, [dataset])}>
                Score on dev
              </button>
              {@render save('Dev gold', dev)}
              {@render save('Dev text', dev, 'text')}
            {/if}
            {#if test}{@render save('Test text', test)}{/if}
          </div>
        </div>
      {/snippet}
    </ShortList>
  </Section>
{/each}
