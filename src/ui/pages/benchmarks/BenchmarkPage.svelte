<script lang="ts">
  import { buildLeaderboard } from '../../../engine/benchmark/leaderboard.ts';
  import type { BenchmarkRecord } from '../../../engine/benchmark/model.ts';
  import { pagesOf } from '../../../engine/benchmark/pages.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { setProvenance } from '../../provenance.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import Section from '../../widgets/Section.svelte';
  import Tabs from '../../widgets/Tabs.svelte';
  import BenchmarkAlerts from './BenchmarkAlerts.svelte';
  import DataPanel from './DataPanel.svelte';
  import LeaderboardPanel from './LeaderboardPanel.svelte';
  import SubmitPanel from './SubmitPanel.svelte';

  let { record }: { record: BenchmarkRecord } = $props();

  const parsed = $derived(benchmarks.get(record.id));
  const [pack, benchmark] = $derived(record.isParticipantPack ? [parsed, undefined] : [undefined, parsed]);
  const leaderboard = $derived(record.leaderboard ?? (benchmark && buildLeaderboard(benchmark)));
  const about = $derived(leaderboard ?? pack?.config);
  const pages = $derived(pack ? pagesOf(pack.config) : []);
  const drafts = $derived(benchmark?.submissions.filter(({ published }) => !published).length);

  const tabs = $derived({
    ...(leaderboard && { leaderboard: 'Leaderboard', analysis: 'Analysis' }),
    ...(benchmark && { about: 'About', data: 'Data', submit: 'Submit', publish: 'Publish' }),
    ...(pack && { data: 'Data', check: 'Check a submission' }),
    ...(pages.length > 0 && { about: 'About' }),
    ...(!record.leaderboard && !pack && { setup: 'Setup' }),
  });
  const tab = $derived(route.choice('tab', Object.keys(tabs)));

  setProvenance(() => (leaderboard ? [`${leaderboard.title}, goldlens:${leaderboard.goldlens}`] : []));
</script>

<header>
  <h1><bdi>{about?.title ?? 'Benchmark'}</bdi></h1>
  <p class="note">
    {about?.language}
    {#if record.leaderboard}· a published leaderboard, read-only{/if}
    {#if pack}· a participant pack, without test gold{/if}
  </p>
</header>

<Tabs
  label={pack ? 'Participant pack' : 'Benchmark'}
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
    <Lazy load={() => import('./SetupEditor.svelte')} {record} />
  {:else if tab === 'data' && pack}
    <Lazy load={() => import('./ParticipantData.svelte')} benchmark={pack} />
  {:else if tab === 'check' && pack}
    <Lazy load={() => import('./ParticipantCheck.svelte')} benchmark={pack} />
  {:else}
    {#each pages as { title, text }, i (i)}
      <Section {title}><Lazy load={() => import('../../views/markdown/Markdown.svelte')} {text} /></Section>
    {/each}
  {/if}
</Tabs>
