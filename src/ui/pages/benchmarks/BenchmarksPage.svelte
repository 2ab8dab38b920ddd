<script lang="ts">
  import { benchmarkOfSplit } from '../../../engine/benchmark/from-files.ts';
  import type { FileRef } from '../../../engine/experiment/setup.ts';
  import { hrefOf, route } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { fileTools } from '../../../state/library/file-tools.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import Notifications from '../Notifications.svelte';
  import BenchmarkList from './BenchmarkList.svelte';
  import BenchmarkPage from './BenchmarkPage.svelte';

  const part = $derived(route.path.split('/')[2]);
  const record = $derived(benchmarks.record(part));

  const participantPack = $derived(record?.isParticipantPack && benchmarks.get(part));
  const openAtData = (id: string): void => route.go(`/benchmarks/${id}`, { tab: 'data' });

  async function fromSplit({ name, ...parts }: { name: string; dev: FileRef; test: FileRef }): Promise<void> {
    const layers = (await fileTools.statistics(parts.test))?.layers ?? [];
    route.go(`/benchmarks/${await benchmarks.create(benchmarkOfSplit(name, parts, layers))}`, {
      tab: 'setup',
    });
  }
</script>

{#if part}<a class="note back" href={hrefOf('/benchmarks')}>← All benchmarks</a>{/if}

<Notifications />

{#if !library.ready}
  <h1 class="visually-hidden">Benchmarks</h1>
{:else if !part}
  <BenchmarkList />
{:else if part === 'new'}
  <h1>New benchmark</h1>
  <Lazy
    load={() => import('./SetupEditor.svelte')}
    yaml={null}
    saveLabel="Create benchmark"
    onsave={async (yaml) => openAtData(await benchmarks.create({ yaml }))}
  />
{:else if part === 'split'}
  <Lazy load={() => import('../SplitterPage.svelte')} onbenchmark={fromSplit} />
{:else if participantPack}
  {#key part}<Lazy load={() => import('./ParticipantPage.svelte')} benchmark={participantPack} />{/key}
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
