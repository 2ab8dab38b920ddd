<script lang="ts">
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { SubmissionCheck } from '../../../state/benchmarks/participant.svelte.ts';
  import Markdown from '../../views/markdown/Markdown.svelte';
  import Section from '../../widgets/Section.svelte';
  import Tabs from '../../widgets/Tabs.svelte';
  import ParticipantCheck from './ParticipantCheck.svelte';
  import ParticipantData from './ParticipantData.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const check = new SubmissionCheck();
  const { title, language, pages = [] } = $derived(benchmark.config);
  const tabs = $derived({
    data: 'Data',
    check: 'Check a submission',
    ...(pages.length > 0 && { about: 'About' }),
  });
  const tab = $derived(route.choice('tab', Object.keys(tabs)));
</script>

<header>
  <h1><bdi>{title}</bdi></h1>
  <p class="note">{language} · a participant pack, without test gold</p>
</header>
<Tabs
  label="Participant pack"
  options={tabs}
  value={tab}
  onchange={(id) => route.go(route.path, { tab: id })}
>
  {#if tab === 'data'}
    <ParticipantData {benchmark} />
  {:else if tab === 'check'}
    <ParticipantCheck {benchmark} {check} />
  {:else}
    {#each pages as page, i (i)}<Section title={page.title}><Markdown text={page.text} /></Section>{/each}
  {/if}
</Tabs>
