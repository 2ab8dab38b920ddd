<script lang="ts">
  import { SIGNIFICANCE } from '../../../engine/experiment/bootstrap.ts';
  import { FEW_UNITS_NOTE, pText, signedPoints } from '../../../engine/experiment/verdict.ts';
  import { flaggedName } from '../../../engine/export/named-report.ts';
  import type { ComparisonAnswer, System } from '../../../state/evaluate/comparison.svelte.ts';
  import CrossTable from '../../widgets/CrossTable.svelte';
  import Explained from '../../widgets/Explained.svelte';
  import SystemName from './SystemName.svelte';

  let { answer, onpair }: { answer: ComparisonAnswer; onpair: (a: System, b: System) => void } = $props();

  const { systems, uncertainty } = $derived(answer);
</script>

<div>
  <h3>Paired tests</h3>
  <p class="note">
    Each cell has the <Explained text="p-value">
      <strong>p-value.</strong> Twice the share of draws in which the lead vanishes or is reversed. A small
      one means that the lead hardly depends on which sentences are in the test set. It cannot fall below 2 /
      (draws + 1). {FEW_UNITS_NOTE}
    </Explained> and the row’s F1 less the column’s. A star marks p below {SIGNIFICANCE}. Two systems can
    differ significantly even where their intervals overlap. Choose a cell to compare that pair.
  </p>
</div>
<CrossTable
  caption="Paired p-values"
  corner="System"
  rows={systems}
  columns={systems}
  nameOf={flaggedName}
  textOf={(a, b) => (a === b ? '' : pText(uncertainty.tests[systems.indexOf(a)][systems.indexOf(b)].p))}
>
  {#snippet rowHeading(system)}<SystemName {system} />{/snippet}
  {#snippet columnHeading(system)}<bdi class="heading">{system.name}</bdi>{/snippet}
  {#snippet cell(a, b)}
    {const test = $derived(uncertainty.tests[systems.indexOf(a)][systems.indexOf(b)])}
    {#if a === b}
      <span class="difference" aria-hidden="true">·</span><span class="visually-hidden">itself</span>
    {:else}
      <button
        class={{ significant: test.significant }}
        aria-current={a === answer.a && b === answer.b}
        onclick={() => onpair(a, b)}
      >
        <span>
          {pText(test.p)}{#if test.significant}<span aria-hidden="true">*</span><span class="visually-hidden">
              , significant,
            </span>{/if}
        </span>
        <span class="difference">{signedPoints(test.value)}</span>
      </button>
    {/if}
  {/snippet}
</CrossTable>
<p class="note">
  The p-values are not corrected for multiple comparisons: among many pairs, some will fall below {SIGNIFICANCE}
  by chance. They speak of the choice of test sentences, not of how a system varies between training runs.
</p>

<style>
  .heading {
    display: inline-block;
    min-width: 5.5rem;
    font-size: var(--text-tiny);
    overflow-wrap: anywhere;
  }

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
    font-weight: 650;
  }

  button[aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .difference {
    color: var(--muted);
    font-size: var(--text-tiny);
    font-weight: 400;
  }
</style>
