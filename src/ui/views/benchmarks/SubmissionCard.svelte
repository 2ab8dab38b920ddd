<script lang="ts">
  import { tasksWith } from '../../../engine/benchmark/averages.ts';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import type { LeaderboardColumn, SubmissionRecord } from '../../../engine/benchmark/model.ts';
  import { nameOf, scoredRow, type TagsetContext } from '../../../engine/benchmark/rows.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import IconButton from '../../widgets/IconButton.svelte';

  interface Props {
    context: TagsetContext;
    submission: SubmissionRecord;
    onchange: (fields: Partial<SubmissionRecord>) => void;
    ondelete: () => void;
    onreport: (dataset: string) => void;
  }

  let { context, submission, onchange, ondelete, onreport }: Props = $props();

  const { datasets } = $derived(context.tagset);
  const { scores } = $derived(scoredRow(context, submission));
  const scopes = $derived([
    ...datasets.map((dataset) => ({ id: dataset.id, name: nameOf(dataset) })),
    ...(datasets.length > 1 ? [{ id: OVERALL, name: 'Overall' }] : []),
  ]);
  const tasks = $derived(
    tasksWith(
      'f1',
      datasets.flatMap((dataset) => dataset.tasks),
    ),
  );
  const entered = $derived(tasks.filter((task) => submission.tasks?.includes(task) ?? true));
  const leftOut = $derived(tasks.filter((task) => !entered.includes(task)));
  const unpredicted = $derived(scores[OVERALL].notPredicted ?? []);
  const problems = $derived(
    datasets.flatMap(
      ({ id, optional }) =>
        submission.results[id]?.refused ??
        (optional && !submission.results[id] ? [] : (scores[id].unranked?.reason ?? [])),
    ),
  );
  const { unranked, f1 } = $derived(scores[OVERALL]);

  const figure = (scope: string, column: LeaderboardColumn): string => {
    const standing = scores[scope].f1[column];
    return standing ? percent(standing.value) : '–';
  };
</script>

<article class="stack" aria-label={submission.details.model}>
  <div class="row spread">
    <h3>
      <bdi>{submission.details.model}</bdi>
      <span class="note">
        {nameOf(context.tagset)}{f1.Average ? ` · Average ${figure(OVERALL, 'Average')}` : ''}
      </span>
      {#if unranked}<span class="badge warning">{unranked.code}</span>{/if}
    </h3>
    <div class="row">
      {#if submission.published}
        <button class="button" onclick={() => onchange({ published: false })}>Withdraw</button>
      {:else}
        <button
          class="button primary"
          disabled={unranked?.code === 'incomplete'}
          onclick={() => onchange({ published: true })}
        >
          Publish
        </button>
        <IconButton icon="trash" label="Delete the draft {submission.details.model}" onclick={ondelete} />
      {/if}
    </div>
  </div>
  {#if problems.length > 0}<ul class="note">
      {#each problems as problem, i (i)}<li>{problem}</li>{/each}
    </ul>{/if}
  {#if unpredicted.length > 0}
    <p class="note">
      It does not predict {unpredicted.join(', ')}.
      <button
        class="link"
        onclick={() => onchange({ tasks: entered.filter((task) => !unpredicted.includes(task)) })}
      >
        Leave those tasks out
      </button>
    </p>
  {/if}
  {#if leftOut.length > 0}
    <p class="note">
      It leaves out {leftOut.join(', ')}, and so has no Average and no overall rank.
      <button class="link" onclick={() => onchange({ tasks: null })}>Enter all tasks</button>
    </p>
  {/if}
  {#if scores[OVERALL].notAnnotated}
    <p class="note">
      Where gold is not annotated for {scores[OVERALL].notAnnotated?.join(', ')}, the figure says nothing
      about this system. Setup can drop the task there.
    </p>
  {/if}
  <details open={!submission.published}>
    <summary>F1 by data set</summary>
    <DataTable
      caption="Results of {submission.details.model}"
      rows={scopes}
      dense
      columns={[
        {
          label: 'Data set',
          text: ({ name }) => name,
          open: ({ id }) =>
            submission.results[id]?.gold && submission.results[id].system && (() => onreport(id)),
        },
        ...(['Average', ...entered] as LeaderboardColumn[]).map((column) => ({
          label: column,
          strong: column === 'Average',
          text: ({ id }: { id: string }) => figure(id, column),
        })),
      ]}
    />
  </details>
</article>

<style>
  article {
    gap: var(--space-2);
    overflow-wrap: break-word;
  }

  h3 {
    min-width: 0;
  }

  h3 .note {
    font-weight: 400;
  }

  ul {
    max-width: none;
    padding-inline-start: var(--space-4);
  }
</style>
