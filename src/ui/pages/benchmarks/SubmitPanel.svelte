<script lang="ts">
  import type { ModelDetails, SubmissionRecord } from '../../../engine/benchmark/model.ts';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import { scoredRow } from '../../../engine/benchmark/rows.ts';
  import type { Metric } from '../../../engine/metrics/metric-names.ts';
  import { counted } from '../../../engine/report/numbers.ts';
  import { benchmarkTask, bringUpToDate } from '../../../state/benchmark-work.ts';
  import { benchmarks, type Benchmark } from '../../../state/benchmarks.svelte.ts';
  import { checkFiles, type Checked, type Offer } from '../../../state/submission-check.ts';
  import { addDrafts, updateSubmissions } from '../../../state/submissions.ts';
  import type { Offered } from '../../../state/workspace.svelte.ts';
  import { offeredFiles } from '../../dropped-files.ts';
  import SubmissionCard from '../../views/benchmarks/SubmissionCard.svelte';
  import SubmissionForm from '../../views/benchmarks/SubmissionForm.svelte';
  import DropAnywhere from '../../views/files/DropAnywhere.svelte';
  import Banner from '../../widgets/Banner.svelte';
  import FileButton from '../../widgets/FileButton.svelte';
  import Section from '../../widgets/Section.svelte';
  import ShortList from '../../widgets/ShortList.svelte';
  import { reportOpener } from './open-report.ts';

  let { benchmark }: { benchmark: Benchmark } = $props();
  let checked = $state.raw<Checked | null>(null);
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

  async function check(files: Offered[] | Promise<Offered[]>): Promise<void> {
    checked = null;
    checked =
      (await benchmarkTask.run('Checking', async (onProgress, signal) =>
        checkFiles(benchmark, await files, onProgress, signal),
      )) ?? null;
  }

  function score(entries: { offer: Offer; details: ModelDetails }[], tasks: Metric[] | null): void {
    checked = null;
    void bringUpToDate(record.id, addDrafts(benchmark, entries, tasks));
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
    <FileButton label="Choose a zip or files" multiple onfiles={(files) => check(offeredFiles(files))} />
    <FileButton label="Choose a folder" folder onfiles={(files) => check(offeredFiles(files))} />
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
