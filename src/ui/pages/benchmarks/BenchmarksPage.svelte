<script lang="ts">
  import type { Component } from 'svelte';
  import { hrefOf, route } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import Notifications from '../Notifications.svelte';
  import BenchmarkList from './BenchmarkList.svelte';
  import BenchmarkPage from './BenchmarkPage.svelte';

  const part = $derived(route.path.split('/')[2]);
  const record = $derived(benchmarks.record(part));
</script>

{#if part}<a class="note back" href={hrefOf('/benchmarks')}>← All benchmarks</a>{/if}

<Notifications />

{#if !library.ready}
  <h1 class="visually-hidden">Benchmarks</h1>
{:else if !part}
  <BenchmarkList />
{:else if part === 'new'}
  <h1>New benchmark</h1>
  <Lazy load={() => import('./SetupEditor.svelte')} />
{:else if part === 'split'}
  <Lazy load={(): Promise<{ default: Component }> => import('../SplitterPage.svelte')} />
{:else if record}
  {#key part}<BenchmarkPage {record} />{/key}
{:else}
  <h1>No such benchmark</h1>
  <p>It is not stored in this browser. A benchmark travels as a YAML file or a pack, not as a link.</p>
{/if}

<style>
  .back {
    width: fit-content;
    padding-block: var(--space-1);
    margin-block: calc(-1 * var(--space-2));
    text-decoration: none;
  }
</style>
