<script lang="ts">
  import type { BenchmarkRecord, SubmissionRecord } from '../../../engine/benchmark/model.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { hrefOf } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import Banner from '../../widgets/Banner.svelte';
  import NamedItem from '../../widgets/NamedItem.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import DeployedList from './DeployedList.svelte';
  import OpenBenchmark from './OpenBenchmark.svelte';
  import PresetList from './PresetList.svelte';

  let { onopen }: { onopen: (id: string) => void } = $props();
  let deleted = $state.raw<{
    title: string;
    benchmarks: BenchmarkRecord[];
    submissions: SubmissionRecord[];
  } | null>(null);

  function remove(record: BenchmarkRecord, title: string): void {
    const submissions = benchmarks.submissionsOf(record.id);
    deleted = { title, benchmarks: [record], submissions };
    void benchmarks.change({ removed: [record.id, ...submissions.map(({ id }) => id)] });
  }

  function undo(): void {
    if (deleted) void benchmarks.change(deleted);
    deleted = null;
  }
</script>

<div class="row spread">
  <div>
    <h1>Benchmarks</h1>
    <p class="note">Rank the tools for one language, from static files and with no server.</p>
  </div>
  <div class="row">
    <a class="button primary" href={hrefOf('/benchmarks/new')}>New benchmark</a>
    <a class="button" href={hrefOf('/benchmarks/split')}>Split a corpus</a>
  </div>
</div>

{#if deleted}
  <Banner>
    Deleted {deleted.title}. Its files stay in the library.
    {#snippet actions()}<button class="button" onclick={undo}>Undo</button>{/snippet}
  </Banner>
{/if}

<Section title="On this device">
  <ShortList
    label="Benchmarks"
    items={benchmarks.records.toReversed()}
    empty="None yet. Start from a preset below, open a file, or set up your own."
  >
    {#snippet item(record)}
      {const about = $derived(record.leaderboard ?? benchmarks.get(record.id)?.config)}
      {const title = $derived(about?.title ?? 'A benchmark whose setup has a mistake')}
      <NamedItem
        name={title}
        href={hrefOf(`/benchmarks/${record.id}`)}
        ondelete={() => remove(record, title)}
      >
        {about?.language} · {record.leaderboard
          ? 'a published leaderboard, read-only'
          : counted(benchmarks.submissionsOf(record.id).length, 'submission')}
      </NamedItem>
    {/snippet}
  </ShortList>
</Section>

<DeployedList oncreated={onopen} />
<OpenBenchmark oncreated={onopen} />
<PresetList oncreated={onopen} />
