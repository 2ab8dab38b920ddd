<script lang="ts">
  import { buildLeaderboard } from '../../../engine/benchmark/leaderboard.ts';
  import type { BenchmarkRecord } from '../../../engine/benchmark/model.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { setProvenance } from '../../provenance.ts';
  import Awaited from '../../widgets/Awaited.svelte';
  import Tabs from '../../widgets/Tabs.svelte';
  import BenchmarkAlerts from './BenchmarkAlerts.svelte';
  import DataPanel from './DataPanel.svelte';
  import LeaderboardPanel from './LeaderboardPanel.svelte';
  import SubmitPanel from './SubmitPanel.svelte';

  let { record }: { record: BenchmarkRecord } = $props();

  const benchmark = $derived(benchmarks.get(record.id));
  const leaderboard = $derived(record.leaderboard ?? (benchmark && buildLeaderboard(benchmark)));
  const drafts = $derived(benchmark?.submissions.filter(({ published }) => !published).length);

  const tabs = $derived([
    ...(leaderboard
      ? [
          { id: 'leaderboard', text: 'Leaderboard' },
          { id: 'analysis', text: 'Analysis' },
        ]
      : []),
    ...(benchmark
      ? [
          { id: 'about', text: 'About' },
          { id: 'data', text: 'Data' },
          { id: 'submit', text: 'Submit', badge: drafts },
          { id: 'publish', text: 'Publish' },
        ]
      : []),
    ...(record.leaderboard ? [] : [{ id: 'setup', text: 'Setup' }]),
  ]);
  const tab = $derived(
    route.choice(
      'tab',
      tabs.map(({ id }) => id),
    ),
  );

  setProvenance(() => (leaderboard ? [`${leaderboard.title}, goldlens:${leaderboard.goldlens}`] : []));
</script>

<header>
  <h1><bdi>{leaderboard?.title ?? 'Benchmark'}</bdi></h1>
  <p class="note">
    {leaderboard?.language}{record.leaderboard ? ' · a published leaderboard, read-only' : ''}
  </p>
</header>

<Tabs label="Benchmark" {tabs} value={tab} onchange={(id) => route.go(route.path, { tab: id })}>
  {#if benchmark}<BenchmarkAlerts {benchmark} {tab} />{/if}
  {#if tab === 'leaderboard' && leaderboard}
    <LeaderboardPanel {leaderboard} {benchmark} />
  {:else if tab === 'data' && benchmark}
    <DataPanel {benchmark} />
  {:else if tab === 'submit' && benchmark}
    <SubmitPanel {benchmark} />
  {:else if tab === 'analysis' && leaderboard}
    <Awaited load={() => import('./AnalysisPanel.svelte')}>
      {#snippet children({ default: Panel })}<Panel {leaderboard} />{/snippet}
    </Awaited>
  {:else if tab === 'about' && benchmark}
    <Awaited load={() => import('./RepositoryPages.svelte')}>
      {#snippet children({ default: Panel })}<Panel {benchmark} />{/snippet}
    </Awaited>
  {:else if tab === 'publish' && benchmark}
    <Awaited load={() => import('./PublishPanel.svelte')}>
      {#snippet children({ default: Panel })}<Panel {benchmark} />{/snippet}
    </Awaited>
  {:else if tab === 'setup'}
    <Awaited load={() => import('./SetupEditor.svelte')}>
      {#snippet children({ default: SetupEditor })}<SetupEditor
          yaml={record.yaml}
          saveLabel="Save changes"
          onsave={(yaml) => benchmarks.setYaml(record.id, yaml)}
        />{/snippet}
    </Awaited>
  {/if}
</Tabs>

<style>
  header {
    overflow-wrap: anywhere;
  }
</style>
