<script lang="ts">
  import { goldTitle, unloadedGold } from '../../../engine/benchmark/gold.ts';
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { Pack } from '../../../services/archive/full-pack.ts';
  import { hrefOf, route } from '../../../state/app/route.svelte.ts';
  import { Task } from '../../../state/app/task.svelte.ts';
  import { type Publication, publicationsOf } from '../../../state/benchmarks/publishing.ts';
  import { download } from '../../download.ts';
  import Banner from '../../widgets/Banner.svelte';
  import DownloadButton from '../../widgets/DownloadButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import TaskStatus from '../../widgets/TaskStatus.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();
  const task = new Task();
  /** The section in which a button was last pressed. */
  let active = $state<string | null>(null);
  /** A file with warnings is saved only once they have been shown. */
  let held = $state.raw<(Pack & { name: string }) | null>(null);

  const missing = $derived(unloadedGold(benchmark));
  const { participants, everyone, colleagues } = $derived(publicationsOf(benchmark));
  const published = $derived(benchmark.submissions.filter((each) => each.published).length);

  async function save(section: string, { name, make }: Publication): Promise<void> {
    active = section;
    held = null;
    const made = await task.run(`Making ${name}`, make);
    if (made?.warnings.length) held = { ...made, name };
    else if (made) download(name, made.blob);
  }
</script>

{#snippet section(title: string, note: string, choices: Publication[])}
  <Section {title} {note}>
    <div class="row">
      {#each choices as choice (choice.label)}
        <DownloadButton text={choice.label} onclick={() => save(title, choice)} />
      {/each}
    </div>
    {#if active === title}
      <TaskStatus {task} />
      {#if held}
        {const { name, blob, warnings } = $derived(held)}
        <Banner tone="warning" action="Save it anyway" onaction={() => download(name, blob)}>
          {#each warnings as warning, i (i)}{warning}<br />{/each}
        </Banner>
      {/if}
    {/if}
  </Section>
{/snippet}

<p class="note">
  A browser cannot hide gold from the person who runs it. To keep a test set hidden, keep its gold on this
  machine, score the submissions here, and hand out only the participant pack and the leaderboard.
</p>

{#if missing.length > 0}
  <Banner tone="warning">
    The packs will lack gold that is not loaded: {missing.map((spec) => goldTitle(spec)).join('; ')}.
    {#snippet actions()}<a class="button" href={hrefOf(route.path, { tab: 'data' })}>Load gold</a>{/snippet}
  </Banner>
{/if}

{@render section(
  'For participants',
  'The pages, the dev gold, the test sets as raw text only, and a note on how to lay out a submission. It holds no test annotation. The handout is Goldlens itself with this pack inside: one file, which opens with a double click.',
  participants,
)}
{@render section(
  'For everyone',
  'Scores, ranks and intervals, without drafts and without any gold text. Goldlens opens the JSON read-only, and the HTML page needs no other file.',
  everyone,
)}
{@render section(
  'For a classroom or a colleague',
  `The setup, ${counted(published, 'published submission')} and all gold, test sets included. Drafts stay private.`,
  colleagues,
)}
