<script lang="ts">
  import { onDestroy } from 'svelte';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import { openOwnFiles } from '../../../state/app/own-files.ts';
  import { hrefOf, route } from '../../../state/app/route.svelte.ts';
  import { Task } from '../../../state/app/task.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { fileOpener } from '../../../state/benchmarks/opener.svelte.ts';
  import { fetchPreset, PRESETS, type Preset } from '../../../state/benchmarks/presets.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import NamedItem from '../../widgets/NamedItem.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import DeployedList from './DeployedList.svelte';
  import OpenerStatus from './OpenerStatus.svelte';

  let doomed = $state.raw<{ id: string; title: string; submissions: number } | null>(null);

  function remove(id: string, title: string): void {
    doomed = null;
    void benchmarks.delete(id, title);
  }

  onDestroy(() => fileOpener.clear());

  async function open(dropped: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    const files = await openOwnFiles(dropped);
    if (files.length > 0) await fileOpener.open(() => files);
  }

  const task = new Task();

  async function use(preset: Preset): Promise<void> {
    const id = await task.run('Opening the preset', async ({ signal }) =>
      benchmarks.create({ yaml: await fetchPreset(preset, signal) }),
    );
    if (id) route.go(`/benchmarks/${id}`);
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
<DropAnywhere hint="Drop a benchmark’s YAML and gold, a pack or a leaderboard" onfiles={open} />

<Section
  title="From a file"
  note="A YAML file, alone or with its gold files; a full pack or a participant pack; or a leaderboard.json. You can also drop them on this page."
>
  <div class="row">
    <FileButton label="Open a benchmark" multiple onfiles={open} />
    <FileButton label="Open a folder" folder onfiles={open} />
  </div>
  <OpenerStatus opener={fileOpener} />
</Section>
<Section title="Presets" note="Ordinary benchmark files. You get a copy of your own to change.">
  <ul class="plain-list stack">
    {#each PRESETS as preset (preset.file)}
      <li class="row spread">
        <div class="grow">
          <h3>{preset.name}</h3>
          <p class="note">{preset.about}</p>
        </div>
        <button class="button" disabled={!!task.progress} onclick={() => use(preset)}>
          Use {preset.name}
        </button>
      </li>
    {/each}
  </ul>
  <TaskStatus {task} />
  <p class="note">
    They follow <cite>
      NLPre: a revised approach towards language-centric benchmarking of Natural Language Preprocessing
      systems
    </cite> (2024). The keys are our own: we claim no compatibility with NLPre’s YAML.
  </p>
</Section>
