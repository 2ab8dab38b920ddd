<script lang="ts">
  import { counted } from '../../../engine/report/numbers.ts';
  import type { BenchmarkOpener } from '../../../state/benchmark-opener.svelte.ts';
  import { hrefOf } from '../../../state/route.svelte.ts';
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
  <ul class="plain-list stack" aria-label="Mistakes">
    {#each mistakes as { line, column, message, excerpt }, i (i)}
      <li>
        <strong>Line {line}, column {column}:</strong>
        {message}
        {#if excerpt}<pre class="note">{excerpt}</pre>{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    overflow-wrap: anywhere;
  }

  pre {
    margin: var(--space-1) 0 0;
    white-space: pre-wrap;
  }
</style>
