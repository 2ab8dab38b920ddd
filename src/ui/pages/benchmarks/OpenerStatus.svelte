<script lang="ts">
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { hrefOf } from '../../../state/app/route.svelte.ts';
  import type { BenchmarkOpener } from '../../../state/benchmarks/opener.svelte.ts';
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

{#if opener.invalid}
  {const { name, mistakes } = $derived(opener.invalid)}
  <Banner tone="error">
    <bdi>{name}</bdi> has {counted(mistakes.length, 'mistake')}, so it was not opened.
  </Banner>
  <ConfigMistakes {mistakes} />
{/if}
