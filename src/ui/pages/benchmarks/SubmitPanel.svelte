<script lang="ts">
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import type { Benchmark, SubmissionRecord } from '../../../engine/benchmark/model.ts';
  import { scoredRow } from '../../../engine/benchmark/rows.ts';
  import { counted } from '../../../engine/primitives/numbers.ts';
  import type { Metric } from '../../../engine/scoring/metrics/metrics.ts';
  import type { CheckedSubmissions, NewSubmission } from '../../../services/benchmark/submissions.ts';
  import type { PickedFile } from '../../../services/files.ts';
  import { benchmarks } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { bringUpToDate } from '../../../state/benchmarks/scoring.ts';
  import { addDrafts, checkFiles, updateSubmissions } from '../../../state/benchmarks/submissions.ts';
  import { pickedFiles } from '../../dropped-files.ts';
  import SubmissionCard from '../../views/benchmarks/SubmissionCard.svelte';
  import SubmissionForm from '../../views/benchmarks/SubmissionForm.svelte';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import { reportOpener } from './open-report.ts';

  let { benchmark }: { benchmark: Benchmark } = $props();
  let checked = $state.raw<CheckedSubmissions | null>(null);
  let deleted = $state.raw<SubmissionRecord | null>(null);

  const { record, config } = $derived(benchmark);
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

  async function check(files: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    checked = null;
    checked = (await checkFiles(benchmark, files)) ?? null;
  }

  function score(entries: NewSubmission[], tasks: Metric[] | null): void {
    checked = null;
    void bringUpToDate(record.id, addDrafts(record.id, entries, tasks));
  }

  function remove(submission: SubmissionRecord): void {
    deleted = submission;
    void benchmarks.change({ removed: [submission.id] });
  }

  function undo(): void {
    if (deleted) updateSubmissions([deleted], {});
    deleted = null;
  }
</script>

{#snippet card({ submission, context }: (typeof listed)[number])}
  <SubmissionCard
    {context}
    {submission}
    onchange={(fields) => updateSubmissions([submission], fields)}
    ondelete={() => remove(submission)}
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
  {#if checked}<SubmissionForm {config} {checked} onscore={score} ondiscard={() => (checked = null)} />{/if}
</Section>

{#if deleted}
  <Banner>
    Deleted the draft {deleted.details.model}.
    {#snippet actions()}<button class="button" onclick={undo}>Undo</button>{/snippet}
  </Banner>
{/if}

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
