<script lang="ts">
  import { counted } from '../../../engine/report/numbers.ts';
  import type { BenchmarkOpener } from '../../../state/benchmark-opener.svelte.ts';
  import { hrefOf } from '../../../state/route.svelte.ts';
  import ConfigMistakes from '../../views/benchmarks/ConfigMistakes.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  let { opener }: { opener: BenchmarkOpener } = $props();
</script>

{#snippet toData()}
  <a class="button" href={hrefOf(`/benchmarks/${opener.stored}`, { tab: 'data' })}>
    Open it without this gold
  </a>
{/snippet}

<TaskStatus task={opener.task} actions={opener.stored ? toData : undefined} />

{#if opener.mistaken}
  {const { name, mistakes } = $derived(opener.mistaken)}
  <Banner tone="error">
    <bdi>{name}</bdi> has {counted(mistakes.length, 'mistake')}, so it was not opened.
  </Banner>
  <ConfigMistakes {mistakes} />
{/if}
