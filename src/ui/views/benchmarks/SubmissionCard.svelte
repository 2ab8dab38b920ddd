<script lang="ts">
  import { tasksWith } from '../../../engine/benchmark/as-experiment.ts';
  import { OVERALL } from '../../../engine/benchmark/config-schema.ts';
  import { datasetsTable } from '../../../engine/benchmark/leaderboard-table.ts';
  import type {
    LeaderboardRow,
    SubmissionRecord,
    TagsetLeaderboard,
  } from '../../../engine/benchmark/model.ts';
  import { runLabel } from '../../../engine/experiment/experiment.ts';
  import { percent } from '../../../engine/primitives/numbers.ts';
  import IconButton from '../../widgets/IconButton.svelte';
  import RenameForm from '../../widgets/RenameForm.svelte';
  import RankingTable from '../experiment/RankingTable.svelte';

  interface Props {
    board: TagsetLeaderboard;
    row: LeaderboardRow;
    customMetrics: string[];
    submission: SubmissionRecord;
    onchange: (fields: Partial<SubmissionRecord>) => void;
    onrename: (model: string) => void;
    ondelete: () => void;
    onreport: (dataset: string) => void;
  }

  let { board, row, customMetrics, submission, onchange, onrename, ondelete, onreport }: Props = $props();
  let draft = $state<string | null>(null);

  const { datasets } = $derived(board);
  const { scores } = $derived(row);
  const title = $derived(runLabel(row.model, submission.run));
  const table = $derived(datasetsTable({ board, customMetrics, measure: 'f1' }, row));
  const offered = $derived(datasets.flatMap((dataset) => dataset.tasks));
  const tasks = $derived(tasksWith('f1', offered));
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
</script>

<article class="stack tight" aria-label={title}>
  <div class="row spread">
    <h3>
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
  {#if unpredicted.length > 0}
    <p class="note">
      It does not predict {unpredicted.join(', ')}{f1.Average ? '' : ', and so has no Average'}.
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
      Where gold is not annotated for {scores[OVERALL].notAnnotated?.join(', ')}, that task does not count.
    </p>
  {/if}
  <details open={!submission.published}>
    <summary>Scores by data set</summary>
    <RankingTable caption="Results of {title}" {table} isRanked={false}>
      {#snippet name({ id, name: label })}
        {#if submission.results[id]?.gold && submission.results[id].system}
          <button class="opens" onclick={() => onreport(id)}><bdi>{label}</bdi></button>
        {:else}<bdi>{label}</bdi>{/if}
      {/snippet}
    </RankingTable>
  </details>
</article>

<style>
  article {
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
