<script lang="ts">
  import { untrack } from 'svelte';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import type { Benchmark } from '../../../engine/benchmark/model.ts';
  import { scoredRow } from '../../../engine/benchmark/rows.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import { pendingSubmission } from '../../../state/benchmarks/submission-form.svelte.ts';
  import { updateSubmissions } from '../../../state/benchmarks/submissions.ts';
  import { notifications } from '../../../state/library/notifications.svelte.ts';
  import { pickedFiles } from '../../dropped-files.ts';
  import SubmissionCard from '../../views/benchmarks/SubmissionCard.svelte';
  import SubmissionForm from '../../views/benchmarks/SubmissionForm.svelte';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import { reportOpener } from './open-report.ts';

  let { benchmark }: { benchmark: Benchmark } = $props();
  const pending = pendingSubmission(untrack(() => benchmark.record.id));

  const { record, config } = $derived(benchmark);
  const checked = $derived(pending.checked(config));
  const listed = $derived(
    benchmark.submissions.toReversed().flatMap((submission) => {
      const tagset = config.tagsets.find(({ id }) => id === submission.tagset);
      return tagset ? [{ id: submission.id, submission, context: { record, config, tagset } }] : [];
    }),
  );
  const drafts = $derived(listed.filter(({ submission }) => !submission.published));
  const publishable = $derived(
    drafts.filter(
      ({ context, submission }) =>
        scoredRow(context, submission).scores[OVERALL].unranked?.code !== 'incomplete',
    ),
  );
  const [example] = $derived(config.tagsets);

  const check = (files: PickedFile[] | Promise<PickedFile[]>): void => void pending.check(benchmark, files);
</script>

{#snippet card({ submission, context }: (typeof listed)[number])}
  <SubmissionCard
    {context}
    {submission}
    onchange={(fields) => updateSubmissions([submission], fields)}
    ondelete={() =>
      notifications.delete('submissions', submission.id, `the draft ${submission.details.model}`)}
    onreport={(dataset) => reportOpener([submission], dataset)?.()}
  />
{/snippet}

<DropAnywhere hint="Drop a submission: a zip, a folder or its files" onfiles={check} />

<Section title="New submission">
  <p class="note layout">
    One file for each data set, in any readable format: <code>
      {example.id}/{example.datasets[0].id}/test.conllu
    </code>, or just <code>{example.datasets[0].id}.conllu</code>. A folder for each team loads many
    submissions at once.
  </p>
  <div class="row">
    <FileButton label="Choose a zip or files" multiple onfiles={(files) => check(pickedFiles(files))} />
    <FileButton label="Choose a folder" folder onfiles={(files) => check(pickedFiles(files))} />
  </div>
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
    <ShortList label="Drafts" items={drafts} empty="" item={card} />
  </Section>
{/if}

{#if listed.length > drafts.length}
  <Section title="Published">
    <ShortList
      label="Published"
      items={listed.filter(({ submission }) => submission.published)}
      empty=""
      item={card}
    />
  </Section>
{/if}

<style>
  .layout {
    overflow-wrap: anywhere;
  }
</style>
