<script lang="ts">
  import { buildLeaderboard } from '../../../engine/benchmark/leaderboard.ts';
  import type { BenchmarkRecord } from '../../../engine/benchmark/model.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { setProvenance } from '../../provenance.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import Tabs from '../../widgets/Tabs.svelte';
  import BenchmarkAlerts from './BenchmarkAlerts.svelte';
  import DataPanel from './DataPanel.svelte';
  import LeaderboardPanel from './LeaderboardPanel.svelte';
  import SubmitPanel from './SubmitPanel.svelte';

  let { record }: { record: BenchmarkRecord } = $props();

  const benchmark = $derived(benchmarks.get(record.id));
  const leaderboard = $derived(record.leaderboard ?? (benchmark && buildLeaderboard(benchmark)));
  const drafts = $derived(benchmark?.submissions.filter(({ published }) => !published).length);

  const tabs = $derived({
    ...(leaderboard && { leaderboard: 'Leaderboard', analysis: 'Analysis' }),
    ...(benchmark && { about: 'About', data: 'Data', submit: 'Submit', publish: 'Publish' }),
    ...(!record.leaderboard && { setup: 'Setup' }),
  });
  const tab = $derived(route.choice('tab', Object.keys(tabs)));

  setProvenance(() => (leaderboard ? [`${leaderboard.title}, goldlens:${leaderboard.goldlens}`] : []));
</script>

<header>
  <h1><bdi>{leaderboard?.title ?? 'Benchmark'}</bdi></h1>
  <p class="note">
    {leaderboard?.language}{record.leaderboard ? ' · a published leaderboard, read-only' : ''}
  </p>
</header>

<Tabs
  label="Benchmark"
  options={tabs}
  badges={{ submit: drafts }}
  value={tab}
  onchange={(id) => route.go(route.path, { tab: id })}
>
  {#if benchmark}<BenchmarkAlerts {benchmark} {tab} />{/if}
  {#if tab === 'leaderboard' && leaderboard}
    <LeaderboardPanel {leaderboard} {benchmark} />
  {:else if tab === 'data' && benchmark}
    <DataPanel {benchmark} />
  {:else if tab === 'submit' && benchmark}
    <SubmitPanel {benchmark} />
  {:else if tab === 'analysis' && leaderboard}
    <Lazy load={() => import('./AnalysisPanel.svelte')} {leaderboard} />
  {:else if tab === 'about' && benchmark}
    <Lazy load={() => import('./RepositoryPages.svelte')} {benchmark} />
  {:else if tab === 'publish' && benchmark}
    <Lazy load={() => import('./PublishPanel.svelte')} {benchmark} />
  {:else if tab === 'setup'}
    <Lazy
      load={() => import('./SetupEditor.svelte')}
      yaml={record.yaml}
      saveLabel="Save changes"
      onsave={(yaml) => benchmarks.setYaml(record.id, yaml)}
    />
  {/if}
</Tabs>
