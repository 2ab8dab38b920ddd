<script lang="ts">
  import { type Benchmark } from '../../../engine/benchmark/model.ts';
  import { pagesOf } from '../../../engine/benchmark/pages.ts';
  import type { OutputCheck } from '../../../services/benchmark/checks.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { SubmissionCheck } from '../../../state/benchmarks/participant.svelte.ts';
  import SubmissionPicker from '../../views/benchmarks/SubmissionPicker.svelte';
  import SubmissionProblems from '../../views/benchmarks/SubmissionProblems.svelte';
  import Markdown from '../../views/markdown/Markdown.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import Section from '../../widgets/Section.svelte';
  import Tabs from '../../widgets/Tabs.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import ParticipantData from './ParticipantData.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const check = new SubmissionCheck();
  const { title, language } = $derived(benchmark.config);
  const pages = $derived(pagesOf(benchmark.config));
  const tabs = $derived({
    data: 'Data',
    check: 'Check a submission',
    ...(pages.length > 0 && { about: 'About' }),
  });
  const tab = $derived(route.choice('tab', Object.keys(tabs)));

  const { config } = $derived(benchmark);

  function verdictOf(output: OutputCheck | null): [tone: 'info' | 'warning' | 'error', text: string] {
    if (!output) return ['warning', 'was not checked, because the pack lacks the text of its data set.'];
    const { refused, faults, notPredicted } = output;
    if (refused) return ['error', `cannot be scored. ${refused}`];
    const lacks = notPredicted.length > 0 ? ` It has nothing to score for ${notPredicted.join(', ')}.` : '';
    if (faults.length > 0) return ['error', `would be scored, but not ranked. ${faults.join(' ')}${lacks}`];
    return [
      lacks ? 'warning' : 'info',
      `can be scored: it is readable, and has the test set’s text.${lacks}`,
    ];
  }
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
    <Section
      title="Check a submission"
      note="This finds what would keep your output on the test sets from being ranked. It gives no scores, since only the organiser has the test gold."
    >
      <SubmissionPicker {config} onfiles={(files) => check.check(benchmark, files)} />
      <TaskStatus task={check} />
      {#if check.result}
        <SubmissionProblems {config} checked={check.result} />
        {#each check.result.outputs as [name, output] (name)}
          {const [tone, text] = $derived(verdictOf(output))}
          <Banner {tone}><strong><bdi>{name}</bdi></strong> {text}</Banner>
        {/each}
      {/if}
    </Section>
  {:else}
    {#each pages as page, i (i)}<Section title={page.title}><Markdown text={page.text} /></Section>{/each}
  {/if}
</Tabs>
