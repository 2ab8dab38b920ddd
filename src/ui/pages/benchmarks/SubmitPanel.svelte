<script lang="ts">
  import { untrack } from 'svelte';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import { draftLeaderboard } from '../../../engine/benchmark/leaderboard.ts';
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import { changeSubmissions } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { pendingSubmission } from '../../../state/benchmarks/submission-form.svelte.ts';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import SubmissionCard from './SubmissionCard.svelte';
  import SubmissionFiles from './SubmissionFiles.svelte';
  import SubmissionForm from './SubmissionForm.svelte';

  let { benchmark }: { benchmark: Benchmark } = $props();
  const pending = pendingSubmission(untrack(() => benchmark.record.id));

  const { config } = $derived(benchmark);
  const checked = $derived(pending.checked(config));
  const usable = $derived(
    checked?.candidates.filter(({ missing }) => missing.length === 0 || config.missing === 'zero') ?? [],
  );
  const { tagsets, customMetrics } = $derived(draftLeaderboard(benchmark));
  const listed = $derived(
    benchmark.submissions.toReversed().flatMap((submission) => {
      const board = tagsets.find(({ id }) => id === submission.tagset);
      const row = board?.rows.find(({ id }) => id === submission.id);
      return board && row ? [{ id: submission.id, submission, board, row }] : [];
    }),
  );
  const drafts = $derived(listed.filter(({ submission }) => !submission.published));
  const published = $derived(listed.filter(({ submission }) => submission.published));
  const publishable = $derived(
    drafts.flatMap(({ row, submission }) =>
      row.scores[OVERALL].unranked?.code === 'incomplete' ? [] : submission,
    ),
  );
</script>

{#snippet card({ submission, board, row }: (typeof listed)[number])}
  <SubmissionCard {board} {row} {customMetrics} {submission} />
{/snippet}

<Section title="New submission">
  <SubmissionFiles
    {config}
    {checked}
    note="A folder for each team loads many submissions at once."
    onpicked={(files) => pending.check(benchmark, files)}
  />
  {#if usable.length > 0}<SubmissionForm {pending} {usable} />{/if}
</Section>

{#if drafts.length > 0}
  <Section
    title="Drafts"
    note="Private: a draft is on no leaderboard and in no pack until you publish it. A data set’s name opens its full report."
  >
    {#snippet controls()}
      {#if publishable.length > 1}
        <button class="button" onclick={() => changeSubmissions(publishable, () => ({ published: true }))}>
          Publish {counted(publishable.length, 'draft')}
        </button>
      {/if}
    {/snippet}
    <ShortList label="Drafts" items={drafts} item={card} />
  </Section>
{/if}

{#if published.length > 0}
  <Section title="Published">
    <ShortList label="Published" items={published} item={card} />
  </Section>
{/if}
