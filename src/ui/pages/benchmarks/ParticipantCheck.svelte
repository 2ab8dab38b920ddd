<script lang="ts">
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import type { OutputCheck } from '../../../services/benchmark/checks.ts';
  import { submissionCheck } from '../../../state/benchmarks/participant.svelte.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Section from '../../widgets/Section.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import SubmissionFiles from './SubmissionFiles.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();

  const check = $derived(submissionCheck(benchmark.record.id));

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

<Section
  title="Check a submission"
  note="This finds what would keep your output on the test sets from being ranked. It gives no scores, since only the organiser has the test gold."
>
  <SubmissionFiles
    config={benchmark.config}
    checked={check.result}
    onpicked={(files) => check.check(benchmark, files)}
  />
  <TaskStatus task={check} />
  {#each check.result?.outputs ?? [] as [name, output] (name)}
    {const [tone, text] = $derived(verdictOf(output))}
    <Banner {tone}><strong><bdi>{name}</bdi></strong> {text}</Banner>
  {/each}
</Section>
