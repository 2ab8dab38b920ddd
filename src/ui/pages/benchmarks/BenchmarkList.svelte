<script lang="ts">
  import { onDestroy } from 'svelte';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { hrefOf } from '../../../state/app/route.svelte.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { DEPLOYED_INDEX, listDeployed, type Offer, PRESETS } from '../../../state/benchmarks/offers.ts';
  import { BenchmarkOpener, fileOpener } from '../../../state/benchmarks/opener.svelte.ts';
  import { library } from '../../../state/library/library.svelte.ts';
  import { notifications } from '../../../state/library/notifications.svelte.ts';
  import ConfigMistakes from '../../views/benchmarks/ConfigMistakes.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import NamedItem from '../../widgets/NamedItem.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';
  import FileIntake from './FileIntake.svelte';

  let doomed = $state.raw<{ id: string; title: string } | null>(null);

  function remove(id: string, title: string): void {
    doomed = null;
    benchmarks.task(id).cancel();
    void notifications.delete('benchmarks', id, title);
  }

  const [siteOpener, presetOpener] = [new BenchmarkOpener(), new BenchmarkOpener()];
  onDestroy(() => (fileOpener.invalid = fileOpener.error = null));
</script>

{#snippet status(opener: BenchmarkOpener)}
  {#snippet toData()}
    <a class="button" href={hrefOf(`/benchmarks/${opener.stored}`, { tab: 'data' })}>
      Open it without this gold
    </a>
  {/snippet}
  <TaskStatus task={opener} actions={opener.stored ? toData : undefined} />
  {#if opener.invalid}
    {const { name, mistakes } = $derived(opener.invalid)}
    <Banner tone="error">
      <bdi>{name}</bdi> has {counted(mistakes.length, 'mistake')}, so it was not opened.
    </Banner>
    <ConfigMistakes {mistakes} />
  {/if}
{/snippet}

{#snippet offered(label: string, offers: Offer[], opener: BenchmarkOpener)}
  <ul class="plain-list stack" aria-label={label}>
    {#each offers as { title, description, source, url }, i (i)}
      {const verb = $derived(library.benchmarks.some(({ base }) => base === url) ? 'Update' : 'Open')}
      <li class="row spread">
        <div class="grow">
          <h3><bdi>{title}</bdi></h3>
          {#if description}<p class="note">{description}</p>{/if}
        </div>
        <button
          class="button"
          aria-label={url && `${verb} ${title}`}
          disabled={!url && !!opener.progress}
          onclick={() => opener.open(source, url)}
        >
          {url ? verb : `Use ${title}`}
        </button>
      </li>
    {/each}
  </ul>
  {@render status(opener)}
{/snippet}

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
  {const { id, title } = $derived(doomed)}
  {const submissions = $derived(benchmarks.submissionsOf(id).length)}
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
        ondelete={() => (doomed = { id: record.id, title })}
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

{#await listDeployed() then deployed}
  {#if !deployed}
    <Banner tone="warning">
      This site’s benchmarks cannot be listed: {DEPLOYED_INDEX} is not a JSON list of files. Tell whoever runs the
      site.
    </Banner>
  {:else if deployed.length > 0}
    <Section
      title="On this site"
      note="Opening one stores it on this device. Updating it replaces its setup with the site’s, and keeps your own submissions."
    >
      {@render offered('On this site', deployed, siteOpener)}
    </Section>
  {/if}
{/await}

<Section
  title="From a file"
  note="A YAML file, alone or with its gold files; a full pack or a participant pack; or a leaderboard.json. You can also drop them on this page."
>
  <FileIntake
    hint="Drop a benchmark’s YAML and gold, a pack or a leaderboard"
    buttons={['Open a benchmark', 'Open a folder']}
    onpicked={(files) => fileOpener.open(() => files)}
  />
  {@render status(fileOpener)}
</Section>
<Section title="Presets" note="Ordinary benchmark files. You get a copy of your own to change.">
  {@render offered('Presets', PRESETS, presetOpener)}
  <p class="note">
    They follow <cite>
      NLPre: a revised approach towards language-centric benchmarking of Natural Language Preprocessing
      systems
    </cite> (2024). The keys are our own: we claim no compatibility with NLPre’s YAML.
  </p>
</Section>
