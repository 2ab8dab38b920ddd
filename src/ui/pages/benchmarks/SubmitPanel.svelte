<script lang="ts">
  import { untrack } from 'svelte';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import { draftLeaderboard } from '../../../engine/benchmark/leaderboard.ts';
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';

  import { pendingSubmission } from '../../../state/benchmarks/submission-form.svelte.ts';
  import { renameSubmission, updateSubmissions } from '../../../state/benchmarks/submissions.ts';
  import { notifications } from '../../../state/library/notifications.svelte.ts';

  import SubmissionCard from '../../views/benchmarks/SubmissionCard.svelte';
  import SubmissionForm from '../../views/benchmarks/SubmissionForm.svelte';
  import SubmissionPicker from '../../views/benchmarks/SubmissionPicker.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import { reportOpener } from './open-report.ts';

  let { benchmark }: { benchmark: Benchmark } = $props();
  const pending = pendingSubmission(untrack(() => benchmark.record.id));

  const { config } = $derived(benchmark);
  const checked = $derived(pending.checked(config));
  const { tagsets, customMetrics } = $derived(draftLeaderboard(benchmark));
  const listed = $derived(
    benchmark.submissions.toReversed().flatMap((submission) => {
      const board = tagsets.find(({ id }) => id === submission.tagset);
      const row = board?.rows.find(({ id }) => id === submission.id);
      return board && row ? [{ id: submission.id, submission, board, row }] : [];
    }),
  );
  const drafts = $derived(listed.filter(({ submission }) => !submission.published));
  const publishable = $derived(
    drafts.filter(({ row }) => row.scores[OVERALL].unranked?.code !== 'incomplete'),
  );
</script>

{#snippet card({ submission, board, row }: (typeof listed)[number])}
  <SubmissionCard
    {board}
    {row}
    {customMetrics}
    {submission}
    onchange={(fields) => updateSubmissions([submission], fields)}
    onrename={(model) => renameSubmission(benchmark.submissions, submission.id, model)}
    ondelete={() =>
      notifications.delete('submissions', submission.id, `the draft ${submission.details.model}`)}
    onreport={(dataset) => reportOpener([submission], dataset)?.()}
  />
{/snippet}

<Section title="New submission">
  <SubmissionPicker {config} onfiles={(files) => pending.check(benchmark, files)}>
    A folder for each team loads many submissions at once.
  </SubmissionPicker>
  {#if checked}<SubmissionForm
      {config}
      {checked}
      bind:details={
        () => pending.details.value ?? { fields: {}, skipped: [] },
        (details) => (pending.details.value = details)
      }
      onscore={(entries, tasks) => pending.score(entries, tasks)}
      ondiscard={() => pending.discard()}
    />{/if}
</Section>

{#if drafts.length > 0}
  <Section
    title="Drafts"
    note="Private: a draft is on no leaderboard and in no pack until you publish it. A data set’s name opens its full report."
  >
    {#snippet controls()}
      {#if publishable.length > 1}
        <button
          class="button"
          onclick={() =>
            updateSubmissions(
              publishable.map(({ submission }) => submission),
              { published: true },
            )}
        >
          Publish {counted(publishable.length, 'draft')}
        </button>
      {/if}
    {/snippet}
    <ShortList label="Drafts" items={drafts} item={card} />
  </Section>
{/if}

{#if listed.length > drafts.length}
  <Section title="Published">
    <ShortList
      label="Published"
      items={listed.filter(({ submission }) => submission.published)}
      item={card}
    />
  </Section>
{/if}
