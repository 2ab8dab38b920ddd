<script lang="ts">
  import { entriesOf, tasksWith } from '../../../engine/benchmark/as-experiment.ts';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import { datasetsTable } from '../../../engine/benchmark/leaderboard-table.ts';
  import type {
    LeaderboardRow,
    SubmissionRecord,
    TagsetLeaderboard,
  } from '../../../engine/benchmark/model.ts';
  import { runLabel } from '../../../engine/experiment/experiment.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import { benchmarks, changeSubmissions } from '../../../state/benchmarks/benchmarks.svelte.ts';
  import { notifications } from '../../../state/library/notifications.svelte.ts';
  import RankingTable from '../../views/experiment/RankingTable.svelte';
  import IconButton from '../../widgets/IconButton.svelte';
  import RenameForm from '../../widgets/RenameForm.svelte';
  import { reportOpener } from './open-report.ts';

  interface Props {
    board: TagsetLeaderboard;
    row: LeaderboardRow;
    customMetrics: string[];
    submission: SubmissionRecord;
  }

  let { board, row, customMetrics, submission }: Props = $props();
  let draft = $state<string | null>(null);

  const title = $derived(runLabel(row.model, submission.run));
  const table = $derived(datasetsTable({ board, customMetrics, measure: 'f1' }, row));
  const offered = $derived(board.datasets.flatMap((dataset) => dataset.tasks));
  const tasks = $derived(tasksWith('f1', offered));
  const entered = $derived(tasks.filter((task) => submission.tasks?.includes(task) ?? true));
  const leftOut = $derived(tasks.filter((task) => !entered.includes(task)));
  const { unranked, f1, notPredicted = [], notAnnotated } = $derived(row.scores[OVERALL]);
  const problems = $derived(
    board.datasets.flatMap(
      ({ id, optional }) =>
        submission.results[id]?.refused ??
        (optional && !submission.results[id] ? [] : (row.scores[id].unranked?.reason ?? [])),
    ),
  );

  const onchange = (fields: Partial<SubmissionRecord>): void => changeSubmissions([submission], () => fields);
  const ondelete = (): unknown =>
    notifications.delete('submissions', submission.id, `the draft ${submission.details.model}`);

  /** The other runs of its row are renamed with it. */
  function onrename(model: string): void {
    const entries = entriesOf(benchmarks.submissionsOf(submission.benchmark));
    const runs = entries.find((entry) => entry.some(({ id }) => id === submission.id)) ?? [];
    changeSubmissions(runs, ({ details }) => ({ details: { ...details, model } }));
  }
</script>

<article class="stack tight" aria-label={title}>
  <div class="row spread">
    <h3 class="wraps">
      <bdi>{title}</bdi>
      <span class="note">
        {board.name}{f1.Average ? ` · Average ${percent(f1.Average.value)}` : ''}
      </span>
      {#if unranked}<span class="badge warning">{unranked.code}</span>{/if}
    </h3>
    <div class="row">
      <IconButton icon="edit" label="Rename {title}" onclick={() => (draft = row.model)} />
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
        <IconButton icon="trash" label="Delete the draft {title}" onclick={ondelete} />
      {/if}
    </div>
  </div>
  {#if draft !== null}<RenameForm bind:draft {onrename} />{/if}
  {#if problems.length > 0}<ul class="note">
      {#each problems as problem, i (i)}<li>{problem}</li>{/each}
    </ul>{/if}
  {#if notPredicted.length > 0}
    <p class="note">
      It does not predict {notPredicted.join(', ')}{f1.Average ? '' : ', and so has no Average'}.
      <button
        class="link"
        onclick={() => onchange({ tasks: entered.filter((task) => !notPredicted.includes(task)) })}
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
  {#if notAnnotated}
    <p class="note">
      Where gold is not annotated for {notAnnotated.join(', ')}, that task does not count.
    </p>
  {/if}
  <details open={!submission.published}>
    <summary>Scores by data set</summary>
    <RankingTable caption="Results of {title}" {table} isRanked={false}>
      {#snippet name({ id, name: label })}
        {const onclick = $derived(reportOpener([submission], id))}
        {#if onclick}<button class="opens" {onclick}><bdi>{label}</bdi></button>{:else}<bdi>{label}</bdi>{/if}
      {/snippet}
    </RankingTable>
  </details>
</article>

<style>
  h3 .note {
    font-weight: 400;
  }

  ul {
    max-width: none;
    padding-inline-start: var(--space-4);
  }
</style>
