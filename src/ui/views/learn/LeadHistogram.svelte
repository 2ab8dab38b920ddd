<script lang="ts">
  import type { LeadSummary } from '../../../engine/playground/resampling.ts';
  import { integer, roughPercent, withMinus } from '../../../engine/primitives/numbers.ts';
  import DataTable from '../../widgets/DataTable.svelte';

  /** Plain boxes and no canvas, since it changes many times a second. */
  let { bars }: { bars: LeadSummary['bars'] } = $props();

  const tallest = $derived(Math.max(8, ...bars.map(({ count }) => count)));
  const edge = (upTo: number): string => withMinus(roughPercent(upTo)).replace(/\.0$/, '');
</script>

<figure>
  <div class="bars" role="img" aria-label="Histogram of A’s lead" style:--tallest={tallest}>
    {#each bars as { upTo, count }, i (i)}
      <div>
        <span>{count || ''}</span>
        <span class={['bar', { behind: upTo <= 0 }]} style:--count={count}></span>
        <span class="edge">{edge(upTo)}</span>
      </div>
    {/each}
  </div>
  <p class="note">Each bar counts the resamples with a lead up to its label. Striped: A is not ahead.</p>
  <details>
    <summary>Numbers as a table</summary>
    <DataTable
      caption="Resamples by lead"
      rows={bars}
      columns={[
        { label: 'Lead up to', text: ({ upTo }) => edge(upTo) },
        { label: 'Resamples', text: ({ count }) => integer(count) },
      ]}
    />
  </details>
</figure>

<style>
  .bars {
    display: flex;
    height: 12.5rem;
    align-items: end;
    gap: 2px;
    color: var(--muted);
    font-size: 0.6875rem;
    text-align: center;
  }

  .bars > div {
    display: grid;
    min-width: 0;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  .bar {
    height: calc(10rem * var(--count) / var(--tallest));
    border-radius: 3px 3px 0 0;
    background: var(--accent);
    print-color-adjust: exact;
  }

  .behind {
    background: repeating-linear-gradient(45deg, var(--wrong) 0 3px, var(--wrong-soft) 3px 6px);
  }

  .edge {
    border-top: 1px solid var(--line-strong);
    white-space: nowrap;
  }

  p {
    margin-top: var(--space-1);
  }
</style>
