<script lang="ts">
  import { SIGNIFICANCE } from '../../../engine/experiment/bootstrap.ts';
  import type { Standing } from '../../../engine/experiment/ranking.ts';
  import type { PairedTests } from '../../../engine/experiment/resamples.ts';
  import { FEW_UNITS_NOTE, pText, samplingText, signedScore } from '../../../engine/experiment/verdict.ts';
  import { nameWithSigns } from '../../../engine/export/score-formats.ts';
  import DataTable from '../../widgets/DataTable.svelte';
  import Explained from '../../widgets/Explained.svelte';

  let {
    tests,
    a,
    b,
    onpair,
  }: { tests: PairedTests; a: Standing; b: Standing; onpair: (a: Standing, b: Standing) => void } = $props();

  const columns = $derived([
    { label: 'System', text: nameWithSigns },
    ...tests.standings.map((column) => ({
      label: nameWithSigns(column),
      cell,
      text: (row: Standing) => (row === column ? '' : pText(tests.test(row, column).p)),
    })),
  ]);
</script>

<div>
  <h3>Paired tests</h3>
  <p class="note">
    Each cell has the <Explained text="p-value">
      <strong>p-value.</strong> Twice the share of resamples in which the lead vanishes or is reversed. A
      small one means that the lead hardly depends on which sentences are in the test set. It cannot fall
      below 2 / (resamples + 1). {FEW_UNITS_NOTE}
    </Explained> and the row’s score less the column’s. A star marks p below {SIGNIFICANCE}. Two systems can
    differ significantly even where their intervals overlap. Choose a cell to compare that pair.
  </p>
</div>
{#snippet cell(row: Standing, _: string, place: number)}
  {const column = $derived(tests.standings[place - 1])}
  {#if row === column}
    <span class="tiny" aria-hidden="true">·</span><span class="visually-hidden">itself</span>
  {:else}
    {const { p, difference } = $derived(tests.test(row, column))}
    <button
      class={{ 'significant bold': p < SIGNIFICANCE }}
      aria-current={row === a && column === b}
      onclick={() => onpair(row, column)}
    >
      <span>
        {pText(p)}{#if p < SIGNIFICANCE}<span aria-hidden="true">*</span><span class="visually-hidden">
            , significant,
          </span>{/if}
      </span>
      <span class="tiny">{signedScore(tests.metric, difference)}</span>
    </button>
  {/if}
{/snippet}
<DataTable
  caption="Paired p-values on {tests.metric.name} ({samplingText(tests.sampling)})"
  rows={tests.standings}
  {columns}
  crossed
/>
<p class="note">
  The p-values are not corrected for multiple comparisons: among many pairs, some will fall below {SIGNIFICANCE}
  by chance. Where both systems have several runs, p is the greater of the test over sentences and Welch’s t-test
  over runs. Otherwise it says nothing of how a system varies between runs.
</p>

<style>
  button {
    display: grid;
    width: 100%;
    padding: var(--space-1);
    border-radius: var(--radius-small);
    line-height: 1.25;
    text-align: center;
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  .significant {
    background: var(--accent-soft);
  }

  button[aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
