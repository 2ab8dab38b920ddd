<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import {
    pendingMetrics,
    trustedMetrics,
    withoutFailedMetrics,
  } from '../../../engine/benchmark/custom-metric/pending.ts';
  import { unloadedGold } from '../../../engine/benchmark/gold.ts';
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { unscoredFiles } from '../../../engine/benchmark/results.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { route } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import {
    allowCustomMetrics,
    bringUpToDate,
    rerunFailedMetrics,
    scoreAfterUpdate,
  } from '../../../state/benchmarks/scoring.ts';
  import Banner from '../../widgets/Banner.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  let { benchmark, tab }: { benchmark: Benchmark; tab: string } = $props();
  let reviewing = $state(false);
  const task = benchmarks.task(untrack(() => benchmark.record.id));

  const missing = $derived(unloadedGold(benchmark).filter(({ split }) => split === 'test'));
  const waiting = $derived(unscoredFiles(benchmark).length + pendingMetrics(benchmark).length);
  const untrusted = $derived(
    benchmark.config.metrics.filter((each) => !trustedMetrics(benchmark).includes(each)),
  );

  onMount(() => scoreAfterUpdate(benchmark));

  function allow(): void {
    reviewing = false;
    allowCustomMetrics(benchmark);
  }
</script>

{#if missing.length > 0 && (tab === 'submit' || (tab === 'leaderboard' && benchmark.submissions.length > 0))}
  <Banner tone="warning" action="Load the gold" onaction={() => route.go(route.path, { tab: 'data' })}>
    {counted(missing.length, 'test set is', 'test sets are')} not loaded, so nothing can be scored on
    {missing.length > 1 ? 'them' : 'it'} yet.
  </Banner>
{/if}

{#if waiting > 0 && !task.progress}
  <Banner tone="warning" action="Score now" onaction={() => bringUpToDate(benchmark.record.id)}>
    {counted(waiting, 'submitted file has', 'submitted files have')} not been scored against the present gold, options
    and metrics.
  </Banner>
{/if}

{#if untrusted.length > 0 && (tab === 'submit' || tab === 'leaderboard')}
  <Banner action="Review the code" onaction={() => (reviewing = true)}>
    This benchmark brings {counted(untrusted.length, 'custom metric')}. Its code runs only if you agree.
  </Banner>
{/if}

{#if tab === 'leaderboard' && untrusted.length === 0 && !task.progress && withoutFailedMetrics(benchmark).length > 0}
  <Banner action="Run it again" onaction={() => rerunFailedMetrics(benchmark)}>
    A custom metric has failed. Its cell says why.
  </Banner>
{/if}

<TaskStatus {task} />

{#if reviewing}
  <Dialog title="Custom metrics" onclose={() => (reviewing = false)}>
    <p>
      This code runs in a sealed interpreter, with limits on time and memory. It sees the aligned sentences,
      and cannot reach the network, this page or your stored files.
    </p>
    {#each untrusted as { name, code } (name)}<h3>{name}</h3>
      <pre class="well">{code}</pre>{/each}
    <div class="row"><button class="button primary" onclick={allow}>Allow and run</button></div>
  </Dialog>
{/if}
