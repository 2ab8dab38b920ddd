<script lang="ts">
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { hrefOf } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import Dialog from '../../widgets/Dialog.svelte';
  import NamedItem from '../../widgets/NamedItem.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import DeployedList from './DeployedList.svelte';
  import OpenBenchmark from './OpenBenchmark.svelte';
  import PresetList from './PresetList.svelte';

  let { onopen }: { onopen: (id: string) => void } = $props();
  let doomed = $state.raw<{ id: string; title: string; submissions: number } | null>(null);

  function remove(id: string, title: string): void {
    doomed = null;
    void benchmarks.delete(id, title);
  }
</script>

<div class="row spread">
  <div>
    <h1>Benchmarks</h1>
    <p class="note">Rank the tools for one language, from static files and with no server.</p>
  </div>
  <div class="row">
    <a class="button primary" href={hrefOf('/benchmarks/new')}>New benchmark</a>
    <a class="button" href={hrefOf('/benchmarks/split')}>Split a corpus</a>
  </div>
</div>

{#if doomed}
  {const { id, title, submissions } = $derived(doomed)}
  <Dialog title="Delete this benchmark?" onclose={() => (doomed = null)}>
    <p>
      <bdi>{title}</bdi> will go{submissions > 0 ? `, with its ${counted(submissions, 'submission')}` : ''}.
      Its files stay in the library. You can undo this until you close or reload the page.
    </p>
    <div class="row">
      <button class="button primary" onclick={() => remove(id, title)}>Delete it</button>
      <button class="button" onclick={() => (doomed = null)}>Keep it</button>
    </div>
  </Dialog>
{/if}

<Section title="On this device">
  <ShortList
    label="Benchmarks"
    items={library.benchmarks.toReversed()}
    empty="None yet. Start from a preset below, open a file, or set up your own."
  >
    {#snippet item(record)}
      {const about = $derived(record.leaderboard ?? benchmarks.get(record.id)?.config)}
      {const title = $derived(about?.title ?? 'A benchmark whose setup has a mistake')}
      <NamedItem
        name={title}
        href={hrefOf(`/benchmarks/${record.id}`)}
        ondelete={() =>
          (doomed = { id: record.id, title, submissions: benchmarks.submissionsOf(record.id).length })}
      >
        {about?.language} · {record.leaderboard
          ? 'a published leaderboard, read-only'
          : record.isParticipantPack
            ? 'a participant pack'
            : counted(benchmarks.submissionsOf(record.id).length, 'submission')}
      </NamedItem>
    {/snippet}
  </ShortList>
</Section>

<DeployedList />
<OpenBenchmark />
<PresetList oncreated={onopen} />
